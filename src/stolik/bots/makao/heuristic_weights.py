"""What things are worth to a Makao player. Shedding a lone plain card gains about 300.

The sizes were settled by matches between bots; chances are multiplied in where they are used.
"""

from typing import Final

# These outrank all the rest, in this order.
PULL_BACK: Final = 400_000  # otherwise the leaver has won
GOING_OUT: Final = 200_000
LEFT_OPEN: Final = 100_000  # going out on a card that the king of spades fits

# How near a rival is to going out, where one card is 1024.
DANGER_OF_TWO: Final = 480
DANGER_OF_THREE: Final = 230  # and half as much for each card more

# The hand that is left.
RANK: Final = 280  # each rank takes a turn to shed
RANK_AMONG_MANY: Final = 480  # with several rivals, speed counts for more than cunning
CARD: Final = 5  # other things being equal, lay more
SPARE: Final = 130  # a set goes in one turn and fits more cards, so it is best laid last
READY: Final = 10  # for each suit on which the hand could run out

# Action cards are kept for the end, when attacks come.
TWO_OR_THREE: Final = 110  # an answer, or a way to stop a win
BATTLE_KING: Final = 180  # the same, and seldom answered
FOUR_AMONG_MANY: Final = 90  # against one rival its worth is in LINKED
JACK: Final = 110  # buys a turn of our own choosing
JACK_WITH_RANK: Final = 220  # there is a rank in hand for it to ask for
ACE: Final = 15  # names a suit, but is no easier to lay than a plain card
FREE_QUEEN: Final = 120  # goes on any plain card
WILD_QUEEN: Final = 45  # and on the rest too
JOKER: Final = 750  # fits anything, and joins the last set
LINKED: Final = 100  # an attack or a four with a card in hand to follow it

# Attacks and fours against one rival.
HURT: Final = 2  # for each card drawn: little, since a big hand makes long sets
STOP: Final = 1500  # they were about to go out
BACKFIRE: Final = 32  # for each card of an attack that comes back and finds no answer
SKIP_BACKFIRE: Final = 350  # for each turn of a four that comes back
FOLLOW_AGAIN: Final = 370  # the turn comes straight back, and we can use it
FINISH_AGAIN: Final = 820  # and the hand then runs out

# Against several rivals hurting one helps the others too, so it pays mainly to stop a win.
STOP_AMONG_MANY: Final = 1100
SKIP_AMONG_MANY: Final = 25
BLOCK_AMONG_MANY: Final = 55
BLOCK_LAST_AMONG_MANY: Final = 620

# The top card that is left.
BLOCK: Final = 175  # the rival has nothing that fits
BLOCK_LAST: Final = 820  # and was about to go out
FOLLOW_BLOCKED: Final = 50  # and we can play on it ourselves
FINISH_BLOCKED: Final = 190  # and the hand then runs out
SAME_SUIT: Final = 10  # for each card of the suit, which tends to stay
FINISH: Final = 85  # the hand runs out from that suit
OWN_DEMAND: Final = 190  # a rank that we hold is sure to be playable next turn
FINISH_DEMANDED: Final = 640  # and the hand runs out from it
EMPTY_DEMAND: Final = 115  # a rank that we lack binds us too

# Not playing.
DRAW: Final = 450  # a card more, and a turn gone
PASS: Final = 80  # keeping the card just drawn
DRAW_IN_DANGER: Final = 100  # more, when the next player is about to go out
TAKE: Final = 57  # for each card of an attack
WAIT: Final = 250  # for each turn
