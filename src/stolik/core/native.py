"""The only place that names mypyc's native types; uncompiled, they are `int` and `list`.

An `i64` wraps silently when compiled, so arithmetic that may overflow must be masked.
A local that starts from a literal needs its annotation (`total: i64 = 0`) to stay native.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from librt.vecs import vec
    from mypy_extensions import i64
else:
    vec = list
    i64 = int

__all__ = ["i64", "vec"]
