"""The one-page summary, with its formulas taken from the derivations."""

import sympy
from markupsafe import Markup

from prevlib import derivations
from prevlib.derivations.derivation import formula
from prevlib.derivations.notation import HTML, TEXT, Writer
from prevlib.derivations.symbols import CELLS, pi
from prevlib.pictures.markup import page, render


def _typeset(expression: sympy.Expr) -> Markup:
    return formula(Writer(HTML).write(expression), Writer(TEXT).write(expression))


def summary_page() -> str:
    """The formulas, the traps and the synonyms, to print on one sheet."""
    formulas = {name: _typeset(getattr(derivations, name)().result) for name in derivations.__all__}
    formulas["balanced_accuracy"] = _typeset(
        sympy.together(derivations.accuracy().result.subs(pi, sympy.S.Half))
    )
    cells = {symbol.name.lower(): _typeset(count) for symbol, count in CELLS.items()}
    return page(
        "Accuracy and prevalence, on one page",
        render("formulas/summary.html", formulas=formulas, cells=cells),
    )
