"""The coach's part for Canasta: its reasons, lessons and puzzles."""

from __future__ import annotations

from stolik.coach.canasta.grounds import GROUNDS
from stolik.coach.canasta.tactics import CanastaTactics
from stolik.coach.general import GameCoach

COACH = GameCoach(GROUNDS, tactics=CanastaTactics())
