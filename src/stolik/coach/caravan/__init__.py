"""The coach's part for Caravan: the reasons that it gives, and the lessons."""

from __future__ import annotations

from stolik.coach.caravan.grounds import GROUNDS
from stolik.coach.general import GameCoach

COACH = GameCoach(GROUNDS)
