"""A table's results as CSV: a row for each player in each finished game."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime, tzinfo
from functools import cache

from starlette.responses import Response

from stolik.room.model.results import Finished
from stolik.wording import Words

COLUMNS = (
    "finished",
    "season",
    "number",
    "game",
    "rules",
    "player",
    "bot",
    "place",
    "points",
    "source",
)
_CELL_START = re.compile(r"^(?=[\W\d_])|(?<=[,;])(?=[\s\"]*[=+@-])")


def for_programs(games: Iterable[Finished]) -> str:
    def facts(game: Finished) -> tuple[str, str, str]:
        return (
            datetime.fromtimestamp(game.at or 0, UTC).isoformat(timespec="seconds"),
            game.game,
            game.source,
        )

    return _text(COLUMNS, games, facts, ",")


def for_people(games: Iterable[Finished], say: Words, zone: tzinfo) -> str:
    """In the reader's own time, and with the separator that Excel expects in their language."""
    title, source = cache(say.game), cache(say.say)

    def facts(game: Finished) -> tuple[str, str, str]:
        when = datetime.fromtimestamp(game.at or 0, zone).strftime("%Y-%m-%d %H:%M")
        return when, title(game.game), source(f"results-{game.source}")

    headings = [say.say(f"results-{column}") for column in COLUMNS]
    return _text(headings, games, facts, say.say("results-separator"))


def _text(
    headings: Sequence[str],
    games: Iterable[Finished],
    facts: Callable[[Finished], tuple[str, str, str]],
    separator: str,
) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(headings)
    for game in games:
        when, title, source = facts(game)
        first = when, game.season, game.number, title, game.rules
        writer.writerows(
            (*first, _as_text(one.name), one.level, one.place, one.points, source)
            for one in game.placings
        )
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would take "=1+1" for a formula, and "1-2" for a date.

    One that expects the other separator starts a cell after it, so the same holds there.
    """
    return _CELL_START.sub("'", name)


def download(text: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=headers)
