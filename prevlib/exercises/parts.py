"""The parts of a question, the wrong methods each one knows, and the verdict on an answer."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise, product
from math import ceil, floor
from typing import Literal, NamedTuple

from prevlib.core.glossary import capital
from prevlib.core.values import count, decimal, percent, round_half_up
from prevlib.exercises.tables import Table
from prevlib.exercises.terms import Given, Quantity, Term, Value, evaluate, figure, in_givens, walk

Form = Literal["rate", "count", "number", "formula", "choice"]
Status = Literal["unanswered", "unreadable", "correct", "carried", "imprecise", "incorrect"]

PLACES = 2
_CREDIT = {"correct": Fraction(1), "carried": Fraction(1), "imprecise": Fraction(1, 2)}
_TOLERANCE = {True: Fraction(1, 200 * 10**PLACES), False: Fraction(1, 2 * 10**PLACES)}


@dataclass(frozen=True)
class Verdict:
    """What the marker made of one answer. `mistake` names the diagnosis, if there is one."""

    status: Status
    message: str
    read_as: str = ""
    mistake: str | None = None

    @property
    def credit(self) -> Fraction:
        """The share of the part's mark that the answer earns."""
        return _CREDIT.get(self.status, Fraction(0))


class Method(NamedTuple):
    """A known wrong way to work a part, and what to tell someone who took it."""

    name: str
    term: Term
    message: str


class Distractor(NamedTuple):
    """A wrong option, and why it is wrong."""

    name: str
    text: str
    message: str


@dataclass(frozen=True)
class Part:
    """One thing that a question asks for. `key` is the answer as the solution prints it."""

    id: str
    label: str
    form: Form
    key: str
    options: tuple[str, ...]
    table: Table | None = field(compare=False, repr=False)

    @property
    def mistakes(self) -> dict[str, str]:
        """The answer that each named mistake leads to."""
        raise NotImplementedError


@dataclass(frozen=True, repr=False)
class Choice(Part):
    """A part answered by picking one of its options."""

    reason: str
    distractors: tuple[Distractor, ...]

    @property
    def mistakes(self) -> dict[str, str]:
        return {wrong.name: wrong.text for wrong in self.distractors}


@dataclass(frozen=True, repr=False)
class Formula(Part):
    """A part answered with a formula in π, Se and Sp."""

    term: Quantity = field(compare=False)
    methods: tuple[Method, ...] = field(compare=False)

    @property
    def mistakes(self) -> dict[str, str]:
        return {method.name: in_givens(method.term) for method in self.methods}


@dataclass(frozen=True, repr=False)
class Calculation(Part):
    """A part answered with a number."""

    term: Quantity = field(compare=False)
    methods: tuple[Method, ...] = field(compare=False)
    routes: tuple[Term, ...] = field(compare=False)  # Other right ways to the key, for carrying.
    peers: tuple[Quantity, ...] = field(compare=False)  # Easily taken for each other, beyond the table's.
    advice: str  # The next step for an answer that nothing explains.

    @property
    def mistakes(self) -> dict[str, str]:
        # In a fixed question two methods can meet by chance; only the one that is diagnosed is listed.
        listed: dict[str, str] = {}
        for method in self.methods:
            typed = self.rounded(method.term.value)
            first = next(other for other in self.methods if self.matches(typed, other.term.value))
            if first.name == method.name and not self.matches(typed, self.term.value):
                listed.setdefault(method.name, _printed(method.term.value, self.form))
        return listed

    @property
    def scale(self) -> int:
        """What a value is multiplied by before its decimal places are counted."""
        return 100 if self.form == "rate" else 1

    @property
    def tolerance(self) -> Fraction:
        """Half a unit in the last place that is asked for."""
        return _TOLERANCE[self.form == "rate"]

    def rounded(self, value: Value, places: int = PLACES) -> Value:
        """The value to so many places, of a percentage where the part is a rate."""
        return None if value is None else round_half_up(value, places + 2 * (self.form == "rate"))

    def matches(self, answer: Value, value: Value) -> bool:
        """Whether an answer agrees with a value at the question's precision."""
        if answer is None or value is None:
            return answer is value
        # In whole numbers, because a diagnosis makes hundreds of these comparisons.
        gap = abs(answer.numerator * value.denominator - value.numerator * answer.denominator)
        return gap * self.tolerance.denominator <= answer.denominator * value.denominator

    def rough_keys(self) -> set[Value]:
        """The key rounded or cut off at no more places than were asked for. Zero is never among them."""
        key = self.term.value
        if key is None:
            return set()
        units = [self.scale * 10**places for places in range(PLACES + 1)]
        cut = {Fraction(int(key * unit), unit) for unit in units}
        return (cut | {self.rounded(key, places) for places in range(PLACES)}) - {Fraction(0)}

    def is_fair(self) -> bool:
        """Whether every wrong method can be told from the others, and earns nothing however it is typed."""
        key, rough = self.term.value, self.rough_keys()
        values = [
            (method.term.exact, method.name) for method in self.methods if method.term.value is not None
        ]
        for value, _ in values:
            typed = self.rounded(value)
            assert typed is not None
            # A percentage without its sign may be read as a proportion, the reverse, and 1,600 as 1.6.
            misread = (typed * 100, typed / 100) if self.form == "rate" else (typed / 1000,)
            if self.matches(value, key) or self.matches(typed, key):
                return False
            if any(reading in rough or self.matches(reading, key) for reading in misread):
                return False
        near = 2 * self.tolerance
        return all(low[1] == high[1] or high[0] - low[0] > near for low, high in pairwise(sorted(values)))


