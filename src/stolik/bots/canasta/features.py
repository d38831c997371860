"""A world of Canasta at the start of a turn for the judge, in terms that the instinct shares."""

from __future__ import annotations

from stolik.bots.canasta.card_counts import best_rival_of, deal_points
from stolik.bots.canasta.race import describe_race
from stolik.bots.canasta.tally import count, pile_tally, tally_of, tally_of_one, wilds_in
from stolik.bots.features import Features, capped
from stolik.core.native import Seat, i64
from stolik.games.canasta.cards import (
    CANASTA,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    JOKER_KIND,
    POINTS,
    SLOTS,
    SMALLEST_MELD,
    THREE,
    TWO,
    WILD,
    is_natural,
    kind_of,
)
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.melds import Counts
from stolik.games.canasta.opening import minimum_for
from stolik.games.canasta.pile import frozen_for, frozen_for_all
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.scoring import hand_cost


def describe(world: CanastaEngine, seat: Seat, out: Features) -> None:
    table = world.table
    describe_table(table, out)
    _describe_scores(table, table.side_number(seat), out)
    in_pile = pile_tally(table, 0, 1)
    in_stock: i64 = 0
    for place in range(world.stock.size):
        in_stock += tally_of_one(kind_of(world.stock.items[place]))
    _describe_seat(world, seat, in_pile, in_stock, out)
    _describe_seat(world, table.next_after(seat), in_pile, in_stock, out)
    _describe_ranks(world, seat, in_pile, out)
    takes = _takes(table, table.turn, tally_of(world.hands[table.turn]), kind_of(table.pile.top()))
    taking = takes * 14 + pile_level(table)
    out.level(taking, 42)
    out.level(wilds_in(in_stock), 10)
    if table.players > 2:
        _describe_seat(world, (seat - 1) % table.players, in_pile, in_stock, out)
        wait = (seat - table.turn) % table.players
        out.level((wait * 3 + takes) * 4 + pile_level(table) // 4, 48)


def _describe_ranks(world: CanastaEngine, seat: Seat, in_pile: i64, out: Features) -> None:
    """Each rank as it stands between a seat and the next."""
    table = world.table
    following = table.next_after(seat)
    own, other = tally_of(world.hands[seat]), tally_of(world.hands[following])
    ours, theirs = table.side_of(seat).counts, table.side_of(following).counts
    first = out.block(16 * 16 * 2)
    for slot in range(i64(FIRST_NATURAL), SLOTS):
        here = meld_level(ours, slot) * 4 + capped(count(own, slot), 4)
        there = meld_level(theirs, slot) * 4 + capped(count(other, slot), 4)
        out.add(first + (here * 16 + there) * 2 + capped(count(in_pile, slot), 2))


def meld_level(melds: Counts, slot: i64) -> i64:
    """None, short, long, or a canasta."""
    return capped((melds.size(slot) - 1) // 2, 4)


def _describe_scores(table: CanastaPublicState, side: i64, out: Features) -> None:
    ours = table.sides[side].score + deal_points(table, side)
    describe_race(table.options.target, ours, best_rival_of(table, side), out)


def describe_table(table: CanastaPublicState, out: Features) -> None:
    options = table.options
    out.level(pile_level(table) * 2 + (1 if frozen_for_all(table) else 0), 28)
    out.level(table.pile_wilds, 3)
    out.level(table.stock_size if table.stock_size < 6 else 5 + table.stock_size // 5, 21)
    out.level(options.sides - 2, 3)
    out.level(options.canastas, 3)
    out.flag(options.wild_meld)
    out.flag(options.wild_bonus < 2000)
    out.flag(options.always_frozen)
    out.flag(options.draw > 1)
    out.flag(options.black_three > 5)
    out.flag(options.most_wilds > 3)


def pile_level(table: CanastaPublicState) -> i64:
    return capped(table.pile.size if table.pile.size < 6 else 4 + table.pile.size // 3, 14)


def size_level(size: i64) -> i64:
    """Of a hand; there are 18."""
    return capped(size if size < 8 else 4 + size // 2, 18)


def describe_holding(
    options: CompiledRules, melds: Counts, held: i64, own: i64, live: i64, out: Features
) -> None:
    """Melds with the tallies of their side's hands, of one of those, and of cards to hope for."""
    wilds = wilds_in(held)
    melded_wilds = melds.wilds[WILD]
    canastas = melds.canastas()
    out.level(canastas, 6)
    out.level(wilds, 9)
    out.level(count(held, THREE), 4)
    out.level(wilds + melded_wilds if options.wild_meld and melded_wilds < CANASTA else i64(0), 8)
    out.level(melded_wilds, 8)
    shapes = out.block(11 * 6)
    hopes = out.block(2 * 8 * 6)
    strays = count(own, THREE)
    pairs: i64 = 0
    nearest: i64 = 0
    for slot in range(i64(FIRST_NATURAL), SLOTS):
        size = melds.size(slot)
        cards = count(held, slot)
        if size + cards == 0:
            continue
        mixed = min(melds.wilds[slot], i64(1))
        shape = (capped(size - 3, 5) * 2 + mixed + 1) if size else i64(0)
        out.add(shapes + shape * 6 + capped(cards, 6))
        if size < CANASTA:
            total = capped(size + cards, 8)
            nearest = max(nearest, total)
            out.add(hopes + (mixed * 8 + total) * 6 + capped(count(live, slot), 6))
        if count(own, slot) >= FEWEST_NATURALS:
            pairs += 1
        if size == 0 and 0 < count(own, slot) < SMALLEST_MELD:
            strays += SMALLEST_MELD - count(own, slot)
    out.level(pairs, 8)
    out.level(nearest + wilds, 12)
    # How far it is from going out: in canastas, and in cards that fit nowhere.
    lacking = capped(options.canastas - canastas, 3)
    if lacking == 1 and nearest + min(wilds, i64(3)) < CANASTA:
        lacking = 2
    out.level(lacking * 12 + capped(strays - wilds_in(own) + 2, 12), 36)


def opening_level(minimum: i64, held: i64) -> i64:
    """How near a hand is to the minimum, by its sets and wild cards; 0 once the side has opened."""
    if not minimum:
        return 0
    points = count(held, TWO) * POINTS[TWO] + count(held, JOKER_KIND) * POINTS[JOKER_KIND]
    for slot in range(i64(FIRST_NATURAL), SLOTS):
        if count(held, slot) >= SMALLEST_MELD:
            points += count(held, slot) * POINTS[slot]
    return 1 + capped((points - minimum + 60) // 20, 7)


def _takes(table: CanastaPublicState, seat: Seat, held: i64, top: i64) -> i64:
    """Whether a seat could take the pile with that on top: no, only with a wild card, or yes."""
    if not is_natural(top):
        return 0
    if count(held, top) >= FEWEST_NATURALS:
        return 2
    if frozen_for(table, seat):
        return 0
    if table.side_of(seat).counts.size(top):
        return 2
    return 1 if count(held, top) and wilds_in(held) else 0


def _describe_seat(
    world: CanastaEngine, seat: Seat, in_pile: i64, in_stock: i64, out: Features
) -> None:
    table = world.table
    options = table.options
    side = table.side_of(seat)
    hand = world.hands[seat]
    own = tally_of(hand)
    held = own
    cost = hand_cost(options, hand)
    following = table.next_after(seat)
    partners_size: i64 = 0
    if options.sides < table.players:
        partners = world.hands[table.next_after(following)]
        held += tally_of(partners)
        cost += hand_cost(options, partners)
        partners_size = partners.size
    describe_holding(options, side.counts, held, own, in_stock, out)
    out.level(minimum_for(options, side) // 30, 5)
    out.level(opening_level(minimum_for(options, side), own), 8)
    out.level(side.red_threes.size + (0 if side.slots else 5), 10)
    out.level(size_level(hand.size), 18)
    out.level(partners_size // 2, 10)
    out.level(cost // 40, 18)
    out.level(cost % 40 // 10, 4)
    # The fight for the pile: what it would bring, and which spare cards are safe to throw.
    gains = out.block(8 * 4)
    theirs = tally_of(world.hands[following])
    safe = count(own, THREE)
    unsafe: i64 = 0
    spare = safe  # with the cards that it would rather keep
    for slot in range(i64(FIRST_NATURAL), SLOTS):
        size = side.counts.size(slot)
        if count(in_pile, slot) and size < CANASTA:
            total = capped(size + count(held, slot), 8)
            out.add(gains + total * 4 + capped(count(in_pile, slot) - 1, 4))
        is_safe = not _takes(table, following, theirs, slot)
        if is_safe:
            spare += count(own, slot)
        if count(own, slot) == 1 and size == 0:
            if is_safe:
                safe += 1
            else:
                unsafe += 1
    out.level(capped(spare, 8) * 4 + pile_level(table) // 4, 32)
    out.level((capped(safe, 4) * 3 + capped(unsafe, 3)) * 4 + pile_level(table) // 4, 48)
