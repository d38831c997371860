"""Canasta positions for the browser's tests."""

OPENING = """
game: canasta
rules: polish
scores: 1500 320
hand 1: 3S 4C 5C 6C 7D 9H 9D 10S JD QC KH KS AS AD 2C JK
hand 2: 4S 4H 7D 8S
melds 2: KC KD KS, 8C 8D 8H 2H
red threes 2: 3H
pile: 6D 2S 10H 9S
stock: 10C QS 5H 6H 7H
"""

MIDDLE = """
game: canasta
rules: polish
scores: 1210 2485
hand 1: 4C 5C 5D 9H 10S QC KH 2C
hand 2: 4S 4H 7D 8S
hand 3: 4D 6S 6H
hand 4: JD JC 3C
melds 1: KC KD KS KS KC KH, 8C 8D 8H 2H, AS AS AD AD AH AC AC
melds 2: QS QS QD QH QH 2D JK, 7C 7S 7H, 10D 10D 10H 10C JK
red threes 1: 3H 3D
red threes 2: 3H
pile: 6D JK 10H 2S 5S 9S
stock: 6C JS 5H 6H 7H
"""

CANASTAS = """
game: canasta
rules: polish
hand 1: 4C 5C 2C
hand 2: 4S 4H
melds 1: KC KD KS KS KC KH, AS AS AD AD AH AC AC
melds 2: 2C 2D 2H 2S JK JK JK
pile: 9S
stock: 6C JS
"""

FULL_OF_WILDS = """
game: canasta
rules: polish
hand 1: 4C 5C KH KS 2C
hand 2: 4S 4H
melds 1: KC KD 2H 2H JK
pile: 9S
stock: 6C JS
"""

_THIRTY = """4H 4S 4H 5H 5S 5H 6H 6S 6H 7H 7S 7H 8H 8S 8H 9H 9S 9H
10H 10S JH JS QH QS KH 3C 3S 3C 2H JK""".replace("\n", " ")
_RANKS = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


def _melds(ranks, suits):
    return ", ".join(" ".join(rank + suit for suit in suits) for rank in ranks)


ELEVEN_MELDS = f"""
game: canasta
rules: polish
scores: 4210 3985
hand 1: {_THIRTY}
hand 2: AH
melds 1: 4C 4C 2C, 5C 5C 2C, 6C 6C 2D, 7C 7C 2D, 8C 8C 2S, 9C 9C 2S, {_melds(_RANKS[6:], "CCS")} JK
melds 2: {_melds(_RANKS[:6], "DDS")}, {_melds(_RANKS[6:], "DDH")}
red threes 1: 3H 3H 3D
red threes 2: 3D
pile: JK 2H KS
stock: 3S AS
"""

FOUR_SIDES = f"""
game: canasta
rules: basic
scores: 4210 -385 1500 2990
hand 1: {_THIRTY}
hand 2: AH
hand 3: AH
hand 4: 3S
melds 1: {_melds(_RANKS[:6], "CCS")}
melds 2: {_melds(_RANKS[6:10], "DDH")}, AC AC AD AD AS 2C 2C
melds 3: 4D 4D 2D, 5D 5D 2D, 6D 6D 2S
melds 4: {_melds(_RANKS[6:10], "CCS")}, 7D 7D 2S, 8D 8D JK
red threes 2: 3H 3H 3D
red threes 4: 3D
pile: JK 2H KS
stock: 9D AS
"""

# Ala goes out short of the target, so a second deal decides.
NEAR_THE_END = """
game: canasta
rules: basic target=500 cards=11
scores: 300 450 400
hand 1: 9H 9D 9S 5C
hand 2: 4S 4H 7D
hand 3: 6S 6H
red threes 1: 3H
melds 1: KC KD 2S
pile: 6D
stock: 9C QS 5H
"""
