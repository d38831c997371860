"""The database. A game is stored as its record, a row a move; tables in memory are a cache."""
