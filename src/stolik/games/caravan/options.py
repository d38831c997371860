"""Caravan's options and presets."""

from stolik.core.options import Option, Rulebook

RULEBOOK = Rulebook(
    game="caravan",
    players=range(2, 3),
    options=(
        Option.of("decks", "30 open", "decks", common=True),
        Option.of("suit", "last either", "numbers"),
        Option.of("queen", "any last", "queens", common=True),
        Option.of("queen-suit", "on off", "queens"),
        Option.of("joker-target", "goes stays", "figures", common=True),
        Option.of("max-numbers", "none 7", "numbers"),
        Option.of("max-figures", "none 3", "figures"),
        Option.of("win", "two all-three", "end", common=True),
    ),
    topics=("decks", "numbers", "queens", "figures", "end"),
    presets={
        "basic": {},
        "new-vegas": {
            "decks": "open",
            "queen": "last",
            "joker-target": "stays",
            "max-numbers": "7",
            "max-figures": "3",
            "win": "all-three",
        },
    },
)
