"""Caravan's options and presets."""

from stolik.core.options import Option, Rulebook

RULEBOOK = Rulebook(
    game="caravan",
    players=range(2, 3),
    options=(
        Option.of("decks", "30 open"),
        Option.of("queen", "any last"),
        Option.of("joker-target", "goes stays"),
        Option.of("max-numbers", "none 7"),
        Option.of("max-figures", "none 3"),
        Option.of("win", "two all-three"),
    ),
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
