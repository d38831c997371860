import pytest

from reasoning import Case, check_case, check_every_kind_has_a_case_and_words

TWO_LOST = "2A: 10S+KS 3S, 2B: 9D+KD 4D"


def at(hand, caravans, question, rules="basic"):
    lines = "; ".join(f"caravan {caravan}" for caravan in caravans.split(", "))
    return f"rules: {rules}; hand 1: {hand}; hand 2: 2C 3C; stock 1: 4C; {lines} ? {question}"


CASES = [
    Case(
        "wins",
        at("5H 2D", "1A: 10H+KH 3H, 1B: 10D 8H", "play 5H on B"),
        ("basic", "basic win=all-three"),
        "This wins the game.",
    ),
    Case(
        "avoids-loss",
        at("5H 2D", f"{TWO_LOST}, 1A: 10H+KH 4H", "discard 2D | disband A"),
        ("9D+KD", "9D"),
        "If you disband caravan A, Ola wins at once.",
    ),
    Case(
        "third-sale-loses",
        at("5H 2D", f"{TWO_LOST}, 1C: 10H 8H", "discard 2D | play 5H on C", "new-vegas"),
        ("9D+KD", "9D"),
        "Do not sell caravan C yet: that settles all three pairs, and Ola wins with the other two.",
    ),
    Case(
        "stops-win",
        at("JH 2D", "2A: 10S+KS 3S, 2B: 6D 5D", "play JH on 2A1 | discard 2D"),
        ("6D 5D", "2H"),
        "If you discard 2♦, Ola may win with a card like 10♦; this leaves Ola no winning card.",
    ),
    Case(
        "sells",
        at("5H 2D", "1A: 10H 8H", "play 5H on A | discard 2D"),
        ("10H 8H", "9H 6H"),
        "This sells your caravan A for 23.",
    ),
    Case(
        "outbids",
        at("6H 2D", "1A: 10H 8H, 2A: 10S+KS 3S", "play 6H on A | discard 2D"),
        ("3S", "4S"),
        "Your caravan A outbids the one opposite, 24 to 23.",
    ),
    Case(
        "overloads",
        at("KH 2D", "2A: 10S 7S", "play KH on 2A1 | discard 2D"),
        ("7S", "6S"),
        "This overloads the opposing caravan A: 27 is over 26.",
    ),
    Case(
        "spoils-sale",
        at("JH 2D", "2A: 10S 9S 3S", "play JH on 2A3 | play JH on 2A1"),
        ("10S 9S", "10S+KS 2S"),
        "After this move, Ola no longer has caravan A sold.",
    ),
    Case(
        "sets-back",
        at("JH 2D", "2A: 10S 7S", "play JH on 2A1 | discard 2D"),
        ("10S", "10S+KS"),
        "This cuts the opposing caravan A from 17 to 7.",
    ),
    Case(
        "threatens-win",
        at("8D 5D", "1A: 10H+KH 3H, 1B: 10D", "play 8D on B | discard 8D"),
        ("5D", "2D"),
        "If the table stays as it is after this, your 5♦ wins next turn.",
    ),
    Case(
        "prepares-sale",
        at("8D 5C", "1B: 10D", "play 8D on B | discard 8D"),
        ("8D 5C", "8D 8C"),
        "Your caravan B comes to 18, and your 5♣ can then sell it for 23.",
    ),
    Case(
        "unloads",
        at("5H 2D", "1A: 10H+KH 7H", "disband A | discard 2D"),
        ("7H", "6H"),
        "At 27 your caravan A is too heavy to sell: this lets you start it again.",
    ),
    Case(
        "avoids-overload",
        at("8H 2D", "1A: 10H 9H", "play 2D on B | play 8H on A"),
        ("10H 9H", "9H 7H"),
        "This keeps your caravan A within 26; “play 8♥ on caravan A” would take it to 27.",
    ),
    Case(
        "raises-bid",
        at("2H 9D", "1A: 10H+KH 3H", "play 2H on A | discard 9D"),
        ("3H", "5H"),
        "This raises your caravan A from 23 to 25, high enough to bid.",
    ),
    Case(
        "grows",
        at("8H 2D", "1A: 10H", "play 8H on A | play 2D on A"),
        ("10H", "10H 5H"),
        "Your caravan A comes to 18, 3 short of a bid.",
    ),
    Case(
        "keeps-follower",
        at("4H 9D", "1A: 2S", "play 4H on A | play 9D on A"),
        ("2S", "6S"),
        "Your 9♦ can then follow this card on caravan A.",
    ),
    Case(
        "makes-way",
        at("QH 9D", "1A: 6S 4S", "play QH on 1A2 | discard 9D"),
        ("6S", "2S"),
        "After this your 9♦ fits on caravan A.",
    ),
    Case(
        "keeps-figure",
        at("JH 9D", "1A: 6S", "discard 9D | discard JH"),
        ("discard 9D | discard JH", "discard JH | discard 9D"),
        "Unlike “discard J♥”, this keeps J♥: a jack can remove a card from a sold caravan.",
    ),
    Case(
        "drops-queen",
        at("QH 9D", "1A: 6S", "discard QH | discard 9D"),
        ("stock 1: 4C", "stock 1:"),
        "Swap Q♥ for a new card: a queen changes no caravan's value.",
    ),
    Case(
        "drops-useless",
        at("9D 2D", "1A: 9S, 1B: 6S 4S, 1C: 10H 8D", "discard 9D | discard 2D"),
        ("10H 8D", "8H 7D"),
        "Swap 9♦ for a new card: none of your caravans can take it and stay within 26.",
    ),
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_reason_is_given_only_where_it_is_true(case):
    check_case("caravan", case)


def test_every_kind_has_a_case_and_words():
    check_every_kind_has_a_case_and_words("caravan", CASES)
