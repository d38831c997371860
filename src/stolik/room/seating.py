"""Setting a table up: opening it, sitting down, arranging the seats, and starting a game."""

from __future__ import annotations

import re
import secrets

from stolik.bots import LEVELS, bot
from stolik.core.distinct_names import unlike, visible
from stolik.core.game_type import Deck
from stolik.core.names import check_names
from stolik.core.refusal import StolikError, typo
from stolik.games.new_game import new_game
from stolik.games.registry import find_game_type
from stolik.room import notices
from stolik.room.errors import RoomError
from stolik.room.match import Match
from stolik.room.party import Pace, Party, Player, hash_token, new_player_id
from stolik.room.passes import seat_heirs
from stolik.room.table import Table

EMPTY = "human"
LONGEST_NAME = 40
MOST_WAITING = 20
MOST_GAMES = 10_000  # at one table

# No letters that are mistaken for others when read or heard, and no vowels, so no words.
_CODE_LETTERS = "CFHJKLMPRTWX2345679"
_CODE_LENGTH = 5


def open_table(game: str, rules: str, seats: list[str], pace: Pace, host_starts: bool) -> Table:
    game_type = find_game_type(game)
    game_type.rulebook.read(rules, len(seats))
    party = Party(game=game_type.name, rules=rules, seats=[], pace=pace, host_starts=host_starts)
    for seat in seats:
        party.seats.append(_occupant(party, seat))
    return _start_if_full(Table(*new_id_and_code(), party))


def new_id_and_code() -> tuple[str, str]:
    return secrets.token_hex(8), "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(typed: str) -> str:
    return re.sub(r"[^0-9A-Z]", "", typed.upper())


def _occupant(party: Party, seat: str) -> Player | None:
    """Only the built-in levels: a request must never make the server import a module."""
    levels = {f"bot:{level}": level for level in LEVELS}
    if seat != EMPTY and seat not in levels:
        raise RoomError("unknown-seat", **typo(seat, [EMPTY, *levels]))
    return None if seat == EMPTY else party.new_bot(levels[seat])


def sit(table: Table, token: str, name: str, deck: Deck | None, *, wait: bool) -> Table:
    """Take the first empty seat or, with `wait`, a place in the queue for the next game."""
    if table.party.owner_of(token):  # asked again, after a lost answer
        return table
    party = table.party.copy_to_change()
    player = Player(id=new_player_id(), name="", token_hash=hash_token(token))
    player.name = _own_name(party, player, name)
    player.deck = checked_deck(party, deck)
    if None in party.seats:
        party.seats[party.seats.index(None)] = player
    elif wait and len(party.waiting) < MOST_WAITING:
        party.waiting.append(player)
    else:
        raise RoomError("table-full")
    # A game that is on keeps its players, and their names.
    return table.changed(party) if party.playing else _start_if_full(_arranged(table, party))


def _own_name(party: Party, player: Player, name: str) -> str:
    """One that cannot be seen, or told from another person's, is mended rather than refused."""
    if not 1 <= len(" ".join(name.split())) <= LONGEST_NAME:
        raise RoomError("own-name-length", most=LONGEST_NAME)
    try:
        [name] = check_names([name], 1)
    except StolikError:
        raise RoomError("own-name-not-text") from None
    others = [p.name for p in party.seated_people() + party.waiting if p.id != player.id]
    return unlike(visible(name) or "?", others, LONGEST_NAME)


def rename(table: Table, player: Player, name: str) -> Table:
    party = _to_arrange(table)
    if own := party.find(player.id):
        own.name = _own_name(party, own, name)
    return _arranged(table, party)


def checked_deck(party: Party, deck: Deck | None) -> str | None:
    if deck is None:
        return None
    players, rules = len(party.seats), party.rules
    new_game(party.game, players, rules, seed=0, decks=[deck] + [None] * (players - 1))
    return deck if isinstance(deck, str) else " ".join(deck)


def choose_deck(table: Table, player: Player, deck: Deck | None) -> Table:
    party = table.party.copy_to_change()
    if own := party.find(player.id):
        own.deck = checked_deck(party, deck)
    return table.changed(party)


def _start_if_full(table: Table) -> Table:
    return table if table.party.host_starts or None in table.party.seats else start(table)


def _to_arrange(table: Table) -> Party:
    if table.party.playing:
        raise RoomError("already-started")
    return table.party.copy_to_change()


def _arranged(table: Table, party: Party) -> Table:
    """While a table is being set up, nobody waits for a seat that they could have."""
    _make_room_for_waiting(party)
    party.settle_names()
    return table.changed(party)


def _told_if_freed(table: Table, before: Player | None) -> Table:
    return notices.tell(table, "freed-seat", before) if before and not before.level else table


def _index(party: Party, seat: int) -> int:
    if not 1 <= seat <= len(party.seats):
        raise RoomError("no-such-seat", number=seat, count=len(party.seats))
    return seat - 1


