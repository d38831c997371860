"""Canasta's options and presets."""

from stolik.core.options import Option, Rulebook

RULEBOOK = Rulebook(
    game="canasta",
    players=range(2, 5),
    options=(
        Option.of("partners", "off on"),
        Option("cards", ("11", "13", "15"), default="15"),
        Option.of("draw", "1 2"),
        Option.of("max-wilds", "none 3 half"),
        Option.of("wild-meld", "on off"),
        Option.of("canastas", "0 1 2"),
        Option.of("out-bonus", "0 100"),
        Option.of("black-three", "100 5"),
        Option.of("lone-take", "on off"),
        Option.of("concealed-opens", "off on"),
        Option.of("stock-end", "at-once after-turn play-on"),
        Option("target", range(500, 20001), default="5000"),
    ),
    presets={
        "basic": {},
        "polish": {
            "partners": "on",
            "max-wilds": "3",
            "canastas": "1",
            "out-bonus": "100",
            "lone-take": "off",
            "stock-end": "after-turn",
        },
        "classic": {
            "partners": "on",
            "cards": {2: "15", 3: "13", 4: "11"},
            "draw": {2: "2", 3: "2", 4: "1"},
            "max-wilds": "3",
            "wild-meld": "off",
            "canastas": {2: "2", 3: "1", 4: "1"},
            "out-bonus": "100",
            "black-three": "5",
            "lone-take": "off",
            "concealed-opens": "on",
            "stock-end": "play-on",
        },
    },
)
