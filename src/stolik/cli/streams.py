"""Standard streams that survive a narrow encoding and a reader who has left."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

_PLAINER = "stolik-plainer"
_STAND_INS = str.maketrans("♣♦♥♠łŁ–—−„”“‘’·•…›▸→↑↓×★✓─\u00a0", 'CDHSlL---"""\'\'|*.>>>^vx*+- ')


def without_diacritics(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.replace("ł", "l").replace("Ł", "L"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = without_diacritics(error.object[error.start : error.end].translate(_STAND_INS))
    return text.encode("ascii", "replace").decode(), error.end


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


@contextmanager
def forgiving_streams() -> Iterator[None]:
    codecs.register_error(_PLAINER, _plainer)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _PLAINER), (sys.stderr, _PLAINER)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    try:
        try:
            yield
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            print(f"stolik: {error}", file=sys.stderr)
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
