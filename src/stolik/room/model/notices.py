"""What everybody at a table is told besides the moves. Each notice is a line in the log."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from stolik.room.model.parts import Notice, NoticeKind, Talk
from stolik.room.model.players import Player
from stolik.room.model.table import Table

KEPT_OF_A_KIND = 40


def tell(table: Table, kind: NoticeKind, player: Player) -> Table:
    """The table with a line about this player, after the moves made so far."""
    earlier, current = table.talk.notices, table.current
    notice = Notice(
        number=max(table.revision, earlier[-1].number + 1 if earlier else 0),
        kind=kind,
        player=player.id,
        name=player.name,
        game=table.series.started + (current is None),
        at=current.event_count if current else 0,
    )
    return table.changed(replace(table.talk, notices=tuple(_bounded([*earlier, notice], kind))))


def _bounded(notices: list[Notice], kind: NoticeKind) -> list[Notice]:
    """A flood pushes out only its own kind, and first what is about the same player."""
    alike = [notice for notice in notices if notice.kind == kind]
    if len(alike) <= KEPT_OF_A_KIND:
        return notices
    [(commonest, _)] = Counter(notice.player for notice in alike).most_common(1)
    oldest = next(notice for notice in alike if notice.player == commonest)
    return [notice for notice in notices if notice is not oldest]


def for_new_game(talk: Talk, number: int) -> Talk:
    """An earlier game's lines go with its log, but for those on who has a seat."""
    kept = (one for one in talk.notices if one.game == number or one.kind.startswith("seat-"))
    return replace(talk, notices=tuple(kept), question=None)


def with_log_cut(table: Table, event_count: int) -> Talk:
    """After a take-back, the notices from among the undone moves follow those that stand."""
    moved = (
        replace(one, at=min(one.at, event_count)) if one.game == table.series.started else one
        for one in table.talk.notices
    )
    return replace(table.talk, notices=tuple(moved), question=None)
