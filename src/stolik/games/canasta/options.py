"""Canasta's options and presets."""

from stolik.core.options import Option, Rulebook

RULEBOOK = Rulebook(
    game="canasta",
    players=range(2, 5),
    options=(
        Option.of("partners", "off on", "deal", common=True),
        Option("cards", ("11", "13", "15"), default="15", topic="deal"),
        Option.of("draw", "1 2", "deal"),
        Option.of("first-black-three", "stays covered", "threes"),
        Option.of("max-wilds", "none 2 3 half fewer", "wilds", common=True),
        Option.of("wild-meld", "on off", "wilds", common=True),
        Option.of("wild-bonus", "2000 1000 700", "wilds"),
        Option.of("canastas", "0 1 2", "end", common=True),
        Option.of("out-bonus", "0 100", "end"),
        Option.of("black-three", "100 5", "threes"),
        Option.of("lone-take", "on off", "pile"),
        Option.of("frozen", "wilds always", "pile", common=True),
        Option.of("minimum", "scale 50 80", "opening", common=True),
        Option.of("opening", "move meld", "opening"),
        Option.of("concealed-opens", "off on", "opening"),
        Option.of("stock-end", "at-once after-turn play-on", "end"),
        Option("target", range(500, 20001), default="5000", topic="end", common=True),
    ),
    topics=("wilds", "pile", "opening", "threes", "deal", "end"),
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
