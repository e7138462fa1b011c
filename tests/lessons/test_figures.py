"""Every figure in a lesson's narrative is either computed here by the library, or declared as a given."""

from dataclasses import astuple
from fractions import Fraction
from math import exp

import numpy as np
import pytest

from prevlib import Classifier, ConfusionMatrix
from prevlib.core.matrix import ALWAYS_NEGATIVE, ALWAYS_POSITIVE
from prevlib.core.values import count, decimal, percent, stated
from prevlib.datasets import fraud_test
from prevlib.datasets.examples import CARDS, SIMULATED
from prevlib.datasets.populations import BANK, HEART
from prevlib.datasets.sleep import EPOCHS
from prevlib.panels.audit.sources import Example
from prevlib.panels.explorers.guess import TEASER
from prevlib.stats.corrections import corrected_probability, estimated_prevalence
from prevlib.stats.costs import Costs
from prevlib.stats.intervals import exact_interval, target_intervals
from prevlib.stats.scores import Scores
from tests.lessons.prose import LESSONS, faults, narrative

FRAUD = Classifier(sensitivity="75%", specificity="90%").at(prevalence="4%", n=1000)
SCREENING = Classifier(sensitivity="75%", specificity="99%").at(prevalence="0.5%", n=8000)
CLINIC = Classifier(sensitivity="90%", specificity="96%")
MONITOR = Classifier(sensitivity="80%", specificity="90%")
TRACKERS = [Classifier(sensitivity=se, specificity=sp) for se, sp in ((0.97, 0), (1, 0), (0.1, 0.95))]

CHECKS = {}


def lesson(number, givens=""):
    """Register the phrases that a lesson must hold, and the figures that it is free to choose."""

    def register(phrases):
        CHECKS[number] = (phrases, givens.split())
        return phrases

    return register


def accuracies_by_k(tracker):
    return [percent(tracker.at(prevalence=1 / (1 + Fraction(1, each))).accuracy, 1) for each in (10, 9)]


@lesson("00", givens="99% 100")
def start_here():
    yield from (f"in {count(1 / TEASER.prevalence)} has", f"right {stated(TEASER.accuracy)} of")
    yield f"`{stated(Fraction(10, 80))}`, `{decimal(Fraction(10, 80), 3)}` and `=10/80`"


@lesson("01", givens="1,000 4% 75% 90% 8,000 0.5% 99%")
def why_accuracy_misleads():
    m, baseline = FRAUD, ALWAYS_NEGATIVE.at(prevalence="4%")
    flagged = m.predicted_positives
    yield from (f"{m.positives} are fraudulent", f"{m.negatives} are genuine", f"{m.negatives} genuine")
    yield from (f"flags {m.tp} and misses {m.fn}", f"clears {m.tn} and flags {m.fp}")
    yield from (f"{m.tp} + {m.fp} = {flagged}", f"is {m.precision}")
    yield f"{m.positives} / {m.n} = {stated(m.prevalence)}"
    yield f"{m.tp} / {m.positives} = {stated(m.sensitivity)}"
    yield f"{m.tn} / {m.negatives} = {stated(m.specificity)}"
    yield f"{m.tp + m.tn} / {m.n} = {stated(m.accuracy)}"
    yield from (f"{m.tp} / {flagged} = {m.precision}", f"={m.tp}/{flagged}", f"`{m.precision}`")
    yield f"{SCREENING.fp} false positives"
    yield from (f"{stated(baseline.accuracy)} accurate", f"hold {stated(1 - m.prevalence)}")


@lesson("02", givens="75% 99% 8,000 0.5%")
def prevalence_in_the_formulas():
    m = SCREENING
    slope, false_alarms = m.sensitivity - m.specificity, stated(1 - m.specificity)
    yield from (f"is {m.positives} people", f"leaves {m.negatives}", f"which is {m.tp}", f"which is {m.fp}")
    yield from (f"{false_alarms} of the {m.negatives}", f"the {false_alarms} who")
    yield from (f"Accuracy is {m.accuracy}", f"Precision is {m.precision}", f"NPV is {m.npv}")
    yield from (f"weight of {decimal(m.prevalence, 3)}", f"{stated(1 - m.prevalence)} of these")
    yield f"{decimal(m.sensitivity)} − {decimal(m.specificity)} = {decimal(slope)}"
    yield from (f"falls by {decimal(-slope)} points", f"{m.fp} people, and only {m.tp}")


