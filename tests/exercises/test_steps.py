"""Working a part in steps, and a formula that names the boxes above it."""

import re

import pytest

from prevlib.exercises import CATALOGUE, question

FILLED = {"tp": "160", "fn": "40", "fp": "490", "tn": "9310"}


def statuses(asked, part, *typed):
    steps = asked.steps(part)
    verdicts = asked.mark_steps(part, {step.id: text for step, text in zip(steps, typed, strict=True)})
    return [verdicts[step.id].status for step in steps]


@pytest.mark.parametrize("id", [id for id, listing in CATALOGUE.listings.items() if not listing.successor])
def test_the_steps_of_every_calculation_lead_to_its_key_and_read_plainly(id):
    asked = question(id, 1)
    for part in asked.parts:
        if steps := asked.steps(part):
            assert steps[-1].key == part.key
            assert set(statuses(asked, part, *(step.key for step in steps))) == {"correct"}
            assert part.key not in re.findall(r"\S+", " ".join(step.label for step in steps))
        elif part.form in ("rate", "count", "number"):
            working = next(step.working for step in asked.solution.steps if step.result == part.key)
            assert "=" not in working
    assert not re.search(r"\d\.\d{7}|\d{3}\.\d{3}", str(asked.solution.steps))


def test_steps_find_the_one_that_went_wrong():
    asked = question("measures-from-rates-2", 1)
    part = asked.parts[1]
    assert [step.label for step in asked.steps(part)][-2:] == [
        "Predicted positives = TP + FP",
        "Precision = TP / predicted positives",
    ]
    assert statuses(asked, part, "150", "91.5", "9850", "333", "424.5", "21.55%") == [
        *["correct"] * 3,
        "incorrect",
        *["carried"] * 2,
    ]


def test_a_last_step_that_rounding_has_moved_is_not_called_correct():
    last = set()
    for asked in (question("odds-ratios-2", seed) for seed in range(12)):
        part = asked.parts[0]
        power, odds, _ = asked.steps(part)
        rounded = odds.rounded(odds.term.value)
        probability = f"{float(rounded / (1 + rounded)):.2%}"
        *earlier, status = statuses(asked, part, power.key, str(float(rounded)), probability)
        assert (earlier, status) == (["correct"] * 2, "correct" if probability == part.key else "imprecise")
        last.add(status)
    assert last == {"correct", "imprecise"}


@pytest.mark.parametrize(
    ("boxes", "formula", "status"),
    [
        (FILLED, "=TP/(TP+FP)", "correct"),
        (FILLED, "100*tp/(tp+fp)", "correct"),
        (FILLED, "=TP/(TP+FN)", "incorrect"),
        (FILLED | {"fp": "500"}, "=TP/(TP+FP)", "carried"),
        (FILLED | {"fp": ""}, "=TP/(TP+FP)", "unreadable"),
        ({}, "=TP/(TP+FP)", "unreadable"),
        (FILLED, "=precision", "unreadable"),
        ({}, "'0.2462", "correct"),
        ({}, "24.62 pc", "correct"),
    ],
)
def test_a_name_stands_for_what_the_learner_put_in_that_box(boxes, formula, status):
    assert question("check-1").mark(boxes | {"precision": formula})["precision"].status == status


def test_a_formula_cannot_name_a_later_box():
    verdict = question("check-1").mark(FILLED | {"tp": "=200-FN"})["tp"]
    assert (verdict.status, "It uses FN" in verdict.message) == ("unreadable", True)


@pytest.mark.parametrize("typed", ["-7.842m", "−$7.842 million", "-7842k", "($7.842m)"])
def test_an_amount_may_be_in_thousands_or_millions(typed):
    assert question("best-cutoff", 3).mark({"flag_all": typed})["flag_all"].status == "correct"
