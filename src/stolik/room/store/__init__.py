"""The database. A game is stored as its record, a row a move; tables in memory are a cache."""

from stolik.room.store.store import CodeTaken, Outdated, Store

__all__ = ["CodeTaken", "Outdated", "Store"]
