import pytest

from hosting import hosted


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("room") / "room.sqlite") as running:
        yield running
