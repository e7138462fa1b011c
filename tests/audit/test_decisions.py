"""Counts, weights, costs, two models, segments, gains and calibration, each held to a plainer route."""

import json
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats
from sklearn import metrics

from prevlib import ConfusionMatrix, InputError
from prevlib.audit.report.verdict import verdict
from prevlib.auditing import audit
from prevlib.stats.costs import Costs, read_cost
from prevlib.stats.segments import chi_squared_tail, homogeneity

TABLE = "claim,model,Freq\nyes,yes,30\nyes,no,10\nno,yes,80\nno,no,7880\n"
SCORED = {"truth": "y", "positive": 1, "score": "p"}
seeds = pytest.mark.parametrize("seed", range(15))


def cases(seed):
    """Two models with ties, counts and weights with zeros, and three segments."""
    draw = np.random.default_rng(seed)
    y = np.append([1, 1, 0, 0], draw.random(draw.integers(5, 150)) < draw.uniform(0.1, 0.9)).astype(int)
    p, q = (np.round(stats.norm.cdf(draw.normal(y)), draw.integers(1, 4)) for _ in range(2))
    n = np.append([1, 2, 3, 1], draw.integers(0, 5, len(y) - 4))
    band = draw.choice(["9", "10", "NA"], len(y))
    return pd.DataFrame(
        {"y": y, "p": p, "q": q, "k": n, "exposed": n * draw.gamma(2, size=len(y)), "band": band}
    )


def flat(found, path=""):
    if not isinstance(found, dict | list | tuple):
        return {path: found}
    parts = found.items() if isinstance(found, dict) else enumerate(found)
    return {key: value for name, part in parts for key, value in flat(part, f"{path}.{name}").items()}


@seeds
def test_counts_give_what_the_expanded_rows_would(seed):
    frame = cases(seed)
    options = {"versus": "q", "by": "band", "cost_fn": 7, "cost_fp": 2, "target_prevalence": "3%"} | SCORED
    counted, expanded = (
        audit(frame, count="k", **options),
        audit(frame.loc[frame.index.repeat(frame.k)], **options),
    )
    assert flat(json.loads(json.dumps(counted.as_json(), allow_nan=False))) == approx(
        flat(expanded.as_json())
    )


@seeds
def test_weights_agree_with_scikit_learn_and_give_no_intervals(seed):
    frame = cases(seed)
    options = {"versus": "q", "by": "band", "target_prevalence": "3%", "assume": "not-probabilities"}
    found = audit(frame, weight="exposed", **options, **SCORED).as_json()
    weights, measures = {"sample_weight": frame.exposed}, found["measures"]
    cells = metrics.confusion_matrix(frame.y, frame.p >= 0.5, **weights)
    assert [measures[cell] for cell in ("tn", "fp", "fn", "tp")] == approx(list(cells.flat))
    assert measures["auc"] == approx(metrics.roc_auc_score(frame.y, frame.p, **weights))
    assert measures["average_precision"] == approx(
        metrics.average_precision_score(frame.y, frame.p, **weights)
    )
    assert found["versus"]["auc"] == approx(metrics.roc_auc_score(frame.y, frame.q, **weights))
    assert not [path for path, value in flat(found).items() if "interval" in path and value is not None]
    assert found["versus"]["p_value"] is found["steadiness"]["sensitivity"]["p_value"] is None
    assert any("a sum of weights is no such count" in warning for warning in found["warnings"])


def test_a_row_with_a_count_and_a_weight_stands_for_their_product():
    report = audit(truth=[1, 0], predicted=[1, 1], positive=1, count=[200, 3], weight=[0.5, 0.1])
    assert report.sample.matrix == ConfusionMatrix(tp=100, fn=0, fp="0.3", tn=0)
    assert "Few negatives" in repr(report) and "Few positives" not in repr(report)


