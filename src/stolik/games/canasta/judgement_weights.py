"""The weights of Canasta's rules of thumb. Those of one group share a scale."""

from typing import Final

# Urgency: how near the end of the deal seems, from 0 to LAST_TURN.
LAST_TURN: Final = 100
RIVAL_READY: Final = 90  # a rival side has the canastas to go out
PER_CARD_TO_CANASTA: Final = 10  # less for each card that its canastas still lack
PER_RIVAL_CARD: Final = 6  # less for each card that the rival must get rid of
PARTNER_READY: Final = 70  # a partner's going out strands our cards too
FINISH_CANASTAS: Final = 40  # from here on, a mixed canasta now beats a natural one later
STOP_HOLDING: Final = 50  # from here on, no set is held back
UNLOAD: Final = 75  # from here on, even pairs and wild cards are safer on the table

# Opening: what the first meld may use up.
OPENING_CARD: Final = 10  # each card laid is one fewer to fight for the pile with
OPENING_WILD: Final = 15  # and a wild card is tied to that meld for good
OPENING_BUDGET: Final = 70
OPENING_FOR_PARTNER: Final = 15  # it frees the partner's hand too
OPENING_ON_FROZEN: Final = 20  # less while the pile would stay frozen anyway

# Melding: a set is laid when the reasons add up to more than nothing.
LAY_SET: Final = 10  # a meld takes an open pile without a pair
LAY_FOR_PARTNER: Final = 20  # who may hold more of the rank
LAY_PER_CARD: Final = 5  # a long set is on its way to a canasta
LAY_PER_HELD: Final = 1  # a big hand can spare it
LAY_ON_FROZEN: Final = 40  # against: only a pair in the hand takes a frozen pile
LAY_PER_PILE_CARD: Final = 0  # against: a hidden set is a trap, and more so for a big pile
PAIR_BACK_PILE: Final = 3  # a frozen pile of this size is worth keeping a pair back for
WILDS_FOR_FIRST: Final = 2  # spent unhurriedly on a canasta that the side needs to go out
WILDS_FOR_LATER: Final = 0  # and on any other

# The wild canasta: chances in a hundred.
HOPE_DRAWS: Final = 60  # the share of its draws that a side lives to make
HOARD_WILDS: Final = 25  # worth saving wild cards for
SHOW_WILDS: Final = 40  # worth starting on the table, where the partner can add to it

# Taking the pile: it is taken when the reasons add up to more than nothing.
TAKE: Final = -10  # the draw that is given up
TAKE_PER_CARD: Final = 10
TAKE_PER_FIT: Final = 8  # more for a card of a rank that we hold or have melded
TAKE_PER_WILD: Final = 40
TAKE_PER_THREE: Final = -5  # a safe discard, but a debt
TAKE_PER_MELDED: Final = 3  # the longer the top card's meld, the nearer a canasta
TAKE_TO_OPEN: Final = 30
TAKE_CARD_SPENT: Final = 5
TAKE_WILD_SPENT: Final = 30
TAKE_LATE: Final = 15  # against each card, on the last turn: it may be left in the hand
TAKE_WHEN_WINNING: Final = 10  # against each card, when all that we need is to go out

# Discarding: the card that costs least goes.
KEEP_PAIR: Final = 60  # pairs take piles
KEEP_SET: Final = 70
KEEP_LONG_SET: Final = 40  # more for each card past the third
KEEP_FOR_MELD: Final = 100  # a card that the side's meld can use
KEEP_FOR_PARTNER: Final = 20  # a rank that the partner is known to hold
KEEP_PER_UNSEEN: Final = 4  # a rank that may still come
KEEP_PER_IN_PILE: Final = 3  # or that would come with the pile
KEEP_PAIR_PER_PILE_CARD: Final = 3  # breaking a pair gives up a claim to the pile
KEEP_TO_OPEN: Final = 10  # for each ten points, while the minimum is to be met
KEEP_WILD: Final = 300
KEEP_HOARDED_WILD: Final = 5  # more for each chance in a hundred of a wild canasta
KEEP_THREE: Final = 10  # it blocks the pile, so is saved for when that matters
THREE_DEBT: Final = 100  # less as the end nears, for each hundred that it would cost
FREEZE_PER_MELD: Final = 20  # for each meld that the next player has more than we do
GIFT: Final = 40  # letting the next player take the pile
GIFT_PER_CARD: Final = 25
GIFT_PER_MELDED: Final = 10  # the longer that meld, the nearer their canasta
GIFT_OF_CANASTA: Final = 80  # it would be within a card or two

# The next player's chance to take a discard, in a hundred of what the count of cards says.
IF_PASSED: Final = 30  # they let that rank go by in this pile
IF_THROWN: Final = 50  # they threw it themselves
IF_WILD_NEEDED: Final = 30  # they have one natural, and must spend a wild card
IF_UNOPENED: Final = 70  # they must meet the minimum too
IF_MELDED: Final = 70  # they would have laid most of that rank by now

# Going out, when it does not settle the game: done when the reasons add up to more than nothing.
OUT: Final = 100
OUT_PER_MARGIN: Final = 10  # for each hundred by which we would win the deal
OUT_PER_URGENCY: Final = 3  # better we than they
OUT_PER_RIVAL_CARD: Final = 15  # a big hand has canastas to come
OUT_PER_OWN_CARD: Final = 10  # against: so has ours, and the partner's
OUT_PER_STOCK_CARD: Final = 1  # against: there is time to earn more
OUT_PER_HOPE: Final = 10  # against: for each chance in a hundred of a wild canasta
OUT_NEAR_TARGET: Final = 100  # against: one more canasta would win the game
HIDDEN_CARD: Final = 14  # the points that an unseen card in a hand is taken to cost
