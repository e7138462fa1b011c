"""How accuracy, precision and NPV depend on prevalence."""

from functools import cache

import sympy

from prevlib.core import formulas
from prevlib.derivations.derivation import Derivation, DerivationStep, solved
from prevlib.derivations.symbols import CELLS, FN, FP, MEANINGS, TN, TP, N, P, Se, Sp, k, pi

_ACCURACY = formulas.accuracy(TP, TN, TP + FN + FP + TN)
_DEFINE_ACCURACY = "Accuracy is the cases that are classified correctly, out of all cases."
_PUT_IN_CELLS = "Replace each cell by its expected count."
_CELLS_BY_K = dict(zip(CELLS, formulas.cells(P, k * P, Se, Sp), strict=True))
# The k form counts the cells for P positives, and then for each positive.
_K_CELL_FORMS = {
    form: cell.name.lower()
    for cell, count in _CELLS_BY_K.items()
    for form in (count, count / P, (count / P).subs(k, MEANINGS[k]))
}


def _taking_out(factor: sympy.Expr, expression: sympy.Expr) -> sympy.Expr:
    return factor * sympy.cancel(expression / factor)


@cache
def accuracy() -> Derivation:
    """Accuracy = πSe + (1 − π)Sp."""
    counted = _ACCURACY.subs(CELLS)
    top, bottom = sympy.fraction(counted)
    gathered = top / sympy.expand(bottom)
    steps = (
        DerivationStep(_DEFINE_ACCURACY, _ACCURACY),
        DerivationStep(_PUT_IN_CELLS, counted),
        DerivationStep("The four cells in the denominator add up to N.", gathered),
        DerivationStep("N is in every term, so it cancels.", sympy.factor_terms(gathered)),
    )
    return Derivation("Accuracy", steps)


def _predictive_value(subject: str, definition: str, in_cells: sympy.Expr) -> Derivation:
    counted = in_cells.subs(CELLS)
    steps = (
        DerivationStep(definition, in_cells),
        DerivationStep(_PUT_IN_CELLS, counted),
        DerivationStep(
            "N is in every term, so it cancels. The prevalence π does not.", sympy.factor_terms(counted)
        ),
    )
    return Derivation(subject, steps)


@cache
def precision() -> Derivation:
    """Precision = πSe / (πSe + (1 − π)(1 − Sp))."""
    definition = "Precision is the true positives, out of all flagged cases."
    return _predictive_value("Precision", definition, formulas.precision(TP, TP + FP))


@cache
def npv() -> Derivation:
    """NPV = (1 − π)Sp / (π(1 − Se) + (1 − π)Sp)."""
    definition = "NPV is the true negatives, out of all cleared cases."
    return _predictive_value("NPV", definition, formulas.npv(TN, FN + TN))


@cache
def accuracy_slope() -> Derivation:
    """The slope of accuracy in π is Se − Sp."""
    gathered = sympy.Derivative(sympy.collect(sympy.expand(accuracy().result), pi), pi)
    steps = (
        DerivationStep(
            "The slope says how fast accuracy changes when π changes.",
            sympy.Derivative(accuracy().result, pi),
        ),
        DerivationStep(
            "Collect the terms that contain π. This is a straight line, which starts at Sp.", gathered
        ),
        DerivationStep("The slope of this line is the number that multiplies π.", gathered.doit()),
    )
    return Derivation("Slope", steps, pi)


@cache
def precision_slope() -> Derivation:
    """The slope of precision in π is positive for any 0 < Se, Sp < 1."""
    slope = sympy.Derivative(precision().result, pi)
    square = sympy.denom(precision().result) ** 2
    steps = (
        DerivationStep("Differentiate precision with respect to π.", slope),
        DerivationStep(
            "Apply the quotient rule, and simplify.", _taking_out(1 - Sp, slope.doit() * square) / square
        ),
    )
    return Derivation("Slope", steps, pi)


@cache
def break_even() -> Derivation:
    """The prevalence at which the always-negative rule is as accurate as a model."""
    level = sympy.Eq(accuracy().result, accuracy().result.subs({Se: 0, Sp: 1}))
    cleared = CELLS[TN] / N
    trade = sympy.Eq(level.lhs - cleared, _taking_out(1 - pi, level.rhs - cleared))
    steps = (
        DerivationStep("Set the model's accuracy equal to the baseline's accuracy, which is 1 − π.", level),
        DerivationStep(
            "Subtract the true negatives from both sides. This leaves true positives = false positives.",
            trade,
        ),
        DerivationStep("Solve for π.", solved(trade, pi)),
    )
    return Derivation("Break-even prevalence", steps, pi)


@cache
def precision_at_break_even() -> Derivation:
    """Precision is one half exactly at the break-even prevalence."""
    half = sympy.Eq(precision().result, sympy.Rational(1, 2))
    top, bottom = sympy.fraction(half.lhs)
    trade = sympy.Eq(top, bottom - top)
    steps = (
        DerivationStep("Set precision equal to one half.", half),
        DerivationStep(
            "Then true positives = false positives. This is the same equation as before.",
            trade,
        ),
        DerivationStep("So it has the same solution.", solved(trade, pi)),
    )
    return Derivation("Prevalence at which precision is 50%", steps, pi)


@cache
def k_form() -> Derivation:
    """Accuracy = (Se + k Sp) / (1 + k), with k negatives for each positive."""
    counted = _ACCURACY.subs(_CELLS_BY_K)
    top, bottom = sympy.fraction(counted)
    gathered = top / sympy.expand(bottom)
    steps = (
        DerivationStep(_DEFINE_ACCURACY, _ACCURACY),
        DerivationStep("There are P positives and kP negatives. Apply each rate to its own class.", counted),
        DerivationStep("The denominator is all the cases: P positives and kP negatives.", gathered),
        DerivationStep("P is in every term, so it cancels.", sympy.factor_terms(gathered)),
    )
    return Derivation("Accuracy", steps, other_cell_forms=_K_CELL_FORMS)


@cache
def k_form_is_weighted() -> Derivation:
    """The k form is the weighted average in other letters."""
    in_prevalence = k_form().result.subs(k, MEANINGS[k])
    top, bottom = sympy.fraction(in_prevalence)
    cleared = sympy.Add(*(pi * term for term in top.args)) / sympy.cancel(pi * bottom)
    steps = (
        DerivationStep("Start from the formula with k.", k_form().result),
        DerivationStep("k is negatives divided by positives, so replace it by (1 − π) / π.", in_prevalence),
        DerivationStep(
            "Multiply the numerator and the denominator by π. The denominator becomes 1.", cleared
        ),
    )
    return Derivation("Accuracy", steps, other_cell_forms=_K_CELL_FORMS)
