"""What the search needs to know about Caravan."""
