"""Saying how to install an extra that is missing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """`extra` is its name in `pyproject.toml`, and `name` the module that was not found."""

    extra = ""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Put around the imports that `extra` provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name is None or error.name.partition(".")[0] == "stolik":
            raise
        advice = f'{error.name} is not installed. Run: pip install "stolik[{extra}]"'
        missing = MissingExtra(advice, name=error.name)
        missing.extra = extra
        raise missing from error
