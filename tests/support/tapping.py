"""Makao positions, and a person's fingers on the table."""

import re

from playwright.sync_api import expect

_RANKS = "2:two 3:three 4:four 5:five 6:six 7:seven 8:eight 9:nine 10:ten"
RANKS = dict(pair.split(":") for pair in f"{_RANKS} J:jack Q:queen K:king A:ace".split())
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
# The corner of a card that its neighbours in the fan leave uncovered.
INDEX = {"x": 11, "y": 22}


def position(*hands, pile="9H", stock="5C 6C 8C 10C 5S 6S 8S 10S", rules="popular", moves=""):
    lines = ["game: makao", f"rules: {rules} decks=3", f"players: {len(hands)}"]
    lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    return "\n".join([*lines, f"pile: {pile}", f"stock: {stock}", "", moves, ""])


def name_of(card):
    return "joker" if card == "JK" else f"{RANKS[card[:-1]]} of {SUITS[card[-1]]}"


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def held(page, card):
    return hand(page).and_(page.get_by_role("button", name=name_of(card))).first


def tap(page, *cards):
    for card in cards:
        held(page, card).click(position=INDEX)


def action(page, name):
    exact = isinstance(name, str)
    return page.locator(".table-actions").get_by_role("button", name=name, exact=exact)


def play(page, *cards):
    tap(page, *cards)
    action(page, "Play").click()


def prompt(page):
    return page.locator(".table-prompt")


def expect_top(page, card):
    expect(page.get_by_role("img", name=f"On the pile: {name_of(card)}")).to_be_visible()


def expect_hand(page, cards):
    """In this order."""
    expect(hand(page)).to_have_count(len(cards.split()))
    for place, card in enumerate(cards.split()):
        expect(hand(page).nth(place)).to_have_accessible_name(re.compile(name_of(card), re.I))
