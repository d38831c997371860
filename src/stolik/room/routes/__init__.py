"""The routes. Those under /api are public and kept; those under /room serve our own pages."""
