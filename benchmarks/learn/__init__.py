"""Learning `strong`'s weights."""
