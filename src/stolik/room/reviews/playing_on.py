"""A new table that starts in the middle of a finished game."""

from __future__ import annotations

from dataclasses import replace

from stolik.core.access import set_names
from stolik.core.game import Game
from stolik.records.replay import first_moves, resume
from stolik.room.duties import STAND_IN
from stolik.room.errors import RoomError
from stolik.room.match import Match, latest_move_index
from stolik.room.party import Party, Player, hash_token, new_player_id
from stolik.room.seating import new_id_and_code
from stolik.room.table import Table


def table_from(record: str, step: int, seat: int, token: str, old: Party, number: int) -> Table:
    """After `step` moves of game `number`, which cannot be taken back. The token gets `seat`."""
    game = resume(first_moves(record, step))
    game.view(seat)  # refuses a seat that is not there
    if game.over:
        raise RoomError("game-over")
    party = _party(game, seat, token, old, number)
    set_names(game, tuple(player.name for player in party.seated()))
    match = replace(Match.start(game, party.games_started, 1), events_from=latest_move_index(game))
    return Table(*new_id_and_code(), party).changed(match=match)


def _party(game: Game, seat: int, token: str, old: Party, number: int) -> Party:
    """A bot that is still at the old table plays again; a person's name is not given to a bot."""
    names = game.names or [str(each) for each in range(1, game.players + 1)]
    ids = next((result.players for result in old.results if result.number == number), [])
    bots = {place: p for place, p in enumerate(map(old.find, ids)) if p and p.level}
    person = Player(id=new_player_id(), name=names[seat - 1], token_hash=hash_token(token))
    party = Party(
        game=game.name,
        rules=str(game.rules),
        seats=[
            Player(id=new_player_id(), name=name, level=bots[place].level)
            if place in bots
            else None
            for place, name in enumerate(names)
        ],
        host=person.id,
        host_starts=True,
        pace=old.pace,
        playing=True,
        games_started=1,
    )
    party.seats[seat - 1] = person
    while None in party.seats:
        party.seats[party.seats.index(None)] = party.new_bot(STAND_IN)
    party.settle_names()
    return party
