"""Makao, as the rest of the program meets it."""

from __future__ import annotations

from contextlib import suppress

from stolik.core.cards import names
from stolik.core.chance import Chance
from stolik.core.events import CHANCE_LINE, NOBODY
from stolik.core.holders import stacked
from stolik.core.kind import Kind
from stolik.core.lines import Line
from stolik.core.options import Rules
from stolik.core.refusal import IllegalMove, MalformedRecord
from stolik.core.spelling import read_cards
from stolik.games.makao import dealing, moves, notation
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.house import house_of
from stolik.games.makao.judgement.judge import MakaoJudge
from stolik.games.makao.observation import observe
from stolik.games.makao.options import RULEBOOK
from stolik.games.makao.reasons.grounds import GROUNDS
from stolik.games.makao.sight import MakaoSight
from stolik.games.makao.start import START_KEYS, set_up
from stolik.games.makao.strategy.strategy import MakaoStrategy


class Makao(Kind[MakaoEngine]):
    name = "makao"
    emblem = ("2C 3H AS KH",)
    short_game = "finish=first"
    rulebook = RULEBOOK
    grounds = GROUNDS
    num_actions = moves.NUM_ACTIONS
    start_keys = START_KEYS
    chance_key = "shuffle"
    confidence = 0.85
    optimism = 0.1

    set_up = staticmethod(set_up)
    read_move = staticmethod(notation.read_move)
    action_text = staticmethod(moves.action_text)
    observe = staticmethod(observe)

    def blank(self, rules: Rules, chance: Chance) -> MakaoEngine:
        return MakaoEngine(house_of(rules), chance)

    def deal(self, rules: Rules, chance: Chance) -> MakaoEngine:
        return dealing.shuffle_and_deal(house_of(rules), chance)

    def sight(self, engine: MakaoEngine, seat: int) -> MakaoSight:
        hand = engine.hand_seen_by(seat)
        draft = engine.draft.copy() if seat == engine.table.turn else MakaoDraft()
        return MakaoSight(engine.table.copy(), seat, hand, draft)

    def strategy(self, rules: Rules) -> MakaoStrategy:
        return MakaoStrategy(house_of(rules))

    def judge(self, rules: Rules) -> MakaoJudge:
        return MakaoJudge(house_of(rules))  # a new one each time, since it keeps scratch state

    def seats_with_asides(self, engine: MakaoEngine) -> list[int]:
        if engine.table.silent == NOBODY:
            return []
        return [seat for seat in range(engine.table.players) if self.sight(engine, seat).asides()]

    def foresee(self, engine: MakaoEngine, line: Line) -> None:
        with suppress(MalformedRecord):  # reported in its turn, after the move's own faults
            engine.foreseen = stacked(read_cards(line.value))

    def read_chance(self, engine: MakaoEngine, line: Line) -> None:
        cards = read_cards(line.value)
        follows_move = engine.foreseen.size > 0 or not cards
        engine.foreseen.clear()
        event = engine.log
        while event is not None and event.move is None and event.kind != CHANCE_LINE:
            event = event.previous
        if not follows_move or event is None or event.facts.get("key") != "shuffle":
            raise IllegalMove("no-shuffle-due")
        if event.cards != cards:
            raise IllegalMove("wrong-shuffle", cards=names(sorted(event.cards)))
