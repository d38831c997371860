"""Reading Makao's moves."""

from __future__ import annotations

from stolik.core.card_words import RANK_WORDS, SUIT_WORDS
from stolik.core.cards import JOKER
from stolik.core.refusal import MalformedRecord, typo
from stolik.core.spelling import (
    CARDS,
    RANKS,
    SUITS,
    card_words,
    expect_end,
    read_card,
    read_number,
    read_verb,
    words,
)
from stolik.games.makao import moves
from stolik.games.makao.cards import NO_ASK, SUIT_ASK
from stolik.games.makao.moves import MakaoMove

VERBS = ("play", "draw", "pass", "wait", "makao", "catch")
_ASKS = {
    **{word: RANKS[code] for word, code in RANK_WORDS.items()},
    **{word: SUIT_ASK + SUITS[code] for word, code in SUIT_WORDS.items()},
    # Last, since a lone D is diamonds here, and no dama.
    **{code.lower(): rank for code, rank in RANKS.items()},
    **{code.lower(): SUIT_ASK + suit for code, suit in SUITS.items()},
    **dict.fromkeys(("nothing", "none", "nic", "niczego"), NO_ASK),
}


def read_move(text: str, *, whole: bool = True) -> MakaoMove:
    verb, rest = read_verb(text, VERBS)
    if verb == "play":
        return _read_play(card_words(rest), whole=whole)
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
    lowered = [word.lower().rstrip(":") for word in given]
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
    if given and given[0].lower() == "for":
        given = given[1:]
    word = given[0].lower() if given else ""
    if word not in _ASKS:
        raise MalformedRecord("ask-what")
    expect_end(given[1:])
    return _ASKS[word]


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
