"""Caravan. The numbers in comments are those of the rules in docs/caravan.md."""
