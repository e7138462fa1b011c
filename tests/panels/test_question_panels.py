import re

import ipywidgets
import pytest

from prevlib import panels
from prevlib.exercises import kinds, question
from prevlib.practice.standing import current_standing
from prevlib.practice.work import keep_typing
from prevlib.record.events import Attempt
from prevlib.record.log import current_log
from tests.driving import claims, control, enter, from_the_page, press, shown, typing, widgets, words, write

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


def test_typing_that_enter_ends_replaces_the_verdict_in_one_redraw():
    panel, verdicts = panels.Question("check-1"), []
    enter(panel, "Precision", "95%")
    press(panel, "Check")
    (verdict,) = [each for each in widgets(panel, ipywidgets.HTML) if "Incorrect" in each.value]
    verdict.observe(lambda change: verdicts.append(words(change.new)), "value")
    from_the_page(control(panel, "Precision"), enters=typing("24.62%"))
    assert [each.count("Correct") for each in verdicts] == [1]
    assert [each.marks["precision"].answer for each in attempts()] == ["95%", "24.62%"]
    assert control(panels.Question("check-1"), "Precision").value == "24.62%"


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
    assert "missed, because the solution was opened" in shown(again)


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
    write(panel, "Most of the flagged cases will be false alarms.")
    press(panel, "Compare with a model answer")
    assert panel.form.question.model_answer in shown(panel)
    claims(panel)[0].index = 1
    assert "Your own assessment: 1 of" in shown(panel)
    assert not attempts()
    again = panels.Writing("recommendation")
    press(again, "Compare with a model answer")
    assert widgets(again, ipywidgets.Textarea)[0].value.startswith("Most of the flagged")
    assert [each.index for each in claims(again)][:2] == [1, 0]


def test_a_question_comes_back_with_its_numbers_verdicts_hints_and_unchecked_typing():
    panel = panels.Question("counts-whole-2")
    press(panel, "New numbers")
    asked = panel.form.question
    enter(panel, asked.parts[0].label, asked.parts[0].key)
    press(panel, "Check")
    press(panel, "Hint")
    enter(panel, "Precision", "=12/")
    again = panels.Question("counts-whole-2")
    assert (again.form.question.seed, control(again, "Precision").value) == (asked.seed, "=12/")
    assert "Correct" in shown(again)
    assert asked.hints[0] in shown(again)
    assert panels.Question("counts-whole-2", seed=3).form.question.seed == 3
    assert len(attempts()) == 1


def test_start_again_clears_the_view_and_keeps_the_record():
    panel = panels.Question("check-1")
    enter(panel, "Precision", "95%")
    for label in ("Check", "Hint", "Show solution", "Start again"):
        press(panel, label)
    for each in (panel, panels.Question("check-1")):
        assert control(each, "Precision").value == ""
        assert not re.search("Incorrect|Hint 1|Worked solution|of 6 marks", shown(each))
        assert "missed, because a first try was wrong" in shown(each)
    assert len(attempts()) == 1


def test_the_message_agrees_with_the_record_whenever_the_solution_is_opened():
    early, late = panels.Question("check-1"), panels.Question("check-2")
    for part in late.form.question.parts:
        enter(late, part.label, part.key)
    press(late, "Check")
    for panel in (early, late):
        press(panel, "Show solution")
        press(panel, "Check")
    assert "missed, because the solution was opened" in shown(early)
    assert "right first time" in shown(panels.Question("check-2"))


def test_a_stale_copy_of_a_question_changes_only_the_box_that_is_typed_in():
    here, there = panels.Question("check-1"), panels.Question("check-1")
    enter(here, "True positives (TP)", "160")
    enter(there, "Precision", "24.62%")
    press(here, "Check")
    assert "2 of 6 marks" in shown(here)
    assert control(there, "True positives (TP)").value == "160"


def test_a_tick_stands_while_its_sentence_does_whichever_copy_is_edited():
    here, there = panels.Writing("recommendation"), panels.Writing("recommendation")
    write(here, "We should keep the model. It is fine.")
    press(here, "Compare with a model answer")
    claims(here)[0].index = 1
    for text, ticks in (("It pays. We should keep the model.", 1), ("It pays.", 0)):
        write(there, text)
        assert f"Your own assessment: {ticks} of 6" in shown(there)
        assert current_standing().writing.ticked == ticks


def test_each_point_is_shown_with_its_two_examples_and_nothing_seems_to_judge_a_sentence():
    panel = panels.Writing("recommendation")
    write(panel, "1. We must not keep the model.\n2. It finds most of them.")
    press(panel, "Compare with a model answer")
    for point in panel.form.question.written_parts[0].rubric:
        assert all(words(text) in shown(panel) for text in (point.earns, point.near_miss, point.why))
    assert len(claims(panel)[0].options) == 3
    claims(panel)[0].index, claims(panel)[2].index = 1, 2
    assert "You give yourself this point for: “We must not keep the model.”" in shown(panel)
    assert "Not counted. That sentence does not give the figure." in shown(panel)
    assert not re.search("[✓✗]|[Tt]ick", shown(panel))


