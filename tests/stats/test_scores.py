from fractions import Fraction
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics

from prevlib import InputError, Undefined
from prevlib.datasets.examples import CARDS
from prevlib.stats.areas import auc_of_counts
from prevlib.stats.costs import Costs
from prevlib.stats.delong import auc_interval
from prevlib.stats.scores import Cases, Scores, scores_of
from prevlib.stats.tally import rising_order


def sample(seed):
    """Both classes, and scores that are rounded so that most samples have ties."""
    draw = np.random.default_rng(seed)
    truth = np.append(draw.random(draw.integers(1, 120)) < draw.random(), [True, False])
    values = np.round(draw.normal(truth * draw.normal(1)), draw.integers(0, 3))
    return truth, values, Scores(positives=values[truth], negatives=values[~truth])


@pytest.mark.parametrize("seed", range(30))
def test_areas_and_curves_equal_scikit_learns(seed):
    truth, values, scores = sample(seed)
    assert float(scores.auc) == approx(metrics.roc_auc_score(truth, values))
    assert scores.average_precision() == approx(metrics.average_precision_score(truth, values))
    weights = np.where(truth, 0.03 / truth.sum(), 0.97 / (~truth).sum())
    reweighted = metrics.average_precision_score(truth, values, sample_weight=weights)
    assert scores.average_precision("3%") == approx(reweighted)

    curve = scores.curve("3%")
    false_positive_rate, sensitivity, cutoffs = metrics.roc_curve(truth, values, drop_intermediate=False)
    precision = metrics.precision_recall_curve(truth, values, sample_weight=weights)[0]
    assert curve.cutoffs == approx(cutoffs)
    assert curve.sensitivity == approx(sensitivity)
    assert curve.false_positive_rate == approx(false_positive_rate)
    assert curve.precision[1:] == approx(precision[-2::-1])


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.UndefinedMetricWarning")
@pytest.mark.parametrize("seed", range(30))
def test_measures_at_a_cutoff_equal_scikit_learns(seed):
    truth, values, scores = sample(seed)
    matrix, flagged = scores.table(values[0]), values >= values[0]
    assert [matrix.tn, matrix.fp, matrix.fn, matrix.tp] == list(metrics.confusion_matrix(truth, flagged).flat)
    theirs = {
        "sensitivity": metrics.recall_score(truth, flagged),
        "specificity": metrics.recall_score(~truth, ~flagged),
        "accuracy": metrics.accuracy_score(truth, flagged),
        "precision": metrics.precision_score(truth, flagged),
        "npv": metrics.precision_score(~truth, ~flagged),
        "balanced_accuracy": metrics.balanced_accuracy_score(truth, flagged),
        "youden": metrics.balanced_accuracy_score(truth, flagged, adjusted=True),
        "f1": metrics.f1_score(truth, flagged),
        "mcc": metrics.matthews_corrcoef(truth, flagged),
        "kappa": metrics.cohen_kappa_score(truth, flagged),
    }
    theirs["lr_positive"], theirs["lr_negative"] = metrics.class_likelihood_ratios(truth, flagged)
    for name, value in theirs.items():
        if not isinstance(ours := getattr(matrix, name), Undefined):
            assert float(ours) == approx(value), name


@pytest.mark.parametrize("seed", range(40))
def test_the_cheapest_cutoff_is_the_highest_of_those_that_cost_least(seed):
    _, values, scores = sample(seed)
    amounts = np.random.default_rng(seed).integers([-3, 0, 0, -2], [3, 9, 4, 2])
    costs, prevalence = Costs(*map(Fraction, amounts.tolist())), [None, "10%"][seed % 2]

    def total(cutoff):
        return costs.total(
            scores.table(cutoff).at(prevalence=prevalence) if prevalence else scores.table(cutoff)
        )

    cheapest = scores.cheapest_cutoff(costs, prevalence)
    assert cheapest == min([inf, *sorted(set(values), reverse=True)], key=total)
    assert scores.table(scores.shortened(cheapest)) == scores.table(cheapest)


def test_a_cutoff_is_shortened_no_further_than_its_neighbour_allows():
    scores = Scores(positives=[0.123456789, 0.7777777], negatives=[0.1234512])
    assert [*map(scores.shortened, (0.123456789, 0.7777777, inf))] == [0.123456, 0.7777, 0.7778]


@given(st.lists(st.floats(allow_nan=False) | st.sampled_from([1 + step * 2**-52 for step in range(9)])))
def test_the_quick_order_is_a_true_one(values):
    order = rising_order(np.array(values, dtype=float)).tolist()
    assert sorted(order) == list(range(len(values)))
    assert [values[place] for place in order] == sorted(values)


def test_counts_too_large_to_multiply_keep_an_exact_area():
    many = np.array([10**14, 2 * 10**14])
    assert scores_of(Cases(np.array([1.0, 2]), many), Cases(np.array([0.0, 1]), many)).auc == Fraction(8, 9)


def test_months_behind_on_a_credit_card():
    scores = CARDS.scores
    assert float(scores.auc) == approx(0.699184, abs=5e-7)
    assert scores.average_precision() == approx(0.429970, abs=5e-7)
    assert (scores.table(2).tp, scores.table(2).fp) == (1844 + 244 + 89, 823 + 78 + 52)


def test_a_score_may_have_no_case_of_one_class():
    scores = scores_of(
        *(Cases(np.array([0.1, 0.5, 0.9]), np.array(cases)) for cases in ([0, 1, 1], [1, 1, 0]))
    )
    assert scores.auc == Fraction(7, 8)


def test_a_long_curve_is_thinned_and_keeps_its_ends_and_area():
    draw = np.random.default_rng(0)
    scores = Scores(positives=draw.normal(1, size=3000), negatives=draw.normal(size=50_000))
    curve = scores.curve()
    assert len(curve.cutoffs) <= 401
    assert curve.sensitivity[[0, -1]].tolist() == curve.false_positive_rate[[0, -1]].tolist() == [0, 1]
    assert np.trapezoid(curve.sensitivity, curve.false_positive_rate) == approx(float(scores.auc), abs=1e-3)


@pytest.mark.parametrize("prevalence", [0, 1])
def test_a_curve_has_no_gap_at_the_ends_of_prevalence(prevalence):
    assert np.isfinite(sample(1)[2].curve(prevalence).precision).all()


def test_an_empty_class_has_a_table_but_no_areas():
    scores = Scores(positives=[], negatives=[0.2, 0.7])
    assert scores.table(0.5).fp == 1
    assert scores.auc == scores.average_precision() == Undefined("no case is actually positive")
    with pytest.raises(InputError, match="no case is actually positive"):
        scores.curve()


@pytest.mark.parametrize("bad", [[np.nan], [inf], ["high"], [[0.1, 0.9]]])
def test_scores_must_be_finite_numbers(bad):
    with pytest.raises(InputError, match="Scores must be"):
        Scores(positives=bad, negatives=[0.5])


@pytest.mark.parametrize("seed", range(5))
def test_a_table_of_counts_gives_the_same_area_and_interval_as_its_scores(seed):
    positives, negatives = np.random.default_rng(seed).integers(1, 60, (2, 4))
    scores = Scores(positives=np.repeat(range(4), positives), negatives=np.repeat(range(4), negatives))
    area, interval = auc_of_counts(positives.tolist(), negatives.tolist())
    assert (area, *interval) == approx((float(scores.auc), *auc_interval(scores, "95%")))
