"""Why one answer is wrong: a named method or one slip, which the learner's right answers must allow."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from itertools import accumulate, chain, product
from typing import NamedTuple

from prevlib.exercises.marking.miscopies import miscopiable, miscopies, near_copies
from prevlib.exercises.marking.search import (
    Candidate,
    candidates,
    is_guessable,
    is_near,
    most_slips,
    outcomes,
    redone,
)
from prevlib.exercises.marking.slip_kinds import Slip, SlipKind
from prevlib.exercises.marking.slips import Slips, WorkedPart
from prevlib.exercises.marking.working import working
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation, Formula, Method, Part
from prevlib.exercises.model.phrases import asks
from prevlib.exercises.model.terms import Named, Term, as_read, entered, estimate, evaluate
from prevlib.exercises.model.verdicts import Explanation


class Cause(NamedTuple):
    """A mistake, and the calculation as it goes when that mistake is made."""

    name: str
    message: str
    theirs: Term
    swaps: Mapping[Term, Term] = {}  # For a slip, the terms that it changes.


def explains(part: Calculation, readings: Sequence[Value], answer: Value, value: Value) -> bool:
    """Whether a wrong value accounts for an answer. A less likely reading must agree in every digit.

    Otherwise 0.1437, meant as 14.37%, would be blamed on any method that gives 0.14%.
    """
    if not part.matches(answer, value):
        return False
    if answer is None or value is None or answer == readings[0] or part.rounded(answer) == answer:
        return True
    finer = 10 if part.rounded(answer, +1) == answer else 100
    return abs(answer - value) <= part.tolerance / finer


def of_method(part: WorkedPart, method: Method) -> Cause:
    """A named method as the cause of an answer."""
    theirs = method.term
    if method.instead:
        swaps: dict[Term, Term] = {
            node: entered(node, value, "made whole", "count")
            for node, value in method.instead.items()
            if value is not None and value != node.value
        }
        theirs = redone(part.term, swaps)[part.term]
    return Cause(method.name, method.message, theirs)


def of_slip(part: WorkedPart, slip: Slip) -> Cause:
    """A slip as the cause of an answer."""
    message, table = slip.message, part.table
    if table and slip.kind in (SlipKind.OTHER_MEASURE, SlipKind.ERROR_RATE):
        names = (
            "prevalence",
            "sensitivity",
            "specificity",
            "accuracy",
            "precision",
            "npv",
            "balanced_accuracy",
        )
        message += "".join(
            f" {asks(name, table.scenario)}" for name in names if getattr(table, name) is part.term
        )
    return Cause(slip.name, message, redone(part.term, slip.swaps, slip.path)[part.term], slip.swaps)


def rough_answers(part: Calculation, method: Method) -> list[Value]:
    """A method's answer at one place fewer and, if it is a count, as a whole number."""
    return [part.rounded(method.term.value, -fewer) for fewer in ((1, 2) if part.form == "count" else (1,))]


def _has_three_digits(answer: Fraction) -> bool:
    """Short answers, like 58 or 26,000, match some miscopied digit by chance, so none is blamed."""
    return len(f"{float(abs(answer)):.6f}".replace(".", "").strip("0")) >= 3


def lone_miscopies(part: Calculation, slips: Sequence[tuple[float, Slip]]) -> list[Term]:
    """The figures that a diagnosis may say were miscopied. `most_slips` limits how many."""
    nodes = miscopiable(part.term)
    if not is_guessable(part, estimate(part.term)):
        return nodes
    scale = 10**part.places
    room = most_slips(part) - len({round(value * scale) for value, _ in slips if is_guessable(part, value)})
    totals = accumulate(len(near_copies(node)) for node in nodes)
    return [node for node, total in zip(nodes, totals, strict=True) if total <= room]


