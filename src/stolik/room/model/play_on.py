"""A new table that starts in the middle of a finished game."""

from __future__ import annotations

from dataclasses import replace

from stolik.core.access import set_names
from stolik.core.game import Game
from stolik.records.replay import first_moves, resume
from stolik.room.model.duties import STAND_IN
from stolik.room.model.errors import RoomError
from stolik.room.model.parts import Series, Setup
from stolik.room.model.players import Player, hash_token, new_player_id
from stolik.room.model.roster import Roster
from stolik.room.model.seats import new_id_and_code
from stolik.room.model.table import Table
from stolik.room.model.table_game import TableGame, latest_move_index


def table_from(record: str, step: int, seat: int, token: str, old: Table, number: int) -> Table:
    """After `step` moves of game `number`, which cannot be taken back. The token gets `seat`."""
    game = resume(first_moves(record, step))
    game.view(seat)  # refuses a seat that is not there
    if game.over:
        raise RoomError("game-over")
    roster = _roster(game, seat, token, old, number)
    set_names(game, tuple(player.name for player in roster.seated()))
    current = replace(TableGame.start(game, 1, 1, old.now), events_from=latest_move_index(game))
    setup = Setup(game.name, str(game.rules), host_starts=True, pace=old.setup.pace)
    table = Table(*new_id_and_code(), setup, roster, Series(playing=True, started=1))
    return table.changed(current)


def _roster(game: Game, seat: int, token: str, old: Table, number: int) -> Roster:
    """A bot that is still at the old table plays again; a person's name is not given to a bot."""
    names = game.names or [str(each) for each in range(1, game.players + 1)]
    ids = next((result.players for result in old.series.results if result.number == number), [])
    bots = {place: p for place, p in enumerate(map(old.roster.find, ids)) if p and p.level}
    person = Player(id=new_player_id(), name=names[seat - 1], token_hash=hash_token(token))
    roster = Roster(
        seats=[
            Player(id=new_player_id(), name=name, level=bots[place].level)
            if place in bots
            else None
            for place, name in enumerate(names)
        ],
        host=person.id,
    )
    roster.seats[seat - 1] = person
    while None in roster.seats:
        roster.seats[roster.seats.index(None)] = roster.new_bot(STAND_IN)
    roster.settle_names()
    return roster
