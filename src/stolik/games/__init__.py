"""The games' rules, one folder a game.

A number in brackets, such as (7), is that of a rule in the game's page under `docs/`.
"""
