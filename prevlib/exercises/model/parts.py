"""The parts of a question, and the wrong methods that each one knows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase
from typing import Literal, NamedTuple, cast

from prevlib.core.spelling import LONGEST_TEXT, plain
from prevlib.core.values import count, decimal, in_last_places, percent, round_half_up
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Quantity, Term, Unit, estimate, evaluate, figure, in_givens

Form = Literal["rate", "count", "number", "formula", "choice", "writing"]

PLACES = 2
_FORMS: dict[Unit, Form] = {"share": "rate", "area": "rate", "rate": "rate", "count": "count"}


class Method(NamedTuple):
    """A known wrong way to work a part, and what to tell someone who took it.

    `throughout` marks a misreading of the whole question, shared by every method of that name: it costs
    one mark, and one right answer rules it out. `instead` holds the steps gone wrong, if `term` does not.
    """

    name: str
    term: Term
    message: str
    throughout: bool = False
    instead: Mapping[Term, Value] | None = None


class Misreading(NamedTuple):
    """Some terms used for others throughout a question, such as the wrong row of a table. Costs one mark."""

    name: str
    swaps: Mapping[Term, Term]
    message: str


class Distractor(NamedTuple):
    """A wrong option, and why it is wrong."""

    name: str
    text: str
    message: str


@dataclass(frozen=True)
class Part:
    """One thing that a question asks for. `key` is the answer as the solution prints it.

    `lead` opens a new task of a long question, and stands above the part.
    """

    id: str
    label: str
    form: Form
    key: str
    options: tuple[str, ...]
    table: Table | None = field(compare=False, repr=False)
    lead: str = field(default="", kw_only=True, repr=False)

    @property
    def marks(self) -> int:
        return 1

    @property
    def bare_key(self) -> str:
        """The key as a fingerprint holds it, which must not change with the way that it is printed."""
        return self.key

    @property
    def mistakes(self) -> dict[str, str]:
        """The answer that each named mistake leads to."""
        return {}

    def is_fair(self) -> bool:
        """Whether these numbers leave one right answer, which no known mistake reaches."""
        return True


@dataclass(frozen=True, repr=False)
class Prose(Part):
    """A part answered in sentences, which a person assesses. Its key is empty."""

    model_answer: str
    rubric: tuple[Point, ...] = field(compare=False)

    @property
    def marks(self) -> int:
        return len(self.rubric)


@dataclass(frozen=True, repr=False)
class Choice(Part):
    """A part answered by picking one of its options."""

    reason: str
    distractors: tuple[Distractor, ...]
    released_options: tuple[str, ...] = ()  # The words that stored answers may be in, in the same order.
    # For a decision, what each option is worth. The best is right, so a learner's own figures can carry.
    worths: tuple[Term, ...] = field(default=(), compare=False)
    # For an option of a decision, the terms that must not be negative if it is to be allowed at all.
    needs: Mapping[str, tuple[Term, ...]] = field(default_factory=dict, compare=False)
    # An earlier choice that this one builds on, and the option here that each of its wrong ones leads to.
    after: "tuple[Choice, Mapping[str, str]] | None" = field(default=None, compare=False)

    @property
    def option_ids(self) -> tuple[str, ...]:
        """A letter for each option. Rewording does not change it, and it does not show which is right."""
        return tuple(ascii_lowercase[: len(self.options)])

    def option_for(self, answer: str) -> str | None:
        """The option that an answer names: by its wording, its released wording or its id."""
        for names in (self.options, self.released_options, self.option_ids):
            for option, name in zip(self.options, names, strict=False):
                if _bare(name) == _bare(answer):
                    return option
        return None

    @property
    def mistakes(self) -> dict[str, str]:
        return {wrong.name: wrong.text for wrong in self.distractors}

    def allows(self, option: str, instead: Mapping[Term, Value] = {}) -> bool:
        """Whether an option has what it needs, when some terms take other values."""
        values = (evaluate(need, instead) for need in self.needs.get(option, ()))
        return all(value is not None and value >= 0 for value in values)

    def best(self, instead: Mapping[Term, Value] = {}) -> list[str]:
        """The options of a decision that are right, when some terms take other values."""
        worths = {
            option: value
            for option, worth in zip(self.options, self.worths, strict=False)
            if self.allows(option, instead) and (value := evaluate(worth, instead)) is not None
        }
        return [option for option, value in worths.items() if value == max(worths.values())]

    def is_fair(self) -> bool:
        return not self.worths or len(self.best()) == 1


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
    peers: tuple[Quantity, ...] = field(compare=False)  # Other quantities that are easily confused.
    # `rarer` and `misreadings` are diagnosed, but do not affect which numbers are drawn.
    rarer: tuple[Method, ...] = field(compare=False)
    misreadings: tuple[Misreading, ...] = field(compare=False)
    advice: str  # The next step for an answer that nothing explains.
    places: int  # The decimal places wanted, of the value itself: two of a percentage are four.
    is_signed: bool = False  # Whether it can be negative, as a gain can.
    is_a_loss: bool = False  # The size of a loss, a cost or a fall, which may be typed with a minus sign.
    # An earlier choice that says what to work out, and what each of its wrong options would lead to.
    after: tuple[Choice, Mapping[str, Term]] | None = field(default=None, compare=False)

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def bare_key(self) -> str:
        return printed(self.term.value, cast(Unit, self.form))

    @property
    def mistakes(self) -> dict[str, str]:
        # In a fixed question two methods can meet by chance; only the one that is diagnosed is listed.
        listed: dict[str, str] = {}
        for method in self.methods:
            typed = self.rounded(method.term.value)
            first = next(other for other in self.methods if self.matches(typed, other.term.value))
            if first.name == method.name and not self.matches(typed, self.term.value):
                listed.setdefault(method.name, printed(method.term.value, self.term.unit))
        return listed

    @property
    def all_methods(self) -> tuple[Method, ...]:
        return *self.methods, *self.rarer

    @cached_property
    def tolerance(self) -> Fraction:
        """Half a unit in the last place that is asked for."""
        return Fraction(1, 2 * 10**self.places)

    def rounded(self, value: Value, extra_places: int = 0) -> Value:
        """The value to the places that are asked for, or to so many more or fewer."""
        return None if value is None else round_half_up(value, self.places + extra_places)

    def matches(self, answer: Value, value: Value) -> bool:
        """Whether an answer agrees with a value at the question's precision."""
        if answer is None or value is None:
            return answer is value
        # In whole numbers, because a diagnosis makes hundreds of these comparisons.
        (a, b), (c, d) = answer.as_integer_ratio(), value.as_integer_ratio()
        return abs(a * d - c * b) * self.tolerance.denominator <= b * d

    def cut_off(self, extra_places: int = 0) -> Fraction:
        """The key with its further digits dropped instead of rounded."""
        unit = 10 ** (self.places + extra_places)
        top, bottom = self.term.exact.as_integer_ratio()
        return Fraction(abs(top) * unit // bottom * (-1 if top < 0 else 1), unit)

    @cached_property
    def rough_keys(self) -> list[Value]:
        """The key rounded or cut off at no more places than were asked for. Zero is never among them."""
        key = self.term.value
        if key is None:
            return []
        # No coarser than a whole percentage or a whole count.
        fewer = range(1, self.places + (-1 if self.form == "rate" else 1))
        rough = (each for less in fewer for each in (self.cut_off(-less), self.rounded(key, -less)))
        return [*filter(None, (self.cut_off(), *rough))]

    def is_fair(self) -> bool:
        """Whether every wrong method can be told from the others, and earns nothing however it is typed."""
        # In whole units of the last place, because every draw of every question comes through here.
        places = self.places
        rough = {in_last_places(key, places) for key in self.rough_keys if key is not None}
        # A percentage without its sign may be read as a proportion, the reverse, and 1,600 as 1.6.
        misreadings = ((100, 1), (1, 100)) if self.form == "rate" else ((1, 1000),)
        methods = [method for method in self.methods if method.term.value is not None]
        for method in methods:
            typed = in_last_places(method.term.exact, places)
            if self.matches(method.term.value, self.term.value) or self._is_key(typed, 1):
                return False
            for up, down in misreadings:
                if (typed % down == 0 and typed * up // down in rough) or self._is_key(typed * up, down):
                    return False
        methods.sort(key=lambda method: (estimate(method.term), method.name))
        return not any(
            low.name != high.name
            and (estimate(high.term) - estimate(low.term)) * 10**places < 2
            and high.term.exact - low.term.exact <= 2 * self.tolerance
            for low, high in pairwise(methods)
        )

    def _is_key(self, units: int, per: int) -> bool:
        """Whether `units / per` units of the last place match the key."""
        if self.term.value is None:
            return False
        top, bottom = self.term.value.as_integer_ratio()
        return abs(2 * units * bottom - top * per * self.tolerance.denominator) <= bottom * per


def _bare(option: str) -> str:
    return plain(option[: 2 * LONGEST_TEXT]).rstrip(".")


def form_of(unit: Unit) -> Form:
    return _FORMS.get(unit, "number")


def places_asked(unit: Unit) -> int:
    """The decimal places of the value itself: two of a percentage are four of a proportion."""
    return 3 if unit == "area" else PLACES + 2 if form_of(unit) == "rate" else PLACES


def printed(value: Value, unit: Unit) -> str:
    """A value as a key shows it."""
    if value is None or unit == "money":
        return figure(value, unit)
    if unit in ("rate", "share"):
        return percent(value, PLACES)
    return count(value, PLACES) if unit == "count" else decimal(value, places_asked(unit))