class Diagnoser:
    """A question's parts, and the calculations that the learner got right."""

    def __init__(self, parts: Sequence[Part], right: Sequence[Calculation]) -> None:
        self.parts, self.right = parts, right
        # One answer is searched for a shared slip, for a diagnosis, and for each choice that it might carry.
        self._candidates: dict[Calculation, list[Candidate]] = {}
        self._miscopies: dict[tuple[Calculation, Value], list[Slip]] = {}

    @cached_property
    def slips(self) -> Slips:
        return Slips(self.parts)

    def allows_method(self, method: Method) -> bool:
        """A misreading of the whole question is ruled out if it would have made a right answer wrong."""
        return not method.throughout or not any(
            other.throughout
            and other.name == method.name
            and not part.matches(other.term.value, part.term.value)
            for part in self.right
            for other in part.all_methods
        )

    def allows_slip(self, part: WorkedPart, slip: Slip) -> bool:
        """A slip is ruled out if a right answer uses a step or a number that the slip would change."""
        if slip.kind is SlipKind.ROUNDED:  # A step can be right, and then be rounded.
            return True
        spoilt = {
            old: new.value
            for old, new in redone(part.term, slip.swaps, slip.path).items()
            if old is not part.term and (slip.is_misreading if old in slip.swaps else isinstance(old, Named))
        }
        return self.allows_values(spoilt)

    def allows_values(self, instead: Mapping[Term, Value]) -> bool:
        """Whether the right answers would still have been right if some terms had these values."""
        return all(
            part.matches(value, part.term.value) or part.matches(part.rounded(value), part.term.value)
            for part in self.right
            for value in [evaluate(part.term, instead)]
        )

    def methods(self, part: Calculation, readings: Sequence[Value]) -> Iterator[tuple[Value, Cause]]:
        """The named methods that match at the question's precision, then unsigned or at one place fewer."""
        allowed = list(filter(self.allows_method, part.all_methods))
        for answer, method in product(readings, allowed):
            if explains(part, readings, answer, method.term.value):
                yield answer, of_method(part, method)
        for answer, method in product(readings, allowed):
            if part.form == "number" and answer and answer > 0 and part.matches(-answer, method.term.value):
                cause = of_method(part, method)
                yield answer, cause._replace(message=f"{cause.message} That method gives a negative amount.")
            if answer and answer in rough_answers(part, method):
                yield answer, of_method(part, method)

    def miscopies(self, part: Calculation, answer: Value) -> list[Slip]:
        """Each miscopied figure that would lead to an answer."""
        if (part, answer) not in self._miscopies:
            self._miscopies[part, answer] = list(miscopies(part, answer)) if answer else []
        return self._miscopies[part, answer]

    def _near(self, part: Calculation, readings: Sequence[Value]) -> list[tuple[Value, float, Slip]]:
        """Each reading with a slip that roughly fits it, the likeliest first."""
        tolerance = 1.001 * float(part.tolerance)
        typed = [(answer, float(answer)) for answer in readings if answer is not None]
        if not typed:
            return []
        if part not in self._candidates:
            self._candidates[part] = candidates(part, self.slips)
        found = self._candidates[part]
        miscopied = [
            (answer, roughly, slip)
            for answer, roughly in typed
            if _has_three_digits(answer)
            for slip in self.miscopies(part, answer)
        ]
        # Ranking is slow, and most wrong answers are near no candidate at all.
        if not miscopied and not any(
            abs(each[0] - roughly) <= tolerance for _, roughly in typed for each in found
        ):
            return []
        slips = outcomes(part, found)
        near: list[tuple[Value, float, Slip]] = [
            (answer, value, slip)
            for (answer, roughly), (value, slip) in product(typed, slips)
            if abs(value - roughly) <= tolerance
        ]
        # Typed arithmetic can meet one slip exactly, and others only after rounding.
        near.sort(key=lambda found: part.rounded(found[0]) != found[0] and not is_near(found[1], found[0]))
        # Someone who has written a count down in full is unlikely to round it next.
        counts = {each.term for each in self.right if each.form == "count"}
        near.sort(
            key=lambda found: found[2].kind is SlipKind.ROUNDED and not counts.isdisjoint(found[2].swaps)
        )
        blamable = set(lone_miscopies(part, slips))
        return [*near, *(each for each in miscopied if blamable.issuperset(each[2].swaps))]

    def _slipped(self, part: Calculation, readings: Sequence[Value]) -> Iterator[tuple[Value, Cause]]:
        for answer, _, slip in self._near(part, readings):
            cause = of_slip(part, slip)
            if explains(part, readings, answer, cause.theirs.value) and self.allows_slip(part, slip):
                yield answer, cause

    def possible_slips(self, part: Calculation, readings: Sequence[Value]) -> Iterator[Mapping[Term, Term]]:
        """The terms changed by each slip that fits an answer, even one too unsure to be a diagnosis."""
        yield from (cause.swaps for _, cause in self._slipped(part, readings))
        miscopied = (slip for answer in readings for slip in self.miscopies(part, answer))
        yield from (slip.swaps for slip in miscopied if self.allows_slip(part, slip))

    def explanation(self, part: Calculation, answer: Value, cause: Cause) -> Explanation:
        """What to tell a learner whose answer has that cause."""
        unearned = [each for each in self.parts if isinstance(each, Calculation) and each not in self.right]
        read_as = as_read(answer, part.term.unit)
        is_unsigned = answer and cause.theirs.value and cause.theirs.value < 0 < answer
        result = f"−{read_as}" if is_unsigned else read_as
        return Explanation(
            cause.message, read_as, cause.name, partial(working, part, cause.theirs, result, unearned)
        )

    def cause(self, part: Calculation, readings: Sequence[Value]) -> tuple[Value, Cause] | None:
        """The likeliest cause of a wrong answer, with the reading that it explains."""
        return next(chain(self.methods(part, readings), self._slipped(part, readings)), None)


def open_mistakes(parts: Sequence[Part]) -> Iterator[str]:
    """The name of each mistake that could be diagnosed in these parts, the named methods first."""
    for part in parts:
        yield from part.mistakes
    worked = [part for part in parts if isinstance(part, Calculation | Formula)]
    yield from (way.name for part in worked if isinstance(part, Calculation) for way in part.rarer)
    if any(part.form == "rate" and part.term.value is not None for part in worked):
        yield "called_undefined"
    slips = Slips(parts)
    for part in worked:
        yield from (slip.name for _, slip in outcomes(part, candidates(part, slips)))
