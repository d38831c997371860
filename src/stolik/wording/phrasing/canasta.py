"""Canasta's events and moves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from stolik.core.options import Rules
from stolik.core.spelling import read_card
from stolik.core.view import View
from stolik.games.canasta.cards import WILD, is_wild, kind_of, slot_name
from stolik.games.canasta.compiled_rules import compile_rules
from stolik.wording.teller import Teller


def event(teller: Teller, event: Mapping[str, Any]) -> str | None:
    kind = event["kind"]
    message = f"canasta-event-{kind}"
    match kind:
        case "draw" | "position":
            return None
        case "take" if not event["groups"]:  # `took` follows, and says it all
            return None
        case "take" | "meld":
            return teller.tell(message, event, groups=_groups(teller, event["groups"]))
        case "dealt" | "drew":
            return teller.tell(f"event-{kind}", event, what=teller.counted_cards(event))
        case "took" | "turned-up":
            return teller.tell(message, event, top=event["cards"][-1])
        case "canasta":
            return teller.tell(message, event, rank=event["meld"])
        case "went-out":
            return teller.tell(message, event, concealed="yes" if event["concealed"] else "no")
        case "scored":
            return teller.tell(message, event, results=_results(teller, event["sides"]))
        case _:
            return teller.tell(message, event)


def move(teller: Teller, verb: str, facts: Mapping[str, Any], view: View | None) -> str:
    return teller.tell(f"canasta-move-{verb}", facts, groups=_groups(teller, facts["groups"]))


def _groups(teller: Teller, groups: Mapping[str, list[str]]) -> str:
    return ", ".join(
        teller.tell("canasta-group", {}, rank=rank, cards=cards, shows=_shows(rank, cards))
        for rank, cards in groups.items()
    )


def _shows(rank: str, cards: list[str]) -> str:
    """Whether the cards themselves show which meld they are for."""
    if rank == slot_name(WILD):
        return "wild"
    return "nothing" if all(is_wild(kind_of(read_card(card))) for card in cards) else "rank"


def _results(teller: Teller, sheets: Sequence[Mapping[str, Any]]) -> str:
    results = []
    for number, sheet in enumerate(sheets, 1):
        seats = range(number, len(teller.names or ()) + 1, len(sheets))
        players = teller.listing([teller.player(seat) for seat in seats])
        side = players or teller.tell("canasta-side", {}, number=number)
        results.append(teller.tell("canasta-result", sheet, side=side))
    return ", ".join(results)


def rule_facts(rules: Rules) -> dict[str, object]:
    return {"paired": "yes" if compile_rules(rules).sides < rules.players else "no"}
