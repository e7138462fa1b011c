"""What each slip leads to. Floats screen the hundreds of candidates, and fractions confirm a match."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, pairwise, repeat
from math import isclose, isfinite, nan

from prevlib.exercises.marking.slip_kinds import Slip, SlipKind
from prevlib.exercises.marking.slips import Slips, WorkedPart
from prevlib.exercises.model.arithmetic import ROUGHLY, Value
from prevlib.exercises.model.parts import places_asked
from prevlib.exercises.model.terms import (
    Named,
    Operation,
    Quantity,
    Term,
    combine,
    estimate,
    walk,
)

# A step that is used twice doubles the places where a slip can be made. The bank needs under 200.
_MOST_PLACES = 400


_Row = tuple[Term, Term, Callable[[float, float], float], Term]
# Roughly what a slip leads to, the slip, and the path to the one place where it is made, if it has one.
Candidate = tuple[float, Slip, tuple[Term, ...]]


def _either(value: float, _: float) -> float:
    return value


class Estimator:
    """Recalculates some terms quickly, in floats, after a few of their nodes have changed."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self.values = {node: estimate(node) for term in terms for node in walk(term)}
        self._dependents: dict[tuple[Term, ...], list[_Row]] = {}
        self._rows: list[_Row] = [
            (node, node.left, ROUGHLY[node.sign], node.right)
            if isinstance(node, Operation)
            else (node, node.term, _either, node.term)
            for node in self.values
            if isinstance(node, Operation | Named)
        ]

    def changed_by(self, swaps: Mapping[Term, Term]) -> dict[Term, float]:
        """The new value of each node that the swaps reach."""
        return self.with_values({node: estimate(other) for node, other in swaps.items()})

    def with_values(self, swaps: Mapping[Term, float]) -> dict[Term, float]:
        """The same, for nodes that take these values."""
        old, new = self.values, dict(swaps)
        for node, left, operate, right in self._reached(tuple(swaps)):
            new[node] = operate(
                new[left] if left in new else old[left], new[right] if right in new else old[right]
            )
        return new

    def _reached(self, changed: tuple[Term, ...]) -> list[_Row]:
        """The rows that depend on some nodes. Dozens of slips change the same ones."""
        if changed not in self._dependents:
            moved, rows = set(changed), []
            for row in self._rows:
                if (row[1] in moved or row[3] in moved) and row[0] not in changed:
                    moved.add(row[0])
                    rows.append(row)
            self._dependents[changed] = rows
        return self._dependents[changed]

    def climb(self, path: tuple[Term, ...], node: Term, values: list[float]) -> list[float]:
        """What the root comes to when the node at the end of the path has each of these values."""
        for parent in reversed(path):
            if isinstance(parent, Operation):
                operate = ROUGHLY[parent.sign]
                if parent.left is node:
                    values = [*map(operate, values, repeat(self.values[parent.right]))]
                else:
                    values = [*map(operate, repeat(self.values[parent.left]), values)]
            node = parent
        return values


def _places(node: Term, path: tuple[Term, ...]) -> Iterator[tuple[tuple[Term, ...], Term]]:
    """Each place below a node, with the path to it. A step that only renames a quantity has none."""
    below: tuple[Term, ...] = ()
    if isinstance(node, Operation):
        below = node.left, node.right
    elif isinstance(node, Named) and not isinstance(node.term, Quantity):
        below = (node.term,)
    for child in below:
        yield (*path, node), child
        yield from _places(child, (*path, node))


def candidates(part: WorkedPart, slips: Slips) -> list[Candidate]:
    """Every slip that can be made in a part."""
    root, estimator = part.term, Estimator([part.term])
    places = list(islice(_places(root, ()), _MOST_PLACES))
    renamed = (node.term for _, node in places if isinstance(node, Named) and isinstance(node.term, Quantity))
    uses = Counter([*(node for _, node in places), *renamed])
    found: list[Candidate] = [(estimate(slip.swaps[root]), slip, ()) for slip in slips.other_answers(part)]
    repeated = (slip for node, times in uses.items() if times > 1 for slip in slips.at(node))
    everywhere = (
        slip for slip in (*slips.exchanges(uses), *repeated, *slips.roundings(part)) if root not in slip.swaps
    )
    found += [
        (estimator.changed_by(slip.swaps).get(root, nan), slip, ())
        for slip in (*slips.misreadings(), *everywhere)
    ]
    for path, node in places:
        is_near_the_end = sum(isinstance(above, Named) for above in path) <= 2
        own, values = slips.in_one_place(node, is_near_the_end)
        found += zip(estimator.climb(path, node, values), own, repeat(path), strict=False)
    return found


def most_slips(part: WorkedPart) -> int:
    """How many slips keep the chance that a guess gets a diagnosis under 2%.

    Each explains one of the 10,001 two-decimal percentages, or 1,001 areas, and so does each named method.
    """
    return 10 if part.term.unit == "area" else 150


def is_guessable(part: WorkedPart, value: float) -> bool:
    """Whether an answer lies from 0 to 100, as a percentage or an amount."""
    return part.form != "formula" and 0 <= value <= (1 if part.form == "rate" else 100)


def outcomes(part: WorkedPart, found: Iterable[Candidate]) -> list[tuple[float, Slip]]:
    """The candidates worth reporting and roughly what each leads to, the likeliest first."""
    key, scale = estimate(part.term), 10 ** places_asked(part.term.unit)
    kept, guessable, most = [], set[int](), most_slips(part)
    for value, slip, path in sorted(found, key=lambda candidate: candidate[1].unlikeliness):
        # An answer too small to show would be matched by anyone who typed 0.
        if not isfinite(value) or abs(value - key) * scale < 1e-6 or 0 < abs(value) * scale <= 0.5:
            continue
        # Skip a slip that puts the answer in place of a step, and a second copy of a step's rounding.
        if path and (
            part.term in slip.swaps.values()
            or (slip.kind is SlipKind.ROUNDED and isinstance(path[-1], Named))
        ):
            continue
        typed = round(value * scale)
        if is_guessable(part, value):
            if typed not in guessable and len(guessable) == most:
                continue
            guessable.add(typed)
        kept.append((value, slip._replace(path=path) if path else slip))
    return kept


def is_near(value: float, answer: Value) -> bool:
    """Whether an estimate could be exactly this answer."""
    return answer is not None and isclose(value, answer)


def _remade(node: Term, new: Mapping[Term, Term]) -> Term:
    """The node made again from its children, if any of them is new."""
    if isinstance(node, Named) and node.term in new:
        return replace(node, value=new[node.term].value, term=new[node.term])
    if isinstance(node, Operation) and (node.left in new or node.right in new):
        return combine(new.get(node.left, node.left), node.sign, new.get(node.right, node.right))
    return node


def redone(root: Term, swaps: Mapping[Term, Term], path: tuple[Term, ...] = ()) -> dict[Term, Term]:
    """What a slip makes of each node that it changes, exactly. The root is always among them."""
    new = dict(swaps)
    if path:
        for child, parent in pairwise((*swaps, *reversed(path))):
            new[parent] = _remade(parent, {child: new[child]})
        return new
    for node in walk(root):
        if node not in new and (made := _remade(node, new)) is not node:
            new[node] = made
    return {root: root} | new
