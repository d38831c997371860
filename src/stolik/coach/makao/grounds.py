"""What may be said for a Makao move."""

from __future__ import annotations

from stolik.bots.makao.heuristic import FEW_CARDS
from stolik.coach.grounds import Grounds
from stolik.coach.makao.prospect import MakaoProspect
from stolik.core.cards import (
    ACE,
    CARD_NAMES,
    JACK,
    JOKER,
    JOKER_MASK,
    NO_CARD,
    QUEEN,
    RANK_NAMES,
    SUIT_NAMES,
    has,
    lowest,
    names,
    rank_mask,
    rank_of,
    suit_mask,
    suit_of,
)
from stolik.core.reason import Reason
from stolik.core.refusal import Fact
from stolik.games.makao.attacks import attacked_by
from stolik.games.makao.cards import ATTACKERS, NO_ASK, PLAIN, SUIT_ASK, ask_name
from stolik.games.makao.going_out import CALL_PENALTY

# A longer play than this is too much to take in from one sentence.
_LONGEST_PLAN = 4


def _pulls_back(this: MakaoProspect) -> Reason | None:
    if this.attack and this.target == this.table.leaver:
        return Reason("pulls-back", _blow(this))
    return None


def _goes_out(this: MakaoProspect) -> Reason | None:
    if this.kept.size or not this.move.cards:
        return None
    if this.table.options.pull_back or this.table.places.size:
        return Reason("empties-hand")
    return Reason("wins")


def _has_no_play(this: MakaoProspect) -> Reason | None:
    table = this.table
    if this.move.verb not in ("draw", "pass", "wait") or len(this.seat_state.actions()) > 1:
        return None
    duties = {
        "drawn": table.has_drawn,
        "attack": table.attack,
        "four": table.fours,
        "demand": table.demand != NO_ASK,
    }
    facing = next((duty for duty, holds in duties.items() if holds), "card")
    return Reason("no-play", {"facing": facing, "top": CARD_NAMES[table.top()]})


def _calls(this: MakaoProspect) -> Reason | None:
    if this.move.verb == "catch":
        return Reason("catches", {"seat": this.move.target, "count": CALL_PENALTY})
    rival_forgets = this.rival.must_call and not this.rival.move.call
    if this.move.verb == "makao" or (this.move.call and rival_forgets):
        return Reason("calls", {"count": CALL_PENALTY})
    return None


def _defends(this: MakaoProspect) -> Reason | None:
    table = this.table
    if this.cancels:
        return Reason("cancels", {"count": table.owed()})
    if table.attack and this.attack:
        return Reason("passes-attack", {"owed": table.owed(), **_blow(this)})
    if table.fours and this.fours:
        return Reason("passes-wait", _blow(this))
    return None


def _stops_leader(this: MakaoProspect) -> Reason | None:
    if not (this.attack or this.fours):
        return None
    held = this.table.hand_sizes[this.target]
    if not 0 < held <= FEW_CARDS:
        return None
    return Reason("stops-leader", {"held": held, **_blow(this)})


def _attacks(this: MakaoProspect) -> Reason | None:
    return Reason("attacks", _blow(this)) if this.attack or this.fours else None


def _blow(this: MakaoProspect) -> dict[str, Fact]:
    blow = "attack" if this.attack else "wait"
    return {"seat": this.target + 1, "blow": blow, "count": this.attack or this.fours}


def _cannot_be_answered(this: MakaoProspect) -> Reason | None:
    # A saving card could be drawn from the reshuffled pile.
    reshuffle_saves = this.table.options.drawn_saves and this.table.stock_size <= this.draws
    if this.attack and not reshuffle_saves and this.is_unanswerable(this.top):
        return Reason("unanswerable", _blow(this))
    return None


def _prepares_finish(this: MakaoProspect) -> Reason | None:
    kept = this.kept
    is_short = 0 < kept.size <= _LONGEST_PLAN
    if this.move.cards and not this.draws and is_short and this.keeps_one_play:
        return Reason("one-play-left", {"cards": names(kept.to_list()), "count": kept.size})
    return None


def _asks_for_own(this: MakaoProspect) -> Reason | None:
    count = this.holds_asked()
    if count < max(this.rival.holds_asked(), 1):
        return None
    asked = ask_name(this.move.ask) or ""
    asks = "suit" if this.move.ask >= SUIT_ASK else "rank"
    return Reason("asks-for-own", {"asks": asks, asks: asked, "count": count})


