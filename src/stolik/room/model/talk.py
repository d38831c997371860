"""Typed chat, ready phrases, and the question between partners: “May I go out?”"""

from __future__ import annotations

import unicodedata
from dataclasses import replace

from stolik.bots.general import bots_for
from stolik.core.distinct_names import visible
from stolik.games.registry import find_game_type
from stolik.room.model.access import is_member
from stolik.room.model.errors import RoomError
from stolik.room.model.moves import move
from stolik.room.model.parts import Message, Phrase, Question
from stolik.room.model.players import Player
from stolik.room.model.table import Table

PHRASES = ("hello", "good-move", "oops", "thinking", "thanks", "good-game", "one-more")
ASKING = "may-i-go-out"
PARTNERS_PHRASES = (ASKING, "yes", "no")
LONGEST_MESSAGE = 200


def phrases(table: Table) -> tuple[str, ...]:
    current = table.current
    has_partners = current is not None and find_game_type(current.game.name).has_partners(
        current.game.rules
    )
    return PHRASES + PARTNERS_PHRASES if has_partners else PHRASES


def say(table: Table, player: Player, phrase: str) -> Table:
    seat = table.seat_of(player)
    if phrase not in phrases(table):
        raise RoomError("unknown-phrase", text=phrase)
    said = Phrase(number=table.revision, by=player.id, phrase=phrase)
    question = table.talk.question
    if phrase == ASKING:
        question = Question(seat, table.now)
    elif phrase in ("yes", "no") and seat == who_is_asked(table):
        question = question and replace(question, answer=phrase == "yes")
    return table.changed(replace(table.talk, said=said, question=question))


def write(table: Table, player: Player, typed: str) -> Table:
    if not is_member(table, player):
        raise RoomError("members-only")
    if not table.setup.chat:
        raise RoomError("chat-off")
    if table.in_play and not table.roster.seat_of(player.id):
        raise RoomError("watchers-keep-quiet")
    text = visible("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in typed))
    if not 1 <= len(text) <= LONGEST_MESSAGE:
        raise RoomError("message-length", most=LONGEST_MESSAGE)
    written = Message(table.revision, player.id, player.name, text, table.now)
    return table.changed(replace(table.talk, written=written))


def partner_of(table: Table, seat: int) -> int:
    """Partners sit opposite each other."""
    players = len(table.roster.seats)
    return (seat - 1 + players // 2) % players + 1


def who_is_asked(table: Table) -> int | None:
    """The seat whose answer is awaited."""
    question = table.talk.question
    waits = question and question.answer is None and table.in_play
    return partner_of(table, question.seat) if question and waits else None


def bots_answer(table: Table, seat: int) -> Table:
    view = table.started().game.view(seat)
    lets = bots_for(view.game).partner().lets_go_out(view)
    return say(table, table.roster.seated()[seat - 1], "yes" if lets else "no")


def bots_move(table: Table, seat: int, chosen: str) -> Table:
    """Before it goes out, a bot asks a person who is its partner, and it heeds a no."""
    view, question = table.started().game.view(seat), table.talk.question
    partner = bots_for(view.game).partner()
    if ASKING in phrases(table) and partner.goes_out(view, chosen):
        players = table.roster.seated()
        if question and question.seat == seat and question.move:
            chosen = str(partner.move_staying_in(view)) if question.answer is False else chosen
        elif players[partner_of(table, seat) - 1].id in table.roster.people_here():
            asked = say(table, players[seat - 1], ASKING)
            return asked.changed(replace(asked.talk, question=Question(seat, table.now, chosen)))
    return move(table, seat, table.version, chosen)
