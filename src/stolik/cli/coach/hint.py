"""A hint for the position in a file."""

from __future__ import annotations

import json
from pathlib import Path

from stolik.cli.coach.record_file import opened
from stolik.cli.play.advice import advice_chances, advice_heading, show_advice
from stolik.cli.render import renderer_for
from stolik.cli.screen import Screen, plain
from stolik.coach.hints import hint
from stolik.wording import words


def advise_on_file(screen: Screen, file: Path, seed: int, *, as_json: bool) -> None:
    with opened(screen, file, as_json=as_json) as (_, game):
        # With nobody to move, any seat's view says why.
        view = game.view(game.turn or 1)
        advice = hint(view, seed)
    if as_json:
        print(json.dumps(advice.told(words(screen.language), game.names)))
        return
    renderer = renderer_for(screen, game)
    screen.show(renderer.table(view))
    show_advice(renderer, advice)
    if chances := advice_chances(renderer, advice):
        screen.show(plain(advice_heading(renderer, advice), "bold"))
        for choice in chances:
            screen.line(choice.label, "  ")
