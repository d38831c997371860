"""From the flags of `stolik play`, and a few questions, to a game ready to be played."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

import typer

import stolik
from stolik import Bot, Game, StolikError
from stolik.bots.levels import bot_for_people
from stolik.cli.menu import picked, show_menu
from stolik.cli.play.decks import choose_decks
from stolik.cli.play.saved_game import SavedGame, claim, claim_in_data_folder
from stolik.cli.play.seats import (
    HUMAN,
    are_built_in,
    read_seats,
    seats_against_bots,
    seats_for,
    with_seats,
)
from stolik.cli.play.session import PlaySession
from stolik.cli.prompts import Leaving, ask
from stolik.cli.screen import Screen, plain
from stolik.core.names import read_names
from stolik.games.registry import find_game_type, game_types
from stolik.records.replay import resume
from stolik.records.text import read_file


class LessonsWanted(Exception):
    """Asked which game to play, the person chose to learn one."""


@dataclass(frozen=True)
class Wishes:
    """The flags as given."""

    game: str | None
    rules: str | None
    bots: str | None
    people: int | None
    names: str | None
    decks: list[str]
    seed: int | None
    save: Path | None
    resume: Path | None
    hints: bool
    memory: bool


def set_up(screen: Screen, wishes: Wishes) -> PlaySession:
    try:
        with screen.refusing():
            if wishes.resume is None:
                return _start(screen, wishes)
            return _resume(screen, wishes, wishes.resume)
    except (Leaving, EOFError):
        print()
        raise typer.Exit from None


def _start(screen: Screen, wishes: Wishes) -> PlaySession:
    game_type = find_game_type(wishes.game or _ask_for_game(screen))
    seats = seats_for(wishes.bots, wishes.people)
    rules = game_type.rulebook.read(wishes.rules or "", len(seats))
    bots = _make_bots(seats, wishes.seed)
    names = None if wishes.names is None else read_names(wishes.names)
    if names is not None:
        names += [screen.words.player(seat, None) for seat in range(len(names) + 1, len(seats) + 1)]
    if len(wishes.decks) > len(seats) - len(bots):
        screen.refuse(screen.say("too-many-decks"))
    decks = choose_decks(screen, rules, bots, names, wishes.decks)
    game = stolik.new_game(game_type.name, len(seats), rules, wishes.seed, decks=decks, names=names)
    file = SavedGame(_new_file(screen, game, wishes.save), with_seats("", seats), 0)
    return PlaySession(screen, game, seats, bots, file, hints=wishes.hints, memory=wishes.memory)


def _resume(screen: Screen, wishes: Wishes, path: Path) -> PlaySession:
    for flag, given in (("rules", wishes.rules), ("names", wishes.names), ("deck", wishes.decks)):
        if given:
            screen.refuse(screen.say("not-with-resume", flag=f"--{flag}"))
    try:
        text = "".join(_lines(read_file(path)))
        known = len(stolik.read_record(text).record())
    except StolikError as error:
        screen.complain(screen.fault(path, error, None))
        raise typer.Exit(1) from None
    game = resume(text) if wishes.seed is None else stolik.read_record(text, wishes.seed)
    if wishes.game and find_game_type(wishes.game).name != game.name:
        screen.refuse(screen.say("other-game", game=screen.words.game(game.name)))
    seats = read_seats(text) if wishes.bots is None and wishes.people is None else None
    if seats and not are_built_in(seats):  # a file must not choose what code is run
        screen.refuse(screen.say("name-the-bots", listed=",".join(seats)))
    seats = seats or seats_for(wishes.bots, wishes.people, game.players)
    if len(seats) != game.players:
        screen.refuse(screen.say("seats-not-players", count=len(seats), players=game.players))
    bots = _make_bots(seats, wishes.seed)
    if wishes.save or not (path.is_file() and os.access(path, os.W_OK)):
        path = _new_file(screen, game, wishes.save)
    file = SavedGame(path, with_seats(text, seats), known)
    return PlaySession(screen, game, seats, bots, file, hints=wishes.hints, memory=wishes.memory)


def set_up_before(screen: Screen, record: str, line: int, seat: int) -> PlaySession:
    """The game as it stood before a line of its record, against bots and in a new file."""
    text = "".join(_lines(record)[: line - 1])
    known = len(stolik.read_record(text).record())
    game = resume(text)
    seats = seats_against_bots(record, game.players, seat)
    file = SavedGame(_new_file(screen, game, None), with_seats(text, seats), known)
    return PlaySession(screen, game, seats, _make_bots(seats, None), file)


def _lines(record: str) -> list[str]:
    return [f"{line}\n" for line in re.sub(r"\r\n?", "\n", record).removesuffix("\n").split("\n")]


def _ask_for_game(screen: Screen) -> str:
    games = list(game_types())
    screen.show(plain(screen.say("which-game"), "bold"))
    labels = [*map(screen.words.game, games), screen.say("lessons-offer")]
    show_menu(screen, labels)
    while True:
        answer = ask(screen)
        place = picked(answer, len(labels))
        if place == len(games):
            raise LessonsWanted
        if place is not None:
            return games[place]
        try:
            return find_game_type(answer).name
        except StolikError:
            screen.warn(screen.say("no-such-choice", last=len(labels)))


def _make_bots(seats: list[str], seed: int | None) -> dict[int, Bot]:
    return {
        seat: bot_for_people(name, None if seed is None else seed + seat)
        for seat, name in enumerate(seats, 1)
        if name != HUMAN
    }


def _new_file(screen: Screen, game: Game, path: Path | None) -> Path:
    try:
        return claim_in_data_folder(game.name) if path is None else claim(path)
    except FileExistsError as error:
        screen.refuse(screen.say("file-exists", file=str(error.filename)))
    except OSError as error:
        cause = error.strerror or str(error)
        screen.refuse(screen.say("cannot-start-saving", file=str(error.filename), cause=cause))
