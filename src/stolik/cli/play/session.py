"""One session of play: turns, words out of turn, and saving after each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from stolik import Bot, Game, StolikError
from stolik.cli.play.aids import TableAids, TakeBackWanted
from stolik.cli.play.question import Question
from stolik.cli.play.saved_game import SavedGame
from stolik.cli.play.seats import are_built_in
from stolik.cli.prompts import Leaving, ask
from stolik.cli.render import renderer_for
from stolik.cli.screen import Screen, plain
from stolik.cli.story import Narrator

_INTERRUPTED = 130
_EVENTS_RECALLED = 12  # of those from before this session


class _BotFailed(Exception):
    """Its text is the message to show."""


class PlaySession:
    """`seats` names who is in each seat; those missing from `bots` are people."""

    def __init__(
        self,
        screen: Screen,
        game: Game,
        seats: list[str],
        bots: Mapping[int, Bot],
        file: SavedGame,
        *,
        hints: bool = False,
        memory: bool = False,
    ) -> None:
        self._screen = screen
        self._game = game
        self._seats = seats
        self._bots = bots
        self._file = file
        self._saved = True
        self.people = [seat for seat in range(1, game.players + 1) if seat not in bots]
        unnamed = self.people[0] if len(self.people) == 1 and not game.names else None
        self._renderer = renderer_for(
            screen, game, {seat: seats[seat - 1] for seat in bots}, unnamed
        )
        self._aids = TableAids(self._renderer, self.people, hints=hints, memory=memory)
        self._narrate_from(game.events()[-_EVENTS_RECALLED:][0]["index"])
        # The game before each move in which a person had a choice.
        self._earlier: list[Game] = []
        # The person whose cards may be on the screen.
        self._seated = self.people[0] if len(self.people) == 1 else None

    def finished_record(self) -> str | None:
        """As its file has it, once the game is over."""
        return self._file.text(self._game) if self._game.over else None

    def run(self) -> int:
        """Play until the game ends or is left, and give the exit code."""
        code = 0
        try:
            self._play()
        except (Leaving, EOFError):
            print()
        except KeyboardInterrupt:
            print()
            code = _INTERRUPTED
        except _BotFailed as failure:
            self._screen.complain(str(failure))
            code = 1
        self._say_where_saved()
        return code if self._saved else 1

    def _play(self) -> None:
        self._save()
        if self.people:
            self._screen.show(plain(self._screen.say("welcome"), "dim"))
            self._aids.introduce()
        self._tell()
        while (seat := self._game.turn) is not None:
            try:
                self._next_move(seat)
            except TakeBackWanted:
                self._take_back()
            self._save()
            self._tell()
        game, renderer = self._game, self._renderer
        self._screen.show(
            renderer.table(game.view(self._seated)) if self.people else renderer.whole_table(game)
        )
        self._aids.tell_news(*self.people)

    def _next_move(self, seat: int) -> None:
        if self._hear_asides():
            return
        if seat in self._bots:
            self._bot_moves(seat)
            return
        self._seat(seat)
        view = self._game.view(seat)
        self._aids.show_table(view)
        move = Question.on_turn(self._renderer, view, self._aids).answer()
        if len(view.moves()) > 1:
            self._earlier.append(self._game.copy())
        self._game.play(move)

    def _take_back(self) -> None:
        if not self._earlier:
            self._screen.warn(self._screen.say("nothing-to-take-back"))
            return
        self._game = self._earlier.pop()
        self._narrate_from(self._game.events()[-1]["index"] + 1)
        self._screen.warn(self._screen.say("taken-back"))

    def _narrate_from(self, since: int) -> None:
        listeners: Sequence[int | None] = self.people or [None]  # a watcher hears it all
        self._narrators = {
            seat: Narrator(self._renderer, seat, to_its_player=True, since=since)
            for seat in listeners
        }

    def _bot_moves(self, seat: int) -> None:
        view = self._game.view(seat)
        with self._blaming(seat):
            while True:
                self._game.play(self._bots[seat].choose(view))
                view = self._game.view(seat)
                if not view.state()["half_built"]:
                    return

    def _hear_asides(self) -> bool:
        """Let one seat speak out of turn. People are asked first, or no bot would be outrun."""
        game, renderer = self._game, self._renderer
        if not renderer.asides:
            return False
        for seat in sorted(self.people, key=lambda seat: seat != self._seated):
            view = game.view(seat)
            if renderer.asides_open(view):
                self._seat(seat)
                if said := Question.out_of_turn(renderer, view, self._aids).answer():
                    game.play(said, seat=seat)
                    return True
        for seat, bot in self._bots.items():
            with self._blaming(seat):
                if (reaction := bot.react(game.view(seat))) is not None:
                    game.play(reaction, seat=seat)
                    return True
        return False

    @contextmanager
    def _blaming(self, seat: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a user's bot may raise anything
            words = self._screen.words
            cause = words.refusal(error) if isinstance(error, StolikError) else repr(error)
            bot = self._seats[seat - 1]
            raise _BotFailed(self._screen.say("bot-failed", bot=bot, cause=cause)) from None

    def _seat(self, seat: int) -> None:
        """Hand the keyboard over, with no cards on the screen meanwhile."""
        if seat == self._seated:
            return
        screen = self._screen
        if self._seated is not None:
            ask(screen, screen.say("hide-cards"))
            screen.clear()
        ask(screen, screen.say("hand-over", player=self._renderer.name(seat)))
        self._seated = seat
        self._tell()

    def _tell(self) -> None:
        if self._seated in self._narrators:
            self._narrators[self._seated].catch_up(self._game)

    def _save(self) -> None:
        try:
            self._file.write(self._game)
        except OSError as error:
            if self._saved:
                cause = error.strerror or str(error)
                file = str(self._file.path)
                self._screen.complain(self._screen.say("cannot-save", file=file, cause=cause))
            self._saved = False
        else:
            self._saved = True

    def _say_where_saved(self) -> None:
        screen = self._screen
        self._save()  # Ctrl-C may have come between a move and its saving
        if not self._saved:
            screen.show(screen.say("unsaved"))
            print(self._game.record(), end="")
            return
        path = str(self._file.path)
        if self._game.over:
            message, command = "saved-over", ["replay", path]
        else:
            message, command = "saved", ["play", "--resume", path]
            if not are_built_in(self._seats):
                command += ["--bots", ",".join(self._seats)]
        screen.show(screen.say(message))
        screen.command(*command)
        if self._game.over:
            for seat in self.people:
                screen.command("review", path, "--seat", str(seat))
