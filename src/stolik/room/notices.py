"""What everybody at a table is told besides the moves. Each notice is a line in the log."""

from __future__ import annotations

from collections import Counter

from stolik.room.party import Notice, NoticeKind, Party, Player
from stolik.room.table import Table

KEPT_OF_A_KIND = 40


def tell(table: Table, kind: NoticeKind, player: Player) -> Table:
    """The table with a line about this player, after the moves made so far."""
    party, match = table.party, table.match
    notice = Notice(
        number=max(table.revision, party.notices[-1].number + 1 if party.notices else 0),
        kind=kind,
        player=player.id,
        name=player.name,
        game=party.games_started + (match is None),
        at=match.event_count if match else 0,
    )
    kept = _bounded([*party.notices, notice], kind)
    return table.changed(party.model_copy(update={"notices": kept}))


def _bounded(notices: list[Notice], kind: NoticeKind) -> list[Notice]:
    """A flood pushes out only its own kind, and first what is about the same player."""
    alike = [notice for notice in notices if notice.kind == kind]
    if len(alike) <= KEPT_OF_A_KIND:
        return notices
    [(commonest, _)] = Counter(notice.player for notice in alike).most_common(1)
    oldest = next(notice for notice in alike if notice.player == commonest)
    return [notice for notice in notices if notice is not oldest]


def for_new_game(party: Party) -> list[Notice]:
    """An earlier game's lines go with its log, but for those on who has a seat."""
    return [
        notice
        for notice in party.notices
        if notice.game == party.games_started or notice.kind.startswith("seat-")
    ]
