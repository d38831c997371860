import json
import random

import pytest

from playing import random_game
from stolik.games.registry import game_types
from stolik.room.model import moves
from stolik.room.model.parts import Series, Setup
from stolik.room.model.players import Player
from stolik.room.model.roster import Roster
from stolik.room.model.table import Table
from stolik.room.model.table_game import TableGame
from stolik.room.web.presenter import show_game
from stolik.room.web.room_shown import own_room
from stolik.room.web.table_message import show


def tables_of(game, rng):
    """After each move, aside or take-back."""
    people = [Player(id=str(seat), name=f"P{seat}") for seat in range(1, game.players + 1)]
    table = Table("id", "CODE", Setup(game.name, str(game.rules)), Roster(people))
    table = table.changed(Series(playing=True), TableGame.start(game, 1, 1, 0))
    for number in range(120):
        yield table
        if not table.in_play:
            return
        current = table.current
        seat = rng.choice([current.game.turn, *current.open_to_asides])
        if rng.random() < 0.05 and current.has_moved(seat):
            table = table.changed(current.taken_back(seat, 0))
            continue
        move = str(rng.choice(current.game.view(seat).moves())).removesuffix(" makao")
        table = moves.move(table.at(10 * number), seat, table.version, move or "makao")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", game_types())
def test_a_message_of_kept_pieces_is_what_the_seats_view_gives(name, seed):
    rng = random.Random(seed)
    for table in tables_of(random_game(name, seed), rng):
        game, since = table.current.game, table.current.events_from
        for seat in (None, *range(1, game.players + 1)):
            if rng.random() < 0.8:  # a seat with no socket misses some
                message = json.loads(show(table, seat and str(seat), "en"))
                expected = show_game(game, seat, since, "en", in_play=table.in_play, you=seat)
                assert {key: message[key] for key in expected} == json.loads(json.dumps(expected))
                own = own_room(table, seat and str(seat), seat, expected["moves"], "en")
                assert {key: message["room"][key] for key in own} == own