@lesson("03", givens="90% 96% 8% 1% 10,000 500")
def prevalence_shifts():
    a, b = (CLINIC.at(prevalence=prevalence, n=10_000) for prevalence in ("8%", "1%"))
    study = CLINIC.at(prevalence="500/1000")
    for m in (a, b):
        yield from (f"{m.positives} have", f"catches {m.tp}", f"other {m.negatives}", f"flags {m.fp}")
    yield from (f"{a.precision} to {b.precision}", f"{a.accuracy} to {b.accuracy}")
    for in_a, in_b in zip(astuple(a), astuple(b), strict=True):
        yield f"{count(in_a / a.n, 4)} | {count(in_b / b.n, 4)}"
    yield from (f"prevalence of {stated(study.prevalence)}", f"{percent(study.precision, 0)} of positive")
    yield from (f"{percent(study.precision, 0)} likely", f"one in {1 / b.prevalence}")
    yield f"{count(a.n / 10)} people in each"


@lesson("04", givens="5,000 2% 80% 90%")
def beyond_accuracy():
    m, baseline = (rule.at(prevalence="2%", n=5000) for rule in (MONITOR, ALWAYS_NEGATIVE))
    level, se, sp = MONITOR.break_even_prevalence, count(m.sensitivity), count(m.specificity)
    yield from (f"{m.positives} failing", f"{m.negatives} good")
    yield from (f"wrong about the {baseline.fn}", f"right about the {baseline.tn}")
    yield from (f"{m.tp} of the {m.positives}", f"{m.fp} of the {m.negatives}")
    yield from (
        f"accuracy is {stated(baseline.accuracy)}",
        f"accuracy is {m.accuracy}",
        f"only {m.precision}",
    )
    yield from (f"scores {stated(each.balanced_accuracy)}" for each in (baseline, m))
    yield f"{count(1 - m.specificity)} / (1 + {se} − {sp}) = {level}"
    yield f"above {stated(MONITOR.at(prevalence=level).precision)}"
    yield from (f"{m.tp} warnings", f"{m.fp} unnecessary")


@lesson("05", givens="500 97% 95% 2%")
def reporting_under_a_shift():
    then, now = BANK["2008"], BANK["2010"]
    tp, fn, fp, tn = map(int, astuple(then))
    yield from (f"about {percent(year.prevalence, 0)}" for year in (then, now))
    yield from (f"{percent(then.accuracy, 1)} accurate", f"{now.positives} of {now.n}")
    yield f"accuracy of {percent(then.at(prevalence=now.prevalence).accuracy, 1)}"
    yield f"was {percent(now.accuracy, 1)}"
    yield f"{percent(then.sensitivity, 1)} to {percent(now.sensitivity, 1)}"
    yield from (f"0 {tn} {fn}", f"1 {fp} {tp}", f"[{tn} {fp}]", f"[ {fn} {tp}]")
    yield f"{stated(ALWAYS_NEGATIVE.at(prevalence='2%').accuracy)} accuracy"


@lesson("07", givens="90% 10% 97% 95% 1,000 10,000 0.1")
def when_positives_are_the_majority():
    m, asleep, awake = (
        rule.at(prevalence="90%", n=1000) for rule in (TRACKERS[0], ALWAYS_POSITIVE, ALWAYS_NEGATIVE)
    )
    yield from (f"{m.positives} asleep and {m.negatives} awake", f"of the {m.positives}", f"which is {m.tp}")
    yield from (f"{m.tp} out of", f"already {stated(m.accuracy)}", f"{stated(m.accuracy)} accurate")
    yield from (
        f"score {stated(asleep.accuracy)}",
        f"exactly {stated(asleep.accuracy)}",
        f"F1 of {asleep.f1}",
    )
    yield f"scores {stated(ALWAYS_POSITIVE.at(prevalence='95%').accuracy)}"
    yield f"{ALWAYS_NEGATIVE.at(prevalence='1/10000').accuracy} where"
    yield from (
        f"specificity of {stated(awake.specificity)}",
        f"sensitivity {stated(m.swapped().sensitivity)}",
    )
    yield from (f"{EPOCHS} epochs", f"= {m.negatives / m.positives}")
    yield f"{ConfusionMatrix(tp=1, fn=0, fp='0.1', tn=0).swapped().prevalence} awake"
    for tracker in TRACKERS:
        yield " | ".join([*map(stated, astuple(tracker)), *accuracies_by_k(tracker)])


