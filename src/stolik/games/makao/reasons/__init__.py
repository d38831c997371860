"""The reasons that hints and reviews give for a move of Makao."""
