"""The decks that `strong` brings."""

from __future__ import annotations

from stolik.games.caravan.decks import deck_of

# What won most in the hands of `normal`.
BEST = deck_of("6 7 8 9 10 J K", "CDHS", "JK JK")
# A seven, an eight and a nine sell at 24, and jacks and jokers answer every sale: 42 cards.
BEST_OPEN = deck_of("7 7 8 8 9 9 J J J J", "CDHS", "JK JK")
