"""Later versions keep the public surface, and the check itself can fail."""

from types import SimpleNamespace
from typing import Annotated

import pytest
import typer
from fastapi import FastAPI
from pydantic import create_model

import surface
from stolik.core.build import COMPILED


@pytest.mark.skipif(COMPILED, reason="compiled classes hide their signatures")
def test_the_public_surface_is_the_recorded_one():
    unreadable = tuple(f"python / {name}" for name in surface.unreadable_modules())
    old = {key: was for key, was in surface.recorded().items() if not key.startswith(unreadable)}
    new = surface.today()
    assert surface.breaks(old, new) == []
    assert sorted(new.keys() - old.keys()) == [], "record these: python tests/support/surface.py"


def library(**names):
    return dict(surface.python_names(SimpleNamespace(__name__="m", __all__=names, **names)))


def command_line(function):
    app = typer.Typer(add_completion=False)
    app.command("deal")(function)
    return dict(surface.commands(typer.main.get_command(app)))


def api(asks, answers, path="/api/deal"):
    app, body = FastAPI(), create_model("Body", **asks)

    @app.post(path, response_model=create_model("Answer", **answers))
    def deal(body: body): ...

    return dict(surface.routes(app.openapi()))


def with_a_required_flag(game, *, seed=1, rules: Annotated[str, typer.Option()]): ...


DEAL = library(deal=lambda game, seed=1: None)
COMMAND = command_line(lambda game, seed=1: None)
GAME, SEAT = {"game": (str, ...), "seed": (int, 1)}, {"seat": (int, ...)}
ROUTE = api(GAME, SEAT)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (DEAL, library(shuffle=lambda game, seed=1: None), "m.deal: was `function`, is gone"),
        (DEAL, library(deal=lambda name, seed=1: None), "m.deal / game"),
        (DEAL, library(deal=lambda game, seed=2: None), "m.deal / seed"),
        (DEAL, library(deal=lambda game, *, seed=1: None), "m.deal / seed"),
        (DEAL, library(deal=lambda game, rules="", seed=1: None), "m.deal / seed"),
        (DEAL, library(deal=lambda game, seed=1, *, rules: None), "rules: is new, and required"),
        (COMMAND, command_line(lambda game, start=1: None), "--seed"),
        (COMMAND, command_line(lambda game, seed=2: None), "--seed"),
        (COMMAND, command_line(lambda game, file, seed=1: None), "argument 2: is new"),
        (COMMAND, command_line(with_a_required_flag), "--rules: is new"),
        (ROUTE, api(GAME, SEAT, "/api/deals"), "POST /api/deal: was"),
        (ROUTE, api(GAME | {"seed": (int, 2)}, SEAT), "body / seed"),
        (ROUTE, api(GAME | {"rules": (str, ...)}, SEAT), "body / rules: is new"),
        (ROUTE, api(GAME, {"place": (int, ...)}), "answer / seat"),
        (ROUTE, api(GAME, {"seat": (int | None, ...)}), "answer / seat"),
    ],
)
def test_a_break_is_named(old, new, named):
    assert named in "\n".join(surface.breaks(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (DEAL, library(deal=lambda game, seed=1, rules="": None, cut=lambda deck: None)),
        (COMMAND, command_line(lambda game, rules="", seed=1: None)),
        (ROUTE, api(GAME | {"rules": (str, "")}, SEAT | {"token": (str, ...)})),
    ],
)
def test_an_addition_can_be_recorded_and_then_never_dropped(old, new, tmp_path, monkeypatch):
    monkeypatch.setattr(surface, "SNAPSHOT", tmp_path / "surface.json")
    surface.SNAPSHOT.write_text("{}")
    surface.record(old)
    surface.record(new)
    with pytest.raises(SystemExit, match="is gone"):
        surface.record(old)
    assert surface.recorded() == new != old
