"""What may be said for a Canasta discard, or against the rival one."""

from __future__ import annotations

from stolik.coach.canasta.prospect import CanastaProspect
from stolik.core.cards import CARD_NAMES, NO_CARD, has, size_of
from stolik.core.reason import Reason
from stolik.core.refusal import Fact
from stolik.games.canasta.cards import (
    CANASTA,
    COPIES,
    is_natural,
    is_wild,
    kind_mask,
    kind_of,
    slot_name,
)
from stolik.games.canasta.pile import frozen_for_all
from stolik.games.canasta.scoring import card_cost


def ends_deal_cheaply(this: CanastaProspect) -> Reason | None:
    if not this.is_last_turn or this.move.verb != "discard":
        return None
    cost = _cost(this, this.move.card)
    if any(_cost(this, card) > cost for card in this.kept.to_list()):
        return None
    return Reason("last-discard", {"card": CARD_NAMES[this.move.card], "points": cost})


def _cost(this: CanastaProspect, card: int) -> int:
    return card_cost(this.table.options, kind_of(card))


def blocks_pile(this: CanastaProspect) -> Reason | None:
    if this.offered == NO_CARD or this.offers_natural:
        return None
    melds = size_of(this.table.side_of(this.next_seat).slots)
    if is_wild(kind_of(this.offered)) and melds and not frozen_for_all(this.table):
        return Reason("freezes", _naming(this))
    return Reason("blocks", _naming(this))


def withholds_pile(this: CanastaProspect) -> Reason | None:
    rival = this.rival
    if rival.sure_take is None or this.sure_take is not None or this.move.verb != "discard":
        return None
    if rival.sure_take:
        return Reason("known-pair", _naming(rival))
    return Reason("fits-their-meld", _naming(rival))


def is_safe(this: CanastaProspect) -> Reason | None:
    if this.offers_natural and not this.next_may_take():
        return Reason("safe", _naming(this))
    return None


def keeps_for_meld(this: CanastaProspect) -> Reason | None:
    card = this.rival.move.card
    if card == NO_CARD or not is_natural(kind := kind_of(card)) or not this.keeps_for_later:
        return None
    is_kept = this.kept.count(kind_mask(kind)) > this.rival.kept.count(kind_mask(kind))
    if is_kept and 0 < this.side.counts.size(kind) < CANASTA:
        return Reason("keeps-for-meld", {"card": CARD_NAMES[card], "rank": slot_name(kind)})
    return None


def follows_next(this: CanastaProspect) -> Reason | None:
    if not this.offers_natural or this.sure_take is not None:
        return None
    for card in this.thrown_by_next():
        if kind_of(card) == kind_of(this.offered):
            return Reason("next-threw", {**_naming(this), "other": CARD_NAMES[card]})
    return None


def is_less_risky(this: CanastaProspect) -> Reason | None:
    if not this.offers_natural or this.sure_take is not None:
        return None
    count, rival = this.most_copies_next_holds(), this.rival
    if count >= COPIES // 2 or (rival.offers_natural and count > rival.most_copies_next_holds()):
        return None
    return Reason("few-left", {**_naming(this), "count": count})


def is_spare(this: CanastaProspect) -> Reason | None:
    card = this.move.card
    if card == NO_CARD or not is_natural(kind := kind_of(card)):
        return None
    if has(this.side.slots, kind) or this.kept_of(kind):
        return None
    return Reason("lone-card", {"card": CARD_NAMES[card], "rank": slot_name(kind)})


def _naming(discard: CanastaProspect) -> dict[str, Fact]:
    """The discard, and the player who could take it."""
    facts: dict[str, Fact] = {"card": CARD_NAMES[discard.offered], "seat": discard.next_seat + 1}
    if discard.offers_natural:
        facts["rank"] = slot_name(kind_of(discard.offered))
    return facts
