"""The coach's part for Makao: the reasons that it gives, and the lessons."""

from __future__ import annotations

from stolik.coach.general import GameCoach
from stolik.coach.makao.grounds import GROUNDS

COACH = GameCoach(GROUNDS)
