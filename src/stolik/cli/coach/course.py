"""Choosing lessons, and going from one to the next."""

from __future__ import annotations

from collections.abc import Sequence

from stolik import read_record
from stolik.cli.coach.lesson import LessonSession
from stolik.cli.coach.lessons_done import LessonsDone
from stolik.cli.menu import picked, show_menu
from stolik.cli.prompts import Leaving, ask_number
from stolik.cli.screen import Screen, plain
from stolik.coach.lessons import Lesson, find_lesson, lessons_of
from stolik.coach.lessons.lesson import course_of
from stolik.games.registry import game_types


def teach(screen: Screen, game: str | None, lesson: str | None) -> None:
    """`lesson` is a number or a name. What is not given is asked."""
    done = LessonsDone()
    try:
        with screen.refusing():
            course = Course(screen, course_of(game or _ask_for_game(screen, done)), done)
            first = course.choose() if lesson is None else course.find(lesson)
        course.take_from(first)
    except (Leaving, EOFError):
        print()


def _ask_for_game(screen: Screen, done: LessonsDone) -> str:
    games, words = [game for game in game_types() if lessons_of(game)], screen.words
    screen.show(plain(screen.say("learn-which-game"), "bold"))
    labels = [
        f"{words.game(game)} ({_progress(screen, lessons_of(game), done)}) – {words.pitch(game)}"
        for game in games
    ]
    show_menu(screen, labels, in_columns=False)
    return games[ask_number(screen, len(games)) or 0]


def _progress(screen: Screen, lessons: Sequence[Lesson], done: LessonsDone) -> str:
    count = sum(lesson in done for lesson in lessons)
    return screen.say("learn-progress", done=count, total=len(lessons))


class Course:
    """One game's lessons, known by their place from 0."""

    def __init__(self, screen: Screen, lessons: Sequence[Lesson], done: LessonsDone) -> None:
        self._screen = screen
        self._lessons = lessons
        self._done = done
        self._game = lessons[0].game

    def find(self, wanted: str) -> int:
        place = picked(wanted, len(self._lessons))
        if place is None:
            return self._lessons.index(find_lesson(self._game, wanted.lower()))
        return place

    def choose(self) -> int:
        screen = self._screen
        progress = _progress(screen, self._lessons, self._done)
        screen.show(plain(f"{screen.words.game(self._game)} ({progress})", "bold"))
        labels = [
            f"{'✓' if lesson in self._done else ' '} {lesson.title[screen.language]}"
            for lesson in self._lessons
        ]
        show_menu(screen, labels, in_columns=False)
        return self._ask(self._first_undone(0) or 0)

    def take_from(self, place: int) -> None:
        screen = self._screen
        while True:
            lesson = self._lessons[place]
            title = lesson.title[screen.language]
            heading = screen.say("lesson", number=place + 1, total=len(self._lessons), title=title)
            LessonSession(screen, lesson, heading).run()
            self._remember(lesson)
            if (following := self._first_undone(place)) is None:
                break
            place = self._ask(following)
        screen.show(plain(screen.say("learn-all-done"), "bold"))
        rules = read_record(self._lessons[0].record).rules
        screen.command("play", self._game, "--rules", str(rules), "--bots", "easy")

    def _first_undone(self, start: int) -> int | None:
        places = [*range(start, len(self._lessons)), *range(start)]
        return next((place for place in places if self._lessons[place] not in self._done), None)

    def _ask(self, suggested: int) -> int:
        screen = self._screen
        screen.show(plain(screen.say("learn-keys", number=suggested + 1), "dim"))
        place = ask_number(screen, len(self._lessons))
        return suggested if place is None else place

    def _remember(self, lesson: Lesson) -> None:
        try:
            self._done.add(lesson)
        except OSError as error:
            file, cause = str(self._done.path), error.strerror or str(error)
            self._screen.complain(self._screen.say("learn-cannot-save", file=file, cause=cause))
