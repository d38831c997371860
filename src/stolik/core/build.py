"""Which build runs."""

from importlib.machinery import EXTENSION_SUFFIXES

from stolik.core import game

COMPILED = str(game.__file__).endswith(tuple(EXTENSION_SUFFIXES))
