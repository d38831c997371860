"""The card room: the server, and the pages that it serves."""
