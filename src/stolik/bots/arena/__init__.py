"""Matches between bots, in which each deal is played from every seat."""
