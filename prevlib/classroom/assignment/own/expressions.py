"""A tutor's arithmetic, conditions and sentences, each with names in it for one variant's numbers."""

import operator
import re
from collections.abc import Mapping
from itertools import pairwise

from prevlib.classroom.assignment.own.givens import ALIASES, RATES
from prevlib.classroom.assignment.toml_values import Fault, one_of, wording
from prevlib.core.errors import InputError, quoted
from prevlib.core.spelling import plain
from prevlib.core.values import count, stated
from prevlib.exercises.marking.grammar import Expression
from prevlib.exercises.marking.words import Unreadable
from prevlib.exercises.model.terms import Given, Quantity, Term

Names = Mapping[str, Quantity]

_BLANK = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_RELATIONS = {
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    **dict.fromkeys(("!=", "<>", "≠"), operator.ne),
    **dict.fromkeys(("==", "="), operator.eq),
    "<": operator.lt,
    ">": operator.gt,
}


def _look_up(typed: str, names: Names, source: str) -> Quantity:
    name = plain(typed).replace(" ", "_")
    if found := names.get(name) or names.get(ALIASES.get(name, "")):
        return found
    try:
        return names[one_of(name, names, "number")]
    except InputError as error:
        table = (
            ""
            if "tp" in names
            else f" A cell or a measure needs {', '.join(RATES)} and n, or the four counts."
        )
        raise Fault(f"{error}{table}", source) from None


class Arithmetic:
    """Such as "FP * fee"."""

    def __init__(self, typed: object) -> None:
        self.text = wording(typed, "answer")
        try:
            self._expression = Expression(re.sub(r"(?i)balanced accuracy", "balanced_accuracy", self.text))
        except Unreadable as cause:
            raise self._fault(cause) from None

    def _fault(self, cause: Unreadable) -> Fault:
        advice = str(cause) or "Use names, numbers, brackets and + - * /."
        return Fault(f"{quoted(self.text)} cannot be read as arithmetic. {advice}", self.text)

    def term(self, names: Names) -> Term:
        try:
            return self._expression.term(
                {name: _look_up(name, names, self.text) for name in self._expression.names}
            )
        except Unreadable as cause:
            raise self._fault(cause) from None


class Condition:
    """Such as "precision < 50%", or "10 < FP <= 500"."""

    def __init__(self, typed: object) -> None:
        self.text = wording(typed, "require")
        pieces = re.split(f"({'|'.join(_RELATIONS)})", self.text)
        if len(pieces) < 3 or not all(map(str.strip, pieces)):
            raise Fault(f"{quoted(self.text)} compares nothing. Write it like “precision < 50%”.", self.text)
        self._sides, self._signs = [*map(Arithmetic, pieces[::2])], pieces[1::2]

    def holds(self, names: Names) -> bool:
        values = [side.term(names).value for side in self._sides]
        pairs = zip(self._signs, pairwise(values), strict=True)
        return all(a is not None and b is not None and _RELATIONS[sign](a, b) for sign, (a, b) in pairs)


def shown_in(text: str, names: Names) -> list[Quantity]:
    """The numbers that the text shows."""
    return [_look_up(found[1], names, found[0]) for found in _BLANK.finditer(text) if found[1] is not None]


def filled(text: str, names: Names) -> str:
    """The text with each {name} replaced by its number. A doubled brace stands for itself."""

    def figure(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0][0]
        quantity = _look_up(found[1], names, found[0])
        if isinstance(quantity, Given) or quantity.value is None:
            return str(quantity) if quantity.value is not None else "undefined"
        return stated(quantity.exact) if quantity.unit in ("rate", "share") else count(quantity.exact)

    return _BLANK.sub(figure, text)
