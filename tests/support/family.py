"""People with browsers of their own, as the room's pages speak for them."""

import httpx

import stolik
from hosting import Table
from sure_wins import WINS_IN_ONE

WINNING_MOVE = "play 8H 8C 8S"


class Browser:
    """It keeps its cookie, and shows it as Stolik's own pages do."""

    def __init__(self, room):
        self.room = room
        self.http = httpx.Client(
            base_url=room.http.base_url, headers={"Stolik-Page": "1"}, trust_env=False, verify=False
        )

    def get(self, path=""):
        return self.http.get(f"/room/me{path}")

    def post(self, path="", token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.post(f"/room/me{path}", json=body, headers=headers)

    def me(self):
        return self.get().json()["person"]

    def join(self, table, seat):
        self.post(label="Phone")
        assert self.post(f"/tables/{table.id}/join", table.tokens[seat]).status_code == 200
        return self

    def seat_at(self, table, **body):
        """The table as this browser reaches it, in which its token is called "own"."""
        here = Table(self.room, table.id)
        here.tokens["own"] = self.post(f"/tables/{table.id}/seat", **body).json()["token"]
        return here if here.tokens["own"] else None

    def come_in(self, by, secret, **more):
        return self.post("/devices", by=by, secret=secret, label="Tablet", **more)

    def link(self):
        return self.post("/link").json()["link"].partition("#device=")[2]

    def games(self):
        return self.get("/games").json()["games"]


def about_to_end(room, seats=None):
    """Ala, in seat 1, has `WINNING_MOVE`."""
    return room.table_at(WINS_IN_ONE[0], seats)


def named(table, name="U babci"):
    assert table.command(1, "name-table", name=name).status_code == 200
    return table


def kept(table, route, seat=1, key=None, **query):
    headers = table.headers(seat) | ({"Stolik-Key": key} if key else {})
    return table.room.http.get(f"/room/tables/{table.id}/{route}", headers=headers, params=query)


def key_of(table, seat=1):
    return kept(table, "invitation", seat).json()["link"].partition("#key=")[2]


def play_out(table):
    """The people in `table.tokens` play as `normal` does."""
    while not (game := table.game()).over:
        own = next((own for own in table.tokens if table.get(own)["seat"] == game.turn), None)
        if own:
            table.move(own, str(stolik.bot("normal").choose(game.view(game.turn))))
