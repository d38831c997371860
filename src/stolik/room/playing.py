"""What happens at a table during a game: moves, agreements, phrases and pauses."""

from __future__ import annotations

import time
from typing import Literal

from stolik.room.errors import RoomError
from stolik.room.match import Match
from stolik.room.notices import tell
from stolik.room.party import NoticeKind, Pace, Party, Phrase, Player, Request, Result
from stolik.room.table import Table

# While somebody can be caught, the next move waits this long, so that there is time to do it.
HOLD_SECONDS = 3.0
# A phone that locks for a moment must not cost its owner their say.
LONG_AWAY_SECONDS = 120.0
RESULTS_KEPT = 20

PHRASES = ("hello", "good-move", "oops", "thinking", "thanks", "good-game", "one-more")
PARTNERS_PHRASES = ("may-i-go-out", "yes", "no")

Question = Literal["take_back", "ending"]


def move(table: Table, seat: int, version: int, text: str) -> Table:
    match = table.started_match()
    if version != table.version:
        raise RoomError("old-version", number=table.version)
    if match.read_only:
        raise RoomError("read-only")
    if table.party.ended_early:
        raise RoomError("game-over")
    after = match.after(seat, text)
    if match.open_to_asides and after.last.at < match.last.at + HOLD_SECONDS:
        played = match.game._kind.read_move(text)
        if played not in match.game.view(seat)._sight.asides():
            raise RoomError("held-for-catch")
    return table.changed(_party_after(table.party, after, seat), after)


def _party_after(party: Party, match: Match, seat: int) -> Party:
    game = match.game
    mover = party.seated()[seat - 1]
    scored = party.pace != "none" and latest_sheet(match, match.events_from) is not None
    # A bot's move leaves a request standing: its asker still wants the same position back.
    cancels = party.take_back is not None and mover.level is None
    if not (game.over or scored or cancels or mover.id in party.reading):
        return party
    party = party.copy_to_change()
    if cancels:
        party.take_back = None
    party.reading = [reader for reader in party.reading if reader != mover.id]
    if scored and not game.over:
        party.reading = party.people_here()
    if game.over:
        _note_result(party, game.winners)
    return party


def _note_result(party: Party, winners: list[int]) -> None:
    names = [player.name for player in party.seated()]
    result = Result(number=party.games_started, game=party.game, names=names, winners=winners)
    party.results = [*party.results, result][-RESULTS_KEPT:]
    party.games_finished += bool(party.seated_people())
    party.take_back = party.ending = None
    party.reading = []
    for winner in winners:
        party.seated()[winner - 1].wins += 1


def latest_sheet(match: Match, since: int = 0) -> dict[str, object] | None:
    """The latest score sheet, in a game of several deals. It is public."""
    event = match.game._engine.log
    while event is not None and event.index >= since:
        if event.kind == "scored":
            return event.to_dict()
        event = event.previous
    return None


def put_sheet_down(table: Table, player: Player) -> Table:
    party = table.party.copy_to_change()
    party.reading = [reader for reader in party.reading if reader != player.id]
    return table.changed(party)


def may_take_back(table: Table, seat: int) -> bool:
    return table.in_play and table.started_match().has_moved(seat)


def ask_to_take_back(table: Table, player: Player) -> Table:
    if not may_take_back(table, table.seat_of(player)):
        raise RoomError("nothing-to-take-back")
    request = Request(by=player.id, agreed=[player.id])
    return settle_requests(table.changed(table.party.model_copy(update={"take_back": request})))


def propose_end(table: Table, player: Player) -> Table:
    table.seat_of(player)
    if not table.in_play:
        raise RoomError("not-in-play")
    request = Request(by=player.id, agreed=[player.id])
    return settle_requests(table.changed(table.party.model_copy(update={"ending": request})))


def answer(table: Table, player: Player, question: Question, *, agree: bool) -> Table:
    table.seat_of(player)
    request: Request | None = getattr(table.party, question)
    if request is None:
        raise RoomError("nothing-to-answer")
    agreed = Request(by=request.by, agreed=sorted({*request.agreed, player.id})) if agree else None
    return settle_requests(table.changed(table.party.model_copy(update={question: agreed})))


def settle_requests(table: Table) -> Table:
    """Do what all have agreed to, but for those who have long been away."""
    party = table.party.copy_to_change()
    long_ago = time.time() - LONG_AWAY_SECONDS
    asked = {p.id for p in party.seated_people() if not (p.away and p.away_since <= long_ago)}
    if not (asked and table.in_play):
        return table
    if party.ending and asked <= set(party.ending.agreed):
        party.ended_early = True
        _note_result(party, [])
        return table.changed(party)
    request = party.take_back
    if request and asked <= set(request.agreed) and (asker := party.seat_of(request.by)):
        party.take_back, party.reading, party.skipping = None, [], False
        return table.changed(party, table.started_match().taken_back(asker))
    return table


def phrases(table: Table) -> tuple[str, ...]:
    match = table.match
    has_partners = match is not None and match.game._kind.has_partners(match.game.rules)
    return PHRASES + PARTNERS_PHRASES if has_partners else PHRASES


def say(table: Table, player: Player, phrase: str) -> Table:
    table.seat_of(player)
    if phrase not in phrases(table):
        raise RoomError("unknown-phrase", text=phrase)
    party = table.party.copy_to_change()
    party.said = Phrase(number=table.revision, by=player.id, phrase=phrase)
    return table.changed(party)


def set_pace(table: Table, player: Player, pace: Pace) -> Table:
    table.seat_of(player)
    return table.changed(table.party.model_copy(update={"pace": pace}))


def set_hints(table: Table, host: Player, *, allowed: bool) -> Table:
    if allowed == table.party.hints:
        return table
    kind: NoticeKind = "hints-on" if allowed else "hints-off"
    return tell(table.changed(table.party.model_copy(update={"hints": allowed})), kind, host.id)


def only_bots_play(table: Table) -> bool:
    if not table.in_play:
        return False
    sizes = table.started_match().game._engine.public().hand_sizes
    return not any(
        sizes[seat] for seat, player in enumerate(table.party.seated()) if not player.level
    )


def skip_to_result(table: Table, player: Player) -> Table:
    table.seat_of(player)
    if not only_bots_play(table):
        raise RoomError("people-still-playing")
    return table.changed(table.party.model_copy(update={"skipping": True}))
