import pytest

from hosting import hosted
from stolik.room.web import addresses

HOME = "http://192.168.1.7:8000"


@pytest.mark.parametrize(
    ("host", "shared"),
    [("127.0.0.1", None), ("::1", None), ("0.0.0.0", HOME), ("fd00::7", "http://[fd00::7]:8000")],
)
def test_the_shared_address_is_one_that_phones_can_reach(host, shared, monkeypatch):
    monkeypatch.setattr(addresses, "network_host", lambda: "192.168.1.7")
    assert addresses.shared_address(host, 8000) == shared


@pytest.mark.parametrize(
    ("shared", "host", "address", "local_only"),
    [
        (None, "localhost:8000", "http://localhost:8000", True),
        (HOME, "localhost:8000", HOME, False),
        (HOME, "laptop.test:8000", "http://laptop.test:8000", False),
    ],
)
def test_an_invitation_knows_where_it_works(tmp_path, shared, host, address, local_only):
    with hosted(tmp_path / "db", shared_address=shared) as room:
        table = room.open_table()
        said = room.http.get(f"/room/tables/{table.id}/invitation", headers={"Host": host}).json()
        assert (said["link"], said["local_only"]) == (f"{address}/t/{table.id}", local_only)
        typed = " ".join(said["code"].lower())
        assert room.http.get(f"/room/codes/{typed}").json()["id"] == table.id
