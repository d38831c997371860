"""The bots. Each is given a seat's view, and nothing else."""

from stolik.bots.base import Bot
from stolik.bots.levels import LEVELS, bot

__all__ = ["LEVELS", "Bot", "bot"]
