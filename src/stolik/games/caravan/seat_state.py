"""What a seat knows of Caravan: judging its moves, and where a card may go."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import CARD_NAMES, NO_CARD, SUIT_NAMES, bit, has, lowest, members, names
from stolik.core.events import NOBODY, Event, since
from stolik.core.holders import Hand
from stolik.core.native import CardSet, i64, mypyc_attr
from stolik.core.seat_state import Dealer, Gone, SeatState, Step
from stolik.games.caravan.caravan import DOWN, NO_SUIT, UP
from stolik.games.caravan.cards import (
    CARAVANS,
    FIGURES,
    HIGHEST_BID,
    LETTERS,
    LINES,
    LOWEST_BID,
    NUMBERS,
    line_name,
)
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.figures import takes_figure, with_targets
from stolik.games.caravan.hidden_cards import CaravanDealer
from stolik.games.caravan.moves import (
    DISBAND,
    DISCARD,
    FURTHER,
    LAY,
    NO_LINE,
    NO_PLACE,
    NUMBER_CARDS,
    PICK,
    TARGET,
    WINDOW,
    CaravanMove,
    action_text,
    figure_bits,
    number_bits,
)
from stolik.games.caravan.numbers import accepted_by
from stolik.games.caravan.public_state import CaravanPublicState
from stolik.games.caravan.selling import winner_after
from stolik.games.caravan.turns import check_move, make_move


@mypyc_attr(native_class=False)
class CaravanSeatState(SeatState[CaravanPublicState, CaravanMove]):
    breadth = LINES * WINDOW
    draft: CaravanDraft

    def __init__(
        self, table: CaravanPublicState, seat: int, hand: Hand, draft: CaravanDraft, stock: Hand
    ) -> None:
        super().__init__(table, seat, hand, draft)
        self.stock = stock  # a player knows their stock's cards, but not their order (1)

    def check(self, move: CaravanMove) -> None:
        self.check_turn()
        if move.card != NO_CARD:
            self.check_held([move.card])
        check_move(self.table, move)

    def actions_for(self, move: CaravanMove) -> list[int]:
        if move.card == NO_CARD:
            return [DISBAND + move.line]
        if move.line == NO_LINE:
            return [DISCARD + move.card]
        if move.place == NO_PLACE:
            return [LAY + move.line * NUMBER_CARDS + int(lowest(number_bits(bit(move.card))))]
        windows, place = divmod(move.place, WINDOW)
        figure = PICK + int(lowest(figure_bits(bit(move.card))))
        return [figure, *[FURTHER] * windows, TARGET + move.line * WINDOW + place]

    def steps(self, beginning: CaravanMove | None) -> list[Step]:
        if not self.to_move():
            return []
        if beginning is None:
            return self._first_steps()
        if beginning.verb != "play" or beginning.line != NO_LINE:
            return []
        self.check_held([beginning.card])
        return [Step(move=str(play), on=play.target() or "") for play in self.plays(beginning.card)]

    def _first_steps(self) -> list[Step]:
        table: CaravanPublicState = self.table
        held: CardSet = self.hand.mask
        playable = i64(0) if table.opening_turns else with_targets(table, held & FIGURES)
        for caravan in range(CARAVANS):
            playable |= held & accepted_by(table, table.own_line(self.seat, caravan))
        steps = [Step(move=f"play {card}", card=card) for card in names(members(playable))]
        for action in self.actions():
            if action >= DISBAND:
                steps.append(Step(move=action_text(action), on=LETTERS[action - DISBAND]))
            elif action >= DISCARD:
                steps.append(Step(move=action_text(action), card=CARD_NAMES[action - DISCARD]))
        return steps

    def plays(self, card: int) -> list[CaravanMove]:
        """Every way for the seat to move to play `card`."""
        table = self.table
        if has(NUMBERS, card):
            return [
                CaravanMove("play", card, caravan, NO_PLACE)
                for caravan in range(CARAVANS)
                if has(accepted_by(table, table.own_line(self.seat, caravan)), card)
            ]
        return [
            CaravanMove("play", card, index, place)
            for index, line in enumerate(table.lines)
            for place in range(line.length())
            if not table.opening_turns and takes_figure(table, line, place, card)
        ]

    def effect(self, beginning: CaravanMove) -> dict[str, Any]:
        before = self.table
        after = before.copy()
        make_move(after, beginning.card, beginning.line, beginning.place)
        removes: list[str] = []
        for index, (old, new) in enumerate(zip(before.lines, after.lines, strict=True)):
            kept = {new.serial(place) for place in range(new.length())}
            gone = [place for place in range(old.length()) if old.serial(place) not in kept]
            removes += [f"{line_name(index)}{place + 1}" for place in gone]
        winner = winner_after(self.seat, after.winner_by_sales(), self._cards_after(beginning))
        return {
            "removes": removes,
            "lines": describe_lines(after),
            "winner": None if winner == NOBODY else winner + 1,
        }

    def _cards_after(self, move: CaravanMove) -> int:
        """In the hand and the stock. A card whose target is still to be chosen is not spent."""
        spends_card = move.verb == "discard" or (move.verb == "play" and move.line != NO_LINE)
        return self.hand.size + self.stock.size - spends_card

    def dealer(self, log: Event | None) -> Dealer:
        return CaravanDealer(self.table, self.seat, self.hand, self.stock, self.draft)

    def cards_gone(self, log: Event | None) -> list[Gone]:
        gone = [shown.to_list() for shown in self.table.shown]
        for event in since(log, 0):
            # A discard is face down, so only its own player's log has the move.
            if isinstance(event.move, CaravanMove) and event.kind == "discard":
                gone[event.seat].append(event.move.card)
        return [Gone(seat, None, cards) for seat, cards in enumerate(gone)]

    def held_state(self) -> dict[str, Any]:
        return super().held_state() | {"own_stock": names(self.stock.to_list())}

    def own_state(self) -> dict[str, Any]:
        return self.held_state()

    def state(self) -> dict[str, Any]:
        return super().state() | {
            "lines": describe_lines(self.table),
            "aim": [LOWEST_BID, HIGHEST_BID],
            "needs_all_three": self.table.options.all_three,
            "opening": self.table.opening_turns > 0,
        }


def describe_lines(table: CaravanPublicState) -> list[list[dict[str, Any]]]:
    """For each seat, each caravan's cards and what is read from them."""
    return [[_describe(table, seat, index) for index in range(CARAVANS)] for seat in range(2)]


def _describe(table: CaravanPublicState, seat: int, caravan: int) -> dict[str, Any]:
    line = table.own_line(seat, caravan)
    if line.in_range():
        status = {seat: "sold", NOBODY: "tied"}.get(table.seller(caravan), "outbid")
    else:
        status = "over" if line.value > HIGHEST_BID else "under"
    return {
        "cards": line.stacks(),
        "value": line.exact_value(),
        "direction": {UP: "up", DOWN: "down"}.get(line.direction),
        "suit": None if line.suit == NO_SUIT else SUIT_NAMES[line.suit],
        "status": status,
    }
