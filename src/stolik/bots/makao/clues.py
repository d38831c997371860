"""What the others' draws and plays say about the cards that they hold."""

from __future__ import annotations

from typing import Final

from stolik.bots.features import Features, capped
from stolik.core import events
from stolik.core.cards import (
    ACE,
    JACK,
    JOKER,
    JOKER_MASK,
    PACK_MASK,
    QUEEN,
    bit,
    has,
    lowest,
    rank_mask,
    rank_of,
    ranks_in,
    size_of,
)
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.games.makao.cards import ATTACKERS, BATTLE_KINGS, NO_ASK, SUIT_ASK, face
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.demands import asked_for
from stolik.games.makao.moves import MakaoMove

ROLES: Final = 8
_PLAIN: Final = 0
_REMEMBERED_TURNS: Final = 6
_MOST_EVENTS: Final = 400

# What a turn showed; each comes with the cards that it concerns.
_DECLINED: Final = 0
_TOOK_ATTACK: Final = 1
_SAME_RANK: Final = 2  # as a card played; one for each role
_PASSED_OVER: Final = _SAME_RANK + ROLES  # would have fitted too; one for each role played
_ASKED_RANK: Final = _PASSED_OVER + ROLES
_ASKED_SUIT: Final = _ASKED_RANK + 1
_LED_TO: Final = _ASKED_SUIT + 1  # would follow a plain card played
_FOLLOWS_TEMPO: Final = _LED_TO + 1  # would follow an attack or a four played
_SIGNS: Final = _FOLLOWS_TEMPO + 1


def role_of(card: Card) -> i64:
    """Plain, two or three, four, jack, queen, ace, battle king or joker."""
    rank = rank_of(card)
    if card == JOKER:
        return 7
    if has(BATTLE_KINGS, card):
        return 6
    if rank <= 4:
        return 2 if rank == 4 else 1
    return 3 if rank == JACK else 4 if rank == QUEEN else 5 if rank == ACE else _PLAIN


class Sign:
    def __init__(self, kind: i64, cards: CardSet, turn: i64, drawn: i64) -> None:
        self.kind = kind
        self.cards = cards
        self.turn = turn
        self.drawn = drawn  # how many cards the seat had drawn by then


class Habits:
    """One seat's recent turns."""

    def __init__(self) -> None:
        self.signs: list[Sign] = []
        self.turns: i64 = 0
        self.plays: i64 = 0
        self.drawn: i64 = 0

    def note(self, kind: i64, cards: CardSet) -> None:
        self.signs.append(Sign(kind, cards, self.turns, self.drawn))

    def begin_turn(self) -> None:
        self.turns += 1
        self.signs = [sign for sign in self.signs if sign.turn > self.turns - _REMEMBERED_TURNS]


class Memory:
    def __init__(self, options: CompiledRules) -> None:
        self.options = options
        self.habits = [Habits() for _ in range(options.players)]
        self.in_last_lot: i64 = PACK_MASK | JOKER_MASK  # the cards that the stock may hold
        self.bottom: i64 = 0  # the cards turned under the stock
        # What the next player may play, if that is clear, and once they have declined.
        self.fitting: CardSet = 0
        self.afterwards: i64 = 0
        self.forced = False
        self.drawer: Seat = -1

    def recall(self, log: Event | None) -> None:
        for event in events.since(log, events.length(log) - _MOST_EVENTS):
            move = event.move
            if isinstance(move, MakaoMove) and move.cards:
                self._see_play(event.seat, move)
            elif event.kind == "draw" or event.kind == "wait":
                habits = self.habits[event.seat]
                habits.begin_turn()
                habits.note(_TOOK_ATTACK if self.forced else _DECLINED, self.fitting | JOKER_MASK)
                self.drawer = event.seat
                self._move_on(event.kind == "wait" or not self.options.plays_drawn)
            elif event.kind == "pass" or event.kind == "waited":
                self._see_pass(event)
            elif event.kind == "drew":
                self.habits[event.seat].drawn += event.count
            elif event.kind == "shuffled":
                self.bottom = 0
                self.in_last_lot = 0
                for card in event.cards:
                    self.in_last_lot |= bit(card)
            elif event.kind == "turned-up":
                self.bottom = event.count - 1
                self.fitting = self.afterwards = self.options.matches[event.cards[-1]]

    def _see_pass(self, event: Event) -> None:
        signs = self.habits[event.seat].signs
        if event.kind == "pass" and signs:  # the card just drawn did not fit either
            signs[-1].drawn = min(signs[-1].drawn + 1, self.habits[event.seat].drawn)
        self._move_on(True)

    def _move_on(self, turn_ended: bool) -> None:
        if turn_ended:
            self.fitting = self.afterwards
            self.forced = False
            self.drawer = -1

    def _see_play(self, seat: Seat, move: MakaoMove) -> None:
        options = self.options
        habits = self.habits[seat]
        top = face(move.cards[-1])
        same = rank_mask(rank_of(top))
        tempo = has(ATTACKERS, top) or rank_of(top) == 4
        if seat == self.drawer:
            habits.drawn -= 1  # the drawn card went straight back
        else:
            habits.begin_turn()
            habits.plays += 1
            habits.note(_SAME_RANK + role_of(top), same)
            habits.note(_PASSED_OVER + role_of(top), self.fitting & ~same)
            habits.note(_FOLLOWS_TEMPO if tempo else _LED_TO, options.matches[top] & ~same)
        self.drawer = -1
        self.forced = tempo
        self.fitting = self.afterwards = options.matches[top]
        if move.ask != NO_ASK:
            habits.note(_ASKED_SUIT if move.ask >= SUIT_ASK else _ASKED_RANK, asked_for(move.ask))
            self.fitting = asked_for(move.ask) | same
            if move.ask < SUIT_ASK or options.ace_until_met:
                self.afterwards = asked_for(move.ask) if move.ask >= SUIT_ASK else i64(0)
        elif tempo:
            self.fitting = same if rank_of(top) == 4 else options.answers[top]

    def describe(self, seat: Seat, hand: Hand, features: Features) -> None:
        habits = self.habits[seat]
        # For each sign: how many such cards are held, against how many have been drawn since.
        first = features.block(_SIGNS * 3 * 4 * 3)
        for sign in habits.signs:
            held = size_of(hand.mask & sign.cards)
            if held:
                fresh = capped(habits.drawn - sign.drawn, 4)
                age = capped((habits.turns - sign.turn + 1) // 2, 3)
                features.add(first + ((sign.kind * 3 + age) * 4 + fresh) * 3 + capped(held - 1, 3))
        # Whoever has had choices has kept what is worth keeping.
        stage = capped(habits.plays, 4) * 2 + (1 if hand.size <= 3 else 0)
        first = features.block(8 * ROLES)
        cards = hand.mask
        while cards:
            features.add(first + stage * ROLES + role_of(lowest(cards)))
            cards &= cards - 1
        features.level(stage * 4 + capped(hand.size - ranks_in(hand.mask), 4), 32)
