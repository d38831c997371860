"""Caravan's rules of thumb: picture the table after each move, and take the most promising."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.caravan import heuristic_weights
from stolik.bots.caravan.contest import BLOWS, LOST, WON, Contest, appraise
from stolik.bots.caravan.outlook import Outlook, Unseen
from stolik.bots.heuristic import Heuristic
from stolik.core.cards import (
    ACE,
    JACK,
    JOKER,
    KING,
    NO_CARD,
    QUEEN,
    bit,
    has,
    lowest,
    rank_mask,
    rank_of,
    size_of,
    suit_of,
)
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.core.move import Move
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.core.seat_state import SeatState
from stolik.games.caravan.caravan import Caravan, followers
from stolik.games.caravan.cards import (
    CARAVANS,
    FIGURES,
    HIGHEST_BID,
    JACKS,
    KINGS,
    LINES,
    LOW_NUMBERS,
    NUMBERS,
    bid_of,
    worth,
)
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.figures import joker_victims, takes_figure
from stolik.games.caravan.moves import NO_LINE, NO_PLACE
from stolik.games.caravan.numbers import accepted_by
from stolik.games.caravan.public_state import CaravanPublicState

_NO_MOVE: Final = 2 * LOST
_TO_REBUILD: Final = 3


class Pair:
    """Two opposite caravans, and how they weigh up."""

    def __init__(self) -> None:
        self.ours = Outlook()
        self.theirs = Outlook()
        self.contest = Contest()


class CaravanHeuristic(Heuristic):
    """It reuses its scratch space from move to move, so it serves one thread."""

    def __init__(self) -> None:
        self.pairs = [Pair() for _ in range(CARAVANS)]
        self.pictured = [Pair() for _ in range(CARAVANS)]
        self.changed = Outlook()
        self.trial = Contest()
        self.stock = Unseen()
        self.their_cards = Unseen()
        self.kept: i64 = 0  # our hand, less the card being tried
        self.cost: i64 = 0  # of parting with that card
        self.best = CaravanDraft()
        self.best_points: i64 = 0

    def choose(self, seat_state: SeatState[Any, Any], log: Event | None) -> Move:
        own: Any = seat_state  # a CaravanSeatState, which compiled code does not import
        self.decide(seat_state.table, seat_state.hand, own.stock.mask)
        return self.best.move(seat_state.table, seat_state.hand)

    def play_on(self, world: Engine) -> None:
        assert isinstance(world, CaravanEngine)
        seat = world.table.turn
        stock = world.stocks[seat]
        to_come: i64 = 0  # a player knows these cards, but not their order
        for place in range(stock.size):
            to_come |= bit(stock.items[place])
        self.decide(world.table, world.hands[seat], to_come)
        world.draft.copy_from(self.best)
        world.commit()

    def decide(self, table: CaravanPublicState, hand: Hand, stock: i64) -> None:
        self._survey(table, stock)
        self.best_points = _NO_MOVE
        cards = hand.mask & NUMBERS if table.opening_turns else hand.mask
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if has(JACKS | KINGS, card):  # their suits change nothing
                cards &= ~rank_mask(rank_of(card))
            self._try_card(table, hand, card)
        if not table.opening_turns:
            self._try_disbanding(table, hand)

    def _survey(self, table: CaravanPublicState, stock: i64) -> None:
        seat = table.turn
        self.stock.expect(stock)
        self.their_cards.expect(likely_cards(table, 1 - seat))
        for caravan in range(CARAVANS):
            pair = self.pairs[caravan]
            pair.ours.read(table, table.own_line(seat, caravan))
            pair.theirs.read(table, table.own_line(1 - seat, caravan))
            pair.contest.weigh_theirs(pair.theirs, pair.ours.value, self.their_cards)

    def _keep(self, cards: CardSet, cost: i64) -> None:
        """Weigh the moves that follow as leaving us these `cards`."""
        self.kept = cards
        self.cost = cost
        for pair in self.pairs:
            pair.contest.weigh_ours(pair.ours, pair.theirs.value, cards, self.stock)

    def _try_card(self, table: CaravanPublicState, hand: Hand, card: Card) -> None:
        kept = hand.mask if hand.counts[card] > 1 else hand.mask & ~bit(card)
        cost = _worth_keeping(card, kept)
        if hand.size + table.stock_sizes[table.turn] == 1:
            cost = WON // 2  # the last card loses unless it wins (12)
        self._keep(kept, cost)
        if not table.opening_turns:
            pairs = self.pairs
            points = appraise(table, pairs[0].contest, pairs[1].contest, pairs[2].contest)
            self._consider(points - heuristic_weights.DISCARDING, card, NO_LINE, NO_PLACE)
        if has(NUMBERS, card):
            self._try_laying(table, card)
        elif card == JOKER:
            self._try_joker(table)
        else:
            self._try_figure(table, card)

    def _try_laying(self, table: CaravanPublicState, card: Card) -> None:
        for caravan in range(CARAVANS):
            line = table.own_line(table.turn, caravan)
            if has(accepted_by(table, line), card):
                self.changed.copy_from(self.pairs[caravan].ours)
                self.changed.lay(card)
                if line.length() + 1 >= table.options.most_numbers:
                    self.changed.accepts = 0
                points = self._with_change(table, caravan, True)
                if self.changed.value > HIGHEST_BID:
                    points -= heuristic_weights.DISCARDING  # the card is just as wasted
                self._consider(points, card, caravan, NO_PLACE)

    def _try_figure(self, table: CaravanPublicState, figure: Card) -> None:
        rank = rank_of(figure)
        changed = self.changed
        for index in range(LINES):
            line = table.lines[index]
            own = (index >= CARAVANS) == (table.turn == 1)
            caravan = index - CARAVANS if index >= CARAVANS else index
            pair = self.pairs[caravan]
            for place in range(line.length()):
                if not takes_figure(table, line, place, figure):
                    continue
                changed.copy_from(pair.ours if own else pair.theirs)
                if rank == JACK:
                    changed.read_without(table, line, 0, place)
                elif rank == KING:
                    changed.double(line.card_value(place))
                elif place < line.length() - 1:
                    continue  # a queen does the same wherever she lies
                elif changed.accepts:
                    suit = suit_of(figure) if table.options.queen_gives_suit else line.suit
                    changed.accepts = followers(changed.last, -line.direction, suit)
                points = self._with_change(table, caravan, own)
                self._consider(points, figure, index, place)

    def _try_disbanding(self, table: CaravanPublicState, hand: Hand) -> None:
        self._keep(hand.mask, heuristic_weights.DISBANDING)
        self.changed.empty()
        outlasts = _outlasts(table)
        # With too few number cards to build it again, that would only be a way to pass.
        rebuilds = size_of((hand.mask | self.stock.cards) & NUMBERS) >= _TO_REBUILD
        for caravan in range(CARAVANS):
            is_due = outlasts or (rebuilds and self._is_spoilt(caravan, hand))
            if is_due and table.own_line(table.turn, caravan).length():
                self._consider(self._with_change(table, caravan, True), NO_CARD, caravan, NO_PLACE)

    def _is_spoilt(self, caravan: i64, hand: Hand) -> bool:
        """Overloaded, or short of a sale with no card of ours that could still go on it."""
        ours = self.pairs[caravan].ours
        if ours.value > HIGHEST_BID:
            return True
        return bid_of(ours.value) == 0 and not ours.accepts & (hand.mask | self.stock.cards)

    def _with_change(self, table: CaravanPublicState, caravan: i64, own: bool) -> i64:
        """The table's worth with `changed` in place of one caravan of this pair."""
        pair = self.pairs[caravan]
        changed = self.changed
        trial = self.trial
        trial.copy_from(pair.contest)
        # The caravan opposite needs a fresh look only if the bid against it changes.
        if own:
            trial.weigh_ours(changed, pair.theirs.value, self.kept, self.stock)
            if bid_of(changed.value) != bid_of(pair.ours.value):
                trial.weigh_theirs(pair.theirs, changed.value, self.their_cards)
        else:
            trial.weigh_theirs(changed, pair.ours.value, self.their_cards)
            if bid_of(changed.value) != bid_of(pair.theirs.value):
                trial.weigh_ours(pair.ours, changed.value, self.kept, self.stock)
        second = self.pairs[1 if caravan == 0 else 0]
        third = self.pairs[1 if caravan == 2 else 2]
        return appraise(table, trial, second.contest, third.contest)

    def _try_joker(self, table: CaravanPublicState) -> None:
        tried: i64 = 0
        for index in range(LINES):
            line = table.lines[index]
            for place in range(line.length()):
                card = line.card(place)
                if has(tried, card) or not takes_figure(table, line, place, JOKER):
                    continue
                victims = joker_victims(card)
                spared = place if table.options.joker_stays else i64(NO_PLACE)
                if spared == NO_PLACE and rank_of(card) != ACE:
                    tried |= victims  # it does the same on any card of this rank
                first = self._after_joker(table, 0, victims, line, spared)
                second = self._after_joker(table, 1, victims, line, spared)
                third = self._after_joker(table, 2, victims, line, spared)
                self._consider(appraise(table, first, second, third), JOKER, index, place)

    def _after_joker(
        self,
        table: CaravanPublicState,
        caravan: i64,
        victims: CardSet,
        target: Caravan,
        spared: i64,
    ) -> Contest:
        now = self.pairs[caravan]
        if not (now.ours.cards | now.theirs.cards) & victims:
            return now.contest
        pair = self.pictured[caravan]
        ours = table.own_line(table.turn, caravan)
        theirs = table.own_line(1 - table.turn, caravan)
        pair.ours.read_without(table, ours, victims, spared if ours is target else i64(NO_PLACE))
        pair.theirs.read_without(
            table, theirs, victims, spared if theirs is target else i64(NO_PLACE)
        )
        pair.contest.weigh_ours(pair.ours, pair.theirs.value, self.kept, self.stock)
        pair.contest.weigh_theirs(pair.theirs, pair.ours.value, self.their_cards)
        return pair.contest

    def _consider(self, points: i64, card: Card, line: i64, place: i64) -> None:
        self.rate(points - self.cost, card, line, place)

    def rate(self, points: i64, card: Card, line: i64, place: i64) -> None:
        if points > self.best_points:
            self.best_points = points
            self.best.choose(card, line, place)


