"""Canasta. The numbers in comments are those of the rules in docs/canasta.md."""
