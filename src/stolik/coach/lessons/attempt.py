"""Playing a lesson through."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from stolik.coach.lessons.lesson import LEARNER, Lesson, Step
from stolik.core.access import set_names
from stolik.core.game import Game
from stolik.core.refusal import IllegalMove
from stolik.games.registry import find_game_type
from stolik.records.replay import Replay, read_record
from stolik.wording import words

# The lessons' texts speak of the other seats by these names.
OTHERS = ("Ola", "Marek", "Ewa")


@dataclass(frozen=True)
class Outcome:
    """`positions` are the game after the learner's move and, if it was right, after each reply."""

    right: bool
    says: str
    positions: list[Game]


class Attempt:
    """A lesson under way. `moves`, the right ones so far, are all that it takes to resume it."""

    def __init__(self, lesson: Lesson, language: str, moves: Iterable[str] = ()) -> None:
        self.lesson = lesson
        self.language = language
        self.moves: list[str] = []
        self.game = read_record(lesson.record)
        set_names(self.game, (words(language).say("lesson-learner"), *OTHERS)[: self.game.players])
        for move in moves:
            if not self.make(move).right:
                raise IllegalMove("not-the-lessons-move", text=move)

    @property
    def step(self) -> Step | None:
        """None once the lesson is finished."""
        return next(iter(self.lesson.steps[len(self.moves) :]), None)

    def make(self, move: str) -> Outcome:
        """A wrong move changes nothing. One that the rules refuse raises, as in a game."""
        step = self.step
        if step is None:
            raise IllegalMove("lesson-finished")
        game = self.game.copy()
        game.play(move, LEARNER)
        text = str(find_game_type(game.name).read_move(move))
        if objection := self._objection(step, text):
            if answers := self._answers_leading_to(game):
                return [self.make(answer) for answer in answers][-1]
            return Outcome(False, objection, [game])
        positions = [game, *_replies(game, step.then)]
        self.game = positions[-1]
        self.moves.append(text)
        return Outcome(True, step.done[self.language], positions)

    def _objection(self, step: Step, move: str) -> str | None:
        if move == step.answer:
            return None
        for trap in step.traps:
            if _fits(move, trap.moves):
                return trap.why[self.language]
        if _fits(move, step.right):
            return None
        return (step.wrong or step.goal)[self.language]

    def _answers_leading_to(self, reached: Game) -> list[str]:
        """The next steps' answers, if one move has done just what they do one by one."""
        game, seen, answers = self.game.copy(), reached.view(LEARNER).state(), []
        for step in self.lesson.steps[len(self.moves) :]:
            game.play(step.answer, LEARNER)
            answers.append(step.answer)
            if game.view(LEARNER).state() == seen:
                return answers
            if step.then:
                break
        return []


def _fits(move: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(move, pattern) for pattern in patterns)


def _replies(game: Game, lines: str) -> list[Game]:
    record = game.record()
    replay, known = Replay(record + lines), record.count("\n")
    return [replay.game.copy() for line in replay if line.number > known]
