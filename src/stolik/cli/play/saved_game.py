"""Keeping a game in a file."""

from __future__ import annotations

import os
import shutil
import sys
import time
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from stolik import Game

_TRIES_ON_WINDOWS = 10


class SavedGame:
    """The file starts with `text`, which stands for the record's first `known` characters.

    So a record that somebody wrote keeps its comments and spelling, and only gains lines.
    """

    def __init__(self, path: Path, text: str, known: int) -> None:
        self.path = path
        self._text = text
        self._known = known

    def text(self, game: Game) -> str:
        return self._text + game.record()[self._known :]

    def write(self, game: Game) -> None:
        """The file holds the old game or the new one, whenever the program is stopped."""
        target = self.path.resolve()
        draft = target.with_name(f".stolik-{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
                file.write(self.text(game))
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(target, draft)
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, and a virus scanner opens each new one briefly."""
    for _ in range(_TRIES_ON_WINDOWS - 1 if sys.platform == "win32" else 0):
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(0.02)
        else:
            return
    draft.replace(target)


def claim(path: Path) -> Path:
    """Make the file. Raises FileExistsError rather than take another's place."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(exist_ok=False)
    return path


def data_folder() -> Path:
    return user_data_path("stolik", appauthor=False)


def claim_in_data_folder(game: str) -> Path:
    folder = data_folder() / "games"
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M}"
    numbers = count(2)
    path = folder / f"{stem}.txt"
    while True:
        try:
            return claim(path)
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}.txt"
