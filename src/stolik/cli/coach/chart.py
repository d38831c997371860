"""A chart of the chances to win, move by move."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from statistics import fmean

from rich.text import Text

from stolik.cli.screen import Screen

_ROWS = 7
_SCALE = {_ROWS - 1: "100%", _ROWS // 2: "50%", 0: "0%"}
_MARGIN = 6
_WIDEST_BAR = 4
# A cell, from empty to full.
_BLOCKS = " ▁▂▃▄▅▆▇█"
_PLAIN = " .#"


def chart(screen: Screen, chances: Sequence[float], marks: Mapping[int, str]) -> list[Text]:
    """`marks` has a character to put under some moves, by their place; an earlier one prevails."""
    axis, cells = ("│", _BLOCKS) if screen.can_show(_BLOCKS) else ("|", _PLAIN)
    columns = _columns(len(chances), max(screen.console.width - _MARGIN, 1))
    heights = [fmean(chances[move] for move in moves) * _ROWS for moves in columns]
    marked = [next((marks[move] for move in marks if move in moves), "") for moves in columns]
    lines = []
    for row in reversed(range(_ROWS)):
        line = Text.assemble((f"{_SCALE.get(row, ''):>{_MARGIN - 2}} {axis}", "dim"))
        for height, mark in zip(heights, marked, strict=True):
            filled = round(min(max(height - row, 0), 1) * (len(cells) - 1))
            line.append(cells[filled], "red" if mark else "green")
        lines.append(line)
    if marks:
        # A bar may be several columns wide, and is marked under its first.
        under = (m if m not in marked[:at] else "" for at, m in enumerate(marked))
        lines.append(Text(" " * _MARGIN + "".join(mark or " " for mark in under), "bold cyan"))
    for line in lines:
        line.rstrip()
    return lines


def _columns(count: int, room: int) -> list[range]:
    """The moves that each column stands for."""
    if count <= room:
        width = min(room // count, _WIDEST_BAR)
        return [range(move, move + 1) for move in range(count) for _ in range(width)]
    return [range(count * at // room, count * (at + 1) // room) for at in range(room)]
