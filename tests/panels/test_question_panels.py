import ipywidgets
import pytest

from prevlib import panels
from prevlib.exercises import kinds, question
from prevlib.record.events import Attempt
from prevlib.record.log import current_log
from tests.driving import control, enter, press, shown, widgets

pytestmark = pytest.mark.usefixtures("home")


def attempts():
    return [event for event in current_log().read() if isinstance(event, Attempt)]


def test_each_part_gets_its_verdict_and_how_it_was_read():
    panel = panels.Question("check-1")
    for label, answer in {"True positives (TP)": "=200*80%", "Accuracy": "<b>?", "Precision": "0.95"}.items():
        enter(panel, label, answer)
    press(panel, "Check")
    assert "Correct. Read as 160" in shown(panel)
    assert "Not read. “<b>?”" in shown(panel)
    assert "Incorrect. Read as 95%. This matches the specificity" in shown(panel)
    assert "1 of 6 marks." in shown(panel)


def test_changing_an_answer_clears_its_old_verdict():
    panel = panels.Question("check-1")
    enter(panel, "Precision", "95%")
    press(panel, "Check")
    enter(panel, "Precision", "24.62%")
    assert "Incorrect" not in shown(panel)


def test_showing_records_nothing_and_checking_twice_records_once(home):
    panel = panels.Question("check-1")
    press(panel, "Check")
    assert not home.exists()
    enter(panel, "Precision", "95%")
    press(panel, "Check")
    press(panel, "Check")
    assert len(attempts()) == 1


def test_running_the_cell_again_brings_back_checked_answers():
    panel = panels.Question("check-1")
    enter(panel, "Precision", "24.62%")
    press(panel, "Check")
    again = panels.Question("check-1")
    assert control(again, "Precision").value == "24.62%"
    assert "Correct" in shown(again)
    assert "Correct" not in again.still()


def test_help_comes_in_steps_and_the_solution_is_remembered():
    panel, (first, second) = panels.Question("check-1"), question("check-1").hints
    press(panel, "Hint")
    assert first in shown(panel)
    assert second not in shown(panel)
    press(panel, "Second hint")
    assert second in shown(panel)
    assert "24.62%" not in shown(panel)
    press(panel, "Show solution")
    assert "24.62%" in shown(panel)
    assert "TN 9,310" in shown(panel)
    press(panel, "Hide solution")
    assert "24.62%" not in shown(panel)
    again = panels.Question("check-1")
    enter(again, "Precision", "24.62%")
    press(again, "Check")
    assert "does not count towards mastery" in shown(again)


@pytest.mark.parametrize("kind", kinds())
def test_every_kind_can_be_answered_in_full_with_new_numbers(kind):
    panel = panels.Question(kind)
    press(panel, "New numbers")
    asked = panel.form.question
    assert asked.seed != 0
    for part in asked.parts:
        control(panel, part.label).value = part.key
    press(panel, "Check")
    assert f"{len(asked.parts)} of {len(asked.parts)} mark" in shown(panel)


def test_the_model_answer_waits_for_the_learners_own_and_is_self_assessed():
    panel = panels.Writing("recommendation")
    press(panel, "Compare with a model answer")
    assert "Write a sentence or two first" in shown(panel)
    enter(panel, "Your answer", "Most of the flagged cases will be false alarms.")
    press(panel, "Compare with a model answer")
    assert panel.form.task.model_answer in shown(panel)
    widgets(panel, ipywidgets.Checkbox)[0].value = True
    assert "Self-assessed: 1 of" in shown(panel)
    assert not attempts()
    again = panels.Writing("recommendation")
    press(again, "Compare with a model answer")
    assert control(again, "Your answer").value.startswith("Most of the flagged")
    assert [tick.value for tick in widgets(again, ipywidgets.Checkbox)][:2] == [True, False]
