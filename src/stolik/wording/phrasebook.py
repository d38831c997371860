"""`Words`: all that the program says, in one language."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from stolik.core.options import Rules
from stolik.core.reason import ALONE, SEARCHED, Reason
from stolik.core.refusal import StolikError
from stolik.core.view import View
from stolik.games.registry import find_game_type
from stolik.wording.catalog import Catalog, Section
from stolik.wording.jokers import spell_out_jokers
from stolik.wording.language import LANGUAGES
from stolik.wording.phrasing import phrasing_of
from stolik.wording.teller import Names, Teller
from stolik.wording.text import POLISH_COURTS, harmless, with_symbols

_LONGEST_TEXT = 200


class Words:
    """Seats count from 1. `names` holds one for each seat, or is None.

    With `polish_cards`, jacks and queens are W and D, and a joker is never JK.
    """

    def __init__(self, language: str, *, polish_cards: bool = False) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, got {language!r}")
        self.language = language
        self._catalog = Catalog(language, polish_cards=polish_cards)

    def say(self, message_id: str, /, **facts: object) -> str:
        """A message, with the facts put in as they are."""
        return self._catalog.format(message_id, facts)

    def card(self, card: str) -> str:
        shown = self.cards_in(with_symbols(card))
        return spell_out_jokers(shown) if self._catalog.polish_cards else shown

    def rank(self, rank: str) -> str:
        return POLISH_COURTS.get(rank, self.card(rank)) if self._catalog.polish_cards else rank

    def cards_in(self, text: str) -> str:
        """Text from elsewhere, such as a lesson's, with its cards lettered as they are here."""
        return self._catalog.with_own_courts(text)

    def level(self, level: str) -> str:
        """A bot's level in lower case. A user's own bot keeps its name."""
        message = f"room-level-{level}"
        return self.say(message).lower() if message in self._catalog else level

    def player(self, seat: int, names: Names = None) -> str:
        return Teller(self._catalog, names).player(seat)

    def listing(self, items: Sequence[str]) -> str:
        """`A, B and C`."""
        return Teller(self._catalog).listing(items)

    def refusal(self, error: StolikError, names: Names = None) -> str:
        return self.problem(error.code, error.facts, names)

    def problem(self, code: str, facts: Mapping[str, Any], names: Names = None) -> str:
        """Why something was refused, from the refusal's code and facts."""
        if f"refusal-{code}" not in self._catalog:  # raised by a user's own code
            return harmless(code, _LONGEST_TEXT)
        teller = Teller(self._catalog, names)
        sentence = teller.tell(f"refusal-{code}", facts)
        if "suggestion" in facts:
            return f"{sentence} {teller.tell('did-you-mean', facts)}"
        return sentence

    def event(
        self, game: str, event: Mapping[str, Any], names: Names = None, you: int | None = None
    ) -> str | None:
        """One of a game's or a view's `events()`, told to seat `you`; None if not worth telling."""
        teller = Teller(self._catalog, names, you)
        if event["kind"] == "over":
            return teller.winners(event["winners"])
        return phrasing_of(game).event(teller, event)

    def move(self, game: str, move: object, view: View | None = None) -> str:
        """A move, or its beginning, as a label for a menu. Other text comes back as it is.

        With the mover's `view`, a place or a joker is named as they see it, not as it is typed.
        """
        try:
            read = find_game_type(game).read_move(str(move), whole=False)
        except StolikError:
            return harmless(str(move), _LONGEST_TEXT)
        teller = Teller(self._catalog, as_typed=view is None)
        return phrasing_of(game).move(teller, read.verb, read.facts(), view).strip()

    def reason(
        self, game: str, reason: Reason, names: Names = None, view: View | None = None
    ) -> str:
        """Why a move is good, said to its player."""
        facts = dict(reason.facts)
        for name in facts.keys() & {"move", "instead"}:
            facts[name] = self.move(game, facts[name], view)
        if reason.code in (SEARCHED, ALONE):
            return self.say(f"reason-{reason.code}", **{k: str(v) for k, v in facts.items()})
        return Teller(self._catalog, names).tell(f"{game}-reason-{reason.code}", facts)

    def rules(self, rules: Rules) -> list[Section]:
        """The rules in force, for a newcomer."""
        facts = {name: _selector(value) for name, value in rules.values}
        facts |= {"players": rules.players, **phrasing_of(rules.game).rule_facts(rules)}
        return self._catalog.sections(f"{rules.game}-rules-", facts)

    def game(self, game: str) -> str:
        return self.say(f"{game}-game")

    def pitch(self, game: str) -> str:
        """What the game is, in one line."""
        return self.say(f"{game}-game.pitch")

    def preset_name(self, game: str, preset: str) -> str:
        return self.say(f"{game}-preset-{preset}")

    def preset_summary(self, game: str, preset: str) -> str:
        """How the preset differs from the others."""
        return self.say(f"{game}-preset-{preset}.summary")

    def preset_gist(self, game: str, preset: str) -> str:
        """The summary in a few words."""
        return self.say(f"{game}-preset-{preset}.gist")

    def preset_length(self, game: str, preset: str) -> str:
        """Roughly how long people take over one game."""
        return self.say(f"{game}-preset-{preset}.length")

    def option_topic(self, game: str, topic: str) -> str:
        return self.say(f"{game}-topic-{topic}") if topic else ""

    def option_question(self, game: str, option: str) -> str:
        return self.say(f"{game}-option-{option}")

    def option_example(self, game: str, option: str) -> str:
        return self.say(f"{game}-option-{option}.example")

    def option_label(self, game: str, option: str, value: str) -> str:
        """One answer to the option's question."""
        return self.say(f"{game}-option-{option}.label", value=_selector(value))

    def deck_name(self, game: str, deck: str) -> str:
        """The name of one of the game's ready decks."""
        return self.say(f"{game}-deck-{deck}")

    def deck_summary(self, game: str, deck: str) -> str:
        return self.say(f"{game}-deck-{deck}.summary")


def _selector(value: str) -> object:
    # Fluent reads a variant's key such as [3] as a number, which no string matches.
    return int(value) if value.isdecimal() else value


@cache
def words(language: str, *, polish_cards: bool = False) -> Words:
    return Words(language, polish_cards=polish_cards)
