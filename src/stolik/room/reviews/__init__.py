"""Reviews of finished games, and playing on from their positions."""
