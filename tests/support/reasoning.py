"""What each game's tests of reasons share."""

import re
from pathlib import Path
from typing import NamedTuple

import stolik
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
    move, *rivals = moves = [view._kind.read_move(move.strip()) for move in question.split("|")]
    for legal in moves:
        view._sight.check(legal)
    return view._kind, (view._sight, view._log, move, rivals)


def check_case(game, case):
    kind, question = _asked(game, case.text)
    reason = kind.reason(*question)
    said = words("en").reason(game, reason, NAMES)
    assert (reason.code, said) == (case.code, case.said), said
    assert words("pl").reason(game, reason, NAMES) != case.said

    assert case.text.count(case.change[0]) == 1
    kind, question = _asked(game, case.text.replace(*case.change))
    assert case.code not in [reason.code for reason in kind.grounds.reasons(*question)]


def check_every_kind_has_a_case_and_words(game, cases):
    codes = {
        code
        for path in (SOURCE / "games" / game / "reasons").glob("*.py")
        for code in re.findall(r'\bReason\(\s*"([\w-]+)"', path.read_text(encoding="utf-8"))
    }
    assert {case.code for case in cases} == codes
    for language in LANGUAGES:
        text = (SOURCE / "wording" / language / f"{game}-reasons.ftl").read_text(encoding="utf-8")
        assert set(re.findall(rf"^{game}-reason-([\w-]+) =", text, re.MULTILINE)) == codes
