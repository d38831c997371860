"""The decks that `strong` brings."""

from __future__ import annotations

from stolik.core.spelling import read_cards
from stolik.games.caravan.decks import deck_of

# What won most in the hands of `normal`. An open deck also gains by not running out first.
BEST = deck_of("6 7 8 9 10 J K", "CDHS", "JK JK")
BEST_OPEN = sorted(read_cards("6S 8S " * 12 + "10S " * 18 + "JS " * 30 + "KS " * 36))
