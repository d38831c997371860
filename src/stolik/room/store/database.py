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

from stolik.room.errors import RoomError


def default_url() -> URL:
    folder = user_data_path("stolik", appauthor=False, ensure_exists=True)
    return URL.create("sqlite", database=str(folder / "room.sqlite"))


def open_database(text: str | None) -> Engine:
    try:
        url = make_url(text) if text else default_url()
    except (ArgumentError, ValueError):
        raise RoomError("database-url") from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise RoomError("database-url")
    # Parameters would put hidden cards into the log.
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _set_up_sqlite)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        with engine.begin() as connection:
            migrate(connection)
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
    except DBAPIError as error:
        raise RoomError("database-unusable", place=str(url), cause=str(error.orig)) from error
    return engine


def _set_up_sqlite(connection: Any, _record: object) -> None:
    # Left to itself, the driver begins no transaction for a read or a migration.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise RoomError("database-newer")
    command.upgrade(config, "head")
