"""The routes. Those under `/api` are public; those under `/room` serve our own pages."""
