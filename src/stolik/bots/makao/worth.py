"""What a Makao play is worth: the hand that it leaves, and what it does to the next player."""

from __future__ import annotations

from typing import Final

from stolik.bots.makao import heuristic_weights
from stolik.bots.makao.odds import SURE, Odds, share
from stolik.core.cards import (
    ACE,
    JACK,
    JOKER_MASK,
    PACK_MASK,
    QUEEN,
    bit,
    has,
    lowest,
    rank_mask,
    rank_of,
    ranks_in,
    ranks_mask,
    size_of,
    suit_mask,
    suit_of,
    suits_in,
)
from stolik.core.holders import Hand, Stack
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.games.makao.attacks import attack_of, attacked_by
from stolik.games.makao.cards import (
    ATTACKERS,
    BATTLE_KINGS,
    HIGHEST_ASK,
    LOWEST_ASK,
    NO_ASK,
    SPADE_KING,
    SUIT_ASK,
    TWOS_AND_THREES,
    face,
)
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.demands import asked_for
from stolik.games.makao.public_state import MakaoPublicState
from stolik.games.makao.waits import fours_of

# Against one rival these bring the turn straight back, unless they are answered.
TEMPO: Final[CardSet] = ATTACKERS | rank_mask(4)
ASKABLE: Final[CardSet] = ranks_mask(LOWEST_ASK, HIGHEST_ASK)

LEAST_ANSWER: Final = 2  # what an answer adds to an attack, at the least


