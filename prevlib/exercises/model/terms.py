"""A calculation kept as a tree, so that one expression yields the key, the working and the slips."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from math import floor, log10, nan
from operator import truediv
from typing import Literal

from prevlib.core.inputs import read_rate
from prevlib.core.values import MOST_PLACES, decimal, ends_within, stated
from prevlib.exercises.model.arithmetic import ROUGHLY, E, Value, apply

# A rate is written as a percentage. A share, and the area under a curve, are written as decimals.
Unit = Literal["rate", "share", "area", "count", "number", "money"]


# No term is changed once it is made. Freezing them would slow a diagnosis, which makes hundreds.
@dataclass(eq=False)
class Term:
    """A plain number, and the base of every node. Terms compare by identity, not by value."""

    value: Value

    def __add__(self, other: "Term | int") -> "Operation":
        return combine(self, "+", other)

    def __sub__(self, other: "Term | int") -> "Operation":
        return combine(self, "−", other)

    def __mul__(self, other: "Term | int") -> "Operation":
        return combine(self, "×", other)

    def __truediv__(self, other: "Term | int") -> "Operation":
        return combine(self, "/", other)

    def __radd__(self, other: int) -> "Operation":
        return combine(other, "+", self)

    def __rsub__(self, other: int) -> "Operation":
        return combine(other, "−", self)

    def __rtruediv__(self, other: int) -> "Operation":
        return combine(other, "/", self)

    @property
    def exact(self) -> Fraction:
        """The value of a term that is known to have one."""
        assert self.value is not None
        return self.value


class Operation(Term):
    """Two terms and the sign between them. The exact value is calculated only when it is needed."""

    left: Term
    sign: str
    right: Term
    _value: Value

    def __init__(self, left: Term, sign: str, right: Term) -> None:
        self.left, self.sign, self.right = left, sign, right

    # Not a cached_property, which takes a lock in Python 3.11.
    @property
    def value(self) -> Value:  # type: ignore[override]
        if not hasattr(self, "_value"):
            self._value = apply(self.left.value, self.sign, self.right.value)
        return self._value


@dataclass(eq=False)
class Quantity(Term):
    """A term with a name: `label` in a sentence, `symbol` in a line of working."""

    label: str
    symbol: str
    unit: Unit

    @cached_property
    def figure(self) -> str:
        return figure(self.value, self.unit)


@dataclass(eq=False)
class Given(Quantity):
    """A number that the question states. It prints as stated."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(eq=False)
class Named(Quantity):
    """One step of the worked solution."""

    term: Term
    is_entered: bool = False  # The learner's own figure, in place of the right one.

    @cached_property
    def below(self) -> list[Term]:
        """The nodes that it is made from. Steps are shared, so each is listed only once."""
        return [*dict.fromkeys(walk(self.term))]


def places_for(value: Fraction, digits: int) -> int:
    """The decimal places that show so many significant digits of a value, and never fewer than two."""
    return max(2, digits - 1 - floor(log10(abs(value)))) if value else 2


def figure(value: Value, unit: Unit, digits: int = 4) -> str:
    """A value as a person would write it in a line of working: whole if it is short, or to so many digits."""
    if value is None:
        return "undefined"
    if unit == "money":
        cents = decimal(abs(value)).removesuffix(".00")
        return f"{'−' if value < 0 else ''}${cents}"
    shift, sign = (2, "%") if unit == "rate" else (0, "")
    places = 6 if ends_within(value, 6 + shift) else min(places_for(value, digits - shift), MOST_PLACES)
    return decimal(value, places, trim=True, shift=shift) + sign


def as_read(value: Value, unit: Unit) -> str:
    """A learner's answer, in enough digits that a near miss does not look like the key."""
    return figure(value, unit, digits=6)


def rate(label: str, value: Fraction | str, symbol: str = "") -> Given:
    """A stated rate, from "0.5%" or a fraction."""
    exact = Fraction(read_rate(value, label))
    return Given(exact, label, symbol or label, "rate", stated(exact))


def amount(label: str, value: Fraction | int, symbol: str = "", unit: Unit = "count") -> Given:
    """A stated count, or some other number."""
    text = decimal(value, 4, trim=True, shift=2) + "%" if unit == "rate" else decimal(value, 6, trim=True)
    return Given(Fraction(value), label, symbol or label, unit, text)


def step(label: str, unit: Unit, term: Term, symbol: str = "") -> Named:
    """The term as a step of its own."""
    return Named(term.value, label, symbol or label, unit, term)


