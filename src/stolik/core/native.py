"""The only place that names mypyc's native types; uncompiled, they are `int` and `list`.

An `i64` wraps silently when compiled, so arithmetic that may overflow must be masked.
To stay native, a local that starts from a literal needs its annotation (`total: i64 = 0`), and
both branches of a conditional must be `i64` (`size if held else i64(0)`). A loop's
unused counter needs a name (`for _card in range(count)`): a bare `_` is made a Python object.
A constant is folded only if it is worked out from literals of its own module.
"""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from librt.vecs import vec
    from mypy_extensions import i32, i64, mypyc_attr
else:
    vec = list
    i32 = i64 = int

    def mypyc_attr(**_hints):
        return lambda cls: cls


Card: TypeAlias = i64  # 0 to 52, as in `core.cards`
CardSet: TypeAlias = i64  # a bit for each card
Seat: TypeAlias = i64  # counted from 0
SeatSet: TypeAlias = i64  # a bit for each seat
Action: TypeAlias = i64

__all__ = ["Action", "Card", "CardSet", "Seat", "SeatSet", "i32", "i64", "mypyc_attr", "vec"]