def _unseat(party: Party, index: int) -> None:
    """Whoever sat there is a spectator again, but for the host, who cannot be sent away."""
    player = party.seats[index]
    if player and player.id == party.host:
        raise RoomError("host-keeps-seat")
    party.seats[index] = None


def set_seat(table: Table, seat: int, to: str) -> Table:
    party = _to_arrange(table)
    index = _index(party, seat)
    before = party.seats[index]
    _unseat(party, index)
    occupant = party.seats[index] = _occupant(party, to)
    if before and before.level and occupant:  # the same bot, at another level
        occupant.id, occupant.name, occupant.wins = before.id, before.name, before.wins
    return _told_if_freed(_arranged(table, party), before)


def swap_seats(table: Table, seat: int, other: int) -> Table:
    party = _to_arrange(table)
    one, two = _index(party, seat), _index(party, other)
    party.seats[one], party.seats[two] = party.seats[two], party.seats[one]
    return table.changed(party)


def add_seat(table: Table, to: str) -> Table:
    party = _to_arrange(table)
    party.seats.append(_occupant(party, to))
    party.rules_in_force()
    return _arranged(table, party)


def remove_seat(table: Table, seat: int) -> Table:
    party = _to_arrange(table)
    index = _index(party, seat)
    before = party.seats[index]
    _unseat(party, index)
    del party.seats[index]
    party.rules_in_force()
    return _told_if_freed(_arranged(table, party), before)


def configure(table: Table, game: str, rules: str) -> Table:
    """Choose a game and its rules. Seats that it has no room for go: empty ones, then bots'."""
    party = _to_arrange(table)
    game_type = find_game_type(game)
    most = game_type.rulebook.players[-1]
    while len(party.seats) > most:
        spare = [index for index, player in enumerate(party.seats) if not player]
        spare = spare or [i for i, player in enumerate(party.seats) if player and player.level]
        spare = spare or [i for i, p in enumerate(party.seats) if p and p.id != party.host]
        leaving = party.seats.pop(spare[-1])
        if leaving and not leaving.level:
            leaving.heir = leaving.seat_pass = None
            party.waiting.insert(0, leaving)
    party.game, party.rules = game_type.name, rules
    party.rules_in_force()
    for player in party.seated() + party.waiting:
        try:
            checked_deck(party, player.deck)
        except StolikError:
            player.deck = None
    return _arranged(table, party)


def leave(table: Table, player: Player) -> Table:
    party = table.party.copy_to_change()
    party.waiting = [other for other in party.waiting if other.id != player.id]
    for seated in party.seated():
        if seated.heir and seated.heir.id == player.id:
            seated.heir = None
    if seat := party.seat_of(player.id):
        if table.in_play:
            raise RoomError("game-not-over")
        party.seats[seat - 1] = None
        party.playing = False
        party.host_starts = party.host_starts or party.games_started > 0
        if party.host == player.id:
            party.host = next((other.id for other in party.seated_people()), None)
        return _arranged(table, party)
    return table.changed(party)


def _make_room_for_waiting(party: Party) -> None:
    """Those who wait get empty seats, then new ones, then the bots'."""
    while party.waiting and None in party.seats:
        party.seats[party.seats.index(None)] = party.waiting.pop(0)
    while party.waiting and len(party.seats) < find_game_type(party.game).rulebook.players[-1]:
        party.seats.append(party.waiting.pop(0))
    for index, player in enumerate(party.seats):
        if party.waiting and player and player.level:
            party.seats[index] = party.waiting.pop(0)
    party.settle_host()


def set_up_next(table: Table) -> Table:
    """After a game, go back to setting up, with the next player in the first seat."""
    if table.in_play:
        raise RoomError("game-not-over")
    table.started_match()
    party = table.party.copy_to_change()
    party.playing = False
    party.host_starts = True
    party.seats.append(party.seats.pop(0))
    return _arranged(table, party)


def rematch(table: Table) -> Table:
    return start(set_up_next(table))


def start(table: Table) -> Table:
    """Start with those who are present."""
    party = _to_arrange(table)
    players = party.seated()
    game_type = find_game_type(party.game)
    if len(players) < game_type.rulebook.players[0]:
        raise RoomError("too-few-players", count=game_type.rulebook.players[0])
    if party.games_started >= MOST_GAMES:
        raise RoomError("too-many-games")
    party.seats = list(players)
    party.settle_names()
    for player in players:
        player.sees_from = 0
    rules = party.rules_in_force()
    decks = None
    # The decks stay equal until a person brings another than the usual one.
    if {player.deck for player in players} - {None, next(iter(game_type.ready_decks()), None)}:
        decks = [bot(p.level).choose_deck(rules) if p.level else p.deck for p in players]
    names = [player.name for player in players]
    game = new_game(party.game, len(players), rules, decks=decks, names=names)
    party.playing = True
    party.games_started += 1
    party.notices = notices.for_new_game(party)
    party.take_back = party.ending = None
    party.reading, party.held_until = [], 0
    party.skipping = party.hurried = party.ended_early = party.too_long = False
    match = Match.start(game, party.games_started, table.version + 1)
    return seat_heirs(table.changed(party, match), 0)
