"""The choice of decks, in a game where players bring their own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import stolik
from stolik import Bot, Rules, StolikError
from stolik.cli.menu import picked, show_menu
from stolik.cli.prompts import ask
from stolik.cli.screen import Screen, plain
from stolik.cli.typed import folded, to_record_words
from stolik.core.game_type import Deck
from stolik.games.registry import find_game_type

_RANDOM = "random"
_RANDOM_IN_POLISH = "losowa"


def choose_decks(
    screen: Screen,
    rules: Rules,
    bots: Mapping[int, Bot],
    names: Sequence[str] | None,
    given: Sequence[str],
) -> list[Deck | None] | None:
    """The decks for `new_game`. People take the `given` ones in turn, and the rest are asked."""
    ready = list(find_game_type(rules.game).ready_decks())
    if not ready:
        return list(given) or None  # for the game to refuse
    unused = list(given)
    decks: list[Deck | None] = []
    for seat in range(1, rules.players + 1):
        if seat in bots:
            decks.append(bots[seat].choose_deck(rules))
        elif unused:
            decks.append(_read(rules, unused.pop(0)))
        else:
            decks.append(_ask_for_deck(screen, rules, ready, screen.words.player(seat, names)))
            if rules.players - len(bots) > 1:
                screen.clear()
    return decks


def _ask_for_deck(screen: Screen, rules: Rules, ready: list[str], player: str) -> str:
    words, game = screen.words, rules.game
    labels = [f"{words.deck_name(game, deck)} – {words.deck_summary(game, deck)}" for deck in ready]
    decks = [*ready, _RANDOM]
    screen.show(plain(screen.say("which-deck", player=player), "bold"))
    show_menu(screen, [*labels, screen.say("random-deck")])
    screen.show(screen.say("own-deck"))
    while True:
        answer = ask(screen)
        if (place := picked(answer, len(decks))) is not None:
            return decks[place]
        if not answer or answer.isdecimal() or answer == "?":
            screen.warn(screen.say("no-such-choice", last=len(decks)))
            continue
        try:
            return _read(rules, answer)
        except StolikError as error:
            screen.warn(words.refusal(error))


def _read(rules: Rules, typed: str) -> str:
    """A deck that the game accepts, as a trial deal shows."""
    deck = _RANDOM if folded(typed) == _RANDOM_IN_POLISH else to_record_words(typed, {",": " "})
    stolik.new_game(rules.game, rules.players, rules, seed=0, decks=[deck] * rules.players)
    return deck