@lesson("08", givens="0.5 0.3 30% 10,000")
def cutoffs_and_costs():
    two, one = CARDS.scores.table(2), CARDS.scores.table(1)
    costs, charged = Costs(fp=10, fn=90), Costs(fp=Fraction(10), fn=90, tp=10)
    cheapest = SIMULATED.cheapest(Fraction(1, 10), costs)
    usual, best = (SIMULATED.scores.table(cutoff).at(prevalence="10%") for cutoff in (0.5, cheapest))
    yield f"{two.n} real"
    yield from (f"{bad:,} | {good:,}" for bad, good in zip(CARDS.positives, CARDS.negatives, strict=True))
    yield from (f"{count(one.tp - two.tp)} more defaults", f"{count(one.fp - two.fp)} more false")
    yield from (f"{two.sensitivity} to {one.sensitivity}", f"{two.specificity} to {one.specificity}")
    yield f"area of {count(Scores(positives=[1, 2], negatives=[1, 2]).auc)}"
    yield f"10 / (10 + 90) = {count(cheapest)}"
    yield f"10 / (10 + {charged.miss}) = {charged.break_even}, or about {count(charged.break_even)}"
    yield from (f"{two.prevalence} default", f"{two.precision} default")
    yield f"lift is {decimal(two.precision / two.prevalence)}"
    yield f"prevalence of {percent(SIMULATED.scores.table(0).prevalence, 0)}"
    yield f"{percent(usual.accuracy, 0)} to {percent(best.accuracy, 0)}"
    yield f"by {percent(costs.total(usual) / costs.total(best) - 1, 0)}"


@lesson("09", givens="100,000 1% 1,000 0.95 100 0.5 0.01 95% 80% 90% 17%")
def resampling_and_uncertainty():
    chance = corrected_probability(0.95, trained_at=0.5, target=0.01)
    genuine, m = 95 / chance - 95, SCREENING
    yield from (
        f"represent {genuine}",
        f"(95 + {genuine}) = 95/{95 + genuine}",
        f"or {chance}",
        f"gives {chance}",
    )
    yield from (f"{m.n} people", f"{m.tp} out of {m.positives}")
    yield " to ".join(percent(end, 1) for end in exact_interval(m.tp, m.positives))
    se, sp = map(count, astuple(MONITOR))
    yield f"(0.17 + {sp} − 1) / ({se} + {sp} − 1) = {stated(estimated_prevalence(MONITOR, '17%'))}"
    real, balanced = (percent(MONITOR.at(prevalence=share).precision, 0) for share in ("1%", "50%"))
    yield from (f"{real} to {balanced}", f"The {balanced}")


@lesson("10", givens="2% 1% 1001 1002 1003 0.62 0.08 0.55")
def audit_your_own_model():
    m, trial = Example().value.scores.table(0.5), ConfusionMatrix(tp=45, fn=5, fp=2, tn=48)
    yield from (f"{m.n} claims", f"{m.positives} fraudulent", f"{m.negatives} genuine")
    yield from (f"flagged {m.predicted_positives}", f"{m.tp} were")
    yield from (f"{trial.precision} of", f"expect {trial.at(prevalence='1%').precision}")
    yield repr(target_intervals(trial, "1%")["precision"])


