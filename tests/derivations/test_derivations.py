import re
import xml.dom.minidom
from fractions import Fraction
from itertools import pairwise

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy.parsing.sympy_parser import implicit_multiplication, standard_transformations

from prevlib import Classifier, Undefined, derivations
from prevlib.datasets.examples import SIMULATED
from prevlib.derivations.derivation import evaluate
from prevlib.derivations.notation import TEXT, Writer
from prevlib.derivations.symbols import MEANINGS, ORDER, L, N, Se, Sp, c_FN, c_FP, f, p, pi, s
from prevlib.pictures.palette import CELL_TINTS
from prevlib.stats.corrections import corrected_probability, estimated_prevalence
from prevlib.stats.costs import Costs

# Bayes's rule in the resampled data is what defines L.
DEFINITIONS = MEANINGS | {L: sympy.solve(sympy.Eq(p / (1 - p), L * s / (1 - s)), L)[0]}
inner_rates = st.integers(1, 999).map(lambda thousandths: Fraction(thousandths, 1000))
every_derivation = pytest.mark.parametrize("name", derivations.__all__)


def meaning(derivation, step):
    expression = step.expression.xreplace(DEFINITIONS).doit()
    if isinstance(expression, sympy.Eq):
        (expression,) = sympy.solve(expression, derivation.variable)
    return expression


@every_derivation
def test_each_step_is_new_and_equals_the_one_before(name):
    derivation = getattr(derivations, name)()
    assert len(derivation.steps) > 1
    for before, after in pairwise(derivation.steps):
        assert before.expression != after.expression
        assert sympy.cancel(meaning(derivation, before) - meaning(derivation, after)) == 0


@every_derivation
def test_what_is_printed_is_what_was_derived(name):
    derivation = getattr(derivations, name)()
    symbols = {symbol.name: symbol for symbol in ORDER}
    for step in derivation.steps:
        xml.dom.minidom.parseString(derivation.typeset(step))
        is_compound = isinstance(step.expression, sympy.Eq | sympy.Derivative)
        for side in (
            filter(lambda side: isinstance(side, sympy.Expr), step.expression.args)
            if is_compound
            else [step.expression]
        ):
            text = Writer(TEXT).write(side).replace("−", "-").replace("^", "**")
            read_back = sympy.parse_expr(text, symbols, (*standard_transformations, implicit_multiplication))
            assert sympy.cancel(read_back - side) == 0


@given(inner_rates, inner_rates, inner_rates)
def test_the_results_equal_the_library(prevalence, sensitivity, specificity):
    model = Classifier(sensitivity=sensitivity, specificity=specificity)
    matrix = model.at(prevalence=prevalence)
    values = {
        pi: prevalence,
        Se: sensitivity,
        Sp: specificity,
        p: sensitivity,
        s: specificity,
        f: matrix.predicted_positive_rate,
    }
    expected = {
        "accuracy": matrix.accuracy,
        "k_form": matrix.accuracy,
        "k_form_is_weighted": matrix.accuracy,
        "precision": matrix.precision,
        "npv": matrix.npv,
        "accuracy_slope": model.at(prevalence=1).accuracy - model.at(prevalence=0).accuracy,
        "break_even": model.break_even_prevalence,
        "precision_at_break_even": model.break_even_prevalence,
        "odds_correction": corrected_probability(sensitivity, trained_at=specificity, target=prevalence),
    }
    if matrix.youden:
        expected["prevalence_from_flags"] = estimated_prevalence(model, matrix.predicted_positive_rate)
    assert {name: evaluate(getattr(derivations, name)().result, values) for name in expected} == expected
    assert evaluate(derivations.precision_slope().result, values) > 0


@pytest.mark.parametrize(("alarm", "miss"), [(10, 90), (1, 1), (10, 30), (3, 2)])
def test_the_derived_cutoff_is_the_one_that_a_search_finds_on_calibrated_scores(alarm, miss):
    found = SIMULATED.cheapest(SIMULATED.scores.table(0).prevalence, Costs(fp=alarm, fn=miss))
    assert found == evaluate(derivations.cheapest_cutoff().result, {c_FP: alarm, c_FN: miss})


def test_formulas_are_written_in_textbook_order_and_again_in_numbers():
    accuracy = derivations.accuracy()
    values = {N: 8000, pi: Fraction(1, 200), Se: Fraction(3, 4), Sp: Fraction(99, 100)}
    assert accuracy.written(accuracy.steps[-1], TEXT) == "Accuracy = π Se + (1 − π) Sp"
    assert (
        accuracy.written(accuracy.steps[-1], TEXT, values) == "Accuracy = 0.005 × 0.75 + (1 − 0.005) × 0.99"
    )
    assert (
        accuracy.written(accuracy.steps[0], TEXT, values)
        == "Accuracy = (30 + 7,880.4) / (30 + 10 + 79.6 + 7,880.4)"
    )


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("accuracy", ["tp tn tp fn fp tn", "tp tn tp fn fp tn", "tp tn", "tp tn"]),
        ("precision", ["tp tp fp"] * 3),
        ("npv", ["tn fn tn"] * 3),
        ("accuracy_slope", ["tp tn", "", ""]),
        ("break_even", ["tp tn", "tp fp", ""]),
        ("k_form", ["tp tn tp fn fp tn", "tp tn tp fn fp tn", "tp tn", "tp tn"]),
        ("k_form_is_weighted", ["tp tn"] * 3),
        ("cheapest_cutoff", ["fn fp", "fp fn fp", "fp fp fn"]),
        ("prevalence_from_flags", ["tp fp", "tp fp", ""]),
    ],
)
def test_each_cell_keeps_its_colour_and_its_place_from_step_to_step(name, cells):
    derivation, by_tint = getattr(derivations, name)(), {tint: cell for cell, tint in CELL_TINTS.items()}
    tints = [re.findall("background-color:([^;]+)", derivation.typeset(step)) for step in derivation.steps]
    assert [" ".join(by_tint[tint] for tint in step) for step in tints] == cells


def test_a_division_by_zero_is_undefined():
    assert isinstance(evaluate(derivations.precision().result, {pi: Fraction(1, 2), Se: 0, Sp: 1}), Undefined)
