"""The coach's part for Canasta: the reasons that it gives, and the lessons."""

from __future__ import annotations

from stolik.coach.canasta.grounds import GROUNDS
from stolik.coach.general import GameCoach

COACH = GameCoach(GROUNDS, confidence=1.2)
