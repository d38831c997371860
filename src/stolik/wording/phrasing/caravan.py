"""Caravan's events and moves."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from stolik.core.options import Rules
from stolik.core.view import View
from stolik.wording.teller import Teller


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
            owner, caravan, _ = _parts(event["on"])
            whose = "own" if owner == event["seat"] else "your" if owner == teller.you else "other"
            return teller.tell("caravan-event-figure", event, whose=whose, on=caravan)
        case kind:
            return teller.tell(f"caravan-event-{kind}", event)


def move(teller: Teller, verb: str, facts: Mapping[str, Any], view: View | None) -> str:
    if verb == "play" and facts["on"] is None:
        return teller.tell("caravan-move-pick", facts)
    if verb == "play" and len(facts["on"]) > 1:
        owner, caravan, place = _parts(facts["on"])
        if view is not None:
            return _figure_as_seen(teller, facts, view)
        return teller.tell("caravan-move-figure", facts, on=f"{owner}{caravan}", place=place)
    return teller.tell(f"caravan-move-{verb}", facts)


def _figure_as_seen(teller: Teller, facts: Mapping[str, Any], view: View) -> str:
    """Names the card that the figure goes on, or its place if the caravan has two such cards."""
    owner, caravan, place = _parts(facts["on"])
    line = view.state()["lines"][owner - 1]["ABC".index(caravan)]
    numbers = [stack[0] for stack in line["cards"]]
    card = numbers[place - 1]
    return teller.tell(
        "caravan-move-figure-seen",
        facts,
        on=caravan,
        whose="your" if owner == view.seat else "other",
        card=card,
        place=place,
        copies=numbers.count(card),
    )


def _parts(target: str) -> tuple[int, str, int]:
    """The seat, caravan and place of a target such as `2B3`."""
    return int(target[0]), target[1], int(target[2:])


def rule_facts(rules: Rules) -> dict[str, object]:
    return {}
