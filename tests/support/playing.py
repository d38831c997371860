"""Random games under random rules, for tests that hold over all of them."""

import random
import tomllib
from pathlib import Path

import stolik
from stolik.core.access import seat_state_of
from stolik.core.cards import CARD_NAMES
from stolik.games.registry import game_types

ROOT = Path(__file__).parents[2]
# These have every optional part, and a page in the docs. Other tests take in any installed game.
BUILT_IN = ("makao", "canasta", "caravan")


def cases_of(name):
    folder = ROOT / ("tests/games" if name in BUILT_IN else "examples") / name
    return tomllib.loads((folder / "cases.toml").read_text(encoding="utf-8"))["case"]


def random_rules(name, rng):
    book = game_types()[name].rulebook
    changes = [
        f"{option.name}={500 if option.name == 'target' else rng.choice(option.choices)}"
        for option in book.options
        if rng.random() < 0.6
    ]
    return " ".join([rng.choice(sorted(book.presets)), *changes])


def random_game(name, seed):
    """Consecutive seeds go through every number of players."""
    rng = random.Random(seed)
    counts = game_types()[name].rulebook.players
    decks = ["random", "random"] if game_types()[name].ready_decks() and seed % 2 else None
    players = counts[seed % len(counts)]
    return stolik.new_game(name, players, random_rules(name, rng), seed, decks=decks)


def positions(game, rng, limit):
    """Play on, yielding after each action. Early actions are favoured, so that hands run out."""
    for _ in range(limit):
        if game.over:
            return
        actions = game.actions()
        eager = actions[:-1] if game.name == "makao" and rng.random() < 0.8 else actions
        game.apply(rng.choice(eager or actions))
        yield game


def views_to_move(name, seed, share):
    rng = random.Random(seed)
    for game in positions(random_game(name, seed), rng, 150):
        if not game.over and rng.random() < share:
            yield game.view(game.turn)


def seats(game):
    return [None, *range(1, game.players + 1)]


def reachable_moves(game):
    """Every whole move that actions can build from here. Fails on a dead end."""
    found, seen = set(), set()

    def explore(seat_state):
        actions = seat_state.actions()
        assert actions, f"dead end after {seat_state.draft.move(seat_state.table, seat_state.hand)}"
        for action in actions:
            further = seat_state.fork()
            if move := further.add(action):
                found.add(str(move))
                continue
            begun = str(further.draft.move(further.table, further.hand)), action
            if begun not in seen or game.action_text(action) == "further":
                seen.add(begun)
                explore(further)

    explore(seat_state_of(game.view(game.turn)).afresh())
    return found


def is_legal(game, text):
    try:
        game.copy().play(text)
    except stolik.IllegalMove:
        return False
    return True


def refusal(record, move, seat=None):
    """The code with which `move` is refused at the end of `record`."""
    game = stolik.read_record(record)
    try:
        game.play(move, seat)
    except stolik.StolikError as error:
        return error.code
    return None


def plausible_move(game, rng):
    """A legal move of this or another moment, often with a word changed."""
    words = rng.choice([line[3:] for line in game.record().splitlines() if line[1] == ":"] + ["x"])
    if not game.over and rng.random() < 0.7:
        words = str(rng.choice(game.view(game.turn).moves()))
    words = words.split()
    held = rng.choice(game.state()["hands"]) or CARD_NAMES
    extra = rng.choice([rng.choice(held), rng.choice(CARD_NAMES), "makao", "ask 7", "ask H", "B"])
    words[rng.randrange(1, len(words) + 1) :] = rng.choice([[], [extra], [extra, *words[1:]]])
    return " ".join(words)
