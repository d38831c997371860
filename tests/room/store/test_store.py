import asyncio
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import NullPool, create_engine, event

from hosting import code_of, eventually, hosted, run_sql, served, url_of
from stolik.room.model import moves
from stolik.room.model.errors import RoomError
from stolik.room.model.table_game import TableGame
from stolik.room.runtime import maintenance
from stolik.room.store import database as opening
from stolik.room.store import deadline
from stolik.room.store.database import open_database, read_url
from stolik.room.store.schema import metadata
from stolik.room.store.store import Outdated

RECORD = "game: makao\nhand 1: 2H 9S 10S\nhand 2: 7S 8S\npile: 5C 6C 7H\nstock: 5D\n"


def test_a_restart_gives_the_same_table_after_shuffles_and_take_backs(database):
    with hosted(database) as room:
        table = room.table_at(RECORD, names=("Żaneta'); --", "Olek"))
        table.move(1, "play 2H")
        table.command(1, "take-back"), table.command(2, "answer-take-back", agree=True)
        table.move(1, "play 2H"), table.move(2, "draw")
        assert run_sql(database, "SELECT max(version) FROM entries") == [(5,)]
        before = table.get(2), table.game().record()
    with hosted(database) as room:
        table = room.same(table)
        assert (table.get(2), table.game().record()) == before


def test_a_token_is_stored_only_as_its_hash(database, caplog):
    caplog.set_level("INFO", "stolik")
    with hosted(database) as room:
        table = room.table_at(RECORD)
        table.move(1, "draw")
    stored = str([run_sql(database, f"SELECT * FROM {name}") for name in metadata.tables])
    assert "Ala" in stored
    assert table.tokens[1] not in stored + caplog.text


def test_a_game_that_no_longer_replays_opens_read_only_and_exports(database):
    with hosted(database) as room:
        table = room.table_at(RECORD)
        table.move(1, "play 2H")
    run_sql(database, "UPDATE entries SET text = :line WHERE kind = 'move'", line="1: play 9S")
    with hosted(database) as room:
        table = room.same(table)
        assert table.get(1)["moves"] == []
        assert code_of(table.move(1, "draw")) == (409, "read-only")
        assert room.http.get(f"/api/tables/{table.id}/record").text.endswith("1: play 9S")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = '[', due_at = 1 WHERE id = :id",
        "UPDATE entries SET text = 'game' WHERE table_id = :id",
        "DELETE FROM entries WHERE table_id = :id",
    ],
)
@pytest.mark.usefixtures("quick_rounds")
def test_an_unreadable_table_spoils_no_other_and_its_link_is_not_logged(database, damage, caplog):
    with hosted(database) as room:
        damaged, sound = room.table_at(RECORD), room.table_at(RECORD, ["human", "bot:normal"])
    run_sql(database, damage, id=damaged.id)
    with hosted(database) as room:
        assert code_of(room.http.get(f"/api/tables/{damaged.id}")) == (500, "table-unreadable")
        room.same(sound).move(1, "draw")
        room.same(sound).wait_until(lambda shown: shown["version"] == 3)
    assert "cannot be read" in caplog.text
    assert damaged.id not in caplog.text


def test_a_locked_database_refuses_a_move_clearly_and_takes_it_later(database, monkeypatch):
    monkeypatch.setattr(opening, "PATIENCE_SECONDS", 1)
    with hosted(database) as room:
        table = room.table_at(RECORD)
        before = table.get(1)
        with create_engine(read_url(database), poolclass=NullPool).connect() as other:
            lock = "BEGIN IMMEDIATE" if "sqlite" in database else "LOCK tables IN EXCLUSIVE MODE"
            other.exec_driver_sql(lock)
            assert code_of(table.move(1, "draw")) == (503, "store-unavailable")
            assert table.get(1) == before
            assert room.http.head("/healthz").status_code == 503
        assert table.move(1, "draw").json()["version"] == 2
        assert room.http.head("/healthz").status_code == 200
        assert run_sql(database, "SELECT id FROM tables") == [(table.id,)]


