"""What each game's tests of reasons share."""

import re
from pathlib import Path
from typing import NamedTuple

import stolik
from stolik.coach.general import coach_for, reason_for
from stolik.core.access import log_of, seat_state_of
from stolik.games.registry import find_game_type
from stolik.wording import LANGUAGES, words

SOURCE = Path(stolik.__file__).parent
NAMES = ["Ala", "Ola", "Jan", "Ewa"]


class Case(NamedTuple):
    """A record with `;` between its lines, then `? move | rival`. `change` makes `said` untrue."""

    code: str
    text: str
    change: tuple[str, str]
    said: str

    def __str__(self):
        return self.code


def _asked(game, text):
    record, question = text.replace(";", "\n").split("?")
    view = stolik.read_record(f"game: {game}\n{record}").view(1)
    move, *rivals = moves = [
        find_game_type(view.game).read_move(move.strip()) for move in question.split("|")
    ]
    for legal in moves:
        seat_state_of(view).check(legal)
    return view, move, rivals


def check_case(game, case):
    reason = reason_for(*_asked(game, case.text))
    said = words("en").reason(game, reason, NAMES)
    assert (reason.code, said) == (case.code, case.said), said
    assert words("pl").reason(game, reason, NAMES) != case.said

    assert case.text.count(case.change[0]) == 1
    view, move, rivals = _asked(game, case.text.replace(*case.change))
    reasons = coach_for(game).grounds.reasons(seat_state_of(view), log_of(view), move, rivals)
    assert case.code not in [reason.code for reason in reasons]


def check_every_kind_has_a_case_and_words(game, cases):
    codes = {
        code
        for path in (SOURCE / "coach" / game).glob("*.py")
        for code in re.findall(r'\bReason\(\s*"([\w-]+)"', path.read_text(encoding="utf-8"))
    }
    assert {case.code for case in cases} == codes
    for language in LANGUAGES:
        text = (SOURCE / "wording" / language / f"{game}-reasons.ftl").read_text(encoding="utf-8")
        assert set(re.findall(rf"^{game}-reason-([\w-]+) =", text, re.MULTILINE)) == codes