def _printed(value: Value, form: Form) -> str:
    if value is None:
        return "undefined"
    if form == "rate":
        return percent(value, PLACES)
    return count(value, PLACES) if form == "count" else decimal(value, PLACES)


def _always_equal(first: Term, second: Term) -> bool:
    """Whether two terms agree here and also once every given has been nudged."""
    if first.value != second.value:
        return False
    givens = dict.fromkeys(node for term in (first, second) for node in walk(term) if isinstance(node, Given))
    nudged: dict[Term, Value] = {
        given: given.exact + Fraction(1, 997 + 2 * at) for at, given in enumerate(givens)
    }
    return evaluate(first, nudged) == evaluate(second, nudged)


def distinct(key: Term, methods: Iterable[Method]) -> tuple[Method, ...]:
    """The methods, less any that always gives the key or the same answer as an earlier one."""
    kept: list[Method] = []
    for method in methods:
        if not any(_always_equal(method.term, term) for term in (key, *(other.term for other in kept))):
            kept.append(method)
    return tuple(kept)


def _rounded_counts(term: Quantity, table: Table | None, tolerance: Fraction) -> list[Method]:
    """The answers reached by making fractional cells whole, where that spoils the answer."""
    used = set(walk(term))
    cells = [
        cell for cell in (table.cells if table and table.size else ()) if cell in used and cell.exact % 1
    ]
    ways = [
        (round_half_up(cell.exact), Fraction(floor(cell.exact)), Fraction(ceil(cell.exact)), cell.exact)
        for cell in cells
    ]
    tables: list[dict[Term, Value]] = [dict(zip(cells, way, strict=True)) for way in product(*ways)]
    answers = dict.fromkeys(evaluate(term, wholes) for wholes in tables)
    message = (
        f"This matches {'the count' if term in cells else 'working from a count that was'} made into a "
        "whole number. An expected count is an average over many samples, so it can be fractional: keep "
        "its decimals."
    )
    places = PLACES + 2 * (term.unit == "rate")
    return [
        Method("rounded_count", Term(answer), message)
        for answer in answers
        if answer is not None
        and term.value is not None
        and min(abs(answer - term.value), abs(round_half_up(answer, places) - term.value)) > tolerance
    ]


def calculation(
    id: str,
    term: Quantity,
    methods: Iterable[Method],
    advice: str,
    *,
    label: str = "",
    table: Table | None = None,
    routes: Iterable[Term] = (),
    peers: Iterable[Quantity] = (),
) -> Calculation:
    """A numeric part. The methods come in the order in which they win a tie."""
    form: Form = "rate" if term.unit == "share" else term.unit
    first = _rounded_counts(term, table, _TOLERANCE[form == "rate"])
    if term.value is None:
        zero = figure(Fraction(0), term.unit)
        message = (
            f"This matches treating 0 out of 0 as {zero}. A share of {zero} says that there were some cases "
            "to count and none qualified. Here there are none to count: what does that make the division?"
        )
        first.append(Method("undefined_as_zero", Term(Fraction(0)), message))
    return Calculation(
        id=id,
        label=label or capital(term.label),
        form=form,
        key=_printed(term.value, form),
        options=(),
        table=table,
        term=term,
        methods=distinct(term, [*first, *methods]),
        routes=tuple(routes),
        peers=tuple(peers),
        advice=advice,
    )
