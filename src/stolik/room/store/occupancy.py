"""A SQLite file serves one room at a time. A note beside it says where that room is."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from stolik.room.model.errors import RoomError
from stolik.room.store.database import read_url


@contextmanager
def occupied(database: str | None) -> Iterator[Callable[[str], object]]:
    """Gives the way to note this room's address. The system frees the lock if the process dies."""
    note = _note_of(database)
    if note is None or not note.parent.is_dir():  # opening the database says what is wrong
        yield lambda _address: None
        return
    lock = FileLock(note.with_suffix(".lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        if address := address_of_room(database):
            raise RoomError("room-running", address=address) from None
        raise RoomError("room-starting") from None
    except OSError as error:
        cause = str(error.strerror)
        raise RoomError("database-unusable", place=str(note.with_suffix("")), cause=cause) from None
    try:
        note.unlink(missing_ok=True)
        yield lambda address: _write(note, address)
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def address_of_room(database: str | None) -> str | None:
    note = _note_of(database)
    with suppress(OSError):
        return note.read_text(encoding="utf-8") if note else None
    return None


def _write(note: Path, address: str) -> None:
    with suppress(OSError):  # on a full disk the room still opens, to be read
        note.write_text(address, encoding="utf-8")


def _note_of(database: str | None) -> Path | None:
    url = read_url(database)
    is_file = url.drivername == "sqlite"
    return Path(f"{Path(url.database or '').resolve()}.address") if is_file else None
