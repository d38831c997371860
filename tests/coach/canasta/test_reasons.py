import pytest

from reasoning import Case, check_case, check_every_kind_has_a_case_and_words

KINGS = "melds 1: KC KD KS"
SEVENS = f"{KINGS}; melds 2: 7C 7D 7H"


def at(hand, melds, pile, question, other="4S 4H 8S 8D", stock="QC 10C 10D 10H 10S"):
    """Ala begins her turn."""
    hands = f"hand 1: {hand}; hand 2: {other}"
    return f"rules: polish; {hands}; {melds}; pile: {pile}; stock: {stock}; {question}"


def drawn(hand, melds, question, pile="6D", **more):
    """Ala has drawn QC."""
    return at(hand, melds, pile, f"1: draw {question}", **more)


CASES = [
    Case(
        "goes-out",
        drawn("KH KH KS KC", KINGS, "? meld KH KH KS KC"),
        ("hand 1:", "hand 1: 5C"),
        "You can go out in this turn, and Ola loses points for 4 cards in hand.",
    ),
    Case(
        "pile-blocked",
        at("5C 9D", KINGS, "3S", "? draw"),
        ("3S", "6S"),
        "Nobody can take the pile with 3♠ on top, so draw.",
    ),
    Case(
        "pile-needs-pair",
        at("5C KH 9D", KINGS, "2C KS", "? draw"),
        ("2C", "6C"),
        "The pile is frozen, and you have no natural pair of kings, so draw.",
    ),
    Case(
        "pile-needs-pair",
        at("5C 9D JK 6H", "", "9S", "? draw"),
        ("5C", "9C"),
        "Until you have a meld, the pile needs a natural pair of nines, "
        "and you have none, so draw.",
    ),
    Case(
        "pile-fits-nothing",
        at("5C 9D", KINGS, "6S", "? draw"),
        ("5C", "6C"),
        "You have no sixes, in hand or melded, to take the pile with, so draw.",
    ),
    Case(
        "pile-out-of-reach",
        at("9C 9D 5C 6C 7C", "", "9S", "? draw"),
        ("7C", "2C"),
        "You cannot take 9♠ with a legal first meld of 50 points, so draw.",
    ),
    Case(
        "must-take",
        at("5C 9D", KINGS, "KH", "? take", stock="").replace("polish", "classic"),
        ("stock: ", "stock: QC"),
        "The stock is empty and K♥ fits your meld, so you must take the pile.",
    ),
    Case(
        "takes-pile",
        at("5C 9D", KINGS, "6D 7S KH", "? take | draw"),
        ("take | draw", "draw | take"),
        "The pile gives you 3 cards at once.",
    ),
    Case(
        "small-pile",
        at("5C 9D", KINGS, "6D KH", "? draw | take"),
        ("6D", "6D 7S 9S"),
        "The pile has only 2 cards, and a draw shows nobody what you hold.",
    ),
    Case(
        "pile-clogs-hand",
        at("5C KH KS KC", KINGS, "6D 7S 9S KH", "? draw | take"),
        ("| take", "| take KH KS"),
        "Taking the pile would leave you 7 cards to get rid of; a draw keeps your hand smaller.",
    ),
    Case(
        "canasta",
        drawn("2C 5C 6C", "melds 1: KC KD KS KH KH KS", "? meld K: 2C | discard 5C"),
        ("KH KH", "KH"),
        "This completes a canasta of kings, for a bonus of 300.",
    ),
    Case(
        "opens",
        drawn("AC AD AS 5C", "", "? meld AC AD AS | discard 5C"),
        ("pile:", f"{KINGS}; pile:"),
        "These cards make 60 points, and your first meld needs 50.",
    ),
    Case(
        "stock-ending",
        drawn("KH 5C", KINGS, "? meld KH | discard 5C", stock="QC 9S"),
        ("9S", "9S 9D 9H"),
        "The stock has only 1 card left: meld these 10 points before they count against you.",
    ),
    Case(
        "opponent-nearly-out",
        drawn("KH 5C", f"{SEVENS} 7S 7S 7C 7D", "? meld KH | discard 5C", other="4S"),
        ("7S 7S", "7S"),
        "Ola has only 1 card and may go out: meld before your cards count against you.",
    ),
    Case(
        "builds",
        drawn("KH 5C 6C", KINGS, "? meld KH | discard 5C"),
        ("KS", "KS KS KC KD"),
        "Your meld of kings then has 4 cards, 3 short of a canasta.",
    ),
    Case(
        "melds-points",
        drawn("KH 5C 6C", f"{KINGS} KS KC KD KH", "? meld KH | discard 5C"),
        ("meld KH", "discard 6C"),
        "On the table these cards score 10 points; in your hand they count against you.",
    ),
    Case(
        "keeps-wild",
        drawn("2C 5C 6C", KINGS, "? discard 5C | meld K: 2C"),
        (" 10C 10D 10H 10S", ""),
        "Unlike “meld 2♣ (with the kings)”, this keeps 2♣: a wild card "
        "can complete a canasta later.",
    ),
    Case(
        "keeps-pair",
        drawn("9C 9D 5C", KINGS, "? discard 5C | discard 9C", "2C 6D"),
        ("9D", "9D 9H"),
        "Unlike “discard 9♣”, this keeps 9♣ 9♦ in hand: only a natural "
        "pair can take the frozen pile.",
    ),
    Case(
        "keeps-for-meld",
        drawn("KH 5C", KINGS, "? discard 5C | discard KH"),
        ("KC KD KS", "JC JD JS"),
        "This discard spares K♥, which fits your meld of kings.",
    ),
    Case(
        "last-discard",
        drawn("AH 5C", KINGS, "? discard AH | discard 5C", stock="QC"),
        ("AH 5C", "AH 5C 3S"),
        "The deal ends with this discard, and no card of yours costs more than A♥: 20 points.",
    ),
    Case(
        "freezes",
        drawn("2C 5C", SEVENS, "? discard 2C | discard 5C"),
        ("6D", "JK 6D"),
        "2♣ freezes the pile: Ola will need a natural pair to take it, "
        "even for a meld on the table.",
    ),
    Case(
        "blocks",
        drawn("3S 5C", KINGS, "? discard 3S | discard 5C"),
        (" 10C 10D 10H 10S", ""),
        "Ola cannot take the pile with 3♠ on top.",
    ),
    Case(
        "fits-their-meld",
        drawn("7S 5C", SEVENS, "? discard 5C | discard 7S"),
        ("6D", "JK 6D"),
        "This discard is safer than 7♠, with which Ola could take the "
        "pile for the meld of sevens on the table.",
    ),
    Case(
        "known-pair",
        at(
            "9S 5C",
            SEVENS,
            "9C 9D 7S",
            "turn: 2; 2: take; 2: discard 4S; 1: draw ? discard 5C | discard 9S",
        ),
        ("9C 9D", "9C 6D"),
        "This discard is safer than 9♠: Ola holds nines from an earlier "
        "pile, and could take the pile with them.",
    ),
    Case(
        "safe",
        drawn("9S 5C", SEVENS, "? discard 9S | discard 5C", "JK 9C 9C 9D 9D 9H 9H"),
        ("JK", "6D"),
        "9♠ is safe: the cards that you have seen show that Ola cannot take the pile with it.",
    ),
    Case(
        "few-left",
        drawn("9S 5C", SEVENS, "? discard 9S | discard 5C", "9C 9C 9D 9D 6D"),
        ("9C 9C", "9C"),
        "9♠ is a small risk: Ola can hold at most 3 of the eight nines.",
    ),
    Case(
        "next-threw",
        at(
            "4C 5C",
            SEVENS,
            "6D",
            "turn: 2; 2: draw; 2: discard 4S; 1: draw ? discard 4C | discard 5C",
        ),
        ("discard 4S", "discard 8S"),
        "Ola discarded 4♠ earlier, and so may not want fours.",
    ),
    Case(
        "lone-card",
        drawn("5C 9C 9D 9H", KINGS, "? discard 5C | discard 9C"),
        ("KC KD KS", "5D 5H 5S"),
        "You can spare 5♣: you have no other fives, in hand or melded.",
    ),
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_reason_is_given_only_where_it_is_true(case):
    check_case("canasta", case)


def test_every_kind_has_a_case_and_words():
    check_every_kind_has_a_case_and_words("canasta", CASES)
