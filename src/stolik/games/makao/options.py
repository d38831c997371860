"""Makao's options and presets."""

from stolik.core.cards import JOKER
from stolik.core.options import Option, Rulebook, Rules, once_for_rules
from stolik.games.makao.attacks import answers_to
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.matching import matches_for, runs_after

RULEBOOK = Rulebook(
    game="makao",
    players=range(2, 11),
    options=(
        Option.of("decks", "auto 1 2 3"),
        Option.of("jokers", "0 1 2 3"),
        Option.of("first-card", "any plain"),
        Option.of("pairs", "on off"),
        Option.of("runs", "off steps chain"),
        Option.of("drawn", "keep play saves"),
        Option.of("answers", "suit rank kings"),
        Option.of("queen", "strict wild plain"),
        Option.of("queen-cancels", "on off"),
        Option.of("king-cancels", "off on"),
        Option.of("spade-king", "resume again"),
        Option.of("jack", "round others"),
        Option.of("ace", "next until-met"),
        Option.of("override", "same either"),
        Option.of("call", "strict catch auto"),
        Option.of("last-card", "any plain"),
        Option.of("pull-back", "on off"),
        Option.of("finish", "places first"),
    ),
    presets={
        "basic": {},
        "popular": {
            "first-card": "plain",
            "drawn": "saves",
            "answers": "kings",
            "queen": "wild",
            "queen-cancels": "off",
            "ace": "until-met",
            "call": "catch",
            "pull-back": "off",
        },
    },
)


@once_for_rules
def compile_rules(rules: Rules) -> CompiledRules:
    return CompiledRules(
        rules,
        matches=[matches_for(top, rules["queen"]) for top in range(JOKER)],
        answers=[answers_to(top, rules) for top in range(JOKER)],
        runs=[runs_after(last, rules["runs"]) for last in range(JOKER)],
    )
