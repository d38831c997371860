"""A user's program, for mypy to check against the installed package."""

from typing import assert_type

import stolik


class First(stolik.Bot):
    def choose(self, view: stolik.View) -> stolik.Move | str | int:
        return view.actions()[0]


game = stolik.new_game("makao", seed=1)
assert_type(game.turn, int | None)
assert_type(game.view(1).hand, list[str])
game.play(First().choose(game.view(game.turn)))
# In strict mode, mypy fails if this is not an error.
stolik.new_game("makao", players="two")  # type: ignore[arg-type]
