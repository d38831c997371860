"""Makao's events and moves."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from stolik.core.cards import JOKER, SUIT_NAMES
from stolik.core.options import Rules
from stolik.core.view import View
from stolik.games.makao.options import compile_rules
from stolik.wording.teller import Teller


def event(teller: Teller, event: Mapping[str, Any]) -> str | None:
    match event["kind"]:
        case "draw" | "wait":  # `drew` and `waited` follow, and say more
            return None
        case "dealt":
            return teller.tell("event-dealt", event, what=teller.counted_cards(event))
        case "drew":
            return teller.tell("makao-event-drew", event, what=teller.counted_cards(event))
        case "play":
            return teller.tell("makao-event-play", event, **_ending(event))
        case "turned-up":
            *buried, top = event["cards"]
            return teller.tell(
                "makao-event-turned-up", {}, top=top, cards=buried, count=len(buried)
            )
        case "position":
            return teller.tell("makao-event-position", {}, top=event["pile"][-1])
        case kind:
            return teller.tell(f"makao-event-{kind}", event)


def move(teller: Teller, verb: str, facts: Mapping[str, Any], view: View | None) -> str:
    if verb == "catch" and view is not None:  # only one seat can be caught at a time
        return teller.tell("makao-move-catch-seen", {})
    if verb == "catch":
        return teller.tell("makao-move-catch", {}, number=facts["target"])
    return teller.tell(f"makao-move-{verb}", facts, **(_ending(facts) if verb == "play" else {}))


def _ending(play: Mapping[str, Any]) -> dict[str, str | None]:
    ask = play["ask"]
    asks = "nothing" if ask is None else "suit" if ask in SUIT_NAMES else "rank"
    return {"asks": asks, "suit": ask, "rank": ask, "call": "yes" if play["call"] else "no"}


def rule_facts(rules: Rules) -> dict[str, object]:
    deck = compile_rules(rules).deck
    return {"packs": deck.count(0), "all-jokers": deck.count(JOKER)}
