"""The coach's part for Makao: its reasons, lessons and puzzles."""

from __future__ import annotations

from stolik.coach.general import GameCoach
from stolik.coach.makao.grounds import GROUNDS
from stolik.coach.makao.tactics import MakaoTactics

COACH = GameCoach(GROUNDS, confidence=0.9, tactics=MakaoTactics())
