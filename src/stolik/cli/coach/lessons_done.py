"""Remembering which lessons are done."""

from __future__ import annotations

from stolik.cli.play.saved_game import data_folder
from stolik.coach.lessons import Lesson


class LessonsDone:
    """The file has a line for each and is only added to, so damage costs just the lines it hits."""

    def __init__(self) -> None:
        self.path = data_folder() / "lessons.txt"
        try:
            text = self.path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError:
            text = ""
        self._done = set(text.split())
        self._unended = text[-1:] not in ("", "\n")

    def __contains__(self, lesson: Lesson) -> bool:
        return _key(lesson) in self._done

    def add(self, lesson: Lesson) -> None:
        """Raises OSError if it will be remembered only until the program ends."""
        if lesson in self:
            return
        self._done.add(_key(lesson))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a", encoding="utf-8", newline="\n") as file:
            file.write("\n" * self._unended + f"{_key(lesson)}\n")
        self._unended = False


def _key(lesson: Lesson) -> str:
    return f"{lesson.game}/{lesson.name}"
