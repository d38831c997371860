"""The engine's objects as plain tuples, to compare and pickle them whether compiled or not."""

from __future__ import annotations

from typing import Any, TypeVar

from stolik.core.holders import copy_into, numbers

T = TypeVar("T")

# The rules and the log are each compared and pickled in a way of their own; scratch is no state.
_LEFT_OUT = frozenset({"options", "rules", "log", "scratch", "__dict__"})


def _fields(value: object) -> list[str]:
    # An outside game's classes are interpreted, and their bases may be compiled.
    names = {*getattr(value, "__mypyc_attrs__", ()), *getattr(value, "__dict__", ())}
    return sorted(names - _LEFT_OUT)


def snapshot(value: Any) -> Any:
    if isinstance(value, int | str):
        return value
    if fields := _fields(value):
        return tuple(snapshot(getattr(value, name)) for name in fields)
    return tuple(item if isinstance(item, int) else snapshot(item) for item in value)


def restore(blank: T, data: tuple[Any, ...]) -> T:
    """Fill a newly made object from the snapshot of one made with the same rules."""
    for name, saved in zip(_fields(blank), data, strict=True):
        present = getattr(blank, name)
        if isinstance(present, int | str):
            setattr(blank, name, saved)
        elif _fields(present):
            restore(present, saved)
        elif saved and isinstance(saved[0], tuple):
            for item, saved_item in zip(present, saved, strict=True):
                restore(item, saved_item)
        elif isinstance(present, list):
            setattr(blank, name, list(saved))
        elif len(present) == len(saved):  # compiled, a `Final` attribute cannot be set
            copy_into(present, numbers(saved))
        else:
            setattr(blank, name, numbers(saved))
    return blank
