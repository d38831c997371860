"""Lessons. Each is a TOML file in `coach/NAME/lessons`, in their order."""

from stolik.coach.lessons.attempt import Attempt, Outcome
from stolik.coach.lessons.lesson import LEARNER, Lesson, Step, course_of, find_lesson, lessons_of

__all__ = [
    "LEARNER",
    "Attempt",
    "Lesson",
    "Outcome",
    "Step",
    "course_of",
    "find_lesson",
    "lessons_of",
]
