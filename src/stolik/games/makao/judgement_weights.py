"""What things are worth to a Makao player. A turn's progress is about 100.

The sizes were settled by matches between bots; chances are multiplied in where they are used.
"""

from typing import Final

# These outrank all the rest, in this order.
PULL_BACK: Final = 400_000  # otherwise the leaver has won
GOING_OUT: Final = 200_000
LEFT_OPEN: Final = 100_000  # going out on a card that the king of spades fits

# The hand that is left.
RANK: Final = 80  # each rank takes a turn to shed
CARD: Final = 30  # a set goes at once, so its further cards cost little
SUIT: Final = 15  # each suit held is one more top card that can be matched
READY: Final = 20  # for each suit on which the hand could run out

# Action cards are kept for the end, when attacks come.
TWO_OR_THREE: Final = 50
BATTLE_KING: Final = 60
FOUR: Final = 30
JACK: Final = 40
ACE: Final = 30
FREE_QUEEN: Final = 30  # goes on any plain card
WILD_QUEEN: Final = 30  # and on the rest too
JOKER: Final = 200  # fits anything, and joins the last set
GUARD: Final = 30  # the first card that can answer an attack

# Attacks and fours.
HURT: Final = 25  # for each card that the only rival draws
HURT_ONE_OF_MANY: Final = 10  # the others gain as much as we do
STOP: Final = 300  # an attack on a player about to go out
BACKFIRE: Final = 25  # for each card of an attack that comes back
BACKFIRE_GUARDED: Final = 0  # when we can send it on again
SKIP: Final = 20  # for each turn that the rival waits
SKIP_BACKFIRE: Final = 40  # for each turn of a four that comes back

# The top card that is left.
BLOCK: Final = 50  # the next player has nothing that fits
BLOCK_LAST: Final = 150  # and was about to go out
EXPOSED: Final = 40  # they can open an attack on it
FOLLOW: Final = 30  # we could play on it ourselves
FOLLOW_AGAIN: Final = 60  # and the turn comes straight back
SAME_SUIT: Final = 8  # for each card of the suit, which tends to stay
OWN_DEMAND: Final = 60  # a rank that we hold is sure to be playable next turn
FINISH: Final = 100  # the hand runs out from it
FINISH_AGAIN: Final = 250  # and the turn comes straight back
FINISH_DEMANDED: Final = 200  # and only a jack can change that

# Not playing.
DRAW: Final = 150  # a card more, and a turn gone
DRAW_IN_DANGER: Final = 50  # more, when the next player is about to go out
TAKE: Final = 60  # for each card of an attack
WAIT: Final = 100  # for each turn
