"""Pan, as Stolik meets it. The entry point in `pyproject.toml` names this class."""

from __future__ import annotations

from stolik.core.chance import NONE, Chance
from stolik.core.game_type import GameType
from stolik.core.holders import stacked
from stolik.core.options import BASIC, Rulebook, Rules
from stolik.core.record_lines import Start
from stolik.core.spelling import check_whole_deck, read_cards, read_number
from stolik_pan.engine import PanEngine
from stolik_pan.moves import DECK, MOVES, read_move
from stolik_pan.rules import PanDraft
from stolik_pan.seat_state import PanSeatState


class PanType(GameType[PanEngine]):
    name = "pan"
    emblem = ("9H JS KD AC",)
    rulebook = Rulebook("pan", players=range(2, 5), options=(), presets={BASIC: {}})
    num_actions = len(MOVES)
    start_keys = ("players", "deck")

    read_move = staticmethod(read_move)

    def action_text(self, action: int) -> str:
        return str(MOVES[action])

    def blank(self, rules: Rules, chance: Chance) -> PanEngine:
        return PanEngine(rules, chance)

    def deal(self, rules: Rules, chance: Chance) -> PanEngine:
        engine = PanEngine(rules, chance)
        engine.deal(chance.shuffled(DECK))
        return engine

    def set_up(self, start: Start) -> tuple[PanEngine, list[str]]:
        rules = start.rules(self.rulebook, start.read("players", read_number))
        engine = PanEngine(rules, Chance(NONE))
        engine.deal(stacked(start.read("deck", _read_deck)))
        return engine, self.deal_lines(rules)

    def seat_state(self, engine: PanEngine, seat: int) -> PanSeatState:
        return PanSeatState(engine.table.copy(), seat, engine.hand_seen_by(seat), PanDraft())


def _read_deck(text: str) -> list[int]:
    cards = read_cards(text)
    check_whole_deck(cards, DECK)
    return cards
