"""The coach's part for Caravan: its reasons, lessons and puzzles."""

from __future__ import annotations

from stolik.coach.caravan.grounds import GROUNDS
from stolik.coach.caravan.tactics import CaravanTactics
from stolik.coach.general import GameCoach

COACH = GameCoach(GROUNDS, confidence=0.85, tactics=CaravanTactics())
