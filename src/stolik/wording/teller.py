"""Turning the facts of a refusal or an event into a message's variables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from stolik.core.distinct_names import distinct
from stolik.wording.catalog import Catalog
from stolik.wording.jokers import AsTyped, has_joker, spell_out_jokers
from stolik.wording.text import harmless, with_symbols

Names = Sequence[str] | None

_LONGEST_CAUSE = 200
# A user may write a number too long for Babel to format, or for `str` to convert.
_LARGEST_NUMBER = 10**15


@dataclass(frozen=True)
class Teller:
    """Speaks to seat `you`, or to an onlooker. `core.refusal` says what a fact's name means."""

    catalog: Catalog
    names: Names = None
    you: int | None = None
    as_typed: bool = False

    def tell(self, message_id: str, facts: Mapping[str, Any], /, **more: Any) -> str:
        """Besides the facts, the message gets `$you`: whether `seat` is the listener's."""
        given = {name: value for name, value in {**facts, **more}.items() if value is not None}
        shown = {name: self._show(name, value) for name, value in given.items()}
        shown["you"] = "yes" if "seat" in given and given["seat"] == self.you else "no"
        told = self.catalog.format(message_id, shown)
        if not self.catalog.polish_cards:
            return told
        cards = [str(shown[name]) for name in shown.keys() & {"card", "cards", "top", "other"}]
        return spell_out_jokers(told) if any(map(has_joker, cards)) else told

    def player(self, seat: int) -> str:
        if self.names is not None and 1 <= seat <= len(self.names):
            return harmless(distinct(tuple(self.names))[seat - 1])
        return self.catalog.format("player", {"number": seat})

    def listing(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.catalog.format("listing", {"first": ", ".join(items[:-1]), "last": items[-1]})

    def winners(self, seats: Sequence[int]) -> str:
        if len(seats) == 1:
            return self.tell("event-winner", {}, seat=seats[0])
        if self.you in seats:
            partners = [self.player(seat) for seat in seats if seat != self.you]
            return self.tell("event-your-side-wins", {}, partners=self.listing(partners))
        return self.tell("event-winners", {}, winners=self.listing(list(map(self.player, seats))))

    def counted_cards(self, event: Mapping[str, Any]) -> str:
        """`2 cards`, as an object of a verb, and which they are if the event shows them."""
        return self.tell("cards-seen" if event["cards"] else "card-count", event)

    def _cards(self, spelt: str) -> str:
        shown = self.catalog.with_own_courts(with_symbols(spelt))
        return AsTyped(shown) if self.as_typed and not self.catalog.polish_cards else shown

    def _show(self, name: str, value: Any) -> object:
        match name:
            case "seat" | "target":
                return self.player(value)
            case "card" | "top" | "other":
                return self._cards(value)
            case "cards":
                return self._cards(" ".join(value))
            case "rank":
                return int(value) if value.isdecimal() else value
            case "text":
                return harmless(value)
            case "cause":
                return harmless(value, _LONGEST_CAUSE)
            case _ if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
                return harmless(str(Decimal(value)))
            case _:
                return value
