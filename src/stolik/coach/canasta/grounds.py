"""What may be said for a Canasta move. `discards.py` has what concerns the discard."""

from __future__ import annotations

from stolik.coach.canasta import discards
from stolik.coach.canasta.prospect import CanastaProspect
from stolik.coach.grounds import Grounds
from stolik.core.cards import CARD_NAMES, lowest, members, names
from stolik.core.reason import Reason
from stolik.core.refusal import Fact
from stolik.games.canasta.cards import (
    CANASTA,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    SLOTS,
    kind_mask,
    kind_of,
    slot_name,
)
from stolik.games.canasta.going_out import may_go_out
from stolik.games.canasta.moves import DRAW, TAKE
from stolik.games.canasta.opening import minimum_for
from stolik.games.canasta.pile import frozen_for, frozen_for_all, top_is_natural
from stolik.games.canasta.scoring import canasta_bonus

_FEW_CARDS = 3
_SMALL_PILE = 3


def _goes_out(this: CanastaProspect) -> Reason | None:
    plan = this.plan
    if plan is None:
        goes_out = this.kept.size == 0
    else:
        goes_out = plan.left() <= 1 and plan.melds.canastas() >= this.table.options.canastas
    if not goes_out:
        return None
    opponents = this.opponents
    count = sum(this.table.hand_sizes[seat] for seat in opponents)
    return Reason("goes-out", {"count": count, "players": len(opponents), "seat": opponents[0] + 1})


def _cannot_take(this: CanastaProspect) -> Reason | None:
    table = this.table
    if this.move.verb != "draw" or TAKE in this.seat_state.actions():
        return None
    top = table.pile.top()
    facts: dict[str, Fact] = {"top": CARD_NAMES[top]}
    if not top_is_natural(table):
        return Reason("pile-blocked", facts)
    kind = kind_of(top)
    held = this.kept.count(kind_mask(kind))
    if frozen_for(table, this.seat_state.seat) and held < FEWEST_NATURALS:
        whom = "all" if frozen_for_all(table) else "you"
        return Reason("pile-needs-pair", {"rank": slot_name(kind), "whom": whom})
    if not held and not this.side.counts.size(kind):
        return Reason("pile-fits-nothing", {"rank": slot_name(kind)})
    return Reason(
        "pile-out-of-reach", {**facts, "minimum": minimum_for(this.table.options, this.side)}
    )


def _takes_pile(this: CanastaProspect) -> Reason | None:
    if this.move.verb != "take":
        return None
    if DRAW not in this.seat_state.actions():
        return Reason("must-take", {"top": CARD_NAMES[this.table.pile.top()]})
    return Reason("takes-pile", {"count": this.table.pile.size})


def _leaves_pile(this: CanastaProspect) -> Reason | None:
    size, take = this.table.pile.size, this.rival.plan
    if this.move.verb != "draw" or take is None or not this.table.stock_size:
        return None
    if size <= _SMALL_PILE:
        return Reason("small-pile", {"count": size})
    if take.left() > this.kept.size + this.table.options.draw:
        return Reason("pile-clogs-hand", {"count": take.left()})
    return None


def _makes_canasta(this: CanastaProspect) -> Reason | None:
    if this.plan is None:
        return None
    melds = this.plan.melds
    for slot in members(this.plan.touched):
        if this.side.counts.size(slot) < CANASTA <= melds.size(slot):
            points = canasta_bonus(this.table.options, melds, slot)
            return Reason("canasta", {"rank": slot_name(slot), "points": points})
    return None


def _opens(this: CanastaProspect) -> Reason | None:
    plan = this.plan
    if plan is not None and 0 < plan.minimum <= plan.opening_points():
        return Reason("opens", {"points": plan.opening_points(), "minimum": plan.minimum})
    return None


def _melds_in_time(this: CanastaProspect) -> Reason | None:
    table, points = this.table, _melded(this)
    if this.move.verb != "meld" or points < _melded(this.rival):
        return None
    if table.stock_size <= table.players * table.options.draw:
        return Reason("stock-ending", {"count": table.stock_size, "points": points})
    for seat in this.opponents:
        held = table.hand_sizes[seat]
        if held <= _FEW_CARDS and may_go_out(table, seat):
            return Reason("opponent-nearly-out", {"seat": seat + 1, "count": held})
    return None


def _melds_points(this: CanastaProspect) -> Reason | None:
    points = _melded(this)
    if this.move.verb == "meld" and points >= _melded(this.rival):
        return Reason("melds-points", {"points": points})
    return None


def _melded(this: CanastaProspect) -> int:
    return 0 if this.plan is None else this.plan.points


def _builds(this: CanastaProspect) -> Reason | None:
    size, slot = _longest_unfinished(this)
    if size < max(_longest_unfinished(this.rival)[0], 1):
        return None
    return Reason("builds", {"rank": slot_name(slot), "count": size, "lacking": CANASTA - size})


def _longest_unfinished(this: CanastaProspect) -> tuple[int, int]:
    """The size and slot of the meld that the move brings nearest to a canasta."""
    plan = this.plan
    melds = [] if plan is None else [(plan.melds.size(s), s) for s in members(plan.touched)]
    return max((meld for meld in melds if meld[0] < CANASTA), default=(0, 0))


def _keeps_wild(this: CanastaProspect) -> Reason | None:
    wilds, otherwise = this.kept_wilds(), this.rival.kept_wilds()
    if not this.keeps_for_later or wilds.size <= otherwise.size:
        return None
    wilds.remove_held(otherwise.to_list())
    return Reason("keeps-wild", this.unlike_rival({"card": CARD_NAMES[lowest(wilds.mask)]}))


def _keeps_pair(this: CanastaProspect) -> Reason | None:
    if not this.keeps_for_later:
        return None
    for kind in range(FIRST_NATURAL, SLOTS):
        cards = kind_mask(kind)
        is_broken = this.rival.kept.count(cards) < FEWEST_NATURALS <= this.kept.count(cards)
        if is_broken and this.unseen.mask & cards:
            frozen = "yes" if frozen_for_all(this.table) else "no"
            return Reason(
                "keeps-pair",
                this.unlike_rival({"cards": names(this.kept_of(kind)), "frozen": frozen}),
            )
    return None


GROUNDS = Grounds(
    CanastaProspect,
    decisive=(_goes_out, _cannot_take),
    others=(
        _makes_canasta,
        _takes_pile,
        _opens,
        _melds_in_time,
        discards.ends_deal_cheaply,
        discards.blocks_pile,
        discards.withholds_pile,
        discards.is_safe,
        _keeps_wild,
        _builds,
        _leaves_pile,
        discards.keeps_for_meld,
        _keeps_pair,
        discards.follows_next,
        discards.is_less_risky,
        discards.is_spare,
    ),
    plain=(_melds_points,),
)
