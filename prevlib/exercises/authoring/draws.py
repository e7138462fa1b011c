"""Random choices that come out the same on every platform and in every version of Python."""

import random
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from numbers import Integral
from typing import NamedTuple, TypeVar

from prevlib.core.errors import InputError, quoted
from prevlib.exercises.model.parts import Choice, Distractor
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Term

_Item = TypeVar("_Item")


def read_seed(seed: object) -> int:
    """A seed as a plain whole number, which is all that the record can keep. None means 0."""
    if seed is None:
        return 0
    if not isinstance(seed, Integral):
        raise InputError(f"The seed is {quoted(repr(seed))}: give a whole number, such as 7.")
    return int(seed)


class Option(NamedTuple):
    """One side of a decision, with the mistake's name and the message for when it is not the best."""

    text: str
    worth: Term
    name: str
    message: str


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

    def until(self, make: Callable[[], _Item], accept: Callable[[_Item], bool]) -> _Item:
        """The first thing made that is accepted. Choosing the key first keeps every key as likely."""
        return next(filter(accept, iter(make, None)))

    def decision(
        self, id: str, label: str, reason: str, options: Sequence[Option], *, in_order: bool = False
    ) -> Choice:
        """A part whose right option is the one worth most. `in_order` is for options on a scale."""
        listed = options if in_order else self.shuffled(options)
        best = max(listed, key=lambda option: option.worth.exact)
        wrong = tuple(Distractor(each.name, each.text, each.message) for each in listed if each is not best)
        texts, worths = tuple(each.text for each in listed), tuple(each.worth for each in listed)
        return Choice(id, label, "choice", best.text, texts, None, reason, wrong, worths=worths)

    def choice(
        self,
        id: str,
        label: str,
        key: str,
        reason: str,
        wrong: Sequence[Distractor],
        table: Table | None = None,
        *,
        in_order: Sequence[str] = (),
    ) -> Choice:
        """A part whose right option is shuffled in among the wrong ones, unless they have an order."""
        options = tuple(in_order or self.shuffled([key, *(option.text for option in wrong)]))
        return Choice(id, label, "choice", key, options, table, reason, tuple(wrong))
