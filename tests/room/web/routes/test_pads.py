import pytest

from family import Browser, about_to_end, kept
from hosting import code_of, hosted

WON = [{"natural": 1, "melded": 70}, {"held": 20}]


def save(table, path="", revision=0, seat=1, **pad):
    body = {"pad": {"rules": "basic"} | pad, "revision": revision}
    return table.room.http.post(
        f"/room/tables/{table.id}/pads{path}", json=body, headers=table.headers(seat)
    )


def wins(table):
    rows = kept(table, "standings", span="season").json()["rows"]
    return {row["name"]: (row["wins"], row["points"]) for row in rows}


def test_a_pad_survives_a_restart_joins_the_season_and_can_be_corrected(database):
    pad = {"game": "canasta", "rules": "polish target=500", "names": ["ala", "Dziadek"]}
    with hosted(database) as room:
        table = about_to_end(room)
        path = f"/{save(table, **pad).json()['id']}"
    with hosted(database) as room:
        table = room.same(table)
        ala = Browser(room).join(table, 1)
        assert (len(kept(table, "club").json()["open_pads"]), wins(table)) == (1, {})
        assert save(table, path, 0, deals=[WON], **pad).json()["totals"] == [570, -20]
        assert wins(table) == {"Ala": (1, 570), "Dziadek": (0, -20)}
        assert [(one["source"], one["rating"]) for one in ala.games()] == [("pad", None)]
        assert code_of(save(table, path, 0, **pad)) == (409, "pad-changed")
        assert code_of(save(table, path, 1, deals=[[{"red-threes": 5}, {}]], **pad)) == (
            422,
            "pad-range",
        )
        save(table, path, 1, seat=2, deals=[WON[::-1]], **pad)
        assert wins(table) == {"Ala": (0, -20), "Dziadek": (1, 570)}
        assert save(about_to_end(room), path, 2, **pad).status_code == 409
        room.http.post(f"/room/tables/{table.id}/pads{path}/delete", headers=table.headers(1))
        assert (wins(table), ala.games()) == ({}, [])


@pytest.mark.parametrize(
    ("game", "places", "status"),
    [
        ("makao", [2, 1, 3], 200),
        ("makao", [2, 1, 2], 200),
        ("makao", [1, 1, 3], 422),
        ("makao", [1, 3, 3], 422),
        ("makao", [1, 2], 422),
        ("caravan", [1, 2, 3], 422),
    ],
)
def test_places_must_be_possible(room, game, places, status):
    answer = save(about_to_end(room), game=game, names=["A", "B", "C"], places=places)
    assert answer.status_code == status
