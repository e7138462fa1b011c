"""Two meanings stop an audit, misleading figures get no conclusion, and ordinary input gets neither."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

from prevlib import ConfusionMatrix, InputError
from prevlib.audit.report.html_report import HtmlReport
from prevlib.audit.report.verdict import verdict
from prevlib.auditing import audit
from tests.driving import words

SCORED = {"truth": "y", "positive": 1, "score": "p"}
CLASSED = {"truth": "y", "positive": 1, "predicted": "m"}
TABLE = "claim,model,Freq\nyes,yes,30\nyes,no,10\nno,yes,80\nno,no,7880\n"


def portfolio(seed=0, size=5000, middle=-4.2, spread=1.5):
    """Calibrated scores for a class of about 4%, with the columns that such a file has."""
    draw = np.random.default_rng(seed)
    p = expit(draw.normal(middle, spread, size))
    frame = pd.DataFrame({"y": (draw.random(size) < p).astype(int), "p": p, "m": (p >= 0.1).astype(int)})
    frame.loc[:1, "y"] = 1, 0
    return frame.assign(
        region=draw.choice(["N", "S", "E"], size),
        year=draw.integers(2020, 2024, size),
        weight=draw.integers(50, 110, size),
        total=draw.integers(0, 5000, size),
        count=draw.poisson(0.7, size),
    )


def stop(*data, **options):
    with pytest.raises(InputError) as refusal:
        audit(*data, **options)
    return str(refusal.value)


def withheld(report):
    """The reason that leads the verdict, having checked that no form of the report concludes anything."""
    reason, *_, last = verdict(report)
    assert last.startswith("So this audit draws no conclusion.")
    for text in (repr(report), words(HtmlReport(report).as_page()), str(report.as_json())):
        assert reason in text
        assert not [
            each for each in ("catches", "t pays", "ranks the cases better", "p = ", "p < ") if each in text
        ]
    return reason


@pytest.mark.parametrize("name", ["Freq", "Verträge", "total", "0"])
@pytest.mark.parametrize(
    "keys", [["m"], ["region", "m"], ["year", "region", "m"], ["p"], ["year", "p"]], ids=str
)
def test_a_table_of_counts_stops_whatever_its_column_is_called(keys, name):
    cases = portfolio().round({"p": 2})
    table = cases.groupby([*keys, "y"]).size().rename(name).reset_index()
    table = table.assign(share=table[name] / len(cases)).reset_index()
    options = SCORED if "p" in keys else CLASSED
    assert f'give count="{name}"' in stop(table, **options)
    assert audit(table, count=name, **options).sample.matrix == audit(cases, **options).sample.matrix
    assert audit(table, assume="one-case-per-row", **options).sample.matrix.n == len(table)


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (TABLE.replace("Freq", "k").replace("yes,no,10\n", ""), 'count="k"'),
        (TABLE.replace("Freq", "k").replace("7880", '"7,880"') + "Total,,8000\n", 'count="k"'),
        (TABLE.replace("Freq", "k") + "NA,no,3\nNA,yes,4\n", 'count="k"'),
        (TABLE.replace("Freq", "Count of ID") + "no,no,5\n", 'count="Count of ID"'),
        (TABLE.replace("Freq", "k") + TABLE.split("\n", 1)[1].replace("0", "1"), 'count="k"'),
        (TABLE.replace("Freq", ""), "Put a name above the column"),
        ("claim,model,n\nyes,yes,30\nno,no,70\n", 'count="n"'),
        ("claim,model,part\nyes,yes,0.1\nyes,no,0.05\nno,yes,0.15\nno,no,0.7\n", 'weight="part"'),
    ],
)
def test_other_summaries_stop_too(read, text, remedy):
    with pytest.raises(InputError, match=remedy):
        read(text, predicted="model")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("size", [20, 300, 1500])
@pytest.mark.parametrize("places", [2, 6])
def test_ordinary_files_raise_no_doubt(seed, size, places):
    frame = portfolio(seed, size, middle=-2, spread=2).round({"p": places})
    frame.loc[5::17, "p"] = np.nan
    for extra in (["weight"], ["total"], ["count"], ["region", "year", "weight", "total", "count"]):
        assert not audit(frame[["p", "y", *extra]], **SCORED).doubts
        assert not audit(frame[["y", "m", *extra]].sort_values("y"), **CLASSED).doubts


@pytest.mark.parametrize(
    ("scale", "cutoff", "remedy"),
    [
        (lambda p: 100 * p, None, 'cutoff="50"'),
        (lambda p: 100 * p, "10%", 'cutoff="10"'),
        (lambda p: 100 * p, 0.1, 'cutoff="10"'),
        (lambda p: 100 * p, "1/2", 'cutoff="50"'),
        (logit, None, 'cutoff="0"'),
        (logit, "10%", 'cutoff="-2.1972"'),
        (lambda p: 600 + 20 * logit(p), None, "Choose a cutoff on their scale"),
        (lambda p: 600 + 20 * logit(p), "10%", "To flag from a score of"),
        (lambda p: p, 10, 'cutoff="0.1"'),
    ],
)
def test_a_cutoff_that_is_missing_or_on_another_scale_stops(scale, cutoff, remedy):
    frame = portfolio().assign(p=lambda frame: scale(frame.p))
    assert remedy in stop(frame, cutoff=cutoff, **SCORED)
    if cutoff:
        assert "At a cutoff of" in verdict(audit(frame, cutoff=cutoff, assume="cutoff-as-given", **SCORED))[0]


def test_the_cutoff_that_a_stop_suggests_flags_the_same_cases():
    frame = portfolio()
    expected = audit(frame, cutoff="1/10", **SCORED).sample.matrix
    assert expected == audit(frame, **CLASSED).sample.matrix
    for scores, cutoff in ((100 * frame.p, "10"), (logit(frame.p), "-2.1972")):
        assert audit(frame.assign(p=scores), cutoff=cutoff, **SCORED).sample.matrix == expected


def test_per_cent_chances_of_a_very_rare_event_stop_but_a_few_strays_past_1_do_not():
    rare = portfolio(size=20_000, middle=-6, spread=0.5)
    assert "in per cent" in stop(rare.assign(p=100 * rare.p), **SCORED)
    linear = portfolio(middle=0, spread=1.5)
    assert audit(linear.assign(p=1.1 * linear.p - 0.05), **SCORED).as_json()["cutoff"] == 0.5


def test_series_stop_only_where_index_and_position_disagree():
    frame = portfolio(size=500)
    shuffled, expected = frame.sample(frac=1, random_state=0), audit(frame, **SCORED).sample
    for truth, score in (
        (frame.y, shuffled.p),
        (shuffled.y, frame[["p"]]),
        (shuffled.y[:400], shuffled.p[1:401]),
    ):
        assert "score.reindex(truth.index)" in stop(truth=truth, score=score, positive=1)
    assert "“by”" in stop(truth=frame.y, score=frame.p, by=shuffled.region, positive=1)
    assert audit(truth=frame.y, score=shuffled.p.reindex(frame.index), positive=1).sample == expected
    assert audit(truth=shuffled.y, score=shuffled.p.to_numpy(), positive=1).sample == expected
    nested = frame.set_index(["region", "total"])
    assert "different orders" in stop(truth=nested.y, score=nested.p.sort_values(), positive=1)
    assert audit(truth=nested.y, score=frame.p, positive=1).sample == expected
    part = shuffled[:200]
    assert (
        audit(truth=part.y, score=pd.Series(part.p.to_numpy()), positive=1).sample
        == audit(part, **SCORED).sample
    )


def test_scores_missing_from_one_class_lead_with_the_count_and_the_range():
    scores = [0.9] * 95 + [0.2] * 9 + [None] * 76 + [0.01] * 4820
    options = {"truth": [1] * 180 + [0] * 4820, "score": scores, "positive": 1, "cost_fn": 9, "cost_fp": 1}
    assert withheld(audit(**options)) == (
        "76 of the 180 “1” cases and 0 of the 4,820 others have no value in “score”, so at a cutoff of 0.5 "
        "the model could catch anything from 53% to 95% of the “1” cases."
    )
    said = " ".join(verdict(audit(**options, cutoff=0.5, assume="missing-at-random")))
    assert "catches 91%" in said and "This leaves out 76 cases" in said


@pytest.mark.parametrize(
    ("column", "rows", "options", "said"),
    [
        ("p", "y == 0 and year < 2021", SCORED, "could raise a false alarm on anything from"),
        ("m", "y == 1 and year < 2022", CLASSED, "the model could catch anything from"),
        ("total", "y == 1 and year < 2022", SCORED | {"versus": "total"}, "have no value in “total”"),
        ("p", "y == 1 and year < 2022", SCORED | {"weight": "weight"}, "could catch anything from"),
        ("p", "y == 1", SCORED, "from 0% to 100%"),
        ("p", "year < 2023", SCORED, "could catch anything from"),
        ("y", "m == 0 and year < 2022", CLASSED, "The actual class is missing for 0 of the"),
    ],
)
def test_other_values_that_are_not_missing_at_random(column, rows, options, said):
    frame = portfolio()
    frame[column] = frame[column].mask(frame.eval(rows))
    assert said in withheld(audit(frame, **options))


def test_values_missing_at_random_seldom_raise_a_doubt():
    frames = (portfolio(seed, 1500) for seed in range(40))
    gapped = (
        each.assign(p=each.p.mask(each.total < 500), y=each.y.mask(each.weight < 53)) for each in frames
    )
    assert sum(bool(audit(each, **SCORED).doubts) for each in gapped) <= 2


def test_either_model_or_the_classes_may_be_reversed():
    frame = portfolio().assign(other=lambda frame: 1 - frame.p, swapped=lambda frame: 1 - frame.m)
    assert "in “other” (AUC 0.1" in withheld(audit(frame, **SCORED | {"score": "other"}))
    assert "in “other” (AUC 0.1" in withheld(audit(frame, versus="other", **SCORED))
    assert "look reversed" in withheld(audit(frame, **CLASSED | {"predicted": "swapped"}))
    assert "look reversed" in withheld(audit(ConfusionMatrix(tp=10, fn=90, fp=90, tn=10)))
    meant = audit(frame, assume=["not-reversed"], **SCORED | {"score": "other"})
    assert verdict(meant)[0].startswith("The scores rank the cases no better than guessing")


def test_a_guess_that_is_a_little_unlucky_is_not_called_reversed():
    assert not audit(ConfusionMatrix(tp=9, fn=91, fp=100, tn=900)).doubts
    frame = portfolio(3).assign(q=lambda frame: frame.total)
    frame["q"] *= -1 if audit(frame, versus="q", **SCORED).as_json()["versus"]["auc"] > 0.5 else 1
    assert (
        "does no better than guessing, so it is no test of “p”"
        in verdict(audit(frame, versus="q", **SCORED))[-1]
    )


def test_scores_from_a_balanced_fit_lead_with_their_average():
    frame = portfolio().assign(p=lambda frame: expit(logit(frame.p) + 3.2))
    reason = withheld(audit(frame, cutoff=0.1, **SCORED))
    assert reason.startswith(
        f"The scores average {frame.p.mean():.0%} where {frame.y.mean():.1%} of the cases"
    )
    assert "catches" in verdict(audit(frame, assume="not-probabilities", **SCORED))[0]


def test_a_sample_with_extra_positives_is_settled_by_its_target():
    frame = portfolio(size=20_000)
    sample = pd.concat([frame[frame.y == 1], frame[frame.y == 0][:800]])
    assert "too low" in withheld(audit(sample, **SCORED))
    assert not audit(sample, target_prevalence="4%", **SCORED).doubts


@pytest.fixture(scope="module")
def rated():
    """A million policies in 40,000 rating cells, each of which has its own score."""
    chance = np.random.default_rng(7)
    cells = chance.integers(0, 40_000, 10**6)
    scores = chance.beta(2, 12, 40_000).round(9)[cells]
    claims = (chance.random(10**6) < scores).astype(int)
    return pd.DataFrame({"y": claims, "p": scores, "region": cells % 7})


@pytest.mark.parametrize("order", [["y", "p"], ["p", "y"], ["policies"]])
def test_a_long_table_of_counts_is_recognised_in_any_order(rated, order, tmp_path):
    counts = rated.value_counts().reset_index(name="policies").sort_values(order)
    assert len(counts) > 70_000
    counts.to_csv(tmp_path / "counts.csv", index=False)
    with pytest.raises(InputError, match='give count="policies"'):
        audit(tmp_path / "counts.csv", truth="y", positive=1, score="p")


@pytest.mark.parametrize("branches", [4_000, 14_000, 60_000])
@pytest.mark.parametrize("order", ["claims", "y"])
def test_a_long_table_of_predicted_classes_is_recognised_in_any_order(branches, order, tmp_path):
    table = pd.MultiIndex.from_product(
        [range(branches), [0, 1], [0, 1]], names=["branch", "y", "m"]
    ).to_frame(False)
    table["claims"] = np.random.default_rng(0).poisson([900, 20, 4, 16] * branches) + 1
    table.sort_values(order).to_csv(tmp_path / "counts.csv", index=False)
    with pytest.raises(InputError, match='give count="claims"'):
        audit(tmp_path / "counts.csv", **CLASSED)


def test_a_long_table_of_cases_is_no_doubt_although_its_scores_pair_up(rated):
    cases = rated[:200_000].assign(total=np.random.default_rng(1).integers(1, 10**6, 200_000))
    assert audit(cases, truth="y", positive=1, score="p").sample.measures["prevalence"] == pytest.approx(
        cases.y.mean()
    )
