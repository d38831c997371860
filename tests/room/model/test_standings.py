from stolik.room.model.results import Finished, Placing
from stolik.room.model.standings import CHART_POINTS, latest_evening, standings

HOUR = 3600


def game(*places, at=0, ids="abc", points=None):
    placings = [
        Placing(name, player, None, None, side, place, points and points[side])
        for side, (name, player, place) in enumerate(
            zip(("Ala", "Olek", "Ewa"), ids, places, strict=False)
        )
    ]
    return Finished("t", 1, "makao", "basic", 1, at, "played", None, placings)


def test_wins_places_points_streaks_and_head_to_head():
    games = [
        game(1, 2, 3),
        game(1, 2, 2),
        game(None, None),
        game(2, 1, points=[-50, 900]),
        game(1, 2),
    ]
    (ala, olek, ewa), steps = standings(games)
    assert (ala.games, ala.wins, ala.mean_place, ala.points) == (4, 3, 1.25, -50)
    assert (ala.streak, ala.best_streak, olek.streak, ewa.points) == (1, 2, 0, None)
    assert (ala.above, olek.above, ewa.above) == ({"b": 3, "c": 2}, {"a": 1, "c": 1}, {})
    assert (steps, ala.wins_by_step) == ([0, 1, 2, 3, 4], [0, 1, 2, 2, 3])


def test_a_long_historys_chart_is_thinned_and_a_latecomer_starts_at_nothing():
    rows, steps = standings([game(1, 2)] * 999 + [game(2, 3, 1)])
    assert (len(steps), steps[-1]) == (CHART_POINTS + 1, 1000)
    assert {row.name: row.wins_by_step for row in rows}["Ewa"] == [0] * CHART_POINTS + [1]


def test_a_bare_name_counts_for_its_one_bearer():
    bare = game(1, 2, ids=[None, None])
    rows, _ = standings([game(1, 2), game(1, 2, ids="ax"), bare])
    assert [(row.key, row.games) for row in rows] == [
        ("a", 3),
        ("b", 1),
        ("x", 1),
        ("name:olek", 1),
    ]


def test_an_evening_runs_past_midnight_and_ends_with_a_long_gap():
    games = [game(1, 2, at=hour * HOUR) for hour in (0, 20, 23, 25)]
    assert (latest_evening(games), latest_evening([])) == (games[1:], [])
