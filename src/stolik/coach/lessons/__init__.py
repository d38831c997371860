"""Lessons: a folder for each game, and in it a TOML file for each lesson, in their order."""

from stolik.coach.lessons.attempt import Attempt, Outcome
from stolik.coach.lessons.reading import LEARNER, Lesson, Step, find_lesson, lessons_of

__all__ = ["LEARNER", "Attempt", "Lesson", "Outcome", "Step", "find_lesson", "lessons_of"]