@pytest.mark.parametrize("written", ['"7,880"', "7.880", "7 880", "7880.0", '"7880,00"', "7.88e3"])
def test_a_count_as_people_write_it(read, written):
    report = read(TABLE.replace("7880", written) + "NA,no,12\nno,no,\n", predicted="model", count="freq")
    assert report.sample.matrix == ConfusionMatrix(tp=30, fn=10, fp=80, tn=7880)
    assert report.predictions.rows_dropped == 13


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (TABLE.replace("80\n", "-80\n", 1), {"count": "Freq"}, "Row 4 has “-80” in column “Freq”"),
        (
            TABLE.replace("30", "2.5"),
            {"count": "Freq"},
            "“2.5” in column “Freq”, which cannot be read as a count",
        ),
        (
            TABLE.replace("30", "-0.5"),
            {"weight": "Freq"},
            "“-0.5” in column “Freq”, which cannot be read as a weight",
        ),
        (TABLE.replace("30", "many"), {"weight": "Freq"}, "“many” in column “Freq”"),
        (TABLE.replace("30", "1e300"), {"count": "Freq"}, "“Freq” adds up to more than"),
        ("claim,model,n\nyes,yes,1.000\nno,no,2.000\n", {"count": "n"}, "“1.000”, which could be thousands"),
        ("claim,model,n\nyes,yes,0\n", {"count": "n"}, "an amount above 0"),
        (TABLE, {"count": "cases"}, "no column “cases”. Its columns are “claim”, “model”, “Freq”"),
        (TABLE, {"count": "Freq", "weight": "Freq"}, "both the count and the weight"),
        (TABLE, {"versus": "Freq"}, "compared by their scores"),
        (TABLE, {"cost_fn": "dear"}, "The cost of a miss (FN) is “dear”"),
        (TABLE, {"cost_fn": float("nan")}, "The cost of a miss (FN) is “nan”"),
        ("claim,model\nyes,1\nno,0\n", {}, 'give predicted_positive="1"'),
        (
            "claim,model\nyes,1\nno,0\n",
            {"predicted_positive": "yes"},
            "“yes” is not among the labels: “1”, “0”",
        ),
        ("claim,model,id\n" + "".join(f"yes,no,{n}\n" for n in range(51)), {"by": "id"}, "more than 50"),
    ],
    ids=lambda value: "" if not isinstance(value, str) or "\n" in value else value,
)
def test_a_refusal_names_its_cause(read, text, options, cause):
    with pytest.raises(InputError) as refusal:
        read(text, predicted="model", **options)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("flag", "cells"), [(1, (2, 1, 0, 1)), ("FALSE", (1, 2, 1, 0))])
def test_predictions_that_are_coded_differently(read, flag, cells):
    matrix = read(
        "claim,m\nyes,1\nyes,1\nyes,0\nno,0\n", predicted="m", predicted_positive=flag
    ).sample.matrix
    assert (matrix.tp, matrix.fn, matrix.fp, matrix.tn) == cells
    assert read("claim,m\nyes,0\nno,0\n", predicted="m", predicted_positive=1).sample.matrix.accuracy == 0.5


def test_the_published_costs_of_hospital_readmissions():
    report = audit(ConfusionMatrix(tp=7313, fn=1096, fp=31988, tn=26379), cost_tp=2, cost_fp=2, cost_fn=25)
    assert report.as_json()["costs"] == {
        "total": 106_002,
        "flag_nothing": 210_225,
        "flag_everything": 133_552,
    }
    assert Costs(tp=2, fp=2, fn=25).break_even * 25 == approx(2)


@pytest.mark.parametrize("written", ["-1,200", "−1200", "($1,200.00)", "-£1 200", -1200, -1200.0])
def test_a_gain_as_people_write_it(written):
    assert read_cost(written, "Cost") == -1200


@seeds
def test_costs_in_the_sample_and_at_the_target_agree_with_trying_every_cutoff(seed):
    frame = cases(seed)
    report = audit(frame, cost_tp=-3, cost_fn=4, cost_fp=2, cost_tn="0.5", target_prevalence="20%", **SCORED)
    moved = len(frame) * np.where(frame.y, 0.2 / frame.y.sum(), 0.8 / (1 - frame.y).sum())
    for found, weights in ((report.as_json(), 1), (report.as_json()["target"], moved)):
        totals = {
            cutoff: (
                weights * np.where(frame.p >= cutoff, np.where(frame.y, -3, 2), np.where(frame.y, 4, 0.5))
            ).sum()
            for cutoff in (*frame.p, 0.5, -1, None)
            if cutoff is not None
        } | {None: (weights * np.where(frame.y, 4, 0.5)).sum()}
        best = found["costs"].pop("best")
        assert found["costs"] == approx(
            {"total": totals[0.5], "flag_nothing": totals[None], "flag_everything": totals[-1]}
        )
        assert best["total"] == approx(min(totals.values())) == totals[best["cutoff"]]
    assert "flatters itself" in report._repr_html_()


def placements(frame, model):
    """DeLong's components, from every pair of a positive and a negative."""
    wins = (np.sign(np.subtract.outer(*(frame[model][frame.y == y].to_numpy() for y in (1, 0)))) + 1) / 2
    return wins.mean(axis=1), wins.mean(axis=0)


def standard_error(components):
    return np.sqrt(sum(each.var(ddof=1) / len(each) for each in components))


@seeds
def test_delongs_interval_and_test_agree_with_the_quadratic_method(seed):
    frame = cases(seed)
    found, z = audit(frame, versus="q", confidence="90%", **SCORED).as_json(), stats.norm.ppf(0.95)
    first, second = placements(frame, "p"), placements(frame, "q")
    assert found["intervals"]["auc"] == approx(
        np.clip(first[0].mean() + z * standard_error(first) * np.array([-1, 1]), 0, 1)
    )
    lead, error = (first[0] - second[0]).mean(), standard_error([*map(np.subtract, first, second)])
    assert found["versus"].pop("interval") == approx((lead - z * error, lead + z * error))
    assert found["versus"] == approx(
        {"auc": second[0].mean(), "difference": lead, "p_value": 2 * stats.norm.sf(abs(lead) / error)}
    )


