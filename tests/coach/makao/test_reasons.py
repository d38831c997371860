import pytest

from reasoning import Case, check_case, check_every_kind_has_a_case_and_words


def at(hand, pile, rest, other="6C 7C 9C", rules="popular"):
    return f"rules: {rules}; hand 1: {hand}; hand 2: {other}; pile: {pile}; stock: 10C 10D; {rest}"


def after(move, hand, pile, rest, rules="popular"):
    """Ola makes a move first."""
    card = move.split()[0]
    return at(hand, pile, f"turn: 2; 2: play {move} {rest}", f"{card} 6C 7C 9C", rules)


CASES = [
    Case(
        "wins",
        at("8H", "5H", "? play 8H | draw"),
        ("popular", "basic"),
        "This empties your hand and wins the game.",
    ),
    Case(
        "empties-hand",
        at("8H 8S", "5H", "? play 8H 8S", rules="basic"),
        ("hand 1:", "hand 1: 5D 6D"),
        "This empties your hand.",
    ),
    Case(
        "pulls-back",
        at("KS 5D 6D", "5S", "turn: 2; 2: play 8S ? play KS", "8S", "basic"),
        ("hand 2:", "hand 2: 6C 7C"),
        "Ola is about to go out, but K♠ strikes backwards for 5 cards.",
    ),
    Case(
        "no-play",
        at("8S 9D", "5H", "? draw"),
        ("8S", "8H"),
        "None of your cards can be played on 5♥, so you must draw.",
    ),
    Case(
        "no-play",
        after("2H", "8H 3S", "5H", "? draw"),
        ("3S", "3H"),
        "You cannot answer the attack of 2♥, so you must draw.",
    ),
    Case(
        "no-play",
        after("4H", "8H 3S", "5H", "? wait"),
        ("3S", "4S"),
        "You cannot answer the four, so you must wait.",
    ),
    Case(
        "no-play",
        after("JH ask 9", "8H 3S", "5H", "? draw"),
        ("3S", "9S"),
        "You cannot meet the demand, so you must draw.",
    ),
    Case(
        "no-play",
        at("8H 9D", "5H", "1: draw ? pass"),
        ("10C", "10H"),
        "The draw gave you nothing that you can play, so pass.",
    ),
    Case(
        "calls",
        at("8H 9D", "5H", "? play 8H makao | play 8H"),
        ("popular", "popular call=auto"),
        "Call “Makao” on your last card: silence can cost you 5 cards.",
    ),
    Case(
        "catches",
        at("8S 9D", "5H", "turn: 2; 2: play 8H ? catch 2", "8H 6C"),
        (" ? catch 2", " makao ? draw"),
        "Ola has not called “Makao”: the penalty is 5 cards.",
    ),
    Case(
        "cancels",
        after("KH", "QH KS 8S", "5H", "? play QH | draw", "basic"),
        ("play QH", "play KS"),
        "This cancels the attack, so you do not draw 5 cards.",
    ),
    Case(
        "passes-attack",
        after("2H", "3H 8S 9D", "5H", "? play 3H | draw"),
        ("play 2H", "play 2H; 1: draw; 1: pass; 2: draw; 2: pass"),
        "Answer instead of drawing 2: Ola then faces a draw of 5 cards.",
    ),
    Case(
        "passes-wait",
        after("4H", "4S 8S 9D", "5H", "? play 4S | wait"),
        ("? play 4S | wait", "? wait | play 4S"),
        "Pass the four on: Ola faces a wait of 2 turns instead of you.",
    ),
    Case(
        "stops-leader",
        at("2H 8H 9D", "5H", "? play 2H | play 8H", "6C"),
        ("6C", "6C 7C 9C"),
        "Ola has only one card, and now faces a draw of 2 cards.",
    ),
    Case(
        "attacks",
        at("4H 8H 9D", "5H", "? play 4H | draw"),
        ("play 4H", "play 8H"),
        "Ola now faces a wait of 1 turn.",
    ),
    Case(
        "unanswerable",
        at("KH KS 9D", "2H 3H 5H", "? play KH | draw"),
        ("popular", "popular jokers=1"),
        "Ola cannot answer this attack for 5 cards: every answer is on the pile or in your hand.",
    ),
    Case(
        "unanswerable",
        at("KH KS 9D", "2H 3H 5H", "? play KH | draw"),
        ("10C 10D", ""),
        "Ola cannot answer this attack for 5 cards: every answer is on the pile or in your hand.",
    ),
    Case(
        "one-play-left",
        at("8H 9D 9S", "5H", "? play 8H | draw"),
        ("popular", "popular pairs=off"),
        "This leaves you 9♦ 9♠, which can all go in one play.",
    ),
    Case(
        "sheds-several",
        at("8H 8S 9D 6S", "5H", "? play 8H 8S | play 8H"),
        ("play 8H 8S", "draw"),
        "This gets rid of 2 cards at once.",
    ),
    Case(
        "keeps-joker",
        at("8H JK 9D 6S", "5H", "? play 8H | play JK=7H", rules="popular jokers=1"),
        ("play JK=7H", "draw"),
        "Unlike “play JK=7♥”, this keeps the joker: it can be any card when you need one most.",
    ),
    Case(
        "keeps-unanswerable",
        at("2H 8H 9D", "2C 2D 2S 3H KH 5H", "? play 8H | play 2H"),
        ("popular", "popular decks=2"),
        "Unlike “play 2♥”, this keeps 2♥: nobody else holds an answer to it now.",
    ),
    Case(
        "keeps-attack",
        at("2H 8H 9D", "5H", "? play 8H | play 2H", "6C"),
        ("6C", "6C 7C 9C"),
        "Unlike “play 2♥”, this keeps 2♥ to attack with: Ola has only one card.",
    ),
    Case(
        "keeps-action",
        at("QH 8H 9D", "5H", "? play 8H | play QH"),
        ("popular", "popular queen=plain"),
        "Unlike “play Q♥”, this keeps Q♥: it goes on a plain card of any suit.",
    ),
    Case(
        "asks-for-own",
        at("AH 8D 9D", "5H", "? play AH ask D | play AH ask S"),
        ("8D 9D", "8H 9S"),
        "Ask for diamonds: you still hold 2 of them.",
    ),
    Case(
        "keeps-set",
        at("7H 8H 8S 9D", "5H", "? play 7H | play 8H"),
        ("popular", "popular pairs=off"),
        "Unlike “play 8♥”, this keeps 8♥ 8♠ together: they can go in one play.",
    ),
    Case(
        "next-drew",
        at("7H 8H 8S 9H 6D", "5H", "1: play 7H; 2: draw; 2: pass ? play 9H | draw"),
        ("2: draw; 2: pass", "2: play 7C; 1: draw; 1: pass; 2: play 9C makao"),
        "Last turn Ola drew instead of playing on 7♥, and so may have no hearts.",
    ),
    Case(
        "stays-in-suit",
        at("7H 8H 9H 5S", "5H", "? play 7H | play 5S"),
        ("8H 9H", "8D 9D"),
        "This leaves hearts on top, and you hold 2 more of them.",
    ),
    Case(
        "sheds-loner",
        at("7H 8D 9S", "5H", "? play 7H | draw"),
        ("8D", "7D"),
        "Play 7♥ while it fits: no other card of yours shares its suit or rank.",
    ),
    Case(
        "plays-on",
        at("QH 8D 9S", "5H", "? play QH | draw", rules="basic"),
        ("8D 9S", "8D"),
        "Play while you can: it takes you down to 2 cards.",
    ),
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_reason_is_given_only_where_it_is_true(case):
    check_case("makao", case)


def test_every_kind_has_a_case_and_words():
    check_every_kind_has_a_case_and_words("makao", CASES)
