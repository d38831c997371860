"""The decks that `strong` brings."""

from __future__ import annotations

from stolik.games.caravan.decks import deck_of

# What won most in the hands of `normal`.
BEST = deck_of("6 7 8 9 10 J K", "CDHS", "JK JK")
# Two packs' worth of what sells in three cards (6, 8 and 10), with kings to double them, jacks to
# answer, and two jokers: 42 cards.
BEST_OPEN = deck_of("6 6 8 8 10 10 J J K K", "CDHS", "JK JK")
