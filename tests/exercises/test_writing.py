"""Writing tasks and case studies: their shape, and errors carried through them."""

import pytest

from prevlib.exercises import case_studies, question, writing_task, writing_tasks
from tests.learner import keys


def test_there_are_twelve_prompts_and_each_marks_a_decision_before_its_prose():
    assert len(writing_tasks()) == 12
    for id in writing_tasks():
        *marked, last = writing_task(id).parts
        assert (last.form, last.key) == ("writing", "")
        assert {"choice"} < {part.form for part in marked}


@pytest.mark.parametrize("id", case_studies())
def test_a_case_study_mixes_eight_parts_or_more_and_its_advice_changes(id):
    studies = [question(id, seed) for seed in range(12)]
    for study in studies:
        assert len(study.parts) >= 8
        assert {"rate", "choice", "writing"} <= {part.form for part in study.parts}
        assert len(study.exhibits) >= 2
    assert len({keys(study)["decision"] for study in studies}) >= 2


def statuses(asked, **answers):
    return {
        id: verdict.status
        for id, verdict in asked.mark(keys(asked) | answers).items()
        if verdict.status not in ("correct", "unanswered")
    }


def test_an_error_carries_from_task_to_task_and_into_the_decision():
    study = question("fraud-screen", 2)
    assert keys(study)["decision"] == "Do not adopt it: it loses money."
    tp, fp = 400 * 0.72, 39_600 * 0.03
    answers = {
        "specificity": "97%",
        "fp": f"{fp}",
        "precision": f"{tp}/{tp + fp}",
        "saving": f"{tp * 4250 - (tp + fp) * 450}",
        "decision": "Adopt it: it pays, and the unit can cope.",
    }
    assert statuses(study, **answers) == dict.fromkeys(answers, "carried") | {"specificity": "incorrect"}
    assert statuses(study, decision=answers["decision"], advice="Adopt it.") == {
        "decision": "incorrect",
        "advice": "written",
    }


def test_a_figure_carries_from_a_wrong_choice():
    asked = question("limited-flags", 1)
    assert keys(asked)["cutoff"] == "Cut at 16%"
    answers = {"cutoff": "Cut at 8%", "saving": "156*5000 - 1350*250", "sensitivity": "156/330"}
    assert statuses(asked, **answers) == dict.fromkeys(answers, "carried") | {"cutoff": "incorrect"}
    assert statuses(asked, saving=answers["saving"]) == {"saving": "incorrect"}


@pytest.mark.parametrize(
    "typed",
    ["-422100", "−$422,100", "($422,100)", "(422,100.00)", "a loss of $422,100", "422,100 loss", "$-422,100"],
)
def test_a_loss_may_be_typed_as_accountants_write_it(typed):
    assert question("best-cutoff", 1).mark({"flag_all": typed})["flag_all"].status == "correct"


@pytest.mark.parametrize("typed", ["2.74x", "2.74 times", "2.74×"])
def test_a_lift_may_be_typed_as_a_multiple(typed):
    assert question("spend-a-budget", 2).mark({"lift": typed})["lift"].status == "correct"


def test_a_gain_called_a_loss_is_wrong():
    asked = question("best-cutoff", 1)
    assert [asked.mark({"high": typed})["high"].status for typed in ("7,700", "a loss of 7,700")] == [
        "correct",
        "incorrect",
    ]
