import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prevlib import Classifier, ConfusionMatrix, InputError, Undefined
from prevlib.core.drift import Drift
from prevlib.core.glossary import MEASURE_NAMES, PROPORTIONS
from prevlib.core.matrix import ALWAYS_NEGATIVE, CELLS

rates = st.fractions(0, 1, max_denominator=1000)
inner_rates = rates.filter(lambda rate: 0 < rate < 1)
classifiers = st.builds(Classifier, sensitivity=rates, specificity=rates)
tables = (
    st.tuples(*[st.sampled_from([0, 0, 1, 7, 160, 9310])] * 4)
    .filter(any)
    .map(lambda cells: ConfusionMatrix(**dict(zip(CELLS, cells, strict=True))))
)


def test_expected_counts_are_exact_and_show_themselves():
    matrix = Classifier(sensitivity="75%", specificity=0.99).at(prevalence="0.5%", n=8000)
    assert (matrix.tp, matrix.fn, matrix.fp, matrix.tn) == (30, 10, Fraction(398, 5), Fraction(39402, 5))
    assert matrix.precision == Fraction(75, 274)
    assert (repr(matrix.precision), str(matrix.tn), f"{matrix.accuracy:.3f}") == (
        "27.37%",
        "7,880.4",
        "0.989",
    )


def test_the_liver_scan_of_altman_and_bland():
    # Altman and Bland, "Diagnostic tests 2: predictive values", BMJ 1994;309:102.
    seen = ConfusionMatrix(tp=231, fn=27, fp=32, tn=54)
    moved = seen.at(prevalence="25%")
    printed = [f"{value:.2f}" for table in (seen, moved) for value in (table.precision, table.npv)]
    assert printed == ["0.88", "0.67", "0.45", "0.95"]


def test_precision_is_undefined_with_its_reason_when_nothing_is_flagged():
    assert ConfusionMatrix(tp=0, fn=100, fp=0, tn=4900).precision == Undefined(
        "nothing is predicted positive"
    )


@given(tables)
def test_a_proportion_is_its_cells_over_its_cells_or_undefined(matrix):
    for name, proportion in PROPORTIONS.items():
        top, bottom = (sum(getattr(matrix, cell) for cell in cells) for cells in proportion[:2])
        value = getattr(matrix, name)
        assert value == top / bottom if bottom else isinstance(value, Undefined)


@given(tables)
def test_no_measure_is_nan_or_raises(matrix):
    for name in MEASURE_NAMES:
        value = getattr(matrix, name)
        assert value.reason if isinstance(value, Undefined) else value >= -1


@given(tables)
def test_swapping_the_classes_swaps_the_measures(matrix):
    swapped = matrix.swapped()
    assert swapped.accuracy == matrix.accuracy
    for one, other in ((swapped.sensitivity, matrix.specificity), (swapped.precision, matrix.npv)):
        assert one == other or (isinstance(one, Undefined) and isinstance(other, Undefined))


@given(classifiers, inner_rates, inner_rates)
def test_moving_a_table_keeps_its_rates_and_size(model, before, after):
    moved = model.at(prevalence=before, n=500).at(prevalence=after)
    assert moved == model.at(prevalence=after, n=500)
    assert (moved.sensitivity, moved.specificity, moved.prevalence) == (
        model.sensitivity,
        model.specificity,
        after,
    )


@given(classifiers, inner_rates)
def test_the_baseline_wins_exactly_below_the_break_even_prevalence(model, prevalence):
    wins = ALWAYS_NEGATIVE.at(prevalence=prevalence).accuracy > model.at(prevalence=prevalence).accuracy
    assert wins == (model != ALWAYS_NEGATIVE and prevalence < model.break_even_prevalence)


@given(classifiers, classifiers, inner_rates, st.sampled_from(["accuracy", "precision"]))
def test_a_drift_range_holds_every_classifier_within_reach(model, other, prevalence, measure):
    drift = Drift(abs(model.sensitivity - other.sensitivity), abs(model.specificity - other.specificity))
    value = getattr(other.at(prevalence=prevalence), measure)
    if not isinstance(value, Undefined):
        low, high = drift.range(model, prevalence, measure)
        assert low <= value <= high


def test_a_table_with_an_empty_class_cannot_be_moved():
    with pytest.raises(InputError, match="no case is actually positive"):
        ConfusionMatrix(tp=0, fn=0, fp=3, tn=4).at(prevalence="5%")


def test_rates_are_keyword_only():
    with pytest.raises(TypeError):
        Classifier(0.75, 0.99)


def test_importing_the_package_loads_only_the_standard_library():
    script = "import sys; before = set(sys.modules); import prevlib; print(*set(sys.modules) - before)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"prevlib"}
