"""A derivation: a chain of expressions or equations, each with the reason that it follows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

import sympy
from markupsafe import Markup

from prevlib.core.values import Undefined, decimal
from prevlib.derivations.notation import HTML, TEXT, Notation, Writer
from prevlib.derivations.symbols import CELL_FORMS, MEANINGS
from prevlib.pictures.markup import render

Values = Mapping[sympy.Symbol, Fraction]


class DerivationStep(NamedTuple):
    reason: str
    expression: sympy.Basic


def evaluate(expression: sympy.Expr, values: Values) -> Fraction | Undefined:
    """The exact value of an expression; undefined where it divides by zero."""
    number = expression.xreplace(MEANINGS).xreplace({name: sympy.Rational(v) for name, v in values.items()})
    return Fraction(number.p, number.q) if number.is_Rational else Undefined("it divides by zero")


def formula(html: str, text: str) -> Markup:
    """A formula for a page, with the same formula as text for a screen reader."""
    return render("formulas/formula.html", html=Markup(html), text=text)


def solved(equation: sympy.Eq, unknown: sympy.Symbol) -> sympy.Eq:
    """A linear equation's solution, as one fraction."""
    # The general solver would first load SymPy's physical units, which delays a lesson's first panel.
    _, solution = sympy.solve_linear(equation, symbols=[unknown])
    return sympy.Eq(unknown, sympy.cancel(solution))


@dataclass(frozen=True, repr=False)
class Derivation:
    """Steps that all equal `subject`, or equations that all have the same solution.

    `variable` is the symbol solved for or differentiated by, which no number replaces.
    `other_cell_forms` adds to `CELL_FORMS`, for steps that write a cell in some other way.
    """

    subject: str
    steps: tuple[DerivationStep, ...]
    variable: sympy.Symbol | None = None
    other_cell_forms: dict[sympy.Expr, str] = field(default_factory=dict, compare=False)

    @property
    def result(self) -> sympy.Expr:
        """The formula that the last step reaches."""
        last = self.steps[-1].expression
        return last.rhs if isinstance(last, sympy.Eq) else last

    def written(self, step: DerivationStep, notation: Notation, values: Values | None = None) -> str:
        """One step as a formula, with numbers put in if values are given."""
        known = step.expression.free_symbols - {self.variable} if values else set()
        exact = {symbol: evaluate(symbol, values or {}) for symbol in known}
        numbers = {s: decimal(v, 8, trim=True) for s, v in exact.items() if isinstance(v, Fraction)}
        start = "" if isinstance(step.expression, sympy.Eq) else f"{self.subject} = "
        return start + Writer(notation, numbers, CELL_FORMS | self.other_cell_forms).write(step.expression)

    def typeset(self, step: DerivationStep, values: Values | None = None) -> Markup:
        """One step as a formula for a page."""
        return formula(self.written(step, HTML, values), self.written(step, TEXT, values))

    def _repr_html_(self) -> str:
        return render("formulas/steps.html", steps=[(step.reason, self.typeset(step)) for step in self.steps])

    def __repr__(self) -> str:
        return "\n\n".join(
            f"{number}. {step.reason}\n\n   {self.written(step, TEXT)}"
            for number, step in enumerate(self.steps, start=1)
        )
