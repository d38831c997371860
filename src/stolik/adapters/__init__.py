"""The games in other libraries' terms. Each needs its extra; see `docs/adapters.md`."""
