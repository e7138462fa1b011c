"""Random choices that come out the same on every platform and in every version of Python."""

import random
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from numbers import Integral
from typing import NamedTuple, TypeVar

from prevlib.core.errors import InputError, quoted
from prevlib.exercises.model.parts import Choice, Distractor
from prevlib.exercises.model.problem import Problem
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
    """One option of a decision. `name` and `message` describe the mistake of choosing it wrongly.

    It is allowed only if none of its `needs` is negative: `limit - flags`, say.
    """

    text: str
    worth: Term
    name: str
    message: str
    needs: tuple[Term, ...] = ()

    @property
    def is_allowed(self) -> bool:
        return all(need.exact >= 0 for need in self.needs)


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
        """Call `make` until `accept` is true of its result, and return that result."""
        return next(filter(accept, iter(make, None)))

    def outcome(self, name: str, items: Sequence[_Item]) -> _Item:
        """Choose an answer before its numbers. `StrictDraw` keeps it on a redraw, so none becomes rare."""
        return self.pick(items)

    def credible(self, make: Callable[[], _Item], accept: Callable[[_Item], bool]) -> _Item:
        """Like `until` in a `StrictDraw`. A plain draw, which retired questions use, skips the check."""
        return make()

    def keeps(self, problem: Problem) -> bool:
        """Whether the problem's numbers are acceptable. If not, they are drawn again."""
        return all(part.is_fair() for part in problem.parts)

    def decision(
        self, id: str, label: str, reason: str, options: Sequence[Option], *, in_order: bool = False
    ) -> Choice:
        """A choice that depends on figures: of the options allowed, the one worth most is right.

        An option that follows from the learner's own figures is carried. `in_order` turns off shuffling.
        """
        listed = options if in_order else self.shuffled(sorted(options, key=lambda each: not each.is_allowed))
        best = max((option for option in listed if option.is_allowed), key=lambda option: option.worth.exact)
        wrong = tuple(Distractor(each.name, each.text, each.message) for each in listed if each is not best)
        texts, worths = tuple(each.text for each in listed), tuple(each.worth for each in listed)
        needs = {each.text: each.needs for each in listed if each.needs}
        return Choice(id, label, "choice", best.text, texts, None, reason, wrong, worths=worths, needs=needs)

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
        """A choice that no figure could change. Its key is shuffled in, unless the options have an order."""
        options = tuple(in_order or self.shuffled([key, *(option.text for option in wrong)]))
        return Choice(id, label, "choice", key, options, table, reason, tuple(wrong))
