import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

RECORD = "game: makao\nhand 1: 8H 5S 6S\nhand 2: 2S 6H 7C\npile: 9H\nstock: 4D 5D\n"


def socket_to(table, **options):
    address = f"ws://127.0.0.1:{table.room.port}/api/tables/{table.id}/live"
    return connect(address, proxy=None, **options)


def heard(socket):
    return json.loads(socket.recv(20))


def test_a_socket_is_a_spectators_until_it_sends_a_token(room):
    table = room.table_at(RECORD)
    with socket_to(table) as socket:
        assert heard(socket) == table.get()
        socket.send(json.dumps({"token": table.tokens[2]}))
        assert heard(socket) == table.get(2)
        table.move(1, "play 8H")
        assert heard(socket) == table.get(2)


def test_a_socket_from_another_site_is_refused(room):
    table = room.table_at(RECORD)
    with socket_to(table, origin=f"http://127.0.0.1:{room.port}") as socket:
        assert heard(socket)["version"] == 1
    for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1", "http://["):
        with pytest.raises(InvalidStatus), socket_to(table, origin=origin):
            pass


@pytest.mark.parametrize(
    ("message", "code", "closing"),
    [('{"token": "x"}', "token-unknown", 4401), ("[", "socket-message", 4422)],
)
def test_a_bad_message_is_answered_before_the_socket_closes(room, message, code, closing):
    with socket_to(room.table_at(RECORD)) as socket:
        heard(socket)
        socket.send(message)
        assert heard(socket)["error"]["code"] == code
        with pytest.raises(ConnectionClosed) as closed:
            heard(socket)
        assert closed.value.rcvd.code == closing
