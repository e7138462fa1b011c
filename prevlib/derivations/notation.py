"""Expressions written as a textbook orders them: πSe + (1 − π)Sp, where SymPy prints Se*π + Sp*(1 - π)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import sympy

from prevlib.core.matrix import CELLS
from prevlib.derivations.symbols import ORDER
from prevlib.pictures.palette import CELL_COLOURS, CELL_TINTS


@dataclass(frozen=True)
class Notation:
    """Format strings for the pieces of a formula."""

    letter: str
    subscript: str
    beside: str
    term: str
    cell: str
    fraction: str
    power: str


TEXT = Notation(
    letter="{}", subscript="{}_{}", beside=" ", term="{}", cell="{}", fraction="{} / {}", power="{}^{}"
)
# Plain HTML breaks between terms on a narrow screen, even inside a fraction, which LaTeX and MathML do not.
# Its styles are inline, so that a saved notebook shows them without the workbook's stylesheet.
HTML = Notation(
    letter="<i>{}</i>",
    subscript="{}<sub>{}</sub>",
    beside="\N{NARROW NO-BREAK SPACE}",
    term='<span style="display:inline-block">{}</span>',
    cell=(
        '<span style="display:inline-block;margin:1px;padding:0 3px;line-height:1.35;'
        'background-color:{tint};border:1px solid {edge};border-radius:4px">{}</span>'
    ),
    fraction=(
        '<span style="display:inline-block;vertical-align:middle;text-align:center">'
        '<span style="display:block;padding:2px;border-bottom:1px solid">{}</span>'
        '<span style="display:block;padding:2px">{}</span></span>'
    ),
    power="{}<sup>{}</sup>",
)


def _place(factor: sympy.Expr) -> tuple[int, bool]:
    return min(map(ORDER.index, factor.free_symbols), default=-1), factor.is_Add


def _factors(term: sympy.Expr) -> list[sympy.Expr]:
    return sorted(sympy.Mul.make_args(term), key=_place)


def _is_subtracted(term: sympy.Expr) -> bool:
    return bool(term.as_coeff_Mul()[0] < 0)


@dataclass(frozen=True)
class Writer:
    """Writes in one notation, with `numbers` in place of their symbols.

    `cells` names the cell ("tp", say) that an expression stands for, so that it takes that cell's colour.
    """

    notation: Notation
    numbers: Mapping[sympy.Symbol, str] = field(default_factory=dict)
    cells: Mapping[sympy.Expr, str] = field(default_factory=dict)

    def write(self, expression: sympy.Basic) -> str:
        if cell := self.cells.get(expression):
            inside = replace(self, cells={}).write(expression)
            return self.notation.cell.format(inside, tint=CELL_TINTS[cell], edge=CELL_COLOURS[cell])
        if isinstance(expression, sympy.Eq):
            return " = ".join(map(self.write, expression.args))
        if isinstance(expression, sympy.Derivative):
            d, of = self._name("d"), expression.expr
            by = self.notation.fraction.format(d, d + self.write(expression.variables[0]))
            return f"{by} {self._factor(of) if of.is_Add else self._half(of)}"
        if expression in self.numbers or expression.is_Integer:
            return self.numbers.get(expression, str(expression))
        if expression.is_Symbol:
            return self._name(expression.name)
        if expression.is_Add:
            return self._sum(expression)
        if expression.is_Pow and expression.exp > 0:
            return self.notation.power.format(self._factor(expression.base), self.write(expression.exp))
        top, bottom = sympy.fraction(expression)
        if bottom == 1:
            return self._product(top)
        return self.notation.fraction.format(self._half(top), self._half(bottom))

    def _name(self, name: str) -> str:
        """A symbol's name, with anything after an underscore as its subscript."""
        main, _, below = name.partition("_")
        written = self.notation.letter.format(main) if len(main) == 1 else main
        return self.notation.subscript.format(written, below) if below else written

    def _sum(self, total: sympy.Add) -> str:
        def order(term: sympy.Expr) -> tuple[object, ...]:
            # A cell keeps its place from step to step, so the reader can follow it without its colour.
            cell = CELLS.index(self.cells[term]) if term in self.cells and term.is_Mul else 0
            return cell, _is_subtracted(term), len(_factors(term)), list(map(_place, _factors(term)))

        first, *others = (
            f"− {self.write(-term)}" if _is_subtracted(term) else f"+ {self.write(term)}"
            for term in sorted(total.args, key=order)
        )
        return " ".join(map(self.notation.term.format, [first.removeprefix("+ "), *others]))

    def _product(self, product: sympy.Expr) -> str:
        times = " × " if self.numbers else self.notation.beside
        return times.join(map(self._factor, _factors(product)))

    def _factor(self, factor: sympy.Expr) -> str:
        return f"({self.write(factor)})" if factor.is_Add else self.write(factor)

    def _half(self, half: sympy.Expr) -> str:
        """The top or bottom of a fraction. On one line of text it needs brackets."""
        written = self.write(half)
        return f"({written})" if self.notation is TEXT and half.args else written