def test_a_write_that_fails_after_its_commit_is_found_and_not_played_twice(database, monkeypatch):
    with hosted(database) as room:
        table, store = room.table_at(RECORD), room.app.state.open_tables.store
        update = store.update

        async def loses_the_answer(before, after):
            await update(before, after)
            raise RoomError("store-unavailable")

        with monkeypatch.context() as patch:
            patch.setattr(store, "update", loses_the_answer)
            assert table.post("moves", 1, version=1, move="draw").status_code == 503
        assert code_of(table.post("moves", 1, version=1, move="draw")) == (409, "old-version")
        assert table.get(1)["view"]["hand_sizes"] == [4, 2]


def test_an_outdated_change_spoils_no_other_in_its_commit(database):
    with hosted(database) as room:
        store = room.app.state.open_tables.store
        tables = [room.table_at(RECORD) for _ in range(3)]
        before = [room.run(store.load(table.id)) for table in tables]
        tables[1].move(1, "play 2H")

        async def draw_at_all():
            drawing = [store.update(one, moves.move(one, 1, 1, "draw")) for one in before]
            return await asyncio.gather(*drawing, return_exceptions=True)

        refused = [isinstance(result, Outdated) for result in room.run(draw_at_all())]
        assert refused == [False, True, False]
        stored = [room.run(store.load(table.id)).current.last.text for table in tables]
        assert stored == ["1: draw\n", "1: play 2H\n", "1: draw\n"]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")
