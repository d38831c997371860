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
        Option.of("decks", "auto 1 2 3", "deck"),
        Option.of("jokers", "0 1 2 3", "deck", common=True),
        Option.of("first-card", "any plain", "deck"),
        Option.of("pairs", "on off", "turn"),
        Option.of("runs", "off steps chain", "turn", common=True),
        Option.of("drawn", "keep play saves", "turn", common=True),
        Option.of("answers", "suit rank kings any all", "attacks", common=True),
        Option.of("queen", "strict wild plain", "queens", common=True),
        Option.of("free-demands", "off ace both", "demands", common=True),
        Option.of("queen-cancels", "on off", "queens", common=True),
        Option.of("king-cancels", "off on", "kings"),
        Option.of("spade-king", "resume again", "kings"),
        Option.of("jack", "round others", "demands"),
        Option.of("ace", "next until-met", "demands"),
        Option.of("override", "same either", "demands"),
        Option.of("call", "strict catch auto", "end", common=True),
        Option.of("last-card", "any plain", "end"),
        Option.of("pull-back", "on off", "kings"),
        Option.of("finish", "places first", "end"),
    ),
    topics=("attacks", "queens", "kings", "demands", "turn", "deck", "end"),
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
        matches=[matches_for(top, rules) for top in range(JOKER)],
        answers=[answers_to(top, rules) for top in range(JOKER)],
        runs=[runs_after(last, rules["runs"]) for last in range(JOKER)],
    )
