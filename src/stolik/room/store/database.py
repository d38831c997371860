"""Opening a database, and bringing it up to date."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from stolik.room.model.errors import RoomError

# How long a locked or silent database is waited for, before a move is refused.
PATIENCE_SECONDS = 3
_MIGRATION_LOCK = 0x570_11C


def read_url(text: str | None) -> URL:
    """With no text, the SQLite file in the user's data folder."""
    if not text:
        folder = user_data_path("stolik", appauthor=False, ensure_exists=True)
        return URL.create("sqlite", database=str(folder / "room.sqlite"))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise RoomError("database-url") from None
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise RoomError("database-url")
    return url


def open_database(text: str | None) -> Engine:
    url = read_url(text)
    engine = _engine(url, pool_pre_ping=url.drivername != "sqlite")
    try:
        with engine.begin() as connection:
            migrate(connection)
        if url.drivername == "sqlite":
            with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except DBAPIError as error:
        cause = " ".join(str(error.orig).split())
        raise RoomError("database-unusable", place=_place(url), cause=cause) from error
    finally:
        engine.dispose()
    return engine


def _place(url: URL) -> str:
    """With no password. A file goes by its path, since a URL escapes `C:\\` and Polish letters."""
    return str(url.database) if url.drivername == "sqlite" else url.set(query={}).render_as_string()


def open_for_reading(url: URL) -> Engine:
    """With no transactions: each query stands alone, and none sees half of a change."""
    return _engine(url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None)


def _engine(url: URL, **options: Any) -> Engine:
    return _sqlite(url, options) if url.drivername == "sqlite" else _postgresql(url, options)


def _sqlite(url: URL, options: dict[str, Any]) -> Engine:
    # Parameters would put hidden cards into the log.
    engine = create_engine(
        url, hide_parameters=True, connect_args={"timeout": PATIENCE_SECONDS}, **options
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # macOS's plain fsync stops at the drive's cache
        connection.execute("PRAGMA foreign_keys=ON")
        # A checkpoint holds every move up, so have one for each 40 MB rather than each 4.
        connection.execute("PRAGMA wal_autocheckpoint=10000")

    return engine


def _postgresql(url: URL, options: dict[str, Any]) -> Engine:
    patience = 1000 * PATIENCE_SECONDS
    waits = {"connect_timeout": PATIENCE_SECONDS, "tcp_user_timeout": 3 * patience}
    try:
        engine = create_engine(
            url,
            hide_parameters=True,
            pool_size=10,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            connect_args={**waits, "keepalives_idle": 10, "keepalives_interval": 3},
            **options,
        )
    except ImportError:
        raise RoomError("needs-extra", extra="postgres") from None

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = {patience}")
        # A process that hangs in the middle of a write must not keep its tables locked.
        connection.execute(f"SET idle_in_transaction_session_timeout = {5 * patience}")
        connection.commit()

    return engine


def migrate(connection: Connection) -> None:
    """In one transaction, and one process at a time."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise RoomError("database-newer")
    command.upgrade(config, "head")
