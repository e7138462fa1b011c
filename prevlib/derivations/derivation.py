"""A derivation: a chain of expressions or equations, each with the reason that it follows."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import sympy

from prevlib.core.values import Undefined, decimal
from prevlib.derivations.notation import LATEX, TEXT, Notation, Writer
from prevlib.derivations.symbols import MEANINGS

Values = Mapping[sympy.Symbol, Fraction]


class Line(NamedTuple):
    reason: str
    expression: sympy.Basic


def evaluate(expression: sympy.Expr, values: Values) -> Fraction | Undefined:
    """The exact value of an expression; undefined where it divides by zero."""
    number = expression.xreplace(MEANINGS).xreplace({name: sympy.Rational(v) for name, v in values.items()})
    return Fraction(number.p, number.q) if number.is_Rational else Undefined("it divides by zero")


def solved(equation: sympy.Eq, unknown: sympy.Symbol) -> sympy.Eq:
    """A linear equation's solution, as one fraction."""
    # The general solver would first load SymPy's physical units, which delays a lesson's first panel.
    _, solution = sympy.solve_linear(equation, symbols=[unknown])
    return sympy.Eq(unknown, sympy.cancel(solution))


@dataclass(frozen=True, repr=False)
class Derivation:
    """Steps that all equal `subject`, or equations that all have the same solution.

    `variable` is the symbol solved for or differentiated by, which no number replaces.
    """

    subject: str
    steps: tuple[Line, ...]
    variable: sympy.Symbol | None = None

    @property
    def result(self) -> sympy.Expr:
        """The formula that the last step reaches."""
        last = self.steps[-1].expression
        return last.rhs if isinstance(last, sympy.Eq) else last

    def written(self, step: Line, notation: Notation, values: Values | None = None) -> str:
        """One step as a formula, with numbers put in if values are given."""
        known = step.expression.free_symbols - {self.variable} if values else set()
        exact = {symbol: evaluate(symbol, values or {}) for symbol in known}
        writer = Writer(
            notation, {s: decimal(v, 8, trim=True) for s, v in exact.items() if isinstance(v, Fraction)}
        )
        is_equation = isinstance(step.expression, sympy.Eq)
        start = "" if is_equation else writer.name(self.subject) + notation.operator.format("=")
        return notation.formula.format(start + writer.write(step.expression))

    def _numbered(self, notation: Notation) -> str:
        return "\n\n".join(
            f"{number}. {step.reason}\n\n   {self.written(step, notation)}"
            for number, step in enumerate(self.steps, start=1)
        )

    def _repr_markdown_(self) -> str:
        # A long formula scrolls in a narrow window, and the keyboard must be able to reach it.
        return f'<div tabindex="0" style="overflow-x: auto">\n\n{self._numbered(LATEX)}\n\n</div>'

    def __repr__(self) -> str:
        return self._numbered(TEXT)
