"""What may be said for a Caravan move."""

from __future__ import annotations

from stolik.coach.caravan.prospect import CaravanProspect, made
from stolik.coach.grounds import Grounds
from stolik.core.cards import CARD_NAMES, JOKER, NO_CARD, QUEEN, has, lowest, rank_of
from stolik.core.events import NOBODY
from stolik.core.reason import Reason
from stolik.core.refusal import Fact
from stolik.games.caravan.cards import (
    CARAVANS,
    FIGURES,
    HIGHEST_BID,
    LETTERS,
    LOWEST_BID,
    NUMBERS,
    bid_of,
    worth,
)
from stolik.games.caravan.numbers import accepted_by


def _wins(this: CaravanProspect) -> Reason | None:
    return Reason("wins") if this.winner == this.seat else None


def _avoids_loss(this: CaravanProspect) -> Reason | None:
    rival = this.rival
    if this.winner != NOBODY or rival.winner != this.opponent:
        return None
    facts: dict[str, Fact] = {"instead": str(rival.move), "seat": this.opponent + 1}
    sales = rival.sales(this.seat)
    if sales and rival.after.winner_by_sales() == this.opponent and this.before.options.all_three:
        return Reason("third-sale-loses", {**facts, "on": LETTERS[sales[0]]})
    return Reason("avoids-loss", facts)


def _stops_win(this: CaravanProspect) -> Reason | None:
    reply = this.rival.losing_reply
    if reply is None or this.winner != NOBODY or this.losing_reply is not None:
        return None
    facts: dict[str, Fact] = {"instead": str(this.rival.move), "card": CARD_NAMES[reply.card]}
    return Reason("stops-win", {**facts, "seat": this.opponent + 1})


def _sells(this: CaravanProspect) -> Reason | None:
    for caravan in this.sales(this.seat):
        facts = _caravan(this, this.seat, caravan)
        opposite = this.after.own_line(this.opponent, caravan)
        if opposite.in_range():
            return Reason("outbids", {**facts, "bid": opposite.value})
        return Reason("sells", facts)
    return None


def _overloads(this: CaravanProspect) -> Reason | None:
    for caravan, old, new in this.values(this.opponent):
        if old <= HIGHEST_BID < new:
            return Reason("overloads", _caravan(this, this.opponent, caravan))
    return None


def _spoils_sale(this: CaravanProspect) -> Reason | None:
    for caravan in this.lost_sales(this.opponent):
        return Reason("spoils-sale", _caravan(this, this.opponent, caravan))
    return None


def _sets_back(this: CaravanProspect) -> Reason | None:
    for caravan, old, new in this.values(this.opponent):
        if new < old <= HIGHEST_BID:
            return Reason("sets-back", {**_caravan(this, this.opponent, caravan), "old": old})
    return None


def _threatens_win(this: CaravanProspect) -> Reason | None:
    for play, table in this.follow_ups:
        if table.winner_by_sales() == this.seat:
            return Reason("threatens-win", {"card": CARD_NAMES[play.card]})
    return None


def _prepares_sale(this: CaravanProspect) -> Reason | None:
    after = this.after
    for caravan, _, _ in this.values(this.seat):
        for play, table in this.follow_ups:
            sells = table.seller(caravan) == this.seat != after.seller(caravan)
            if sells and table.winner_by_sales() != this.opponent:
                facts = _caravan(this, this.seat, caravan)
                total = table.own_line(this.seat, caravan).value
                return Reason(
                    "prepares-sale", {**facts, "card": CARD_NAMES[play.card], "total": total}
                )
    return None


def _unloads(this: CaravanProspect) -> Reason | None:
    for caravan, old, new in this.values(this.seat):
        if new <= HIGHEST_BID < old:
            return Reason("unloads", {**_caravan(this, this.seat, caravan), "old": old})
    return None


def _avoids_overload(this: CaravanProspect) -> Reason | None:
    rival = this.rival
    for caravan, old, new in rival.values(this.seat):
        if max(old, this.after.own_line(this.seat, caravan).value) <= HIGHEST_BID < new:
            facts = _caravan(rival, this.seat, caravan)
            return Reason(
                "avoids-overload", this.unlike_rival({**facts, "card": CARD_NAMES[rival.move.card]})
            )
    return None


