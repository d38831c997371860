"""Every lesson, tried with every legal move at every step."""

import copy
import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from playing import BUILT_IN
from stolik.coach.lessons import LEARNER, Attempt, lessons_of
from stolik.core.options import BASIC
from stolik.games.registry import game_types
from stolik.records.replay import read_record

DOCS = Path(__file__).parents[3] / "docs"
ADVICE = {
    "makao": {"plan-ahead", "keep-a-card-that-fits", "count-cards", "save-action-cards", "big-hand"}
}
# Rules that only another preset brings into play.
NOT_IN_BASIC = {"canasta": {13}}
SUITS = str.maketrans("♣♦♥♠", "CDHS")
# What a phone has room for beside the table.
LONGEST_GOAL = 130
LONGEST_TEXT = 200

each_game = pytest.mark.parametrize("game", BUILT_IN)
each_lesson = pytest.mark.parametrize(
    "lesson",
    [lesson for game in BUILT_IN for lesson in lessons_of(game)],
    ids=lambda lesson: f"{lesson.game}-{lesson.name}",
)


def legal_moves(game):
    """All that a player can put together, which is more than `View.moves` lists."""
    view = game.view(LEARNER)
    found, seen, waiting = [], set(), [""]
    while waiting:
        preview = view.preview(waiting.pop())
        if preview["whole"]:
            found.append(preview["move"])
            if preview["effect"].get("call_due"):
                found.append(f"{preview['move']} makao")
        further = sorted({step["move"] for step in preview["next"]} - seen)
        seen.update(further)
        waiting += further
    return found


def tries(attempt):
    """Each step and legal move on every way through the lesson, with the outcome."""
    step = attempt.step
    if step is None:
        return
    moves = legal_moves(attempt.game)
    assert step.answer in moves, f"after {attempt.moves}"
    for move in moves:
        further = copy.copy(attempt)
        further.moves = list(attempt.moves)
        outcome = further.make(move)
        yield step, move, outcome
        if outcome.right:
            yield from tries(further)


def texts(lesson):
    yield from (lesson.title, lesson.intro)
    for step in lesson.steps:
        yield from filter(None, (step.goal, step.wrong, step.done))
        yield from (trap.why for trap in step.traps)


@each_lesson
def test_its_answers_solve_it(lesson):
    attempt = Attempt(lesson, "pl")
    for step in lesson.steps:
        outcome = attempt.make(step.answer)
        assert (outcome.right, outcome.says) == (True, step.done["pl"])
    assert attempt.step is None
    assert 2 <= len(lesson.steps) <= 5
    says_won = re.search(r"[Yy]ou win!", lesson.steps[-1].done["en"])
    assert not says_won or attempt.game.winners == [LEARNER]


@each_lesson
def test_every_try_leads_on_or_is_explained_and_no_pattern_or_text_is_idle(lesson):
    tried = list(tries(Attempt(lesson, "en")))
    for step in lesson.steps:
        outcomes = [(move, outcome) for at, move, outcome in tried if at is step]
        objections = {outcome.says for _, outcome in outcomes if not outcome.right}
        reasons = [step.wrong, *(trap.why for trap in step.traps)]
        assert objections == {reason["en"] for reason in reasons if reason}

        accepted = [move for move, outcome in outcomes if outcome.right]
        rejected = [move for move, outcome in outcomes if not outcome.right]
        for patterns, moves in (step.right, accepted), *((t.moves, rejected) for t in step.traps):
            for pattern in patterns:
                assert any(fnmatchcase(move, pattern) for move in moves), pattern


@each_lesson
def test_its_texts_are_short_in_both_languages_and_name_only_its_cards(lesson):
    for text in texts(lesson):
        assert set(text) == {"en", "pl"}
        assert text["en"] != text["pl"]
        assert all(0 < len(words) <= LONGEST_TEXT for words in text.values()), text
        english, polish = (
            {card.translate(SUITS) for card in re.findall(r"\w+[♣♦♥♠]", text[language])}
            for language in ("en", "pl")
        )
        assert english == polish
        assert english <= set(re.findall(r"\w+", lesson.record))
    for step in lesson.steps:
        assert max(map(len, step.goal.values())) <= LONGEST_GOAL, step.goal


@each_game
def test_every_rule_of_basic_is_taught_first_and_then_what_each_preset_changes(game):
    book, lessons = game_types()[game].rulebook, lessons_of(game)
    assert len({lesson.name for lesson in lessons}) == len(lessons)
    presets = [str(read_record(lesson.record).rules) for lesson in lessons]
    assert presets == sorted(presets, key=list(book.presets).index)
    assert set(presets) == set(book.presets)

    page = (DOCS / f"{game}.md").read_text(encoding="utf-8")
    rules = {int(number) for number in re.findall(r"^(\d+)\. ", page, re.MULTILINE)}
    in_basic = {topic for lesson in lessons[: presets.count(BASIC)] for topic in lesson.teaches}
    assert in_basic == (rules - NOT_IN_BASIC.get(game, set())) | ADVICE.get(game, set())

    changed = {
        option
        for preset in book.presets
        for players in book.players
        for option, value in book.preset_values(preset, players).items()
        if value != book.preset_values(BASIC, players)[option]
    }
    later = {topic for lesson in lessons[presets.count(BASIC) :] for topic in lesson.teaches}
    assert later == changed | NOT_IN_BASIC.get(game, set())
