"""What each slip leads to. Floats sift the hundreds of candidates; exact arithmetic then confirms a match."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, pairwise
from math import isclose, isfinite, nan

from prevlib.exercises.marking.slip_kinds import Kind, Slip
from prevlib.exercises.marking.slips import Slips, Worked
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

# Each step that is used twice doubles the places. The bank's longest calculation has under 200.
_MOST_PLACES = 400


class Sheet:
    """Some calculations laid out flat, like a spreadsheet, to be worked again quickly."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self.values = {node: estimate(node) for term in terms for node in walk(term)}
        self._rows = [
            (node, node.left, ROUGHLY[node.sign], node.right)
            if isinstance(node, Operation)
            else (node, node.term, max, node.term)
            for node in self.values
            if isinstance(node, Operation | Named)
        ]

    def changed_by(self, swaps: Mapping[Term, Term]) -> dict[Term, float]:
        """The new value of each node that the swaps reach."""
        return self.with_values({node: estimate(other) for node, other in swaps.items()})

    def with_values(self, swaps: Mapping[Term, float]) -> dict[Term, float]:
        old, new = self.values, dict(swaps)
        for node, left, operate, right in self._rows:
            if (left in new or right in new) and node not in swaps:
                new[node] = operate(new.get(left, old[left]), new.get(right, old[right]))
        return new

    def climb(self, path: tuple[Term, ...], node: Term, value: float) -> float:
        """What the root comes to when the node at the end of the path has that value."""
        for parent in reversed(path):
            if isinstance(parent, Operation):
                operate, old = ROUGHLY[parent.sign], self.values
                is_left = parent.left is node
                value = operate(value, old[parent.right]) if is_left else operate(old[parent.left], value)
            node = parent
        return value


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


def _candidates(part: Worked, slips: Slips) -> Iterator[tuple[float, Slip]]:
    root, sheet = part.term, Sheet([part.term])
    places = list(islice(_places(root, ()), _MOST_PLACES))
    renamed = (node.term for _, node in places if isinstance(node, Named) and isinstance(node.term, Quantity))
    uses = Counter([*(node for _, node in places), *renamed])
    for slip in slips.other_answers(part):
        yield estimate(slip.swaps[root]), slip
    for slip in slips.misreadings():
        yield sheet.changed_by(slip.swaps).get(root, nan), slip
    repeated = [slip for node, times in uses.items() if times > 1 for slip in slips.at(node)]
    for slip in (*slips.exchanges(uses), *repeated, *slips.roundings(part)):
        if root not in slip.swaps:
            yield sheet.changed_by(slip.swaps).get(root, nan), slip
    for path, node in places:
        is_near_the_end = sum(isinstance(above, Named) for above in path) <= 2
        for slip in (*slips.at(node), *(slips.any_other_figure(node) if is_near_the_end else ())):
            is_step = isinstance(path[-1], Named)  # Its rounding is the step's own.
            if slip.swaps[node] is not root and not (is_step and slip.kind is Kind.ROUNDED):
                yield (
                    sheet.climb(path, node, estimate(slip.swaps[node])),
                    Slip(slip.kind, slip.swaps, slip.about, path),
                )


def most_slips(part: Worked) -> int:
    """How many slips keep the chance that a guess gets a diagnosis under 2%.

    Each explains one of the 10,001 two-decimal percentages, or 1,001 areas, and so does each named method.
    """
    return 10 if part.term.unit == "area" else 150


def is_guessable(part: Worked, value: float) -> bool:
    """Whether an answer lies from 0 to 100, as a percentage or an amount."""
    return part.form != "formula" and 0 <= value <= (1 if part.form == "rate" else 100)


def outcomes(part: Worked, slips: Slips) -> list[tuple[float, Slip]]:
    """The slips worth reporting and roughly what each leads to, the likeliest first."""
    key, scale = estimate(part.term), 10 ** places_asked(part.term.unit)
    kept, guessable, most = [], set[int](), most_slips(part)
    for value, slip in sorted(_candidates(part, slips), key=lambda pair: pair[1].unlikeliness):
        # An answer too small to show would be matched by anyone who typed 0.
        if not isfinite(value) or abs(value - key) * scale < 1e-6 or 0 < abs(value) * scale <= 0.5:
            continue
        typed = round(value * scale)
        if is_guessable(part, value):
            if typed not in guessable and len(guessable) == most:
                continue
            guessable.add(typed)
        kept.append((value, slip))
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
