"""Caravan's events and moves."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from stolik.core.options import Rules
from stolik.wording.telling import Teller


def event(teller: Teller, event: Mapping[str, Any]) -> str | None:
    match event["kind"]:
        case "position":
            return None
        case "drew" if not event["cards"]:  # nearly every move draws: only the card is news
            return None
        case "dealt" | "drew" as kind:
            return teller.tell(f"event-{kind}", event, what=teller.counted_cards(event))
        case "discard":
            return teller.tell("caravan-event-discard", event, seen=len(event["cards"]))
        case "play" if len(event["on"]) > 1:
            owner, caravan, place = _parts(event["on"])
            whose = "own" if owner == event["seat"] else "your" if owner == teller.you else "other"
            return teller.tell("caravan-event-figure", event, whose=whose, on=caravan, place=place)
        case kind:
            return teller.tell(f"caravan-event-{kind}", event)


def move(teller: Teller, verb: str, facts: Mapping[str, Any]) -> str:
    if verb == "play" and facts["on"] is None:
        return teller.tell("caravan-move-pick", facts)
    if verb == "play" and len(facts["on"]) > 1:
        owner, caravan, place = _parts(facts["on"])
        return teller.tell("caravan-move-figure", facts, on=f"{owner}{caravan}", place=place)
    return teller.tell(f"caravan-move-{verb}", facts)


def _parts(target: str) -> tuple[int, str, int]:
    """The seat, caravan and place of a target such as `2B3`."""
    return int(target[0]), target[1], int(target[2:])


def rule_facts(rules: Rules) -> dict[str, object]:
    return {}
