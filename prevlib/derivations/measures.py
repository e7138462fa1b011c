"""How accuracy, precision and NPV depend on prevalence."""

from functools import cache

import sympy

from prevlib.derivations.derivation import Derivation, Line, solved
from prevlib.derivations.symbols import CELLS, FN, FP, MEANINGS, TN, TP, N, P, Se, Sp, k, pi

_ACCURACY = (TP + TN) / (TP + FN + FP + TN)
_PUT_IN_CELLS = "Replace each cell by its expected count."


def _taking_out(factor: sympy.Expr, expression: sympy.Expr) -> sympy.Expr:
    return factor * sympy.cancel(expression / factor)


@cache
def accuracy() -> Derivation:
    """Accuracy = πSe + (1 − π)Sp."""
    counted = _ACCURACY.subs(CELLS)
    top, bottom = sympy.fraction(counted)
    gathered = top / sympy.expand(bottom)
    steps = (
        Line("Accuracy is the correct cases, out of all cases.", _ACCURACY),
        Line(_PUT_IN_CELLS, counted),
        Line("The four cells underneath add up to N.", gathered),
        Line("N is in every term, so it cancels.", sympy.factor_terms(gathered)),
    )
    return Derivation("Accuracy", steps)


def _predictive_value(subject: str, definition: str, in_cells: sympy.Expr) -> Derivation:
    counted = in_cells.subs(CELLS)
    steps = (
        Line(definition, in_cells),
        Line(_PUT_IN_CELLS, counted),
        Line("N cancels, but π stays.", sympy.factor_terms(counted)),
    )
    return Derivation(subject, steps)


@cache
def precision() -> Derivation:
    """Precision = πSe / (πSe + (1 − π)(1 − Sp))."""
    definition = "Precision is the true positives, out of all flagged cases."
    return _predictive_value("Precision", definition, TP / (TP + FP))


@cache
def npv() -> Derivation:
    """NPV = (1 − π)Sp / (π(1 − Se) + (1 − π)Sp)."""
    return _predictive_value("NPV", "NPV is the true negatives, out of all cleared cases.", TN / (FN + TN))


@cache
def accuracy_slope() -> Derivation:
    """The slope of accuracy in π is Se − Sp."""
    gathered = sympy.Derivative(sympy.collect(sympy.expand(accuracy().result), pi), pi)
    steps = (
        Line(
            "The slope is the rate at which accuracy changes with π.", sympy.Derivative(accuracy().result, pi)
        ),
        Line("Gather the terms in π. This is a straight line that starts at Sp.", gathered),
        Line("A straight line's slope is whatever multiplies π.", gathered.doit()),
    )
    return Derivation("Slope", steps, pi)


@cache
def precision_slope() -> Derivation:
    """The slope of precision in π is positive for any 0 < Se, Sp < 1."""
    slope = sympy.Derivative(precision().result, pi)
    square = sympy.denom(precision().result) ** 2
    steps = (
        Line("Differentiate precision by π.", slope),
        Line("Apply the quotient rule, and simplify.", _taking_out(1 - Sp, slope.doit() * square) / square),
    )
    return Derivation("Slope", steps, pi)


@cache
def break_even() -> Derivation:
    """The prevalence at which the always-negative rule is as accurate as a model."""
    level = sympy.Eq(accuracy().result, accuracy().result.subs({Se: 0, Sp: 1}))
    cleared = CELLS[TN] / N
    trade = sympy.Eq(level.lhs - cleared, _taking_out(1 - pi, level.rhs - cleared))
    steps = (
        Line("Set the model's accuracy equal to the baseline's, which has Se = 0 and Sp = 1.", level),
        Line(
            "Take the model's true negatives from both sides. True positives now equal false positives.",
            trade,
        ),
        Line("Solve for π.", solved(trade, pi)),
    )
    return Derivation("Where the accuracies tie", steps, pi)


@cache
def precision_at_break_even() -> Derivation:
    """Precision is one half exactly at the break-even prevalence."""
    half = sympy.Eq(precision().result, sympy.Rational(1, 2))
    top, bottom = sympy.fraction(half.lhs)
    trade = sympy.Eq(top, bottom - top)
    steps = (
        Line("Ask where precision is one half.", half),
        Line(
            "It is where the two kinds of flag are equally common, which is the same equation as before.",
            trade,
        ),
        Line("So the solution is the same too.", solved(trade, pi)),
    )
    return Derivation("Prevalence at which precision is 50%", steps, pi)


@cache
def k_form() -> Derivation:
    """Accuracy = (Se + k Sp) / (1 + k), with k negatives for each positive."""
    counted = _ACCURACY.subs({TP: P * Se, FN: P * (1 - Se), FP: k * P * (1 - Sp), TN: k * P * Sp})
    top, bottom = sympy.fraction(counted)
    gathered = top / sympy.expand(bottom)
    steps = (
        Line("Accuracy is the correct cases, out of all cases.", _ACCURACY),
        Line("There are P positives and kP negatives. Apply each rate to its own class.", counted),
        Line("The cells underneath add up to the two classes.", gathered),
        Line("P is in every term, so it cancels.", sympy.factor_terms(gathered)),
    )
    return Derivation("Accuracy", steps)


@cache
def k_form_is_weighted() -> Derivation:
    """The k form is the weighted average in other letters."""
    in_prevalence = k_form().result.subs(k, MEANINGS[k])
    top, bottom = sympy.fraction(in_prevalence)
    cleared = sympy.Add(*(pi * term for term in top.args)) / sympy.cancel(pi * bottom)
    steps = (
        Line("Start from the k form.", k_form().result),
        Line("Since π = 1 / (1 + k), replace k by (1 − π) / π.", in_prevalence),
        Line("Multiply top and bottom by π. The bottom becomes 1.", cleared),
    )
    return Derivation("Accuracy", steps)
