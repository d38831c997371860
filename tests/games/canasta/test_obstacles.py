"""A move that can never be finished is refused for what blocks its best completion."""

import itertools
import random

import pytest

import stolik
from playing import random_rules
from stolik.core.access import seat_state_of
from stolik.games.canasta import plan
from stolik.games.canasta.cards import KINDS, SLOTS, THREE, WILD, is_wild
from stolik.games.canasta.obstacles import stage
from stolik.games.registry import find_game_type

# The checks in the order in which a move passes them, each with the codes that name it.
CHECKS = {
    plan.PILE_FROZEN: "pile-frozen pile-frozen-unopened",
    plan.FLAWED_MELD: "top-needs-cards meld-too-short few-naturals many-wilds no-wild-meld "
    "wild-with-threes",
    plan.THREES_TOO_EARLY: "threes-too-early",
    plan.BELOW_MINIMUM: "below-minimum",
    plan.CANNOT_FINISH: "needs-canastas",
    plan.LEGAL: "",
}


def completions(staged):
    """The fault and points of every way to lay more of the hand."""
    held = [kind for kind in range(KINDS) for _ in range(staged.held[kind])]
    slots = [WILD, *(s for s in range(THREE, SLOTS) if staged.held[s] + staged.melds.size(s) > 1)]
    slots += [s for s in range(THREE, SLOTS) if staged.staged[s] and s not in slots]

    def ways(kind):
        places = slots if is_wild(kind) else [kind] * (kind in slots)
        return itertools.combinations_with_replacement([None, *places], held.count(kind))

    kinds = sorted(set(held))
    for choice in itertools.product(*map(ways, kinds)):
        laid = [(s, k) for k, way in zip(kinds, choice, strict=True) for s in way if s is not None]
        for slot, kind in laid:
            staged.stage(slot, kind)
        yield staged.fault(), staged.points
        for slot, kind in laid:
            staged.unstage(slot, kind)


def views_of_dealt_games(count):
    for seed in range(count):
        rng = random.Random(seed)
        game = stolik.new_game("canasta", 2 + seed % 3, random_rules("canasta", rng), seed)
        player = stolik.bot(rng.choice(["easy", "random"]), seed=seed)
        for _ in range(60):
            if game.over:
                break
            view = game.view(game.turn)
            wilds = sum(card[0] == "2" or card == "JK" for card in view.hand)
            if (wilds < 2 and rng.random() < 0.15) or (wilds < 3 and len(view.hand) < 7):
                yield view, rng
            game.play(player.choose(view))


def test_a_refusal_names_what_blocks_the_best_completion():
    met = set()
    for view, rng in views_of_dealt_games(40):
        card = rng.choice(view.hand)
        alike = " ".join(
            [held for held in view.hand if held[:-1] == card[:-1]][: rng.randint(1, 3)]
        )
        for text in [f"meld {alike}"] if view.state()["has_drawn"] else ["take", f"take {alike}"]:
            refusal = view.preview(text)["refusal"]
            if not refusal or not any(
                refusal["code"] in codes.split() for codes in CHECKS.values()
            ):
                continue
            move = find_game_type(view.game).read_move(text, whole=False)
            found = list(
                completions(stage(seat_state_of(view).table, seat_state_of(view).hand, move))
            )
            best = max((fault for fault, _ in found), key=list(CHECKS).index)
            assert refusal["code"] in CHECKS[best].split(), (view.state(), text)
            if best == plan.BELOW_MINIMUM:
                most = max(points for fault, points in found if fault == best)
                assert refusal["facts"]["points"] == most, (view.state(), text)
            met.add(best)
    assert met == set(CHECKS) - {plan.LEGAL}


@pytest.mark.parametrize(
    ("position", "move", "said"),
    [
        (
            "hand 1: 9H 9D 4C 5C 6C",
            "take",
            "50 points, and with all that you could add, this makes only 30.",
        ),
        ("hand 1: KH KS KD 4C 5C\n1: draw", "meld KH KS", "this makes only 30."),
        (
            "melds 1: 8C 8D 8H\nhand 1: 3S 3C 3C 4C 5C\n1: draw",
            "meld 3S",
            "cannot go out with them now.",
        ),
        ("melds 1: 8C 8D 8H\nhand 1: KH KS KD\n1: draw", "meld KH", "Going out needs a canasta"),
        ("melds 1: 8C 8D 8H\nhand 1: 9H 9D 4C", "take", "Going out needs a canasta"),
        ("melds 1: 8C 8D 8H\nhand 1: KH KS 4C 5C\n1: draw", "meld KH", "you have only 2 for it."),
        ("melds 1: 8C 8D 8H\nhand 1: 2C JK 4C 5C", "take", "at least two natural cards."),
    ],
)
def test_the_preview_and_the_move_give_the_real_cause(position, move, said):
    start = "game: canasta\nrules: canastas=1\nhand 2: 4S 5S\npile: 9S\nstock: 7D 7H 7C\n"
    game = stolik.read_record(start + position)
    with pytest.raises(stolik.IllegalMove) as refused:
        game.play(move)
    assert said in refused.value.message
    assert game.view(1).preview(move)["refusal"]["message"] == refused.value.message
