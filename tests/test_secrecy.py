"""Two records that differ only in cards a seat has not seen give that seat the very same things.

The two games are replayed apart and share no object, so a leak cannot hide in both.
"""

import pickle
import random
import re

import pytest

import stolik
from playing import plausible_move, positions, random_game, seats
from stolik.adapters.pettingzoo import observe
from stolik.coach.hints import hint
from stolik.coach.memory import card_memory
from stolik.core.access import seat_state_of
from stolik.games.makao.game_type import MakaoType
from stolik.games.registry import game_types
from stolik.room.model.parts import Series, Setup
from stolik.room.model.players import Player
from stolik.room.model.roster import Roster
from stolik.room.model.table import Table
from stolik.room.model.table_game import TableGame
from stolik.room.web import presenter, table_message
from stolik.wording import words

SHUFFLE = re.compile(r"^(deck ?\d?|shuffle): (.*)$", re.MULTILINE)
RED_THREES = {"3H", "3D"}  # whoever gets one lays it out


def seen_since_the_shuffle(game, seat):
    """By the whole truth's log, and not by any view's."""
    seen = set()
    for event in game.events():
        if event["kind"] in ("new-deal", "shuffled"):
            seen.clear()
        elif event["kind"] not in ("dealt", "drew") or event["seat"] == seat:
            seen.update(re.findall(r"\b(?:JK|(?:10|[2-9JQKA])[CDHS])\b", str(event)))
            seen.update(["JK"] if "JK" in str(event) else [])
    return seen | RED_THREES if game.name == "canasta" else seen


def with_unseen_cards_moved(game, seat, rng):
    record, seen = game.record(), seen_since_the_shuffle(game, seat)
    for line in {
        line[1][-1].isdigit() and line[1]: line for line in SHUFFLE.finditer(record)
    }.values():
        cards = line[2].split()
        unseen = [card for card in cards if card not in seen]
        rng.shuffle(unseen)
        moved = " ".join(card if card in seen else unseen.pop() for card in cards)
        record = record[: line.start(2)] + moved + record[line.end(2) :]
    return record


def twins(name, seed):
    """Pairs of records, the seat that cannot tell them apart, and moves for it to try."""
    rng = random.Random(seed)
    for game in positions(random_game(name, seed), rng, 200):
        if game.over or rng.random() > 0.04:
            continue
        seat = rng.choice([game.turn, game.turn, rng.choice(seats(game))])
        other = with_unseen_cards_moved(game, seat, rng)
        try:
            stolik.read_record(other)
        except stolik.MalformedRecord as error:
            assert error.code == "first-hand-lacks-numbers"  # noqa: PT017
            continue
        yield game.record(), other, seat, [plausible_move(game, rng) for _ in range(5)]


def refusal(game, move, seat):
    try:
        game.copy().play(move, seat)
    except stolik.StolikError as error:
        return error.code, error.facts, error.message
    return None


def from_the_room(game, seat):
    people = [Player(id=str(number), name=f"P{number}") for number in range(1, game.players + 1)]
    table = Table("id", "CODE", Setup(game.name, str(game.rules)), Roster(people))
    table = table.changed(Series(playing=True), TableGame.start(game, 1, 1, 0))
    return table_message.show(table, seat and str(seat), "pl"), presenter.seen_events(
        table, game, seat, 0
    )


def given(record, seat, moves):
    game = stolik.read_record(record, seed=0)
    view = game.view(seat)
    advice = hint(view, effort=0.001) if seat and seat == game.turn else None
    return {
        "view": (pickle.dumps(view), view.state(), view.events(), view.moves(), view.actions()),
        "previews": [view.preview(move) for move in ["", *moves]],
        "refusals": seat and [refusal(game, move, seat) for move in moves],
        "hint": advice and advice.told(words("en"), None),
        "memory": seat and card_memory(view),
        "observation": seat and [part.tolist() for part in observe(view).values()],
        "room": from_the_room(game, seat),
    }


def leaks(name, seeds):
    """The names of the things that differ."""
    found, differing = set(), 0
    for seed in seeds:
        for record, other, seat, moves in twins(name, seed):
            differing += stolik.read_record(record).state() != stolik.read_record(other).state()
            one, two = given(record, seat, moves), given(other, seat, moves)
            found |= {key for key in one if one[key] != two[key]}
    assert differing, "no pair of records put other cards into a hand"
    return found


@pytest.mark.parametrize("first", [0, 3, 6])
@pytest.mark.parametrize("name", game_types())
def test_unseen_cards_alter_nothing_that_a_seat_is_given(name, first):
    assert leaks(name, range(first, first + 3)) == set()


def test_a_card_planted_in_the_public_table_is_found(monkeypatch):
    honest = MakaoType.seat_state

    def leaky(game_type, engine, seat):
        seen = honest(game_type, engine, seat)
        seen.table.spade_seat = engine.stock.top() if engine.stock.size else 0
        return seen

    monkeypatch.setattr(MakaoType, "seat_state", leaky)
    assert "view" in leaks("makao", [1])


def test_a_hand_planted_in_the_rooms_message_is_found(monkeypatch):
    def leaky(table):  # a property, since compiled code looks no function up again
        return table.current.game.state()["hands"]

    monkeypatch.setattr(Table, "phase", property(leaky))
    assert leaks("caravan", [0, 1]) == {"room"}


@pytest.mark.parametrize("name", game_types())
def test_a_seats_state_is_a_spectators_and_its_own_part(name):
    game = random_game(name, 3)
    for _ in positions(game, random.Random(3), 100):
        watched = seat_state_of(game.view(None))
        for seat in range(1, game.players + 1):
            own = seat_state_of(game.view(seat))
            assert watched.state() | own.own_state() == own.state()
