"""uvicorn's WebSocket, with a way to send that needs no task and waits for no reader."""

from __future__ import annotations

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

# A reader that falls so far behind, beyond the system's own buffers, is dropped.
BACKLOG_BYTES = 256 * 1024
_PING_GRID_SECONDS = 0.25


class Outlet(WebSocketsSansIOProtocol):
    """A socket's route finds it as `state.outlet`."""

    async def run_asgi(self) -> None:
        self.scope["state"]["outlet"] = self
        await super().run_asgi()

    def schedule_ping(self) -> None:
        """At the same moments as other sockets: one at a time, a ping costs a third of a move."""
        assert self.ping_interval is not None
        late = self.loop.time() % _PING_GRID_SECONDS
        self.ping_timer = self.loop.call_later(self.ping_interval - late, self.send_keepalive_ping)

    def send_at_once(self, text: bytes) -> None:
        """`text` is UTF-8. To a socket that is closing, nothing is sent."""
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > BACKLOG_BYTES:
            self.transport.abort()
            return
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
