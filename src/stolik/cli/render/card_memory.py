"""Card memory, in a few lines under the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from stolik import View
from stolik.cli.render.renderer import Renderer, grid, in_order
from stolik.cli.screen import plain
from stolik.coach.memory import Pack, card_memory
from stolik.wording import SUIT_SYMBOLS

_JOKER = "JK"


def memory_lines(renderer: Renderer, view: View) -> Table:
    memory, say = card_memory(view), renderer.screen.say
    rows = grid()
    rows.add_column(style="cyan", no_wrap=True)
    for pack in memory["packs"]:
        owner = pack["seat"]
        label = (
            say("memory-gone-from", player=renderer.name(owner)) if owner else say("memory-gone")
        )
        rows.add_row(plain(label), _gone(renderer, pack))
    for known in memory["known"]:
        held = " ".join(map(renderer.words.card, in_order(known["cards"])))
        rows.add_row(plain(say("memory-holds", player=renderer.name(known["seat"]))), plain(held))
    return rows


def _gone(renderer: Renderer, pack: Pack) -> RenderableType:
    if pack["copies"] and not renderer.suits_matter:
        return _by_rank(renderer, pack["gone"], pack["copies"])
    return _by_suit(renderer, pack["gone"])


def _by_suit(renderer: Renderer, gone: list[str]) -> Text:
    groups = [
        Text.assemble(plain(symbol, "bold"), " ", " ".join(ranks))
        for suit, symbol in SUIT_SYMBOLS.items()
        if (ranks := [renderer.words.rank(_rank(card)) for card in gone if card.endswith(suit)])
    ]
    groups += [plain(renderer.words.card(card)) for card in gone if card == _JOKER]
    return Text("   ").join(groups) or Text("–")


def _by_rank(renderer: Renderer, gone: list[str], copies: Mapping[str, int]) -> Table:
    """Under each rank, how many of how many."""
    seen, whole = Counter(map(_rank, gone)), Counter(map(_rank, Counter(copies).elements()))
    ranks = grid(1)
    ranks.add_row(*(Text(renderer.words.rank(rank), "bold", justify="center") for rank in whole))
    ranks.add_row(*(Text(f"{seen[r]}/{whole[r]}", "" if seen[r] else "dim") for r in whole))
    return ranks


def _rank(card: str) -> str:
    return card if card == _JOKER else card[:-1]