class Appraiser:
    """Values the moves of the seat to move: `look` first, and `keep` before each play."""

    def __init__(self, options: CompiledRules) -> None:
        self.options = options
        self.odds = Odds(options)
        self.queen: i64 = 0
        if options.rules["queen"] != "plain":
            self.queen = heuristic_weights.FREE_QUEEN
        if options.rules["queen"] == "wild":
            self.queen += heuristic_weights.WILD_QUEEN
        self.duel = False
        self.threat: i64 = 0  # how near the next player is to going out
        self.left: i64 = 0  # the cards kept
        self.finishers: i64 = 0  # those of them that start a way out

    def look(self, table: MakaoPublicState, hand: Hand) -> None:
        self.odds.count(table, hand)
        self.duel = size_of(table.holders) <= 2
        self.threat = self._danger(table, table.next_after(table.turn))

    def _danger(self, table: MakaoPublicState, seat: Seat) -> i64:
        size = table.hand_sizes[seat]
        if size <= 1:
            return SURE
        return (
            i64(heuristic_weights.DANGER_OF_TWO)
            if size == 2
            else heuristic_weights.DANGER_OF_THREE >> min(size - 3, 9)
        )

    def keep(self, left: i64, size: i64) -> i64:
        """The worth of being left with these `size` cards."""
        self.left = left
        self.finishers = self.ways_out(left & PACK_MASK)
        if size == 0:
            return heuristic_weights.GOING_OUT
        return self._shape(left, size) + self._action_cards(left)

    def _shape(self, left: i64, size: i64) -> i64:
        """Shed lone cards first, and keep sets to go out with."""
        ranks = ranks_in(left)
        rank = heuristic_weights.RANK if self.duel else heuristic_weights.RANK_AMONG_MANY
        worth = heuristic_weights.SPARE * (size_of(left & PACK_MASK) - ranks) - rank * ranks
        worth -= heuristic_weights.CARD * size
        return worth + heuristic_weights.READY * suits_in(self.finishers)

    def _action_cards(self, left: i64) -> i64:
        worth = heuristic_weights.TWO_OR_THREE * size_of(left & TWOS_AND_THREES)
        worth += heuristic_weights.BATTLE_KING * size_of(left & BATTLE_KINGS)
        tempo = left & TEMPO if self.duel else i64(0)
        while tempo:
            if left & ~TEMPO & self.options.matches[lowest(tempo)]:
                worth += heuristic_weights.LINKED
            tempo &= tempo - 1
        if left & rank_mask(4) and not self.duel:
            worth += heuristic_weights.FOUR_AMONG_MANY
        if left & rank_mask(JACK):
            worth += heuristic_weights.JACK + (
                heuristic_weights.JACK_WITH_RANK if left & ASKABLE else 0
            )
        if left & rank_mask(QUEEN):
            worth += self.queen
        if left & rank_mask(ACE):
            worth += heuristic_weights.ACE
        if left & JOKER_MASK:
            worth += heuristic_weights.JOKER
        return worth

    def ways_out(self, cards: CardSet) -> i64:
        """The cards from which all of `cards` can be shed without the rival getting a say."""
        if ranks_in(cards) <= 1:
            return cards
        jacks = cards & rank_mask(JACK)
        slow = cards & ~jacks & ~TEMPO
        if ranks_in(slow) > 1:
            return 0
        if jacks and slow & ASKABLE and not cards & TEMPO:
            return jacks
        starts: i64 = 0
        tempo = cards & TEMPO if self.duel else i64(0)
        while tempo:
            card = lowest(tempo)
            tempo &= tempo - 1
            group = cards & TEMPO & rank_mask(rank_of(card))
            if self.ways_out(cards & ~group) & self.options.matches[card]:
                starts |= group if group == bit(card) else group & ~bit(card)
        return starts

    def declining(self, table: MakaoPublicState) -> i64:
        """The worth of drawing, passing or waiting."""
        if table.attack:
            return -heuristic_weights.TAKE * table.attack
        if table.fours:
            return -heuristic_weights.WAIT * table.fours
        cost = heuristic_weights.PASS if table.has_drawn else heuristic_weights.DRAW
        return -cost - share(heuristic_weights.DRAW_IN_DANGER, self.threat)

    def effect(self, table: MakaoPublicState, play: Stack, ask: i64) -> i64:
        """The worth of what a play does to the others, and of the top card that it leaves."""
        top = face(play.top())
        added = attack_of(play)
        if added:
            return self._attack(table, top, table.attack + added)
        fours = fours_of(play)
        if fours:
            return self._fours(table, top, table.fours + fours)
        return self._lead(table, top, ask)

    def _plays(self, table: MakaoPublicState, seat: Seat, cards: CardSet) -> i64:
        """The chance that `seat` can play one of `cards` in the coming turn."""
        if table.waits[seat] or seat == table.turn:
            return 0
        return self.odds.holds(table, seat, cards)

    def _attack(self, table: MakaoPublicState, top: Card, total: i64) -> i64:
        """Attack when it is unlikely to come back, and above all a player about to go out."""
        victim = attacked_by(table, table.turn, top)
        if victim == table.leaver:
            return heuristic_weights.PULL_BACK
        answers = self.options.answers[top]
        if not self.left:
            return self._parting(table, victim, answers)
        answered = self._plays(table, victim, answers)
        danger = self._danger(table, victim)
        if not self.duel:
            landed = heuristic_weights.HURT * total + share(
                heuristic_weights.STOP_AMONG_MANY, danger
            )
            return share(landed, SURE - answered) + self._suit_kept(suit_of(top))
        landed = (
            heuristic_weights.HURT * total
            + share(heuristic_weights.STOP, danger)
            + self._moving_again(top)
        )
        guarded = self.left & (answers | JOKER_MASK)
        backfire: i64 = i64(0) if guarded else heuristic_weights.BACKFIRE * (total + LEAST_ANSWER)
        return share(landed, SURE - answered) - share(backfire, answered)

    def _fours(self, table: MakaoPublicState, top: Card, total: i64) -> i64:
        if not self.left:
            return 0
        victim = table.next_after(table.turn)
        answered = self._plays(table, victim, rank_mask(4))
        if not self.duel:
            landed = heuristic_weights.SKIP_AMONG_MANY + share(
                heuristic_weights.BLOCK_LAST_AMONG_MANY, self.threat
            )
            return share(landed, SURE - answered) + self._suit_kept(suit_of(top))
        landed = self._moving_again(top)
        backfire: i64 = (
            i64(0) if self.left & rank_mask(4) else heuristic_weights.SKIP_BACKFIRE * (total + 1)
        )
        return share(landed, SURE - answered) - share(backfire, answered)

    def _moving_again(self, top: Card) -> i64:
        fitting = self.options.matches[top]
        if self.finishers & fitting:
            return heuristic_weights.FOLLOW_AGAIN + heuristic_weights.FINISH_AGAIN
        return heuristic_weights.FOLLOW_AGAIN if self.left & (fitting | JOKER_MASK) else 0

    def _lead(self, table: MakaoPublicState, top: Card, ask: i64) -> i64:
        """Leave a card that suits us, and that the next player can neither match nor attack on."""
        rival = table.next_after(table.turn)
        fitting = self.options.matches[top] if ask == NO_ASK else asked_for(ask)
        if not self.left:
            return self._parting(table, rival, fitting)
        if self.duel and table.waits[rival]:
            return self._moving_again(top)
        theirs = fitting if ask == NO_ASK else fitting | rank_mask(rank_of(top))
        blocked = SURE - self._plays(table, rival, theirs)
        if self.duel:
            block = heuristic_weights.BLOCK + share(heuristic_weights.BLOCK_LAST, self.threat)
        else:
            block = heuristic_weights.BLOCK_AMONG_MANY + share(
                heuristic_weights.BLOCK_LAST_AMONG_MANY, self.threat
            )
        if NO_ASK < ask < SUIT_ASK and self.options.jack_binds_own:
            return share(block, blocked) + self._own_demand(fitting)
        worth = self._suit_kept(ask - SUIT_ASK if ask >= SUIT_ASK else suit_of(top))
        if self.duel:
            lasting = ask >= SUIT_ASK and self.options.ace_until_met
            ours = fitting if lasting else self.options.matches[top]
            if self.left & ours:
                block += heuristic_weights.FOLLOW_BLOCKED
            if self.finishers & ours:
                block += heuristic_weights.FINISH_BLOCKED
        return worth + share(block, blocked)

    def _own_demand(self, asked: i64) -> i64:
        if self.finishers & asked:
            return heuristic_weights.OWN_DEMAND + heuristic_weights.FINISH_DEMANDED
        return (
            heuristic_weights.OWN_DEMAND
            if self.left & (asked | JOKER_MASK)
            else -heuristic_weights.EMPTY_DEMAND
        )

    def _suit_kept(self, suit: i64) -> i64:
        cards = self.left & suit_mask(suit)
        return heuristic_weights.SAME_SUIT * size_of(cards) + (
            heuristic_weights.FINISH if self.finishers & cards else 0
        )

    def _parting(self, table: MakaoPublicState, rival: i64, fitting: CardSet) -> i64:
        """Go out on a card that the king of spades cannot follow (17)."""
        if not self.options.pull_back or not has(fitting, SPADE_KING):
            return 0
        return -share(heuristic_weights.LEFT_OPEN, self._plays(table, rival, bit(SPADE_KING)))
