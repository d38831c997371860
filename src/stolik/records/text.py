"""From a file's bytes to a record's lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from stolik.core.record_lines import Line
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import tidy

MOST_BYTES = 8 * 1024 * 1024
LONGEST_LINE = 4000

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1250",
    "latin2",
)
_CONTROL = re.compile(r"[\0\x80-\x84\x86-\x9f]")
_LINE_END = re.compile(r"\r\n|\r|\n")
_BEFORE_COMMENT = re.compile(r"(?:\\.?|[^\\#])*+", re.DOTALL)
_NUMBERED_KEY = re.compile(r"([a-z ]*[a-z]) ?0*([0-9]{1,9}) ?([a-z]?)")


def read_file(path: Path) -> str:
    """A record file's text, in whichever encoding it was saved."""
    try:
        with path.open("rb") as file:
            return decode(file.read(MOST_BYTES + 1))
    except FileNotFoundError:
        raise MalformedRecord("file-missing") from None
    except OSError as error:
        if path.is_dir():
            raise MalformedRecord("file-is-folder") from None
        raise MalformedRecord("file-unreadable", text=error.strerror or str(error)) from None


def decode(data: bytes) -> str:
    from chardet import detect_all  # noqa: PLC0415 (it would add a third to `import stolik`)

    if len(data) > MOST_BYTES:
        raise MalformedRecord("record-too-large", most=MOST_BYTES >> 20).at(1)
    guesses = detect_all(
        data,
        ignore_threshold=True,
        max_bytes=MOST_BYTES,
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
    )
    try:
        # By statistics alone, a lone ą in Windows-1250 is as often the Czech š of ISO-8859-2.
        return max((data.decode(guess["encoding"] or "utf-8") for guess in guesses), key=_polish)
    except UnicodeDecodeError as error:
        raise MalformedRecord("not-text").at(data[: error.start].count(b"\n") + 1) from None


def _polish(text: str) -> int:
    """How many of the letters on which the two Polish encodings differ."""
    return sum(map(text.count, "ąśźĄŚŹ"))


def read_lines(text: str) -> Iterator[Line]:
    """The lines that say something. A line that cannot be read raises when it is reached."""
    for number, written in enumerate(_LINE_END.split(text), 1):
        if len(written) > LONGEST_LINE:
            raise MalformedRecord("line-too-long", most=LONGEST_LINE).at(number)
        content = _without_comment(written)
        key, colon, value = content.partition(":")
        if colon:
            yield Line(number, _plain_key(key), value)
        elif _CONTROL.search(content):
            raise MalformedRecord("not-text").at(number)
        elif tidy(content):
            raise MalformedRecord("no-colon", text=tidy(content)).at(number)


def _without_comment(written: str) -> str:
    match = _BEFORE_COMMENT.match(written) if "#" in written else None
    return match[0] if match else written


def _plain_key(written: str) -> str:
    key = tidy(written).lower()
    match = _NUMBERED_KEY.fullmatch(key)
    return f"{match[1]} {match[2]}{match[3].upper()}" if match else key
