"""Makao. The numbers in comments are those of the rules in docs/makao.md."""
