"""Caravan, as the rest of the program meets it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from stolik.core.cards import names
from stolik.core.chance import Chance
from stolik.core.events import NOBODY
from stolik.core.holders import Hand
from stolik.core.kind import Deck, Kind
from stolik.core.options import Rules
from stolik.core.refusal import MalformedRecord
from stolik.games.caravan import dealing, moves, notation
from stolik.games.caravan.decks import BEST, BEST_OPEN, READY, USUAL, choose, limits
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.house import house_of
from stolik.games.caravan.judgement.judge import CaravanJudge
from stolik.games.caravan.observation import observe
from stolik.games.caravan.options import RULEBOOK
from stolik.games.caravan.reasons.grounds import GROUNDS
from stolik.games.caravan.sight import CaravanSight
from stolik.games.caravan.start import START_KEYS, set_up
from stolik.games.caravan.strategy.strategy import CaravanStrategy


class Caravan(Kind[CaravanEngine]):
    name = "caravan"
    other_names = ("karawana",)
    emblem = ("7C 8D 10S", "6H 9S JD")
    rulebook = RULEBOOK
    grounds = GROUNDS
    num_actions = moves.NUM_ACTIONS
    start_keys = START_KEYS
    confidence = 0.8

    set_up = staticmethod(set_up)
    read_move = staticmethod(notation.read_move)
    action_text = staticmethod(moves.action_text)
    observe = staticmethod(observe)

    def blank(self, rules: Rules, chance: Chance) -> CaravanEngine:
        return CaravanEngine(house_of(rules), chance)

    def deal(self, rules: Rules, chance: Chance) -> CaravanEngine:
        return dealing.shuffle_and_deal(house_of(rules), chance, [USUAL, USUAL])

    def deal_from(
        self, rules: Rules, chance: Chance, decks: Sequence[Deck | None]
    ) -> CaravanEngine:
        count = 1 if isinstance(decks, str) else len(decks)
        if count != rules.players:
            raise MalformedRecord("decks-not-players", count=count)
        house = house_of(rules)
        return dealing.shuffle_and_deal(house, chance, [choose(house, chance, d) for d in decks])

    def strategy(self, rules: Rules) -> CaravanStrategy:
        return CaravanStrategy(house_of(rules))

    def judge(self, rules: Rules) -> CaravanJudge:
        return CaravanJudge()  # it keeps scratch state, so each caller gets its own

    def deal_lines(self, rules: Rules) -> list[str]:
        return []

    def ready_decks(self) -> dict[str, list[str]]:
        return {name: names(cards) for name, cards in READY.items()}

    def best_deck(self, rules: Rules) -> Deck:
        return names(BEST_OPEN if house_of(rules).open_decks else BEST)

    def deck_limits(self, rules: Rules) -> dict[str, Any]:
        return limits(house_of(rules))

    def sight(self, engine: CaravanEngine, seat: int) -> CaravanSight:
        hand, stock = engine.hand_seen_by(seat), Hand()
        if seat != NOBODY:
            stock.add_all(engine.stocks[seat].to_list())
        draft = engine.draft.copy() if seat == engine.table.turn else CaravanDraft()
        return CaravanSight(engine.table.copy(), seat, hand, draft, stock)
