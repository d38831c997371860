"""The coach in the terminal: lessons, hints, card memory and reviews."""
