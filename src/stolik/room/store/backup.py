"""Copying a SQLite room while it runs."""

from __future__ import annotations

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from stolik.room.model.errors import RoomError
from stolik.room.store.database import read_url


def back_up(database: str | None, copy: Path) -> None:
    """The copy is of one moment, and appears whole or not at all."""
    url = read_url(database)
    if url.drivername != "sqlite":
        raise RoomError("backup-sqlite-only")
    source = Path(url.database or "")
    if not source.is_file():
        raise RoomError("backup-no-room", place=str(source))
    if copy.exists():
        raise RoomError("backup-exists", place=str(copy))
    try:
        with tempfile.TemporaryDirectory(dir=copy.parent) as folder:
            unfinished = Path(folder, "room")
            with (
                closing(sqlite3.connect(source)) as live,
                closing(sqlite3.connect(unfinished)) as new,
            ):
                new.execute("PRAGMA fullfsync=ON")
                live.backup(new)
                new.execute("PRAGMA journal_mode=DELETE")  # so that the copy is one file
            unfinished.replace(copy)
    except OSError as error:
        raise RoomError("cannot-write", place=str(copy), cause=str(error.strerror)) from None
    except sqlite3.Error as error:
        raise RoomError("database-unusable", place=str(source), cause=str(error)) from None
