"""What things are worth to a Caravan player, in points. The figures were settled by matches.

Odds are in hundredths: the share of a player's unseen cards that would do the job.
"""

from __future__ import annotations

from typing import Final

# Any caravan.
SOLD: Final = 400  # the aim of it all
HIGH_BID: Final = 15  # for each point over 21: it is harder to outbid
OUTBID: Final = 250  # in range but beaten or tied: one blow to the rival sells it
LOAD: Final = 8  # for each point on the way to a sale
OVERLOADED: Final = -60  # worse than empty, since clearing it takes a turn
ROOM: Final = 30  # if every unseen card would fit on it
BIG_CARD: Final = 2  # off, for each point of its biggest card: one jack takes them all

# Our own caravans, which we judge by the cards that we hold.
READY: Final = 270  # a card in hand sells it
READY_BID: Final = 10  # for each point over 21 that it would then bid
PLANNED: Final = 70  # two cards in hand sell it
MOVING: Final = 15  # at least something in hand fits
MENDABLE: Final = 100  # overloaded, but a jack in hand brings it back under
OUR_OUTS: Final = 120  # if every card in the stock would sell it

# Their caravans, which we judge by the cards that they may hold.
THEIR_OUTS: Final = 200  # if every card of theirs would sell it
THEIR_CHANCE: Final = 40  # if any would
FIGURE_ODDS: Final = 15  # that a card of theirs is the king or jack that sells it
BLOW_ODDS: Final = 30  # that it is a figure that spoils a sale

# The table as a whole; these are in sixteenths.
BEST_PAIR: Final = 14  # a pair that is well ahead needs less care
MIDDLE_PAIR: Final = 20  # two pairs win, so the second best decides
WORST_PAIR: Final = 8  # and the third may be given up
WORST_OF_ALL_THREE: Final = 12  # though less so where all three must be sold
THEIR_SIDE: Final = 16  # their caravans against ours: a blow should not cost us the race

# One move from the end.
THREAT: Final = 200  # we hold the winning card, so they must answer
DANGER: Final = 200  # some card would win the game for them
DANGER_ODDS: Final = 8  # and more for each hundredth of their cards that would

# What a card is worth in hand, which playing it must beat.
KEEP_JACK: Final = 90  # it answers any sale
KEEP_KING: Final = 90  # it sells ours or overloads theirs
KEEP_JOKER: Final = 90  # it can strike several caravans at once
KEEP_QUEEN: Final = -20  # she seldom helps, and a fresh card may
KEEP_PIP: Final = 2  # for each point of a number card: low ones load too slowly
LAST_ANSWER: Final = 30  # more for the only figure in hand that could stop a sale
DISBANDING: Final = 10  # it draws no fresh card

# Running out of cards.
FEW_CARDS: Final = 8  # from here down, outlasting the other player is a way to win
SPARE_TURN: Final = 20  # a turn gained, for each card below that
