import pytest

from family import WINNING_MOVE, Browser, about_to_end
from stolik.bots.general import bots_for
from stolik.room.model import absence, moves
from stolik.room.model.ratings import Rating, after_game, next_level
from stolik.room.model.results import Placing


def against(level, place, rating):
    placings = [
        Placing("", "a", "me", None, 0, place, None),
        Placing("", "b", None, level, 1, 3 - place, None),
    ]
    return after_game("makao", placings, {"me": rating})["me"]


def test_winning_three_games_in_four_settles_190_points_above_the_bot():
    rating = Rating(1000)
    for place in [1, 1, 2, 1] * 150:
        rating = against("normal", place, rating)
    assert rating.mean - bots_for("makao").ratings()["normal"] == pytest.approx(191, abs=15)


def test_partners_rise_together():
    placings = [
        Placing("", id, id, None, seat % 2, 1 + seat % 2, None) for seat, id in enumerate("abcd")
    ]
    new = after_game("canasta", placings, dict.fromkeys("abcd", Rating(1500)))
    assert new["a"] == new["c"] > Rating(1500) > new["b"] == new["d"]


@pytest.mark.parametrize("game", ["makao", "canasta", "caravan"])
def test_the_next_level_is_the_first_not_yet_passed(game):
    levels = bots_for(game).ratings()
    suggested = [
        next_level(game, Rating(at + 40, 40))
        for at in (0, levels["easy"], *list(levels.values())[2:])
    ]
    assert suggested == ["easy", "normal", "strong", "strong"]


def hint(table):
    table.room.http.get(f"/room/tables/{table.id}/hint?version=1", headers=table.headers(1))
    table.move(1, WINNING_MOVE)


def take_back(table):
    table.move(1, "draw"), table.command(1, "take-back"), table.move(1, WINNING_MOVE)


def clock(table):
    table.change(lambda now: absence.note_time_out(moves.move(now, 1, 1, WINNING_MOVE), 1))


def stand_in(table):
    def stood_in(now):
        roster = now.roster.copy()
        roster.seats[0].stand_in = True
        return moves.move(now.changed(roster), 1, 1, WINNING_MOVE)

    table.change(stood_in)


@pytest.mark.parametrize(
    ("why", "play"),
    [
        (None, lambda table: table.move(1, WINNING_MOVE)),
        ("hint", hint),
        ("take-back", take_back),
        ("clock", clock),
        ("stand-in", stand_in),
        ("ended-early", lambda table: table.command(1, "propose-end")),
    ],
)
def test_a_game_is_unrated_and_says_why(room, why, play):
    table = about_to_end(room, ["human", "bot:easy"])
    own = Browser(room).join(table, 1)
    play(table)
    [game] = own.games()
    assert (game["unrated"], table.get()["room"]["unrated"]) == (why, why)
    assert len(own.get("/profile").json()["ratings"]) == (game["rating"] is not None) == (not why)
    assert table.command(1, "rematch").json()["room"]["unrated"] is None
