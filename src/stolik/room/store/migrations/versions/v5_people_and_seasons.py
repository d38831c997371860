"""The room remembers people, and every finished game gets a row."""

import json
import secrets
from collections import Counter
from contextlib import suppress
from itertools import groupby
from typing import Any

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    column,
    false,
    insert,
    select,
    table,
    text,
    update,
)

from stolik.core.refusal import StolikError
from stolik.records.replay import Replay
from stolik.room.model.results import outcome_of
from stolik.room.model.table_game import Entry, standing_of

revision = "5"
down_revision = "4"

_new = MetaData()
_tables = Table(
    "tables", _new, Column("id", String(32), primary_key=True), Column("state"), Column("turn_of")
)
_entries = table("entries", column("table_id"), *map(column, Entry._fields))

_room = Table(
    "room",
    _new,
    Column("secret", String(64), primary_key=True),
)

_persons = Table(
    "persons",
    _new,
    Column("id", String(32), primary_key=True),
    Column("made_at", Double, nullable=False),
    Column("words_hash", String(64), unique=True),
    Column("link_hash", String(64), unique=True),
    Column("link_until", Double),
)


def _person(name: str = "person_id", **options: Any) -> Column[str]:
    return Column(name, String(32), ForeignKey("persons.id", ondelete="CASCADE"), **options)


def _table(**options: Any) -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), **options)


_devices = Table(
    "devices",
    _new,
    Column("id", String(16), primary_key=True),
    _person("person", nullable=False, index=True),
    Column("secret_hash", String(64), nullable=False, unique=True),
    Column("label", Text, nullable=False),
    Column("entrance", String(16), nullable=False),
    Column("added_at", Double, nullable=False),
    Column("used_at", Double, nullable=False),
    Column("told_at", Double, nullable=False),
    Column("revoked", Boolean, nullable=False),
)

_things = Table(
    "things",
    _new,
    _person(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

_ratings = Table(
    "ratings",
    _new,
    _person(primary_key=True),
    Column("game", String(40), primary_key=True),
    Column("mean", Double, nullable=False),
    Column("doubt", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

_seats = Table(
    "seats",
    _new,
    _table(primary_key=True),
    Column("player_id", String(16), primary_key=True),
    Column("person_id", String(32), nullable=False, index=True),
)

_games = Table(
    "games",
    _new,
    Column("id", Integer, primary_key=True),
    _table(),
    Column("number", Integer),
    Column("game", String(40), nullable=False),
    Column("rules", Text, nullable=False),
    Column("season", Integer, nullable=False),
    Column("at", Double),
    Column("source", String(16), nullable=False),
    Column("unrated", String(16)),
    _person("opener", index=True),
    Column("text", Text),
    Column("revision", Integer, nullable=False, server_default="0"),
    UniqueConstraint("table_id", "number"),
    sqlite_autoincrement=True,
)

_placings = Table(
    "placings",
    _new,
    Column("game_id", Integer, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("player", String(16)),
    Column("person", String(32), index=True),
    Column("level", String(16)),
    Column("side", Integer, nullable=False),
    Column("place", Integer),
    Column("points", Integer),
    Column("rating", Integer),
    Column("change", Integer),
)

_messages = Table(
    "messages",
    _new,
    _table(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("by", String(16), nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)

_CLUB: dict[str, Any] = {
    "name": None,
    "key": "",
    "keeper": None,
    "rules": {},
    "season": 1,
    "played_at": 0,
    "deleted_at": None,
}


def upgrade() -> None:
    op.add_column("tables", Column("named", Boolean, nullable=False, server_default=false()))
    op.add_column("tables", Column("turn_of", String(16)))
    op.add_column("tables", Column("deleted_at", Double))
    op.create_index("ix_tables_deleted_at", "tables", ["deleted_at"])
    starts = text("kind = 'start'")
    op.create_index(
        "ix_starts",
        "entries",
        ["table_id", "game_number"],
        sqlite_where=starts,
        postgresql_where=starts,
    )
    connection = op.get_bind()
    _new.create_all(connection, [one for one in _new.tables.values() if one is not _tables])
    connection.execute(insert(_room).values(secret=secrets.token_hex(32)))
    for table_id, stored in connection.execute(select(_tables.c.id, _tables.c.state)).all():
        try:
            state = _completed(json.loads(stored))
            known = _known_players(state)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # a damaged table stays as it is, and must not keep the room shut
        turn_of = _note_games(connection, table_id, state, known)
        row = {"state": json.dumps(state), "turn_of": turn_of}
        connection.execute(update(_tables).where(_tables.c.id == table_id).values(row))


def _completed(state: dict[str, Any]) -> dict[str, Any]:
    for key in ("seats", "waiting"):
        state[key] = [player and _completed_player(player) for player in state[key]]
    unrated = "old" if state["playing"] else None  # nothing tells whether a hint was shown
    new: dict[str, Any] = {
        "slow_days": None,
        "chat": True,
        "resting": [],
        "unrated": unrated,
        "written": None,
    }
    return state | new | {"club": _CLUB}


def _completed_player(player: dict[str, Any]) -> dict[str, Any]:
    token_hash, heir = player.pop("token_hash"), player["heir"]
    return player | {
        "tokens": {"": token_hash} if token_hash else {},
        "heir": heir and _completed_player(heir),
        "person": None,
        "guest": False,
        "member": False,
    }


def _known_players(state: dict[str, Any]) -> dict[int, list[str | None]]:
    """By game. The oldest results were matched by name, so a seat's count of wins checks them."""
    wins = {player["id"]: player["wins"] for player in state["seats"] + state["waiting"] if player}
    won: Counter[str] = Counter()
    known = {}
    for result in reversed(state["results"]):
        ids = result["players"]
        won.update(ids[seat - 1] for seat in result["winners"])
        known[result["number"]] = [None if won[id] > wins.get(id, won[id]) else id for id in ids]
    return known


def _note_games(
    connection: Connection, table_id: str, state: dict[str, Any], known: dict[int, list[str | None]]
) -> str | None:
    """Gives the id of the player to move, if a game is on."""
    levels = {player["id"]: player["level"] for player in state["seats"] if player}
    query = select(*(_entries.c[name] for name in Entry._fields)).where(
        _entries.c.table_id == table_id
    )
    rows = connection.execute(query.order_by(_entries.c.version)).all()
    for number, group in groupby(rows, lambda row: row.game_number):
        entries = [Entry(*row) for row in group]
        try:
            replay = Replay(standing_of(entries).record())
        except (StolikError, ValueError, StopIteration):
            continue
        with suppress(StolikError):  # then it is listed, as far as today's rules replay it
            replay.finish()
        game = replay.game
        if state["playing"] and number == state["games_started"] and number not in known:
            mover = state["seats"][(game.turn or 1) - 1 :][:1]
            return str(mover[0]["id"]) if mover and mover[0] else None
        facts = {
            "table_id": table_id,
            "number": number,
            "game": game.name,
            "rules": str(game.rules),
        }
        facts |= {"season": 1, "at": entries[-1].at, "source": "played", "unrated": "old"}
        game_id = connection.scalar(insert(_games).values(facts).returning(_games.c.id))
        names = game.names or [str(seat + 1) for seat in range(game.players)]
        ids = known.get(number) or [None] * game.players
        placings = [
            {"game_id": game_id, "seat": seat, "name": name, "player": id, "level": levels.get(id)}
            | dict(zip(("side", "place", "points"), outcome, strict=True))
            for seat, (name, id, outcome) in enumerate(
                zip(names, ids, outcome_of(game), strict=False), 1
            )
        ]
        connection.execute(insert(_placings), placings)
    return None