@lesson("12", givens="0.05 0.5 3.5 0.8 0.87 0.99")
def reading_model_output():
    m, pairs = fraud_test.TEST, np.outer(fraud_test.FRAUDULENT, fraud_test.GENUINE)
    wins, ties = int(np.tril(pairs, -1).sum()), int(np.trace(pairs))
    yield from (
        f"{m.n} claims, of which {m.positives}",
        decimal(m.specificity, 4),
        f"{m.tp} of {m.positives} frauds, or {stated(m.sensitivity)}",
    )
    yield from (" | ".join(map(count, row)) for row in (fraud_test.FRAUDULENT, fraud_test.GENUINE))
    yield f"{m.positives} × {m.negatives} = {count(int(pairs.sum()))} pairs"
    yield from (
        f"× {count(fraud_test.GENUINE[0])} + {m.tp} × {m.tn} = {wins:,}",
        f"{ties:,} are ties",
        f"only {m.precision}",
    )
    yield f"({wins:,} + {ties // 2:,}) / {pairs.sum():,} = {(wins + ties / 2) / pairs.sum():.4f}"
    odds = exp(log_odds := -3.5 + 2 * 0.8)
    yield from (
        f"{-log_odds:.1f}",
        f"or {odds:.4f}",
        f"{odds:.4f} / {1 + odds:.4f} = {percent(odds / (1 + odds))}",
        f"is {exp(0.8):.2f}",
    )
    yield f"writes {3.1e-05:f} as `{3.1e-05}`"
    found, shares = (93, 108, 114, 117, 120), [Fraction(fifths, 5) for fifths in range(1, 6)]
    for frauds, share in zip(found, shares, strict=True):
        gain = frauds / m.positives
        yield f"{stated(share)} | {frauds} | {stated(gain)} | {decimal(gain / share)}"
    yield from (f"found, of {m.positives}", f"lift of {decimal(found[0] / m.positives / shares[0])}")


lesson("13", givens="175")(tuple)


@pytest.mark.parametrize("number", LESSONS)
def test_every_figure_is_computed_or_given(number):
    phrases, givens = CHECKS.get(number, (tuple, ()))
    assert not (found := faults(narrative(number), phrases(), givens)), "\n".join(found)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Of 1,000, it is 89.8%.", "should say “9.8%”"),
        ("Of 1,000, it is 9.8%, or 89.8%.", "Nothing checks 89.8%"),
        ("Of 1,000, it is 9.8%, or 490 cases.", "Nothing checks 490"),
        ("It is 9.8%.", "The given 1,000"),
    ],
)
def test_the_check_notices(text, fault):
    assert fault in faults(text, ["9.8%"], ["1,000"])[0]


def test_the_worked_examples_have_their_fixed_cells():
    def cells(rule, prevalence, n=1):
        return " ".join(map(str, astuple(rule.at(prevalence=prevalence, n=n))))

    assert (SCREENING.positives, SCREENING.negatives) == (40, 7960)
    assert cells(CLINIC, "8%") == "0.072 0.008 0.0368 0.8832"
    assert cells(CLINIC, "1%") == "0.009 0.001 0.0396 0.9504"
    assert cells(ALWAYS_NEGATIVE, "2%", 5000) == "0 100 0 4,900"
    assert cells(MONITOR, "2%", 5000) == "80 20 490 4,410"


def test_the_real_data_have_their_fixed_counts():
    assert {name: astuple(matrix) for name, matrix in (HEART | BANK).items()} == {
        "Cleveland": (105, 34, 39, 125),
        "Hungary": (83, 23, 40, 148),
        "Switzerland": (96, 19, 2, 6),
        "Long Beach": (108, 41, 23, 28),
        "2008": (1175, 226, 2075, 24253),
        "2009": (839, 1697, 952, 11374),
        "2010": (268, 1084, 85, 1183),
    }
    projected = BANK["2008"].at(prevalence=BANK["2010"].prevalence)
    assert [percent(each.accuracy, 1) for each in (projected, BANK["2010"])] == ["87.9%", "55.4%"]
    assert CARDS.positives.tolist() == [3207, 1252, 1844, 244, 89]
    assert CARDS.negatives.tolist() == [19975, 2436, 823, 78, 52]
    areas = (CARDS.scores.auc, CARDS.scores.average_precision())
    assert [decimal(area, 6) for area in areas] == ["0.699184", "0.429970"]


def test_a_common_class_gives_its_fixed_accuracies():
    assert [*map(accuracies_by_k, TRACKERS)] == [["88.2%", "87.3%"], ["90.9%", "90.0%"], ["17.7%", "18.5%"]]
    assert str(ConfusionMatrix(tp=10, fn=0, fp=1, tn=0).swapped().prevalence) == "9.09%"
    assert stated(ALWAYS_POSITIVE.at(prevalence="95%").accuracy) == "95%"
    assert stated(ALWAYS_NEGATIVE.at(prevalence="1/10000").accuracy) == "99.99%"