def _raises_bid(this: CaravanProspect) -> Reason | None:
    for caravan, old, new in this.values(this.seat):
        if old < new and bid_of(new):
            return Reason("raises-bid", {**_caravan(this, this.seat, caravan), "old": old})
    return None


def _grows(this: CaravanProspect) -> Reason | None:
    gain, caravan = _growth(this)
    if gain < max(_growth(this.rival)[0], 1):
        return None
    lacking = LOWEST_BID - this.after.own_line(this.seat, caravan).value
    return Reason("grows", {**_caravan(this, this.seat, caravan), "count": lacking})


def _growth(this: CaravanProspect) -> tuple[int, int]:
    """What the move adds to an own caravan that stays short of a bid, and which one that is."""
    gains = [(new - old, c) for c, old, new in this.values(this.seat) if new < LOWEST_BID]
    return max(gains, default=(0, 0))


def _keeps_follower(this: CaravanProspect) -> Reason | None:
    """The rival's number card is kept, and can follow this one."""
    move, card = this.move, this.rival.move.card
    if not (this.lays_number and this.rival.lays_number):
        return None
    line = this.after.own_line(this.seat, move.line)
    if has(accepted_by(this.after, line), card) and line.value + worth(card) <= HIGHEST_BID:
        return Reason("keeps-follower", {"card": CARD_NAMES[card], "on": LETTERS[move.line]})
    return None


def _makes_way(this: CaravanProspect) -> Reason | None:
    """A queen, a removal or a fresh start lets a card in hand onto an own caravan."""
    if this.lays_number:
        return None
    for caravan in range(CARAVANS):
        old = accepted_by(this.before, this.before.own_line(this.seat, caravan))
        new = accepted_by(this.after, this.after.own_line(this.seat, caravan))
        if cards := this.kept.mask & new & ~old:
            return Reason("makes-way", {"on": LETTERS[caravan], "card": CARD_NAMES[lowest(cards)]})
    return None


def _keeps_figure(this: CaravanProspect) -> Reason | None:
    card = this.rival.move.card
    if card == NO_CARD or not has(FIGURES, card) or rank_of(card) == QUEEN:
        return None
    if this.move.card != NO_CARD and rank_of(this.move.card) == rank_of(card):
        return None
    figure = "joker" if card == JOKER else CARD_NAMES[card][0]
    return Reason("keeps-figure", this.unlike_rival({"card": CARD_NAMES[card], "figure": figure}))


def _drops_useless(this: CaravanProspect) -> Reason | None:
    card = this.move.card
    if this.move.verb != "discard" or not this.seat_state.stock.size:
        return None
    if rank_of(card) == QUEEN:
        return Reason("drops-queen", {"card": CARD_NAMES[card]})
    if not has(NUMBERS, card):
        return None
    for play in this.seat_state.plays(card):
        if made(this.before, this.seat, play).own_line(this.seat, play.line).value <= HIGHEST_BID:
            return None
    return Reason("drops-useless", {"card": CARD_NAMES[card], "most": HIGHEST_BID})


def _caravan(this: CaravanProspect, seat: int, caravan: int) -> dict[str, Fact]:
    """One of the seat's caravans, as it is after the move."""
    value = this.after.own_line(seat, caravan).exact_value()
    return {"seat": seat + 1, "on": LETTERS[caravan], "value": value, "most": HIGHEST_BID}


GROUNDS = Grounds(
    CaravanProspect,
    decisive=(_wins,),
    others=(
        _avoids_loss,
        _stops_win,
        _sells,
        _overloads,
        _spoils_sale,
        _threatens_win,
        _avoids_overload,
        _unloads,
        _prepares_sale,
        _sets_back,
        _raises_bid,
        _drops_useless,
        _grows,
        _keeps_follower,
        _makes_way,
        _keeps_figure,
    ),
)
