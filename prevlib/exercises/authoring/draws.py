"""Random choices that come out the same on every platform and in every version of Python."""

import random
from collections.abc import Iterable, Sequence
from fractions import Fraction
from numbers import Integral
from typing import TypeVar

from prevlib.core.errors import InputError, quoted
from prevlib.exercises.model.parts import Choice, Distractor
from prevlib.exercises.model.tables import Table

_Item = TypeVar("_Item")


def read_seed(seed: object) -> int:
    """A seed as a plain whole number, which is all that the record can keep. None means 0."""
    if seed is None:
        return 0
    if not isinstance(seed, Integral):
        raise InputError(f"The seed is {quoted(repr(seed))}: give a whole number, such as 7.")
    return int(seed)


class Draw:
    """A seeded source of choices. Python promises a stable sequence from `random()` and nothing else."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def whole(self, low: int, high: int, step: int = 1) -> int:
        """A whole number from low to high, both included."""
        return low + step * int(self._random() * ((high - low) // step + 1))

    def pick(self, items: Sequence[_Item]) -> _Item:
        """One of the items."""
        return items[self.whole(0, len(items) - 1)]

    def percent(self, low: int, high: int, step: int = 1) -> Fraction:
        """A whole percentage from low to high."""
        return Fraction(self.whole(low, high, step), 100)

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """The items in some order."""
        return sorted(items, key=lambda _: self._random())

    def choice(
        self,
        id: str,
        label: str,
        key: str,
        reason: str,
        wrong: Sequence[Distractor],
        table: Table | None = None,
    ) -> Choice:
        """A part whose right option is shuffled in among the wrong ones."""
        options = tuple(self.shuffled([key, *(option.text for option in wrong)]))
        return Choice(id, label, "choice", key, options, table, reason, tuple(wrong))
