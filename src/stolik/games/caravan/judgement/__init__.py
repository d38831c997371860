"""Caravan's rules of thumb: how `normal` plays, and how the search plays on."""