def test_two_models_are_compared_on_the_cases_that_both_scored():
    report = audit(
        truth=[1, 1, 0, 0, 0], score=[4, 3, 2, 1, 9], versus=[8, 6, 4, 2, None], positive=1, cutoff=3
    )
    assert report.as_json()["versus"] == {"auc": 1, "difference": 0, "interval": (0, 0), "p_value": 1}
    assert "1 row dropped. It lacks a value in “truth”, “score” or “versus”." in repr(report)


@seeds
def test_each_segment_is_its_own_audit_and_its_gaps_add_up(seed):
    frame = cases(seed)
    found = audit(frame, by="band", **SCORED).as_json()
    assert list(found["segments"]) == [band for band in ("9", "10", "NA") if band in set(frame.band)]
    for band, rows in frame.groupby("band"):
        if not rows.y.any():
            continue
        ours, alone = found["segments"][band], audit(rows, **SCORED).as_json()
        assert (ours["measures"], ours["intervals"]) == (alone["measures"], alone["intervals"])
        for name, gap in ours["gaps"].items():
            if gap:
                assert gap["total"] == approx(ours["measures"][name] - found["measures"][name])
                assert gap["total"] == approx(gap["prevalence"] + gap["rates"])


def by_region(north, south):
    columns = {
        "truth": [1, 1, 0, 0] * 2,
        "predicted": [1, 0, 1, 0] * 2,
        "by": ["North", " north"] * 2 + [""] * 4,
    }
    return audit(**columns, count=[*north, *south], positive=1)


def test_a_gap_is_put_down_to_prevalence_or_to_the_rates_as_it_was_made():
    shifted = by_region((80, 20, 90, 810), (400, 100, 50, 450)).as_json()
    assert shifted["segments"]["North"]["gaps"]["precision"]["rates"] == 0
    assert shifted["segments"]["(blank)"]["gaps"]["accuracy"]["prevalence"] == approx(-0.02)
    assert shifted["steadiness"]["sensitivity"] == {"steady": True, "p_value": 1}

    drifted = by_region((80, 20, 90, 810), (50, 50, 90, 810))
    assert drifted.as_json()["segments"]["North"]["gaps"]["accuracy"] == {
        "total": 0.015,
        "prevalence": 0,
        "rates": 0.015,
    }
    assert verdict(drifted)[-1].endswith("differs by “by”: 50% in “(blank)”, and 80% in “North”.")
    assert "Sensitivity is not steady." in repr(drifted)


@pytest.mark.parametrize("freedom", [1, 2, 3, 8, 49])
def test_the_test_of_steadiness_is_pearsons(freedom):
    trials = np.arange(40, 41 + freedom)
    hits = np.random.default_rng(freedom).binomial(trials, 0.4)
    theirs = stats.chi2_contingency([hits, trials - hits], correction=False).pvalue
    assert homogeneity(
        [(Fraction(int(some)), int(whole)) for some, whole in zip(hits, trials, strict=True)]
    ) == approx(theirs)
    assert chi_squared_tail(400, freedom) == approx(stats.chi2.sf(400, freedom), rel=1e-9, abs=0)


def test_one_miss_in_a_tiny_segment_raises_no_alarm():
    assert homogeneity([(Fraction(990), 1000), (Fraction(0), 1)]) is None
    assert homogeneity([(Fraction(990), 1000), (Fraction(989), 1000), (Fraction(0), 1)]) > 0.5


@seeds
@pytest.mark.parametrize("target", [None, 0.05])
def test_gains_run_straight_across_ties(seed, target):
    frame = cases(seed)
    found, share = audit(frame, target_prevalence=target, **SCORED).as_json(), target or frame.y.mean()
    alarms, caught, _ = metrics.roc_curve(frame.y, frame.p, drop_intermediate=False)
    tenths = np.arange(1, 11) / 10
    gains = np.interp(tenths, share * caught + (1 - share) * alarms, caught)
    ours = pd.DataFrame(found.get("target", found)["gains"])
    assert [*ours.gain, *ours.lift] == approx([*gains, *gains / tenths])


@seeds
def test_calibration_bands_hold_every_case_once(seed):
    frame = cases(seed)
    bands = audit(frame, **SCORED).as_json()["calibration"]
    assert len(bands) <= 10 and sum(band["cases"] for band in bands) == len(frame)
    for band in bands:
        rows = frame[frame.p.between(band["lowest"], band["highest"])]
        assert [band["cases"], band["predicted"], band["observed"]] == approx(
            [len(rows), rows.p.mean(), rows.y.mean()]
        )


def test_untied_probabilities_fall_into_exact_tenths_and_other_scores_into_none():
    truth, scores = np.arange(500) % 7 == 0, np.linspace(0, 1, 500)
    bands = audit(truth=truth, score=scores, positive=1).as_json()["calibration"]
    assert [band["cases"] for band in bands] == [50] * 10
    assert "calibration" not in audit(truth=truth, score=2 * scores, positive=1, cutoff=1).as_json()