def _sheds_more(this: MakaoProspect) -> Reason | None:
    count = len(this.move.cards)
    if count >= max(len(this.rival.move.cards), 2):
        return Reason("sheds-several", {"count": count})
    return None


def _keeps_joker(this: MakaoProspect) -> Reason | None:
    return Reason("keeps-joker", this.unlike_rival({})) if this.saved(JOKER_MASK) else None


def _keeps_weapon(this: MakaoProspect) -> Reason | None:
    held = this.table.hand_sizes[this.next_seat]
    for card in this.saved(ATTACKERS):
        if this.is_unanswerable(card):
            return Reason("keeps-unanswerable", this.unlike_rival({"card": CARD_NAMES[card]}))
        target = attacked_by(this.table, this.seat_state.seat, card)
        if target == this.next_seat and 0 < held <= FEW_CARDS and not (this.attack or this.fours):
            facts: dict[str, Fact] = {"card": CARD_NAMES[card], "seat": target + 1, "held": held}
            return Reason("keeps-attack", this.unlike_rival(facts))
    return None


def _keeps_action_card(this: MakaoProspect) -> Reason | None:
    queens = rank_mask(QUEEN)
    queens_are_free = this.table.options.matches[lowest(PLAIN)] & queens == queens
    uses = {
        "attack": ATTACKERS,
        "wait": rank_mask(4),
        "suit": rank_mask(ACE),
        "rank": rank_mask(JACK),
        "fit": queens if queens_are_free else 0,
    }
    for use, cards in uses.items():
        if this.kept.count(cards) > this.rival.kept.count(cards):
            return Reason(
                "keeps-action",
                this.unlike_rival({"card": CARD_NAMES[this.saved(cards)[0]], "use": use}),
            )
    return None


def _keeps_set(this: MakaoProspect) -> Reason | None:
    fewest = 2 if this.table.options.pairs else 3
    for rank in RANK_NAMES:
        count = this.kept.count(rank_mask(rank))
        if count >= fewest and 0 < this.rival.kept.count(rank_mask(rank)) < count:
            cards = [card for card in this.kept.to_list() if rank_of(card) == rank]
            return Reason("keeps-set", this.unlike_rival({"cards": names(cards)}))
    return None


def _leads_lacked_suit(this: MakaoProspect) -> Reason | None:
    suit = this.suit_to_follow()
    top = NO_CARD if suit is None else this.top_when_next_drew()
    if top == NO_CARD or suit_of(top) != suit:
        return None
    facts: dict[str, Fact] = {"top": CARD_NAMES[top], "suit": SUIT_NAMES[suit_of(top)]}
    return Reason("next-drew", {"seat": this.next_seat + 1, **facts})


def _stays_in_suit(this: MakaoProspect) -> Reason | None:
    count = this.holds_suit()
    if this.move.ask != NO_ASK or count < max(this.rival.holds_suit(), 1):
        return None
    return Reason("stays-in-suit", {"suit": SUIT_NAMES[suit_of(this.top)], "count": count})


def _sheds_loner(this: MakaoProspect) -> Reason | None:
    top = this.top
    if len(this.move.cards) != 1 or this.move.cards[0] >= JOKER or not has(PLAIN, top):
        return None
    if this.kept.mask & (suit_mask(suit_of(top)) | rank_mask(rank_of(top))):
        return None
    return Reason("sheds-loner", {"card": CARD_NAMES[top]})


def _plays_on(this: MakaoProspect) -> Reason | None:
    if this.move.cards and not this.draws and this.rival.move.verb in ("draw", "pass"):
        return Reason("plays-on", {"count": this.kept.size})
    return None


GROUNDS = Grounds(
    MakaoProspect,
    decisive=(_pulls_back, _goes_out, _has_no_play),
    others=(
        _calls,
        _defends,
        _stops_leader,
        _cannot_be_answered,
        _prepares_finish,
        _sheds_more,
        _keeps_joker,
        _keeps_weapon,
        _asks_for_own,
        _keeps_set,
        _keeps_action_card,
        _attacks,
        _leads_lacked_suit,
        _stays_in_suit,
        _sheds_loner,
    ),
    plain=(_plays_on,),
)