def entered(term: Term, value: Fraction, how: str, unit: Unit) -> Named:
    """The value that a learner used for a term, as a step such as "prevalence, as entered"."""
    words = in_words(term)
    label, symbol = (term.label, words) if isinstance(term, Quantity) else (words, f"({words})")
    return Named(value, f"{label}, {how}", symbol, unit, Term(value), is_entered=True)


EULER = Term(E)
_whole = cache(Fraction)
_BINDING = {"+": 1, "−": 1, "×": 2, "/": 2, "^": 3}


def combine(left: Term | int, sign: str, right: Term | int) -> Operation:
    """The operation on two terms or whole numbers."""
    return Operation(_as_term(left), sign, _as_term(right))


def _as_term(side: Term | int) -> Term:
    return side if isinstance(side, Term) else Term(_whole(side))


def unit_of(term: Term) -> Unit:
    """The unit of any term: a count times a rate is a count, and a count times a price is money."""
    if not isinstance(term, Operation):
        return term.unit if isinstance(term, Quantity) else "number"
    left, right = unit_of(term.left), unit_of(term.right)
    if term.sign in "+−":
        return left if type(term.left) is not Term else right
    if term.sign not in "×/" or (term.sign == "/" and right in ("count", "money")):
        return "number"
    return "money" if "money" in (left, right) else "count" if "count" in (left, right) else "number"


def estimate(term: Term) -> float:
    """A term's value as a float, or NaN if it has none."""
    if type(term) is Operation:
        return ROUGHLY[term.sign](estimate(term.left), estimate(term.right))
    return nan if term.value is None else truediv(*term.value.as_integer_ratio())


def evaluate(term: Term, instead: Mapping[Term, Value]) -> Value:
    """The term's value when some of its nodes take other values."""
    return _evaluate(term, dict(instead))


def _evaluate(term: Term, known: dict[Term, Value]) -> Value:
    if term in known:
        return known[term]
    if isinstance(term, Named):
        known[term] = _evaluate(term.term, known)
        return known[term]
    if not isinstance(term, Operation):
        return term.value
    left, right = _evaluate(term.left, known), _evaluate(term.right, known)
    untouched = left is term.left.value and right is term.right.value
    return term.value if untouched else apply(left, term.sign, right)


def always_equal(first: Term, second: Term) -> bool:
    """Whether two equal terms stay equal when every given is changed slightly."""
    if first is second:
        return True
    givens = dict.fromkeys(node for term in (first, second) for node in walk(term) if isinstance(node, Given))
    nudged: dict[Term, Value] = {
        given: given.exact + Fraction(1, 997 + 2 * at) for at, given in enumerate(givens)
    }
    return evaluate(first, nudged) == evaluate(second, nudged)


def walk(term: Term) -> list[Term]:
    """Every node, after the nodes it is made from. One that is used twice may be listed twice."""
    if type(term) is Operation:
        return [*walk(term.left), *walk(term.right), term]
    return [*term.below, term] if type(term) is Named else [term]


def written(term: Term, spell: Callable[[Quantity], str | Term], binding: int = 0) -> str:
    """The term with each quantity spelled as text, or opened out into another term."""
    if isinstance(term, Quantity):
        spelled = spell(term)
        return spelled if isinstance(spelled, str) else written(spelled, spell, binding)
    if not isinstance(term, Operation):
        return figure(term.value, "number")
    if term.sign == "log":
        return f"LN({written(term.left, spell)})"
    if term.left is EULER:
        return f"EXP({written(term.right, spell)})"
    own = _BINDING[term.sign]
    left = written(term.left, spell, own + (term.sign == "^"))
    right = written(term.right, spell, own + (term.sign in "−/^"))
    return f"({left} {term.sign} {right})" if own < binding else f"{left} {term.sign} {right}"


def in_words(term: Term) -> str:
    """The term as "negatives × (1 − specificity)"."""
    return written(term, lambda quantity: quantity.symbol)


def in_numbers(term: Term) -> str:
    """The term as "9,800 × (1 − 95%)"."""
    numbers = written(term, lambda quantity: quantity.figure)
    return re.sub(r"(?<=[−+×/] )−\$?[\d,.]+%?", r"(\g<0>)", numbers)


def in_givens(term: Term) -> str:
    """The term with every step opened out, as "(1 − π) × (1 − Sp)"."""
    return written(term, lambda quantity: quantity.term if isinstance(quantity, Named) else str(quantity))
