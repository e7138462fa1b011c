import random
from fractions import Fraction
from math import comb, expm1, log, log1p, ulp

import pytest
from pytest import approx
from scipy.special import betainc, betaincc, betainccinv, betaincinv

from prevlib import Classifier, ConfusionMatrix, InputError
from prevlib.stats.corrections import corrected_probability, estimated_prevalence
from prevlib.stats.intervals import exact_interval, observed_intervals, target_intervals


def test_exact_intervals_match_r_binom_test():
    assert exact_interval(20, 100) == approx((0.1266555521019559, 0.2918426890886281), abs=1e-13)
    assert exact_interval(0, 10) == approx((0, 0.3084971), abs=1e-7)
    assert exact_interval(10, 10) == approx((1 - 0.3084971, 1), abs=1e-7)
    assert repr(exact_interval(20, 100)) == "12.67% to 29.18%"


def test_each_end_of_an_exact_interval_leaves_the_stated_tail():
    def chance(counts, trials, rate):
        return sum(comb(trials, hits) * rate**hits * (1 - rate) ** (trials - hits) for hits in counts)

    draw = random.Random(1)
    for _ in range(50):
        trials = draw.randint(2, 80)
        hits = draw.randint(1, trials - 1)
        low, high = exact_interval(hits, trials, "90%")
        assert chance(range(hits, trials + 1), trials, low) == approx(0.05)
        assert chance(range(hits + 1), trials, high) == approx(0.05)


def test_exact_intervals_match_scipy():
    draw = random.Random(4)
    for _ in range(1000):
        hits, misses = (int(10 ** draw.uniform(0, 6)) for _ in range(2))
        level = draw.choice([0.01, 0.5, 0.9, 0.95, 0.99, 0.999999])
        tail = float((1 - Fraction(str(level))) / 2)
        expected = betaincinv(hits, misses + 1, tail), betainccinv(hits + 1, misses, tail)
        assert exact_interval(hits, hits + misses, level) == approx(expected, rel=1e-9, abs=0)


def test_huge_counts_and_extreme_confidence_leave_the_tail_that_scipy_finds():
    # SciPy's inverse loses its digits here, so each end is held between two of its forward values.
    draw = random.Random(5)
    for _ in range(300):
        hits, misses = (int(10 ** draw.uniform(0, 15)) for _ in range(2))
        tail = Fraction(1, draw.choice([3, 40, 10**6, 10**17, 10**100]))
        low, high = exact_interval(hits, hits + misses, 1 - 2 * tail)
        below, above = (1e-10 * min(end, 1 - end) + 8 * ulp(end) for end in (low, high))
        assert (
            betainc(hits, misses + 1, low - below) <= tail <= betainc(hits, misses + 1, min(low + below, 1))
        )
        assert (
            betaincc(hits + 1, misses, min(high + above, 1))
            <= tail
            <= betaincc(hits + 1, misses, high - above)
        )


@pytest.mark.parametrize("trials", [1, 2, 50, 10**6, 4 * 10**15])
@pytest.mark.parametrize("tail", [0.4999999, 0.025, 1e-17, 1e-280])
def test_the_ends_that_have_a_closed_form(trials, tail):
    level = 1 - 2 * Fraction(tail)
    assert exact_interval(0, trials, level).high == approx(-expm1(log(tail) / trials), rel=1e-11, abs=0)
    assert exact_interval(trials, trials, level).low == approx(tail ** (1 / trials), rel=1e-11, abs=0)
    assert exact_interval(1, trials, level).low == approx(-expm1(log1p(-tail) / trials), rel=1e-11, abs=0)


def test_intervals_match_r_bdpv():
    matrix = ConfusionMatrix(tp=71, fn=20, fp=29, tn=80)
    assert observed_intervals(matrix, 0.9)["specificity"] == approx((0.6554168, 0.8026560), abs=1e-7)
    intervals = target_intervals(matrix, 0.5, 0.9)
    assert intervals["precision"] == approx((0.6896872, 0.7946339), abs=1e-7)
    assert intervals["npv"] == approx((0.7041967, 0.8240816), abs=1e-7)


def test_an_undefined_measure_has_no_interval():
    nothing_flagged = ConfusionMatrix(tp=0, fn=5, fp=0, tn=95)
    assert "precision" not in observed_intervals(nothing_flagged)
    assert list(target_intervals(nothing_flagged, "1%")) == ["npv"]


def test_no_false_positives_in_a_small_sample_does_not_make_precision_certain():
    low, high = target_intervals(ConfusionMatrix(tp=13, fn=5, fp=0, tn=16), "1%")["precision"]
    # By hand, with 1.92 added to each cell: odds of 1/99 × 7.057, divided by a margin of 3.929.
    assert (low, high) == (approx(0.0178, abs=1e-4), 1)


def test_a_target_interval_always_holds_its_estimate():
    draw = random.Random(2)
    for _ in range(200):
        tp, fp = draw.randint(0, 3), draw.randint(0, 3)
        matrix = ConfusionMatrix(tp=tp, fn=3 - tp, fp=fp, tn=3 - fp)
        prevalence = draw.choice([0, 1e-6, 0.3, 1])
        for name, (low, high) in target_intervals(matrix, prevalence).items():
            assert 0 <= low <= float(getattr(matrix.at(prevalence=prevalence), name)) <= high <= 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: target_intervals(ConfusionMatrix(tp=0, fn=5, fp=3, tn=5), 0.1, 1e-20), "above 0%"),
        (lambda: exact_interval(1, 3, 95), "write 95%"),
        (lambda: exact_interval(1, 3, 1), "below 100%"),
        (lambda: observed_intervals(ConfusionMatrix(tp=30, fn=10, fp=79.6, tn=7880.4)), "fp is 79.6"),
        (lambda: target_intervals(ConfusionMatrix(tp=30, fn=10, fp=79.6, tn=7880.4), 0.1), "whole counts"),
        (lambda: corrected_probability(0.5, trained_at=0, target=0.1), "training prevalence is 0%"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_the_odds_correction_is_exact_and_can_be_undone():
    corrected = corrected_probability(0.95, trained_at="50%", target="1%")
    assert corrected == Fraction(95, 590)
    assert corrected_probability(corrected, trained_at="1%", target="50%") == Fraction(95, 100)


def test_the_estimated_prevalence_is_the_one_that_flags_that_share():
    draw = random.Random(3)
    for _ in range(100):
        classifier = Classifier(
            sensitivity=Fraction(draw.randint(1, 6), 7), specificity=Fraction(draw.randint(0, 10), 10)
        )
        prevalence = Fraction(draw.randint(0, 20), 20)
        flagged = classifier.at(prevalence=prevalence).predicted_positive_rate
        assert estimated_prevalence(classifier, flagged) == prevalence


@pytest.mark.parametrize(
    ("sensitivity", "specificity", "flagged", "cause"),
    [
        (0.9, 0.9, 0.05, "specificity of 90% flags 10% when no case is positive, and that is the least"),
        (0.9, 0.9, 0.95, "sensitivity of 90% flags 90% when every case is positive, and that is the most"),
        (0.2, 0.3, 0.8, "specificity of 30% flags 70% when no case is positive, and that is the most"),
        (0.3, 0.7, 0.3, "add up to 100%"),
    ],
)
def test_a_share_that_no_prevalence_gives_is_refused(sensitivity, specificity, flagged, cause):
    with pytest.raises(InputError, match=cause):
        estimated_prevalence(Classifier(sensitivity=sensitivity, specificity=specificity), flagged)
