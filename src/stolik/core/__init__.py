"""What all games share: cards, chance, options, refusals, events, and what a Game and a View are.

Seats count from 0 inside the engine, and from 1 in everything that leaves it.
"""
