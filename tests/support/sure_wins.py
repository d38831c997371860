"""Seat 1 can win in one move: in Makao, Caravan and Canasta."""

WINS_IN_ONE = [
    "game: makao\nrules: popular\nhand 1: 8H 8C 8S\nhand 2: 2S\npile: 9H\nstock: 4D 5D",
    "game: caravan\nhand 1: 4H 6H JS\nhand 2: 2S 3S\ncaravan 1A: 10C+KC\ncaravan 1B: 10D+KD 6D",
    "game: canasta\nscores: 4990 0\nhand 1: 7D 7H\nhand 2: 4S 5S\nmelds 1: KC KD KH\n"
    "pile: 6D\nstock: 7C 8C 9C\n1: draw",
]
