"""The worked calculation redone with one slip at a time, to explain what no named method does."""

from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from prevlib.core.values import round_half_up
from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.terms import (
    Given,
    Named,
    Operation,
    Quantity,
    Term,
    Value,
    apply,
    evaluate,
    figure,
    in_words,
    walk,
)

# Each slip explains about one of the 10,001 two-decimal percentages, and so does each named method.
# This many keeps the chance that a guess gets a diagnosis under 2%.
MOST_SLIPS = 140

_LIKELIEST_FIRST = (
    "used_complement",
    "used_other_quantity",
    "left_out",
    "rounded_midway",
    "mixed_scales",
    "moved_decimal",
)
_MIDWAY_PLACES = (2, 3, 4)


class Change(NamedTuple):
    """One node given a wrong value. `other` is what was used in its place, left out or rounded."""

    name: str
    node: Term
    value: Value
    other: Term | None = None


class Slip(NamedTuple):
    """A change, where it was made (None for everywhere), and the answer it leads to."""

    answer: Value
    change: Change
    place: Quantity | None

    @property
    def message(self) -> str:
        """The diagnosis. It names steps, and never shows the value of one."""
        where = f", in the step for the {self.place.label}" if self.place else ""
        return f"This matches the right method with one slip{where}: {_account(self.change)}"


def _name(term: Term) -> str:
    return f"the {term.label}" if isinstance(term, Quantity) else f"“{in_words(term)}”"


def _account(change: Change) -> str:
    node, other = change.node, change.other
    if change.name == "rounded_midway":
        what = "the cells" if other is None else _name(other)
        return f"rounding {what} along the way. Keep every digit until the last line."
    if change.name == "mixed_scales":
        return "mixing up a proportion and a percentage. A proportion of 0.1234 is 12.34%."
    if change.name == "moved_decimal":
        entered = figure(change.value, node.unit if isinstance(node, Quantity) else "rate")
        return f"entering {_name(node)} as {entered}. Check its decimal point."
    assert other is not None
    if change.name == "left_out" and isinstance(node, Operation) and node.sign == "/":
        return f"not dividing by {_name(other)}. Write that step out in full."
    if change.name == "left_out":
        return f"leaving out {_name(other)}. Write that step out in full."
    return f"using {_name(other)} in place of {_name(node)}. Check which group that step is about."


def _is_complement(node: Operation) -> bool:
    return node.sign == "−" and type(node.left) is Term and node.left.value == 1


def _groups(part: Calculation) -> list[tuple[Quantity, ...]]:
    """The sets of quantities that are easily taken for one another."""
    stated = tuple(
        {node: None for node in walk(part.term) if isinstance(node, Given) and node.unit == "rate"}
    )
    table = part.table
    if table is None:
        return [stated, part.peers]
    return [
        table.rates if table.is_observed else (*stated, *table.rates),
        table.cells,
        table.margins,
        part.peers,
    ]


def _rounded(node: Term, part: Calculation, places: int) -> Value:
    """A step rounded as a share. A count is rounded as its share of all cases."""
    whole = part.table.n if part.table and isinstance(node, Quantity) and node.unit == "count" else 1
    return round_half_up(node.exact / whole, places) * whole or node.value


def _changes(node: Term, part: Calculation, groups: list[tuple[Quantity, ...]]) -> Iterator[Change]:
    """Every slip that can be made at one node."""
    if node.value is None:
        return
    if isinstance(node, Operation) and _is_complement(node):
        yield Change("used_complement", node, node.right.value, node.right)
        yield from (Change("moved_decimal", node, node.value * Fraction(10) ** power) for power in (1, -1))
    elif isinstance(node, Operation):
        yield Change("left_out", node, node.left.value, node.right)
        if node.sign in "+×":
            yield Change("left_out", node, node.right.value, node.left)
    if isinstance(node, Quantity):
        if node.unit == "rate" and node is not part.term:
            yield Change("used_complement", node, 1 - node.value, 1 - node)
        others = {
            other: None
            for group in groups
            if node in group
            for other in group
            if other not in (node, part.term)
        }
        yield from (Change("used_other_quantity", node, other.value, other) for other in others)
    if isinstance(node, Given):
        yield from (
            Change("moved_decimal", node, node.value * Fraction(10) ** power) for power in (1, -1, 2, -2)
        )
    elif isinstance(node, Named) and node is not part.term:
        yield from (
            Change("rounded_midway", node, _rounded(node, part, places), node) for places in _MIDWAY_PLACES
        )


