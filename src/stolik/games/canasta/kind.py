"""Canasta, as the rest of the program meets it."""

from __future__ import annotations

from stolik.core.chance import Chance
from stolik.core.kind import Kind
from stolik.core.lines import Line
from stolik.core.options import Rules
from stolik.core.refusal import MalformedRecord
from stolik.games.canasta import moves, notation
from stolik.games.canasta.draft import CanastaDraft
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.house import house_of
from stolik.games.canasta.judgement.judge import CanastaJudge
from stolik.games.canasta.observation import observe
from stolik.games.canasta.options import RULEBOOK
from stolik.games.canasta.reasons.grounds import GROUNDS
from stolik.games.canasta.sight import CanastaSight
from stolik.games.canasta.start import START_KEYS, read_deck, set_up
from stolik.games.canasta.strategy.strategy import CanastaStrategy


class Canasta(Kind[CanastaEngine]):
    name = "canasta"
    other_names = ("kanasta",)
    emblem = ("2D JK QS QD QC QH QS",)
    rulebook = RULEBOOK
    grounds = GROUNDS
    num_actions = moves.NUM_ACTIONS
    start_keys = START_KEYS
    chance_key = "deck"
    short_game = "target=1500"

    set_up = staticmethod(set_up)
    read_move = staticmethod(notation.read_move)
    action_text = staticmethod(moves.action_text)
    observe = staticmethod(observe)

    def blank(self, rules: Rules, chance: Chance) -> CanastaEngine:
        return CanastaEngine(house_of(rules), chance)

    def deal(self, rules: Rules, chance: Chance) -> CanastaEngine:
        engine = self.blank(rules, chance)
        engine.go_on()
        return engine

    def sight(self, engine: CanastaEngine, seat: int) -> CanastaSight:
        table = engine.table
        hand = engine.hand_seen_by(seat)
        draft = engine.draft.copy() if seat == table.turn else CanastaDraft(table.house)
        return CanastaSight(table.copy(), seat, hand, draft)

    def strategy(self, rules: Rules) -> CanastaStrategy:
        return CanastaStrategy(house_of(rules))

    def judge(self, rules: Rules) -> CanastaJudge:
        return CanastaJudge()

    def has_partners(self, rules: Rules) -> bool:
        return house_of(rules).sides < rules.players

    def read_chance(self, engine: CanastaEngine, line: Line) -> None:
        if not engine.awaits_deal():
            raise MalformedRecord("deck-after-game" if engine.table.winners else "deck-during-deal")
        engine.deal(read_deck(line.value))
