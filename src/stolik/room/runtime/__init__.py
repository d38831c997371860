"""What runs by itself: open tables, bots' turns, clocks, presence, workers and upkeep."""
