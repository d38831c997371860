"""Where the browser's files are."""

from __future__ import annotations

from functools import cache
from pathlib import Path

BROWSER = Path(__file__).parents[2] / "browser"


@cache
def games_with_boards() -> list[str]:
    """The others are shown on the general board."""
    return sorted(folder.name for folder in (BROWSER / "games").iterdir() if folder.is_dir())