def _in_one_place(node: Term, changes: dict[Term, list[Change]], place: Quantity) -> Iterator[Slip]:
    """What the node comes to after each single change at or below it."""
    for change in changes[node]:
        yield Slip(change.value, change, place)
    if isinstance(node, Named):
        yield from _in_one_place(node.term, changes, node)
    elif isinstance(node, Operation):
        for answer, change, where in _in_one_place(node.left, changes, place):
            yield Slip(apply(answer, node.sign, node.right.value), change, where)
        for answer, change, where in _in_one_place(node.right, changes, place):
            yield Slip(apply(node.left.value, node.sign, answer), change, where)


def _in_every_place(
    part: Calculation, uses: Counter[Term], changes: dict[Term, list[Change]]
) -> Iterator[Slip]:
    for scale in (100, Fraction(1, 100)) if part.form == "rate" and part.term.value else ():
        yield Slip(part.term.exact * scale, Change("mixed_scales", part.term, None), None)
    steps: dict[Term, Quantity] = {node.term: node for node in uses if isinstance(node, Named)}
    for node in (node for node, times in uses.items() if times > 1):
        for change in changes[node]:
            yield Slip(evaluate(part.term, {node: change.value}), change, steps.get(node))
    rates = [node for node in uses if isinstance(node, Given) and node.unit == "rate"]
    for first, second in combinations(rates, 2):
        answer = evaluate(part.term, {first: second.value, second: first.value})
        yield Slip(answer, Change("used_other_quantity", first, second.value, second), None)
    cells = [
        cell for cell in (part.table.cells if part.table else ()) if isinstance(cell, Named) and cell in uses
    ]
    for places in _MIDWAY_PLACES if len(cells) > 1 else ():
        answer = evaluate(part.term, {cell: _rounded(cell, part, places) for cell in cells})
        yield Slip(answer, Change("rounded_midway", part.term, None), None)


def _undivided(part: Calculation) -> Iterator[Slip]:
    """A count typed where its share was wanted. A bare number is read as a percentage."""
    last = part.term.term if isinstance(part.term, Named) else None
    if isinstance(last, Operation) and last.sign == "/" and last.left.value and last.left.value > 1:
        change = Change("left_out", last, last.left.value, last.right)
        yield Slip(last.left.value / 100, change, None)


def _unlikeliness(slip: Slip, sound: Collection[Term]) -> tuple[bool, int, float]:
    """Where two slips give one answer, the commoner is blamed. Small numbers lose their point most often."""
    name, node = slip.change.name, slip.change.node
    smallness = float(node.exact) if name == "moved_decimal" else 0
    return (slip.place or node) in sound, _LIKELIEST_FIRST.index(name), smallness


def slips(part: Calculation, right: Collection[Term] = ()) -> list[Slip]:
    """The slips worth reporting, the likeliest first, and one for each answer.

    `right` holds the steps that the learner has answered correctly. A slip within one of those comes last.
    """
    uses, groups = Counter(walk(part.term)), _groups(part)
    changes = {
        node: [change for change in _changes(node, part, groups) if change.value != node.value]
        for node in uses
    }
    found = [*_in_every_place(part, uses, changes), *_in_one_place(part.term, changes, part.term)]
    found += _undivided(part) if part.form == "rate" else ()
    sound = {node for step in right for node in walk(step)}
    found.sort(key=lambda slip: _unlikeliness(slip, sound))
    kept: dict[tuple[int, int], Slip] = {}
    room, zero = MOST_SLIPS, Fraction(0)
    for slip in found:
        # An answer too small to show would be matched by anyone who typed 0.
        if slip.answer is None or (slip.answer and part.matches(zero, slip.answer)):
            continue
        top, bottom = slip.answer.as_integer_ratio()  # Much quicker to hash and compare than a fraction.
        guessable = part.form != "rate" or 0 <= top <= bottom
        if (top, bottom) not in kept and (room > 0 or not guessable):
            kept[top, bottom] = slip
            room -= guessable
    return list(kept.values())
