"""The weights of Canasta's rules of thumb. Those of one group share a scale."""

from typing import Final

# Urgency: how near the end of the deal seems, from 0 to LAST_TURN.
LAST_TURN: Final = 100
RIVAL_READY: Final = 110  # a rival side has the canastas to go out
PER_CARD_TO_CANASTA: Final = 20  # less for each card that its canastas still lack
PER_RIVAL_CARD: Final = 9  # less for each card that the rival must get rid of
PARTNER_READY: Final = 70  # a partner's going out strands our cards too
PER_STOCK_CARD: Final = 6  # less for each ten cards in the stock: hands ripen as it goes
WITH_PARTNER: Final = 23  # cards on the table serve two players, so they go down sooner
FINISH_CANASTAS: Final = 10  # from here on, a mixed canasta now beats a natural one later
STOP_HOLDING: Final = 60  # from here on, no set is held back
UNLOAD: Final = 80  # from here on, even pairs and wild cards are safer on the table

# Opening without the pile: what the first meld uses up must not outweigh the urgency.
OPENING_CARD: Final = 9  # each card laid is one fewer to fight for the pile with
OPENING_WILD: Final = 50  # and a wild card is tied to that meld for good
OPENING_FOR_PARTNER: Final = 25  # it frees the partner's hand too
OPENING_BEHIND: Final = 10  # more for each meld of the next player: the fight for piles is lost
OPENING_ON_FROZEN: Final = 16  # less while the pile would stay frozen anyway

# Melding: a set is laid when the reasons add up to more than nothing.
LAY_SET: Final = 5  # a meld takes an open pile without a pair
LAY_FOR_PARTNER: Final = 45  # who may hold more of the rank
LAY_PER_HELD: Final = 4  # a big hand can spare it
LAY_ON_FROZEN: Final = 140  # against: only a pair in the hand takes a frozen pile
PAIR_BACK_PILE: Final = 2  # a frozen pile of this size is worth keeping a pair back for
WILDS_FOR_CANASTA: Final = 2  # spent unhurriedly on a canasta that the side needs to go out

# The wild canasta: chances in a hundred.
HOPE_DRAWS: Final = 15  # the share of its draws to count on: most deals end early
HOARD_WILDS: Final = 18  # worth saving wild cards for
SHOW_WILDS: Final = 30  # worth starting on the table, where the partner can add to it

# Taking the pile: it is taken when the reasons add up to more than nothing.
TAKE: Final = -145  # a draw is given up, and it might have been a wild card
TAKE_FOR_PARTNER: Final = 65  # a hand that need not go out itself can afford to grow
TAKE_PER_LACKING: Final = 9  # for each canasta that the side still needs
TAKE_PER_STRAY: Final = 10  # against each lone card that would be in the way of going out
TAKE_TO_GO_OUT: Final = 35  # the hand would have no such card but its discard
TAKE_PER_CARD: Final = 24
TAKE_PER_FIT: Final = 11  # more for each card of its rank that we hold or have melded
TAKE_PER_WILD: Final = 65
TAKE_PER_THREE: Final = -35  # a safe discard, but a debt
TAKE_TO_OPEN: Final = 90
TAKE_CARD_SPENT: Final = 4
TAKE_WILD_SPENT: Final = 30
TAKE_LATE: Final = 8  # against each card, as the end nears: it may be left in the hand

# Discarding: the card that costs least goes.
KEEP_PAIR: Final = 80  # pairs take piles
KEEP_SET: Final = 215
KEEP_LONG_SET: Final = 45  # more for each card past the third
KEEP_FOR_MELD: Final = 100  # a card that the side's meld can use
KEEP_FOR_PARTNER: Final = 10  # a rank that the partner is known to hold
KEEP_PER_UNSEEN: Final = 5  # a rank that may still come
KEEP_PAIR_PER_PILE_CARD: Final = 1  # breaking a pair gives up a claim to the pile
KEEP_TO_OPEN: Final = 18  # for each ten points, while the minimum is to be met
KEEP_WILD: Final = 435
KEEP_HOARDED_WILD: Final = 6  # more for each chance in a hundred of a wild canasta
KEEP_THREE: Final = 20  # it blocks the pile, so is saved for when that matters
THREE_DEBT: Final = 150  # less for each hundred that it would cost
KEEP_THREES: Final = 45  # three of them are a meld to go out with
FREEZE_PER_MELD: Final = 17  # for each meld that the next player has more than we do
GIFT: Final = -85  # letting the next player take the pile; a tiny one is not worth guarding
GIFT_PER_CARD: Final = 45
GIFT_PER_FIT: Final = 9  # more for a card of a rank that they have melded or are known to hold
GIFT_PER_WILD: Final = 85
GIFT_PER_THREE: Final = -40  # a debt that comes with the pile
GIFT_TO_PARTNERS: Final = 40  # two hands make more of a pile than one
GIFT_PER_MELDED: Final = 8  # the longer that meld, the nearer their canasta
GIFT_OF_CANASTA: Final = 95  # it would be within a card or two

# The next player's chance to take a discard, in a hundred of what the count of cards says.
IF_PASSED: Final = 40  # they let that rank go by in this pile
IF_THROWN: Final = 25  # they threw it themselves
IF_WILD_NEEDED: Final = 90  # they have one natural, and must spend a wild card
IF_UNOPENED: Final = 90  # they must meet the minimum too
IF_MELDED: Final = 45  # they would have laid most of that rank by now

# Going out, when it does not settle the game: done when the reasons add up to more than nothing.
OUT: Final = 495  # playing on seldom pays
OUT_PER_MARGIN: Final = 6  # for each hundred that we would lead by
OUT_PER_URGENCY: Final = 1  # better we than they
OUT_PER_RIVAL_CARD: Final = 22  # a big hand has canastas to come
OUT_PER_OWN_CARD: Final = 9  # against: so has ours, and the partner's
OUT_PER_STOCK_CARD: Final = 1  # against: there is time to earn more
OUT_WHILE_UNOPENED: Final = 25  # against, for each stock card: rivals with no meld threaten nothing
OUT_PER_CANASTA_DUE: Final = 85  # for each meld near a canasta that they have more than we do
OUT_PER_HOPE: Final = 18  # against: for each chance in a hundred of a wild canasta
OUT_NEAR_TARGET: Final = 110  # against: one more canasta would win the game
HIDDEN_CARD: Final = 14  # the points that an unseen card in a hand is taken to cost
