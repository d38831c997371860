"""Reading Makao's moves and start lines."""

from __future__ import annotations

from stolik.core.cards import JOKER, spell
from stolik.core.chance import NONE, Chance
from stolik.core.holders import Stack
from stolik.core.lines import Start, numbered, write_line
from stolik.core.refusal import MalformedRecord, typo
from stolik.core.spelling import (
    CARDS,
    RANKS,
    SUITS,
    check_whole_deck,
    expect_end,
    read_card,
    read_cards,
    read_number,
    read_verb,
    words,
)
from stolik.games.makao import dealing, moves
from stolik.games.makao.cards import NO_ASK, SUIT_ASK, held_as, laid_name
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.house import House, house_of
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.options import RULEBOOK

VERBS = ("play", "draw", "pass", "wait", "makao", "catch")
_POSITION_KEYS = (*numbered("hand", RULEBOOK.players[-1]), "pile", "stock", "turn")
START_KEYS = ("players", "deck", *_POSITION_KEYS)


def read_move(text: str, *, whole: bool = True) -> MakaoMove:
    verb, rest = read_verb(text, VERBS)
    if verb == "play":
        return _read_play(words(rest), whole=whole)
    if verb == "catch":
        if not rest:
            raise MalformedRecord("catch-whom")
        return moves.catch(read_number(rest))
    expect_end(words(rest))
    return moves.bare(verb)


def _read_play(given: list[str], *, whole: bool) -> MakaoMove:
    call = bool(given) and given[-1].lower() == "makao"
    if call:
        given.pop()
    lowered = [word.lower() for word in given]
    if "makao" in lowered:
        expect_end(given[lowered.index("makao") + 1 :] or ["makao"])
    ask = NO_ASK
    if "ask" in lowered:
        place = lowered.index("ask")
        ask = _read_ask(given[place + 1 :])
        del given[place:]
    if not given and (whole or call or ask != NO_ASK):
        raise MalformedRecord("no-cards")
    return moves.play([_read_played(word) for word in given], ask, call)


def _read_ask(given: list[str]) -> int:
    word = given[0].upper() if given else ""
    if word not in RANKS and word not in SUITS:
        raise MalformedRecord("ask-what")
    expect_end(given[1:])
    return RANKS[word] if word in RANKS else SUIT_ASK + SUITS[word]


def _read_played(word: str) -> int:
    if "=" not in word and word.upper() not in CARDS:
        facts = typo(word, ("ask", "makao"))
        if "suggestion" in facts:
            raise MalformedRecord("not-a-card", text=word, suggestion=facts["suggestion"])
    return read_laid(word)


def read_laid(word: str) -> int:
    """A card, or a joker with the card that it names."""
    written, equals, named = word.partition("=")
    card = read_card(written)
    if card != JOKER:
        if equals:
            raise MalformedRecord("only-jokers-name", text=word)
        return card
    if not named or read_card(named) == JOKER:
        raise MalformedRecord("joker-unnamed")
    return JOKER + read_card(named)


def set_up(start: Start) -> tuple[MakaoEngine, list[str]]:
    return _from_deck(start) if "deck" in start else _from_position(start)


def _from_deck(start: Start) -> tuple[MakaoEngine, list[str]]:
    start.refuse_mixing("deck", _POSITION_KEYS)
    house = house_of(start.rules(RULEBOOK, start.read("players", read_number)))
    engine = MakaoEngine(house, Chance(NONE))
    dealing.deal(engine, start.read("deck", lambda text: _read_deck(house, text)))
    return engine, [write_line("players", house.players)]


def _read_deck(house: House, text: str) -> Stack:
    cards = read_cards(text)
    check_whole_deck(cards, house.deck)
    deck = Stack()
    deck.load(cards[::-1])
    if not dealing.can_start(house, deck):
        raise MalformedRecord("no-first-card")
    return deck


def _from_position(start: Start) -> tuple[MakaoEngine, list[str]]:
    hands = start.hands(RULEBOOK.players[0])
    house = house_of(start.rules(RULEBOOK, len(hands)))
    pile = start.read("pile", lambda text: [read_laid(word) for word in words(text)])
    if not pile:
        raise start.blame("pile", MalformedRecord("line-empty", text="pile"))
    stock = start.read("stock", read_cards)
    turn = start.turn(len(hands))
    by_key = dict(zip(numbered("hand", len(hands)), hands, strict=True))
    start.check_copies(by_key | {"pile": [held_as(c) for c in pile], "stock": stock}, house.deck)
    engine = MakaoEngine(house, Chance(NONE))
    dealing.lay_out(engine, hands, pile, stock, turn)
    return engine, [
        *(write_line(key, spell(hand)) for key, hand in by_key.items()),
        write_line("pile", " ".join(map(laid_name, pile))),
        write_line("stock", spell(stock)),
        *([write_line("turn", turn + 1)] if turn else []),
    ]
