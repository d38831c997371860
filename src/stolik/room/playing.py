"""What happens at a table during a game: moves, phrases and pauses."""

from __future__ import annotations

from stolik.core.access import logged_engine, seat_state_of
from stolik.games.registry import find_game_type
from stolik.room.errors import RoomError
from stolik.room.match import Match
from stolik.room.notices import tell
from stolik.room.party import NoticeKind, Pace, Party, Phrase, Player, Result
from stolik.room.passes import seat_heirs
from stolik.room.table import Table

# While somebody can be caught, the next move waits this long, so that there is time to do it.
HOLD_SECONDS = 3.0
# The rules let some games go on for ever.
MOST_MOVES = 20_000
RESULTS_KEPT = 20

PHRASES = ("hello", "good-move", "oops", "thinking", "thanks", "good-game", "one-more")
PARTNERS_PHRASES = ("may-i-go-out", "yes", "no")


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
        played = find_game_type(match.game.name).read_move(text)
        if played not in seat_state_of(match.game.view(seat)).asides():
            raise RoomError("held-for-catch")
    table = table.changed(_party_after(table.party, after, seat), after)
    if after.game.over:
        return finish(table, after.game.winners)
    if after.moves_made >= MOST_MOVES:
        ended = finish(table, [], ended_early=True, too_long=True)
        return tell(ended, "too-long", table.party.seated()[seat - 1])
    deal = after.latest_event("new-deal", after.events_from)
    return seat_heirs(table, deal.index) if deal else table


def _party_after(party: Party, match: Match, seat: int) -> Party:
    mover = party.seated()[seat - 1]
    scored = party.pace != "none" and match.latest_event("scored", match.events_from) is not None
    slows = party.hurried and not (mover.level or mover.stand_in)
    if not (scored or slows or party.take_back or mover.id in party.reading):
        return party
    party = party.copy_to_change()
    party.take_back, party.held_until = None, 0
    party.hurried = party.hurried and not (slows or scored)
    party.reading = [reader for reader in party.reading if reader != mover.id]
    if scored:
        party.reading = party.people_here()
    return party


def finish(
    table: Table, winners: list[int], *, ended_early: bool = False, too_long: bool = False
) -> Table:
    party = table.party.copy_to_change()
    players = party.seated()
    result = Result(
        number=party.games_started,
        game=party.game,
        names=[player.name for player in players],
        players=[player.id for player in players],
        winners=winners,
    )
    party.results = [*party.results, result][-RESULTS_KEPT:]
    party.games_finished += bool(party.seated_people())
    party.ended_early, party.too_long = ended_early, too_long
    party.take_back = party.ending = None
    party.reading = []
    for winner in winners:
        players[winner - 1].wins += 1
    return table.changed(party)


def latest_sheet(match: Match) -> dict[str, object] | None:
    """The latest score sheet, in a game of several deals. It is public."""
    event = match.latest_event("scored")
    return event.to_dict() if event else None


def put_sheet_down(table: Table, player: Player) -> Table:
    party = table.party.copy_to_change()
    party.reading = [reader for reader in party.reading if reader != player.id]
    return table.changed(party)


def phrases(table: Table) -> tuple[str, ...]:
    match = table.match
    has_partners = match is not None and find_game_type(match.game.name).has_partners(
        match.game.rules
    )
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


def hurry(table: Table, player: Player) -> Table:
    table.seat_of(player)
    return table.changed(table.party.model_copy(update={"hurried": True}))


def set_hints(table: Table, host: Player, *, allowed: bool) -> Table:
    if allowed == table.party.hints:
        return table
    kind: NoticeKind = "hints-on" if allowed else "hints-off"
    return tell(table.changed(table.party.model_copy(update={"hints": allowed})), kind, host)


def only_bots_play(table: Table) -> bool:
    if not table.in_play:
        return False
    sizes = logged_engine(table.started_match().game).public().hand_sizes
    return not any(
        sizes[seat] for seat, player in enumerate(table.party.seated()) if not player.level
    )


def skip_to_result(table: Table, player: Player) -> Table:
    table.seat_of(player)
    if not only_bots_play(table):
        raise RoomError("people-still-playing")
    return table.changed(table.party.model_copy(update={"skipping": True}))
