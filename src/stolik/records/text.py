"""From a file's bytes to a record's lines."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from stolik.core.lines import Line
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import tidy

MOST_BYTES = 8 * 1024 * 1024
LONGEST_LINE = 4000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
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
    _check_size(len(data))
    known = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if known is None and b"\0" in data[:4]:  # UTF-16 with no mark: half of plain text is zeros
        known = "utf-16-be" if data.startswith(b"\0") else "utf-16-le"
    for encoding in [known] if known else ["utf-8", "cp1250"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data[: error.start].count(b"\n") + 1
    raise MalformedRecord("not-text").at(line)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise MalformedRecord("record-too-large", most=MOST_BYTES >> 20).at(1)


def read_lines(text: str) -> Iterator[Line]:
    """The lines that say something. A line that cannot be read raises when it is reached."""
    _check_size(len(text))
    for number, written in enumerate(_LINE_END.split(text), 1):
        if len(written) > LONGEST_LINE:
            raise MalformedRecord("line-too-long", most=LONGEST_LINE).at(number)
        content = _without_comment(written)
        key, colon, value = content.partition(":")
        if colon:
            yield Line(number, _plain_key(key), value)
        elif "\0" in content:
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
