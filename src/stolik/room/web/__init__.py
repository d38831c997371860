"""The FastAPI application: routes, sockets, limits, headers and the wire format."""
