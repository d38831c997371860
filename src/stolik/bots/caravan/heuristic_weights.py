"""What things are worth to a Caravan player, in points. The figures were settled by matches.

Odds are in hundredths: the share of a player's unseen cards that would do the job.
"""

from __future__ import annotations

from typing import Final

# Any caravan.
SOLD: Final = 400  # the aim of it all
HIGH_BID: Final = 17  # for each point over 21: it is harder to outbid
OUTBID: Final = 307  # in range but beaten or tied: one blow to the rival sells it
LOAD: Final = 4  # for each point on the way to a sale
OVERLOADED: Final = -76  # worse than empty, since clearing it takes a turn

# Our own caravans, which we judge by the cards that we hold.
READY: Final = 167  # a card in hand sells it
READY_BID: Final = 12  # for each point over 21 that it would then bid
MENDABLE: Final = 91  # overloaded, but a jack in hand brings it back under
OUR_OUTS: Final = 214  # if every card in the stock would sell it

# Their caravans, which we judge by the cards that they may hold.
THEIR_OUTS: Final = 144  # if every card of theirs would sell it

# The table as a whole; these are in sixteenths.
BEST_PAIR: Final = 9  # a pair that is well ahead needs less care
MIDDLE_PAIR: Final = 16  # two pairs win, so the second best decides
WORST_PAIR: Final = 9  # and the third may be given up
THEIR_SIDE: Final = 26  # their caravans count for more, since they move next

# One move from the end.
THREAT: Final = 159  # we hold the winning card, so they must answer
DANGER: Final = 550  # some card would win the game for them
DANGER_ODDS: Final = 21  # and more for each hundredth of their cards that would

# What a card is worth in hand, which playing it must beat.
KEEP_JACK: Final = 181  # it answers any sale
KEEP_KING: Final = 255  # it sells ours or overloads theirs
KEEP_JOKER: Final = 240  # it can strike several caravans at once
KEEP_QUEEN: Final = -54  # she seldom helps, and a fresh card may
HIGH_FIRST: Final = 8  # off, for each point of a number card: low ones are for finishing
LAST_ANSWER: Final = 53  # more for the only figure in hand that could stop a sale
LAST_NUMBER: Final = 32  # and for the only number card: figures alone load nothing
DISCARDING: Final = 102  # it leaves the table to the other player
DISBANDING: Final = 26  # it draws no fresh card
