import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from hosting import Table, hosted
from stolik.room.errors import RoomError
from stolik.room.store.database import open_database
from stolik.room.store.schema import metadata

RECORD = "game: makao\nhand 1: 2H 9S 10S\nhand 2: 7S 8S\npile: 5C 6C 7H\nstock: 5D\n"


def run_sql(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


def reopened(room, table):
    same = Table(room, table.id)
    same.tokens = table.tokens
    return same


def test_a_restart_gives_the_same_table_after_shuffles_and_take_backs(tmp_path):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        table.move(1, "draw")
        table.command(1, "take-back"), table.command(2, "answer-take-back", agree=True)
        table.move(1, "play 2H"), table.move(2, "draw")
        assert run_sql(tmp_path / "db", "SELECT max(version) FROM entries") == [(5,)]
        before = table.get(2), table.game().record()
    with hosted(tmp_path / "db") as room:
        table = reopened(room, table)
        assert (table.get(2), table.game().record()) == before


def test_a_token_is_stored_only_as_its_hash(tmp_path, caplog):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        table.move(1, "draw")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Ala" in stored
    assert table.tokens[1].encode() not in stored
    assert table.tokens[1] not in caplog.text


def test_a_game_that_no_longer_replays_opens_read_only_and_exports(tmp_path):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        table.move(1, "play 2H")
    run_sql(tmp_path / "db", "UPDATE entries SET text = '1: play 9S' WHERE kind = 'move'")
    with hosted(tmp_path / "db") as room:
        table = reopened(room, table)
        assert table.get(1)["moves"] == []
        assert table.move(1, "draw").json()["error"]["code"] == "read-only"
        assert room.http.get(f"/api/tables/{table.id}/record").text.endswith("1: play 9S")


def test_the_migrations_make_the_schema(tmp_path):
    with open_database(f"sqlite:///{tmp_path / 'db'}").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_newer_database_is_refused_untouched(tmp_path):
    database = tmp_path / "db"
    open_database(f"sqlite:///{database}").dispose()
    run_sql(database, "UPDATE alembic_version SET version_num = '999'")
    before = database.read_bytes()
    with pytest.raises(RoomError) as refusal:
        open_database(f"sqlite:///{database}")
    assert (refusal.value.code, database.read_bytes()) == ("database-newer", before)


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("room.db", "database-url"),
        ("sqlite://", "database-url"),
        ("sqlite:///{}/no/folder", "database-unusable"),
        ("sqlite:///{}/text", "database-unusable"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused(tmp_path, url, code):
    (tmp_path / "text").write_text("not a database, but somebody's notes")
    with pytest.raises(RoomError) as refusal:
        open_database(url.format(tmp_path))
    assert refusal.value.code == code
