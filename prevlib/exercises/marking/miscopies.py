"""A figure with a digit wrong. Each has dozens of near copies, so the one that fits is found by bisection."""

from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import nan

from prevlib.core.values import ends_within
from prevlib.exercises.marking.search import Estimator
from prevlib.exercises.marking.slip_kinds import Slip, SlipKind
from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.terms import Given, Named, Operation, Term, entered, figure, unit_of, walk

_MOST_PLACES = 4


def _digits(value: Fraction) -> str:
    """The figure as it would be written down, or nothing if its decimals run on."""
    if not ends_within(value, _MOST_PLACES):
        return ""
    return f"{float(abs(value)):.{_MOST_PLACES}f}".rstrip("0").rstrip(".")


def _copied_wrongly(text: str) -> Iterator[str]:
    """One digit changed, dropped or doubled, or a zero put in."""
    for at, digit in enumerate(text):
        if digit != ".":
            yield from (
                text[:at] + other + text[at + 1 :] for other in (*"0123456789", "", digit * 2, f"0{digit}")
            )


def _added_wrongly(text: str) -> Iterator[str]:
    """One digit out by one, as when a carry is dropped."""
    for at, digit in enumerate(text):
        if digit != ".":
            others = (other for other in (int(digit) - 1, int(digit) + 1) if 0 <= other <= 9)
            yield from (f"{text[:at]}{other}{text[at + 1 :]}" for other in others)


@lru_cache(maxsize=1024)
def _near(value: Fraction, scale: int, is_stated: bool) -> list[float]:
    text = _digits(value * scale)
    copies = {float(f"0{copy}") for copy in (_copied_wrongly if is_stated else _added_wrongly)(text)}
    possible = (copy for copy in copies - {0, float(text or 0)} if scale == 1 or copy < 100)
    return sorted(copy if value > 0 else -copy for copy in possible)


def _scale(node: Term) -> int:
    return 100 if unit_of(node) == "rate" else 1


def near_copies(node: Term) -> list[float]:
    """The wrong figures that might be written for a given or a sum, in order. A rate's are percentages."""
    return _near(node.exact, _scale(node), isinstance(node, Given))


def miscopiable(root: Term) -> list[Term]:
    """The givens of a calculation, and then the sums and differences on its way."""
    below = [node for node in dict.fromkeys(walk(root)) if node is not root and node.value]
    last = root.term if isinstance(root, Named) else root
    sums = [node for node in below if isinstance(node, Operation) and node.sign in "+−" and node is not last]
    return [*(node for node in below if isinstance(node, Given)), *sums]


def miscopy(node: Term, copy: float) -> Slip:
    value, unit = Fraction(str(copy)) / _scale(node), unit_of(node)
    if isinstance(node, Given):
        about = node, figure(node.value, unit), figure(value, unit)
        return Slip(SlipKind.MISCOPIED, {node: entered(node, value, "as entered", unit)}, about)
    return Slip(SlipKind.MISADDED, {node: entered(node, value, "as worked out", unit)}, (node,))


def miscopies(part: Calculation, typed: Fraction) -> Iterator[Slip]:
    """For each figure, the near copy that would bring the part to the typed answer, if there is one."""
    root, answer, tolerance = part.term, float(typed), 1.001 * float(part.tolerance)
    estimator = Estimator([root])
    for node in miscopiable(root):
        copies, scale = near_copies(node), _scale(node)

        def result(copy: float, node: Term = node, scale: int = scale) -> float:
            return estimator.with_values({node: copy / scale}).get(root, nan)

        first, last = (result(copies[0]), result(copies[-1])) if copies else (nan, nan)
        if min(first, last) - tolerance <= answer <= max(first, last) + tolerance:
            sign = 1 if last > first else -1
            at = bisect_left(copies, sign * answer, key=lambda copy: sign * result(copy))
            nearest = min(copies[max(at - 1, 0) : at + 1], key=lambda copy: abs(result(copy) - answer))
            if abs(result(nearest) - answer) <= tolerance:
                yield miscopy(node, nearest)