def test_a_full_disk_refuses_a_move_clearly_and_takes_it_later(tmp_path):
    """The process may write no byte to any file, which SQLite meets as it does a full disk."""
    resource = pytest.importorskip("resource")
    with served(tmp_path / "db", "--log-level", "error", stderr=subprocess.DEVNULL) as room:
        table = room.open_table()
        table.sit("Ala"), table.sit("Olek")
        before, unlimited = table.get(1), resource.RLIM_INFINITY
        resource.prlimit(room.process.pid, resource.RLIMIT_FSIZE, (0, unlimited))
        assert code_of(table.move(1, "draw")) == (503, "store-unavailable")
        assert table.get(1) == before
        assert room.http.get("/healthz").status_code == 503
        resource.prlimit(room.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert table.move(1, "draw").json()["version"] == 2


@pytest.mark.usefixtures("quick_rounds")
def test_an_idle_table_leaves_memory_and_comes_back(database, monkeypatch):
    with hosted(database) as room:
        idle, watched = room.table_at(RECORD), room.table_at(RECORD)
        before = idle.get(1)
        with watched.socket() as socket:
            socket.recv(30)
            monkeypatch.setattr(maintenance, "IDLE_AFTER", 0.2)
            eventually(lambda: list(room.app.state.open_tables.tables) == [watched.id])
        assert idle.get(1) == before


@pytest.mark.usefixtures("quick_rounds")
@pytest.mark.parametrize("days", [None, 30])
def test_a_table_in_which_a_person_has_moved_expires_only_if_told_to(database, monkeypatch, days):
    with hosted(database) as room:
        played = room.table_at(RECORD)
        played.move(1, "draw")
        abandoned, recent = room.table_at(RECORD), room.table_at(RECORD)
        finished = room.table_at(RECORD)
        finished.command(1, "propose-end"), finished.command(2, "answer-end", agree=True)
    long_ago = time.time() - 31 * 24 * 3600
    run_sql(
        database, "UPDATE tables SET changed_at = :at WHERE id <> :id", at=long_ago, id=recent.id
    )
    run_sql(database, "DELETE FROM presence")
    monkeypatch.setattr(maintenance, "EXPIRY_ROUND_SECONDS", 0)
    with hosted(database, expire_days=days) as room:
        eventually(lambda: len(run_sql(database, "SELECT id FROM tables")) < 4)
        assert room.same(abandoned).get()["error"]["code"] == "no-such-table"
    kept = run_sql(database, "SELECT DISTINCT table_id FROM entries")
    assert {row[0] for row in kept} == {recent.id, finished.id} | (set() if days else {played.id})


def test_the_migrations_make_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_newer_database_is_refused_untouched(database, tmp_path):
    open_database(database)
    run_sql(database, "UPDATE alembic_version SET version_num = '999'")
    before = [path.read_bytes() for path in tmp_path.iterdir()]
    with pytest.raises(RoomError) as refusal:
        open_database(database)
    assert refusal.value.code == "database-newer"
    assert [path.read_bytes() for path in tmp_path.iterdir()] == before
    assert run_sql(database, "SELECT version_num FROM alembic_version") == [("999",)]


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("room.db", "database-url"),
        ("sqlite://", "database-url"),
        ("sqlite:///{}/no/folder", "database-unusable"),
        ("sqlite:///{}/text", "database-unusable"),
        ("postgresql://ala:sekret@/room?host={}", "database-unusable"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused(tmp_path, url, code):
    (tmp_path / "text").write_text("not a database, but somebody's notes")
    with pytest.raises(RoomError) as refusal:
        open_database(url.format(tmp_path))
    assert refusal.value.code == code
    assert "sekret" not in refusal.value.message


def test_a_table_whose_code_is_taken_gets_another(database):
    with hosted(database) as room:
        first = room.open_table()._live().table
        second = room.run(room.app.state.open_tables.create(replace(first, id="0" * 16)))
        assert second.code != first.code
        assert room.http.get(f"/room/codes/{second.code}").json()["id"] == second.id


def test_every_request_to_a_stalled_database_is_refused_by_one_deadline(database, monkeypatch):
    monkeypatch.setattr(deadline, "SECONDS", 1)
    with hosted(database) as room:
        table, store, mended = (
            room.table_at(RECORD),
            room.app.state.open_tables.store,
            threading.Event(),
        )
        for engine in (store.database.engine, store.database.reading):
            event.listen(engine, "before_cursor_execute", lambda *_: mended.wait(60))
        with ThreadPoolExecutor(30) as callers:  # one after another, they would outlast the client
            moves = callers.map(lambda _: table.post("moves", 1, version=1, move="draw"), range(30))
            try:
                assert set(map(code_of, moves)) == {(503, "store-unavailable")}
                assert room.http.get("/healthz").status_code == 503
            finally:
                mended.set()
        eventually(lambda: table.post("moves", 1, version=1, move="draw").status_code != 503)
        assert table.get(1)["view"]["hand_sizes"] == [4, 2]


def test_a_stored_game_opens_however_large_and_slow_to_replay(tmp_path, monkeypatch):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        table.move(1, "play 2H"), table.go_away(1)
    padding = ("#" * 3000 + "\n") * 3000
    run_sql(tmp_path / "db", "UPDATE entries SET text = text || :padding", padding=padding)
    load = TableGame.load
    monkeypatch.setattr(deadline, "SECONDS", 1)
    monkeypatch.setattr(TableGame, "load", lambda entries: time.sleep(1.1) or load(entries))
    with hosted(tmp_path / "db") as room:
        assert room.same(table).get(1)["room"]["phase"] == "playing"


def test_a_second_room_on_one_file_says_where_the_first_is(tmp_path):
    second = [sys.executable, "-m", "stolik", "serve", "--db", url_of(tmp_path / "db")]
    with served(tmp_path / "db") as room:
        refused = subprocess.run(
            second, check=False, capture_output=True, encoding="utf-8", timeout=60
        )
        assert refused.returncode != 0
        assert f"http://127.0.0.1:{room.port}" in refused.stderr
    with served(tmp_path / "db") as room:  # the first was killed
        assert room.http.get("/healthz").status_code == 200


def test_sqlite_asks_macos_for_a_full_sync(tmp_path):
    engine = open_database(url_of(tmp_path / "db"))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()