def test_a_model_answer_waits_for_the_parts_that_it_would_give_away():
    panel = panels.Question("fraud-screen", 2)
    study = panel.form.question
    write(panel, "Fraud is rarer, so precision falls to 57.3% there.")
    compare = [each for each in widgets(panel, ipywidgets.Button) if each.description.startswith("Compare")]
    compare[0].click()
    assert "Answer “Sensitivity on car claims” first" in shown(panel)
    for part in study.parts[:6]:
        control(panel, part.label).value = part.key
    compare[0].click()
    for each in (panel, panels.Question("fraud-screen", 2)):
        assert [words(part.model_answer) in shown(each) for part in study.written_parts] == [True, False]
        assert "Check this figure: 57.3%" in shown(each)
        assert "may not know: “precision”" in shown(each)
        assert "6 of 10 marks, apart from the writing" in shown(each)
        assert "Not answered" not in shown(each)
    assert [list(each.marks) for each in attempts()] == [[part.id for part in study.marked_parts]]


def test_one_like_it_is_offered_after_a_named_slip_and_the_lesson_s_question_comes_back():
    panel = panels.Question("check-2")
    assert control(panel, "Try one like it").layout.display == "none"
    enter(panel, "False positives (FP)", "250")
    press(panel, "Check")
    assert control(panel, "Try one like it").layout.display is None
    press(panel, "Try one like it")
    like = panel.form.question
    assert any("rounded_count" in part.mistakes for part in like.parts)
    again = panels.Question("check-2")
    assert again.form.question == like != question("check-2")
    press(again, "Back to the lesson's")
    assert control(again, "False positives (FP)").value == "250"


def test_an_option_stored_in_its_released_words_is_shown_in_today_s():
    asked = question("claim", 3)
    keep_typing(asked, "established", "In the population, precision is also 88.4%.")
    assert control(panels.Question("claim", 3), "What follows?").value.endswith("also about 88.4%.")


def test_a_guess_is_kept_and_set_beside_the_answer():
    box, answer = panels.Predict(3), panels.Predict(3, answer="It falls.")
    assert "None yet" in shown(answer)
    enter(box, "Your guess", "<b>up</b>")
    assert shown(answer) == "Your guess <b>up</b> The answer It falls."
    assert [control(panels.Predict(lesson), "Your guess").value for lesson in (3, 4)] == ["<b>up</b>", ""]
    assert not attempts()


def test_the_teaser_comes_back_with_its_guess():
    panel = panels.Guess()
    enter(panel, "Your guess", "93%")
    press(panel, "Show the answer")
    assert "You said 93%" in shown(panels.Guess())


def buttons(panel):
    return [each.description for each in widgets(panel, ipywidgets.Button)]


def test_a_wrong_answer_with_no_diagnosis_can_be_worked_in_steps_which_count_as_a_hint():
    panel, step = panels.Question("check-1"), "True positives = positives × sensitivity"
    from_the_page(control(panel, "Precision"), enters=typing("95%"))
    assert "Work it in steps" not in buttons(panel)
    from_the_page(control(panel, "Precision"), enters=typing("33.33%"))
    from_the_page(control(panel, "True positives (TP)"), enters=typing("123.45"))
    assert buttons(panel).count("Work it in steps") == 2
    from_the_page(control(panel, "Precision"), enters=typing(""))
    press(panel, "Work it in steps")
    enter(panel, "Actual positives = N × prevalence", "250")
    assert shown(panel).count("Incorrect") == 1
    from_the_page(control(panel, step), enters=typing("200"))
    assert (shown(panel).count("Incorrect"), shown(panel).count("Carried forward")) == (2, 1)

    again = panels.Question("check-1")
    assert (control(again, step).value, "Carried forward" in shown(again)) == ("200", True)
    from_the_page(control(again, "True positives (TP)"), enters=typing("160"))
    assert [each.help for each in attempts()][-2:] == [0, 1]
    assert set(attempts()[-1].marks) == {part.id for part in question("check-1").parts}
    press(again, "Start again")
    assert "Work it in steps" not in shown(again)


def test_a_lesson_shows_the_work_done_on_its_retired_question_until_new_numbers_are_drawn():
    keep_typing(question("k-form"), "accuracy", "80%")
    panel = panels.Question("k-form-2")
    assert (panel.form.question.id, control(panel, "Accuracy").value) == ("k-form", "80%")
    press(panel, "New numbers")
    assert panels.Question("k-form-2").form.question.id == "k-form-2"


def test_writing_that_start_again_cleared_can_be_brought_back_until_more_is_typed():
    panel = panels.Writing("accuracy-in-words")
    (essay,) = widgets(panel, ipywidgets.Textarea)
    from_the_page(essay, typing=typing("It misses most frauds."))
    press(panel, "Start again")
    assert essay.value == ""
    press(panel, "Bring my answer back")
    assert (
        widgets(panels.Writing("accuracy-in-words"), ipywidgets.Textarea)[0].value == "It misses most frauds."
    )
    press(panel, "Start again")
    from_the_page(essay, typing=typing("Afresh"))
    press(panel, "Start again")
    assert essay.value == ""
