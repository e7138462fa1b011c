"""Expressions written as a textbook orders them: πSe + (1 − π)Sp, where SymPy prints Se*π + Sp*(1 - π)."""

from collections.abc import Mapping
from dataclasses import dataclass

import sympy

from prevlib.derivations.symbols import ORDER


@dataclass(frozen=True)
class Notation:
    """Format strings for the pieces of a formula."""

    letter: str
    word: str
    subscript: str
    number: str
    operator: str
    beside: str
    brackets: str
    fraction: str
    power: str
    formula: str


TEXT = Notation("{}", "{}", "{}_{}", "{}", " {} ", " ", "({})", "{} / {}", "{}^{}", "{}")
LATEX = Notation(
    letter="{} ",
    word=r"\text{{{}}}",
    subscript="{}_{{{}}}",
    number=r"\text{{{}}}",
    operator=" {} ",
    beside=r"\,",
    brackets=r"{{\left({}\right)}}",
    fraction=r"\frac{{{}}}{{{}}}",
    power="{}^{{{}}}",
    formula=r"$\displaystyle {}$",
)
# A browser lays MathML out by itself, which is quick enough to follow a slider and needs no script.
MATHML = Notation(
    letter="<mi>{}</mi>",
    word="<mi>{}</mi>",
    subscript="<msub>{}{}</msub>",
    number="<mn>{}</mn>",
    operator="<mo>{}</mo>",
    beside='<mspace width="0.17em"></mspace>',
    brackets='<mrow><mo stretchy="false">(</mo>{}<mo stretchy="false">)</mo></mrow>',
    fraction="<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>",
    power="<msup>{}{}</msup>",
    formula='<math displaystyle="true">{}</math>',
)


def _place(factor: sympy.Expr) -> tuple[int, bool]:
    return min(map(ORDER.index, factor.free_symbols), default=-1), factor.is_Add


def _factors(term: sympy.Expr) -> list[sympy.Expr]:
    return sorted(sympy.Mul.make_args(term), key=_place)


def _is_subtracted(term: sympy.Expr) -> bool:
    return bool(term.as_coeff_Mul()[0] < 0)


@dataclass(frozen=True)
class Writer:
    """Writes in one notation, with `numbers` in place of their symbols."""

    notation: Notation
    numbers: Mapping[sympy.Symbol, str]

    def write(self, expression: sympy.Basic) -> str:
        if isinstance(expression, sympy.Eq):
            return self.notation.operator.format("=").join(map(self.write, expression.args))
        if isinstance(expression, sympy.Derivative):
            d = self.name("d")
            by = self.notation.fraction.format(d, d + self.write(expression.variables[0]))
            return by + self.notation.beside + self.notation.brackets.format(self.write(expression.expr))
        if expression in self.numbers or expression.is_Integer:
            return self.notation.number.format(self.numbers.get(expression, expression))
        if expression.is_Symbol:
            return self.name(expression.name)
        if expression.is_Add:
            return self._sum(expression)
        if expression.is_Pow and expression.exp > 0:
            return self.notation.power.format(self._factor(expression.base), self.write(expression.exp))
        top, bottom = sympy.fraction(expression)
        if bottom == 1:
            return self._product(top)
        return self.notation.fraction.format(self._half(top), self._half(bottom))

    def name(self, name: str) -> str:
        """A symbol or a word, with anything after an underscore as its subscript."""
        main, _, below = name.partition("_")
        written = (self.notation.letter if len(main) == 1 else self.notation.word).format(main)
        return self.notation.subscript.format(written, self.name(below)) if below else written

    def _sum(self, total: sympy.Add) -> str:
        def order(term: sympy.Expr) -> tuple[object, ...]:
            return _is_subtracted(term), len(_factors(term)), list(map(_place, _factors(term)))

        plus, minus = map(self.notation.operator.format, "+−")
        terms = sorted(total.args, key=order)
        signed = (
            minus + self.write(-term) if _is_subtracted(term) else plus + self.write(term) for term in terms
        )
        return "".join(signed).removeprefix(plus)

    def _product(self, product: sympy.Expr) -> str:
        times = self.notation.operator.format("×") if self.numbers else self.notation.beside
        return times.join(map(self._factor, _factors(product)))

    def _factor(self, factor: sympy.Expr) -> str:
        return self.notation.brackets.format(self.write(factor)) if factor.is_Add else self.write(factor)

    def _half(self, half: sympy.Expr) -> str:
        """The top or bottom of a fraction. On one line of text it needs brackets."""
        written = self.write(half)
        return TEXT.brackets.format(written) if self.notation is TEXT and half.args else written
