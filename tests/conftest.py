import os
import signal
import uuid

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

from hosting import hosted, run_sql
from reviewed import judge_quickly, par_quickly

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _nobody_is_missed():
    """Most seats are taken with no socket, and would go away in the middle of a slow test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("stolik.room.runtime.maintenance.AWAY_AFTER", 3600.0)
        yield


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("room") / "room.sqlite") as running:
        yield running


@pytest.fixture
def postgres():
    """The URL of an empty database."""
    server = os.environ.get("STOLIK_TEST_POSTGRES")
    if not server:
        lacking = pytest.fail if os.environ.get("CI") else pytest.skip
        lacking("PostgreSQL tests need a server's URL in STOLIK_TEST_POSTGRES")
    name = f"stolik_{uuid.uuid4().hex}"
    run_sql(server, f"CREATE DATABASE {name}")
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    run_sql(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'room.sqlite'}"
    return request.getfixturevalue("postgres")


@pytest.fixture
def quick_rounds(monkeypatch):
    monkeypatch.setattr("stolik.room.runtime.maintenance.ROUND_SECONDS", 0.05)


@pytest.fixture
def quick_reviews(monkeypatch):
    monkeypatch.setattr("stolik.room.runtime.reviewer.judge_some", judge_quickly)
    monkeypatch.setattr("stolik.room.runtime.reviewer.play_par", par_quickly)
