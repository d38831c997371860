"""A world of Canasta for two sides, at the start of a turn, for the learned evaluation."""

from __future__ import annotations

from stolik.bots.canasta.tally import count, pile_tally, tally_of, tally_of_one
from stolik.bots.features import Features, capped
from stolik.core.native import Seat, i64
from stolik.games.canasta.cards import (
    CANASTA,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    JOKER_KIND,
    SLOTS,
    THREE,
    TWO,
    WILD,
    is_natural,
    kind_of,
)
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.opening import minimum_for
from stolik.games.canasta.pile import frozen_for, frozen_for_all
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.scoring import hand_cost


def describe(world: CanastaEngine, features: Features) -> None:
    table = world.table
    options = table.options
    in_pile = pile_tally(table, 0, 1)
    in_stock: i64 = 0
    for place in range(world.stock.size):
        in_stock += tally_of_one(kind_of(world.stock.items[place]))
    for seat in (table.turn, table.next_after(table.turn)):
        _describe_side(world, seat, in_pile, in_stock, features)
    takes = _takes(table, tally_of(world.hands[table.turn]))
    size = table.pile.size if table.pile.size < 6 else 4 + table.pile.size // 3
    features.level(takes * 14 + capped(size, 14), 42)
    features.flag(frozen_for_all(table))
    features.level(table.pile_wilds, 3)
    features.level(table.stock_size if table.stock_size < 6 else 5 + table.stock_size // 5, 21)
    features.level(count(in_stock, TWO) + count(in_stock, JOKER_KIND), 10)
    features.flag(table.players > 2)
    features.flag(options.wild_meld)
    features.flag(options.draw > 1)
    features.flag(options.black_three > 5)
    features.flag(options.most_wilds > 3)
    features.level(options.canastas, 3)


def _takes(table: CanastaPublicState, held: i64) -> i64:
    """Whether the seat to move could take the pile: no, only with a wild card, or yes."""
    top = kind_of(table.pile.top())
    if not is_natural(top):
        return 0
    if count(held, top) >= FEWEST_NATURALS:
        return 2
    if frozen_for(table, table.turn):
        return 0
    if table.side_of(table.turn).counts.size(top):
        return 2
    return 1 if count(held, top) and count(held, TWO) + count(held, JOKER_KIND) else 0


def _describe_side(
    world: CanastaEngine, seat: Seat, in_pile: i64, in_stock: i64, out: Features
) -> None:
    table = world.table
    options = table.options
    side = table.side_of(seat)
    hand = world.hands[seat]
    own = tally_of(hand)
    held = own
    cost = hand_cost(options, hand)
    partners_size: i64 = 0
    if table.players > 2:
        partners = world.hands[table.next_after(table.next_after(seat))]
        held += tally_of(partners)
        cost += hand_cost(options, partners)
        partners_size = partners.size
    wilds = count(held, TWO) + count(held, JOKER_KIND)
    melded_wilds = side.counts.wilds[WILD]
    out.level(minimum_for(table.options, side) // 30, 5)
    out.level(side.canastas, 6)
    out.level(options.canastas - side.canastas, 3)
    out.level(side.red_threes.size + (0 if side.slots else 5), 10)
    out.level(hand.size if hand.size < 8 else 4 + hand.size // 2, 18)
    out.level(partners_size // 2, 10)
    out.level(cost // 50, 14)
    out.level(wilds, 9)
    out.level(count(held, THREE), 4)
    out.level(wilds + melded_wilds if options.wild_meld and melded_wilds < CANASTA else i64(0), 8)
    out.level(melded_wilds, 8)
    shapes = out.block(11 * 6)
    hopes = out.block(2 * 8 * 5)
    gains = out.block(8 * 4)
    strays = count(own, THREE)
    pairs: i64 = 0
    nearest: i64 = 0
    for slot in range(i64(FIRST_NATURAL), SLOTS):
        size = side.counts.size(slot)
        cards = count(held, slot)
        if size + cards == 0:
            continue
        mixed = min(side.counts.wilds[slot], i64(1))
        shape = (capped(size - 3, 5) * 2 + mixed + 1) if size else i64(0)
        out.add(shapes + shape * 6 + capped(cards, 6))
        if size < CANASTA:
            total = capped(size + cards, 8)
            nearest = max(nearest, total)
            out.add(hopes + (mixed * 8 + total) * 5 + capped(count(in_stock, slot), 5))
            if count(in_pile, slot):
                out.add(gains + total * 4 + capped(count(in_pile, slot) - 1, 4))
        if count(own, slot) >= FEWEST_NATURALS:
            pairs += 1
        if size == 0 and count(own, slot) in (1, 2):
            strays += 3 - count(own, slot)
    out.level(pairs, 8)
    out.level(nearest + wilds, 12)
    out.level(strays - count(own, TWO) - count(own, JOKER_KIND) + 2, 14)
