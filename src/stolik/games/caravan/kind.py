"""Caravan, as the rest of the program meets it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from stolik.core.cards import names
from stolik.core.chance import Chance
from stolik.core.events import NOBODY
from stolik.core.holders import Hand
from stolik.core.judge import Judge
from stolik.core.kind import Deck, Kind
from stolik.core.lines import Start
from stolik.core.move import Move
from stolik.core.observation import Part
from stolik.core.options import Rules
from stolik.core.refusal import MalformedRecord
from stolik.games.caravan import dealing, moves, notation
from stolik.games.caravan.decks import BEST, BEST_OPEN, READY, USUAL, choose, limits
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.house import house_of
from stolik.games.caravan.judgement import CaravanJudge
from stolik.games.caravan.observation import observe
from stolik.games.caravan.options import RULEBOOK
from stolik.games.caravan.reasons import GROUNDS
from stolik.games.caravan.sight import CaravanSight
from stolik.games.caravan.strategy import CaravanStrategy


class Caravan(Kind[CaravanEngine]):
    name = "caravan"
    other_names = ("karawana",)
    emblem = ("7C 8D 10S", "6H 9S JD")
    rulebook = RULEBOOK
    grounds = GROUNDS
    num_actions = moves.NUM_ACTIONS
    start_keys = notation.START_KEYS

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

    def observe(self, sight: CaravanSight) -> list[Part]:
        return observe(sight)

    def strategy(self, rules: Rules) -> CaravanStrategy:
        return CaravanStrategy(house_of(rules))

    def judge(self, rules: Rules) -> Judge:
        return CaravanJudge()  # it keeps scratch state, so each caller gets its own

    def deal_lines(self, rules: Rules) -> list[str]:
        return []

    def ready_decks(self) -> dict[str, list[str]]:
        return {name: names(cards) for name, cards in READY.items()}

    def best_deck(self, rules: Rules) -> Deck:
        return names(BEST_OPEN if house_of(rules).open_decks else BEST)

    def deck_limits(self, rules: Rules) -> dict[str, Any]:
        return limits(house_of(rules))

    def set_up(self, start: Start) -> tuple[CaravanEngine, list[str]]:
        return notation.set_up(start)

    def read_move(self, text: str, *, whole: bool = True) -> Move:
        return notation.read_move(text, whole=whole)

    def action_text(self, action: int) -> str:
        return moves.action_text(action)

    def sight(self, engine: CaravanEngine, seat: int) -> CaravanSight:
        hand, stock = Hand(), Hand()
        if seat != NOBODY:
            hand.copy_from(engine.hands[seat])
            stock.add_all(engine.stocks[seat].to_list())
        draft = engine.draft.copy() if seat == engine.table.turn else CaravanDraft()
        return CaravanSight(engine.table.copy(), seat, hand, draft, stock)
