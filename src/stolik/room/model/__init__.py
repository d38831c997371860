"""A table and its changes. Each is a pure function: no FastAPI, no SQL and no clock."""
