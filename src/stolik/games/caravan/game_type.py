"""Caravan's rules, as the rest of the program meets them."""

from __future__ import annotations

from collections.abc import Sequence

from stolik.core.cards import names
from stolik.core.chance import Chance
from stolik.core.events import NOBODY
from stolik.core.game_type import Deck, DeckLimits, GameType
from stolik.core.holders import Hand
from stolik.core.options import Rules
from stolik.core.refusal import MalformedRecord
from stolik.games.caravan import deal, moves, notation
from stolik.games.caravan.compiled_rules import compile_rules
from stolik.games.caravan.decks import READY, USUAL, choose, limits
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.options import RULEBOOK
from stolik.games.caravan.seat_state import CaravanSeatState
from stolik.games.caravan.start import START_KEYS, set_up


class CaravanType(GameType[CaravanEngine]):
    name = "caravan"
    order = 3
    other_names = ("karawana",)
    emblem = ("7C 8D 10S", "6H 9S JD")
    rulebook = RULEBOOK
    num_actions = moves.NUM_ACTIONS
    start_keys = START_KEYS

    set_up = staticmethod(set_up)
    read_move = staticmethod(notation.read_move)
    action_text = staticmethod(moves.action_text)

    def blank(self, rules: Rules, chance: Chance) -> CaravanEngine:
        return CaravanEngine(compile_rules(rules), chance)

    def deal(self, rules: Rules, chance: Chance) -> CaravanEngine:
        return deal.shuffle_and_deal(compile_rules(rules), chance, [USUAL, USUAL])

    def deal_from(
        self, rules: Rules, chance: Chance, decks: Sequence[Deck | None]
    ) -> CaravanEngine:
        count = 1 if isinstance(decks, str) else len(decks)
        if count != rules.players:
            raise MalformedRecord("decks-not-players", count=count)
        options = compile_rules(rules)
        return deal.shuffle_and_deal(options, chance, [choose(options, chance, d) for d in decks])

    def deal_lines(self, rules: Rules) -> list[str]:
        return []

    def ready_decks(self) -> dict[str, list[str]]:
        return {name: names(cards) for name, cards in READY.items()}

    def deck_limits(self, rules: Rules) -> DeckLimits:
        return limits(compile_rules(rules))

    def seat_state(self, engine: CaravanEngine, seat: int) -> CaravanSeatState:
        hand, stock = engine.hand_seen_by(seat), Hand()
        if seat != NOBODY:
            stock.add_all(engine.stocks[seat].to_list())
        draft = engine.draft.copy() if seat == engine.table.turn else CaravanDraft()
        return CaravanSeatState(engine.table.copy(), seat, hand, draft, stock)
