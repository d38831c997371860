"""The one place where chance enters a game."""

from __future__ import annotations

import random
from typing import Final

from stolik.core.holders import Stack
from stolik.core.native import i64, mypyc_attr

NONE: Final = 0
SEEDED: Final = 1
SYSTEM: Final = 2

_WORD: Final = 0xFFFFFFFF
_MIXING_ROUNDS: Final = 15
_SYSTEM: Final = random.SystemRandom()


@mypyc_attr(acyclic=True)
class Chance:
    """Where shuffles come from: a seed, the operating system, or nowhere (a record gives them).

    The seeded generator is sfc32. Released deals depend on every step of it, so it never changes.
    """

    def __init__(self, source: i64) -> None:
        self.source = source
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.counter: i64 = 1

    def absorb(self, word: i64) -> None:
        self.a ^= word
        for _round in range(i64(_MIXING_ROUNDS)):
            self.word()

    def word(self) -> i64:
        """32 random bits."""
        b = self.b
        c = self.c
        result = (self.a + b + self.counter) & _WORD
        self.counter = (self.counter + 1) & _WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & _WORD
        self.c = (((c << 21) | (c >> 11)) + result) & _WORD
        return result

    def below(self, bound: i64) -> i64:
        if self.source == SYSTEM:
            return _from_system(bound)
        return (self.word() * bound) >> 32

    def shuffle(self, stack: Stack) -> None:
        self.shuffle_from(stack, 0)

    def shuffle_from(self, stack: Stack, bottom: i64) -> None:
        """Shuffle all but the `bottom` lowest items."""
        items = stack.items
        place = stack.size - 1
        while place > bottom:
            other = bottom + self.below(place + 1 - bottom)
            item = items[place]
            items[place] = items[other]
            items[other] = item
            place -= 1

    def shuffled(self, cards: list[int]) -> Stack:
        stack = Stack()
        stack.load(cards)
        self.shuffle(stack)
        return stack

    def split(self) -> Chance:
        """A new seeded generator, drawn from this one."""
        child = Chance(SEEDED)
        child.b = self.word()
        child.c = self.word()
        child.absorb(self.word())
        return child

    def copy(self) -> Chance:
        twin = Chance(self.source)
        twin.a = self.a
        twin.b = self.b
        twin.c = self.c
        twin.counter = self.counter
        return twin


def _from_system(bound: i64) -> i64:
    return _SYSTEM.randrange(bound)


def seeded(seed: int) -> Chance:
    """A generator for any whole number, however large or negative."""
    chance = Chance(SEEDED)
    chance.c = 0x9E3779B9 if seed >= 0 else 0x7F4A7C15
    rest = abs(seed)
    while True:
        chance.absorb(rest & _WORD)
        rest >>= 32
        if rest == 0:
            return chance


def fresh() -> Chance:
    """A fast generator with a seed that nobody chose."""
    return seeded(_SYSTEM.getrandbits(96))