def likely_cards(table: CaravanPublicState, seat: Seat) -> i64:
    """Players pick high cards for their decks: expect low ones only from one who has shown some."""
    shown = table.shown[seat].mask
    cards = NUMBERS | FIGURES
    if not shown & LOW_NUMBERS:
        cards &= ~LOW_NUMBERS
    return cards if table.options.open_decks else cards & ~shown


def _outlasts(table: CaravanPublicState) -> bool:
    """With our last card in hand, disbanding may leave them to run out first (12).

    At any other time it is no way to pass: both would then stall for as long as their cards last.
    """
    seat = table.turn
    if table.hand_sizes[seat] + table.stock_sizes[seat] > 1:
        return False
    turns_ahead = 1 - table.hand_sizes[1 - seat] - table.stock_sizes[1 - seat]
    for caravan in range(CARAVANS):
        turns_ahead += min(table.own_line(seat, caravan).length(), i64(1))
        turns_ahead -= min(table.own_line(1 - seat, caravan).length(), i64(1))
    return turns_ahead > 0


def _worth_keeping(card: Card, others: CardSet) -> i64:
    if has(NUMBERS, card):
        points: i64 = 0 if others & NUMBERS else heuristic_weights.LAST_NUMBER
        return points - heuristic_weights.HIGH_FIRST * worth(card)
    rank = rank_of(card)
    if rank == QUEEN:
        return heuristic_weights.KEEP_QUEEN
    points = 0 if others & BLOWS else heuristic_weights.LAST_ANSWER
    if rank == JACK:
        return points + heuristic_weights.KEEP_JACK
    return points + (heuristic_weights.KEEP_KING if rank == KING else heuristic_weights.KEEP_JOKER)
