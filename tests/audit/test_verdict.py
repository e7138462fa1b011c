"""What the verdict says of the cutoff, the ranking and the money."""

import numpy as np
import pytest
from pytest import approx

from prevlib import ConfusionMatrix
from prevlib.audit.report.verdict import verdict
from prevlib.auditing import audit
from tests.audit.test_doubts import SCORED, portfolio

COSTS = {"cost_fn": 20, "cost_fp": 1}


def test_a_cutoff_that_nobody_chose_is_named_beside_the_ranking():
    report = audit(portfolio(), **SCORED)
    assert verdict(report)[0].startswith(
        f"The scores rank the cases well (AUC {report.sample.measures['auc']:.2f}), and at the default "
        "cutoff of 0.5, which nobody chose, the model catches"
    )
    assert verdict(audit(portfolio(), cutoff=0.5, **SCORED))[0].startswith("At a cutoff of 0.5, the model")


@pytest.mark.parametrize("scale", [1, 100])
@pytest.mark.parametrize("target", [None, "2%"])
def test_with_costs_and_no_cutoff_it_leads_with_the_best(scale, target):
    frame = portfolio().assign(p=lambda frame: scale * frame.p)
    report = audit(frame, target_prevalence=target, **COSTS, **SCORED)
    best = report.cost_comparisons[-1].best
    caught = (frame.p >= best.cutoff)[frame.y == 1].mean()
    assert (
        f"best cutoff for these costs is {best.typed}, where the model catches {caught:.0%}"
        in verdict(report)[0]
    )
    assert "t pays: for" in repr(report)
    assert report.as_json()["cutoff"] == (0.5 if scale == 1 else best.typed)


@pytest.mark.parametrize("cutoff", [None, 0.5, "best"])
def test_random_models_seldom_pay(cutoff):
    paying = cheaper = 0
    for draw in map(np.random.default_rng, range(60)):
        options = {"truth": draw.random(1000) < 0.05, "score": draw.random(1000), "positive": 1}
        options |= {"cost_fn": 19, "cost_fp": 1, "assume": ["not-probabilities", "not-reversed"]}
        at = audit(**options).cost_comparisons[0].best.typed if cutoff == "best" else cutoff
        said = " ".join(verdict(audit(**options, cutoff=at)))
        paying += "It pays" in said
        cheaper += "could be chance" in said
        assert cutoff or "could be chance" not in said or "could be chance" in said.split(":")[0]
    assert paying <= 1 and cheaper > 10


def test_a_saving_is_tested_against_its_own_sample_size():
    small, large = (ConfusionMatrix(tp=3 * n, fn=2 * n, fp=20 * n, tn=75 * n) for n in (1, 100))
    assert "Its saving could be chance" in repr(audit(small, **COSTS))
    assert "It pays" in repr(audit(large, **COSTS))
    assert "weights allow no test" in repr(audit(portfolio(), weight="weight", **COSTS, **SCORED))


def test_money_at_a_target_is_for_a_round_number_of_cases_and_json_matches_its_table():
    matrix = ConfusionMatrix(tp=300, fn=100, fp=81, tn=729)
    report = audit(matrix, target_prevalence="2%", **COSTS)
    assert "for 10,000 cases it costs 1,980, where flagging nothing costs 4,000." in repr(report)
    assert report.as_json()["target"]["costs"]["total"] == approx(1980 * 1210 / 10_000)
    assert "for 1,000,000 cases" in repr(audit(matrix, target_prevalence="0.01%", **COSTS))
