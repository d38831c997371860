"""Numbered choices."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from stolik.cli.screen import Screen, plain

_GAP = 3
_NUMBER_STYLE = "bold cyan"


@dataclass(frozen=True)
class Choice:
    """Leads to a move's text, or to `further` choices. A `final` move is made as it stands."""

    label: str
    move: str = ""
    further: Sequence[Choice] = ()
    final: bool = False


def show_menu(screen: Screen, labels: Sequence[str], *, in_columns: bool = True) -> None:
    """Number the labels from 1, in as many columns as fit."""
    digits = len(str(len(labels)))
    cells = [digits + 2 + cell_len(label) + _GAP for label in labels]
    widths = _column_widths(cells, screen.console.width + _GAP - 1)
    if len(widths) == 1 or not in_columns:
        rows = Table.grid(padding=(0, 1))
        for number, label in enumerate(labels, 1):
            rows.add_row(Text(f" {number:>{digits}})", _NUMBER_STYLE), plain(label))
        screen.show(rows)
        return
    for first in range(0, len(labels), len(widths)):
        row = Text(" ")
        for place, width in zip(range(first, len(labels)), widths, strict=False):
            row.append(f"{place + 1:>{digits}}) ", _NUMBER_STYLE).append(plain(labels[place]))
            row.pad_right(width - cells[place] + _GAP)
        row.rstrip()
        screen.show(row)


def _column_widths(cells: list[int], room: int) -> list[int]:
    for columns in range(len(cells), 1, -1):
        widths = [max(cells[column::columns]) for column in range(columns)]
        if sum(widths) <= room:
            return widths
    return [room]


def picked(answer: str, count: int) -> int | None:
    """The place, from 0, of the choice that `answer` numbers."""
    numbers = [str(number) for number in range(1, count + 1)]
    answer = answer.rstrip(".)")
    return numbers.index(answer) if answer in numbers else None
