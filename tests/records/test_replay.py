import contextlib
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stolik

MAKAO = "game: makao\nhand 1: 2H 9S 10S\nhand 2: 7S 8S\npile: 5C 6C 7H\nstock: 5D\n"
CANASTA_DEAL = """
game: canasta
hand 1: KS
hand 2: 4S 5S
melds 1: KC KD KH
pile: 6D
stock: 7C 8C
1: draw
1: meld KS
1: discard 7C
"""


def fault(record):
    with pytest.raises(stolik.StolikError) as refusal:
        stolik.read_record(record)
    return refusal.value


@pytest.mark.parametrize(
    ("record", "line", "code", "suggestion"),
    [
        ("", 1, "line-missing", None),
        ("\ngame: makau", 2, "unknown-game", "makao"),
        ("gmae: makao", 1, "unknown-line", "game"),
        (MAKAO + "rules: basic joker=1", 6, "unknown-option", "jokers"),
        (MAKAO + "rules: populra", 6, "unknown-preset", "popular"),
        (MAKAO + "rules: runs=step", 6, "unknown-value", "steps"),
        (MAKAO + "rules: runs=steps runs=chain", 6, "option-twice", None),
        (MAKAO + "trun: 2", 6, "unknown-line", "turn"),
        (MAKAO + "pile: 4C", 6, "line-twice", None),
        (MAKAO + "names: Ala", 6, "names-not-players", None),
        (MAKAO + "1: paly 2H", 6, "unknown-move", "play"),
        (MAKAO + "1: play 2H makoa", 6, "not-a-card", "makao"),
        (MAKAO + "0: draw", 6, "no-such-seat", None),
        (MAKAO + "1: draw\nturn: 2", 7, "start-after-moves", None),
        (MAKAO + "1: play 9S\nnonsense", 6, "no-match", None),
        (MAKAO + "1: play 2H\nshuffle: 5C 6C 7H", 7, "no-shuffle-due", None),
        (MAKAO + "1: play 2H\n2: draw" + "\nshuffle: 5C 6C 7H" * 2, 9, "no-shuffle-due", None),
        (MAKAO + "1: play 2H\n2: draw\nshuffle: 5C 6C", 8, "wrong-shuffle", None),
    ],
)
def test_a_fault_names_its_line_and_cause(record, line, code, suggestion):
    error = fault(record)
    assert (error.line, error.code, error.facts.get("suggestion")) == (line, code, suggestion)


def test_names_survive_a_record():
    names = ("Ala, ma #1 kota\\", "[b]Żaneta:")
    record = stolik.new_game("makao", names=names).record()
    assert stolik.read_record(record).names == names


def test_with_a_seed_a_record_goes_on_by_itself():
    assert stolik.read_record(CANASTA_DEAL).turn is None
    game = stolik.read_record(CANASTA_DEAL, seed=7)
    assert game.turn == 2
    assert stolik.read_record(game.record()).state() == game.state()


RECORDS = [
    case["record"]
    for path in sorted(Path(__file__).parents[1].glob("games/*/cases.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]
PIECES = [*":,=+#\\\n -0123456789", "JK", "wild", "ask", "on", "deck", "9" * 30, "♥", "\0", "²"]


@settings(max_examples=600)
@given(st.sampled_from(RECORDS), st.data())
def test_a_damaged_record_is_read_or_refused_but_never_crashes(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(text)))
        piece = data.draw(st.sampled_from(PIECES) | st.text(max_size=2))
        text = text[:place] + piece + text[place + data.draw(st.integers(0, 6)) :]
    with contextlib.suppress(stolik.StolikError):
        record = stolik.read_record(text).record()
        assert stolik.read_record(record).record() == record
        return
    error = fault(text)
    assert error.line >= 1
    assert error.message != error.code
