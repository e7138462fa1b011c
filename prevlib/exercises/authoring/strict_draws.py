"""Numbers that test something. The workbook's questions are drawn again until they pass these checks."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any, TypeVar

from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.model.parts import Calculation, Choice
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.terms import Given, Term, always_equal, evaluate, walk

_Item = TypeVar("_Item")

# A decision must stand when any one figure behind it is this much higher or lower.
_MARGIN = Fraction(5, 100)


def _coincide(first: Term, second: Term) -> bool:
    """Whether two terms have one value by the luck of these numbers."""
    return first.value == second.value and not always_equal(first, second)


def _earns_something(part: Calculation, answer: Fraction) -> bool:
    return part.matches(answer, part.term.value) or (
        answer in part.rough_keys and not any(part.matches(answer, way.term.value) for way in part.methods)
    )


def _copying_earns_a_mark(part: Calculation, givens: Iterable[Given]) -> bool:
    """Whether a figure copied from the question would earn the mark, or half of it, by luck."""
    for given in givens:
        # Typed without its sign, 5% is 5, and 5 is 5%. Where the decimal mark is a comma, 2,000 is 2.
        shown = given.exact * 100 if given.unit == "rate" else given.exact
        readings = [shown, shown / 1000] if shown >= 1000 else [shown]
        copies = [given.exact, *(each / 100 for each in readings)] if part.form == "rate" else readings
        if any(_earns_something(part, copy) for copy in copies) and not always_equal(part.term, given):
            return True
    return False


def _figures_coincide(problem: Problem, givens: Sequence[Given]) -> bool:
    """Whether using one figure for another could go unnoticed, or two errors could give one number."""
    if any(
        a.unit == b.unit and (a.value == b.value or (a.unit == "rate" and a.value == 1 - b.exact))
        for a, b in combinations(givens, 2)
    ):
        return True
    calculations = [part for part in problem.parts if isinstance(part, Calculation)]
    tables = {part.table for part in calculations if part.table}
    groups: list[Sequence[Term]] = [[part.term for part in calculations], *(table.cells for table in tables)]
    return any(_coincide(*pair) for group in groups for pair in combinations(group, 2))


def _is_a_close_call(part: Choice) -> bool:
    """Whether a small change in one figure would make another option worth more than the key."""
    key = part.worths[part.options.index(part.key)]
    rivals = [worth for option, worth in zip(part.options, part.worths, strict=True) if part.allows(option)]
    for given in {node for worth in rivals for node in walk(worth) if isinstance(node, Given)}:
        size = min(given.exact, 1 - given.exact) if given.unit == "rate" else given.exact
        for changed in (given.exact - _MARGIN * size, given.exact + _MARGIN * size):
            own, *others = (evaluate(worth, {given: changed}) for worth in (key, *rivals))
            if own is None or any(other is None or other > own for other in others):
                return True
    return False


class StrictDraw(Draw):
    """A draw whose figures are believable, cannot be copied for a mark, and decide each verdict clearly."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._outcomes: dict[str, Any] = {}

    def outcome(self, name: str, items: Sequence[_Item]) -> _Item:
        if self._outcomes.get(name) not in items:
            self._outcomes[name] = self.pick(items)
        kept: _Item = self._outcomes[name]
        return kept

    def credible(self, make: Callable[[], _Item], accept: Callable[[_Item], bool]) -> _Item:
        return self.until(make, accept)

    def keeps(self, problem: Problem) -> bool:
        givens = problem.givens
        return (
            not _figures_coincide(problem, givens)
            and super().keeps(problem)
            and not any(
                _copying_earns_a_mark(part, givens) for part in problem.parts if isinstance(part, Calculation)
            )
            and not any(
                _is_a_close_call(part) for part in problem.parts if isinstance(part, Choice) and part.worths
            )
        )
