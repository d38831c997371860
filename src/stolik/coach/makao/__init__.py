"""The coach's part for Makao: the reasons that it gives, and the lessons."""

from __future__ import annotations

from stolik.coach.general import GameCoach
from stolik.coach.makao.grounds import GROUNDS

COACH = GameCoach(GROUNDS, confidence=0.85, optimism=0.1)
