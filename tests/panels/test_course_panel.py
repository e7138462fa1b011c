import re
from datetime import date, timedelta

import pytest

from prevlib import InputError, panels
from prevlib.practice.course import BY_NUMBER
from prevlib.practice.placement import questions
from prevlib.practice.selection import CORE_PAPER, FULL_PAPER
from prevlib.practice.standing import current_standing
from prevlib.record.log import current_log
from tests.driving import control, enter, press, shown
from tests.learner import answer_badly, answer_well
from tests.simulated import Learner


def choose(panel, route):
    radios = control(panel, "Your route")
    (radios.index,) = [place for place, label in enumerate(radios._options_labels) if label.startswith(route)]


def test_the_route_and_the_date_are_kept_and_every_panel_follows_them(clock):
    course, signpost = panels.Course(), panels.Signpost(5)
    assert "Next: 6." in shown(signpost)
    choose(course, "For the exam")
    control(course, "Exam date (optional)").value = exam = current_standing().day + timedelta(21)
    signpost.tick()
    assert shown(signpost) == "Next: Practice on lessons 1 to 5"
    again = panels.Course()
    assert control(again, "Exam date (optional)").value == exam
    assert re.search(
        "exam is in 21 days.*Route: For the exam.*Third mock.* on 26 Jan.*small part", shown(again)
    )
    control(again, "Exam date (optional)").value = None
    assert "Your exam" not in shown(panels.Review())


def test_a_year_that_is_half_typed_is_not_kept(home):
    control(panels.Course(), "Exam date (optional)").value = date(202, 4, 1)
    assert not home.exists()


def test_the_hour_shortens_its_own_lessons_and_ends_at_the_summary():
    course = panels.Course()
    choose(course, "One hour")
    assert ["Short version" in shown(panels.Signpost(number)) for number in (3, 4)] == [True, False]
    for number in (1, 2, 3):
        answer_well(*BY_NUMBER[number].shortened().questions, None)
    course.tick()
    assert shown(course).startswith("Today Open the summary You have finished the one-hour route")


def test_the_placement_takes_one_answer_to_each_question_and_leaves_the_lessons_that_are_needed():
    course = panels.Course()
    choose(course, "Place me")
    press(course, "Start the questions")
    for place, (lesson, question) in enumerate(questions(), 1):
        (part,) = question.parts
        if place == 5:
            course = panels.Course()
            press(course, "Start the questions")
        for unreadable in ("", "about half"):
            enter(course, part.label, unreadable)
            press(course, "Check")
        assert f"Question {place} of 8" in shown(course)
        enter(course, part.label, "99%" if lesson == 2 else part.key)
        press(course, "I do not know" if lesson == 8 else "Check")
    assert shown(course).startswith("Today Begin Lesson 2")
    assert re.findall(r" (\d+)\. [A-Z]", shown(course).partition("not on this route")[0]) == ["2", "8", "13"]
    assert current_standing().outcomes == []


def test_todays_mistakes_can_be_gone_over_at_once():
    answer_badly("counts-whole-2", 1)
    panel = panels.Review()
    press(panel, "Go over today's mistakes")
    answer_well(panel.question.id, panel.question.seed)
    press(panel, "Next question")
    assert (panel.question, control(panel, "Go over today's mistakes").layout.display) == (None, "none")


def test_the_mock_panel_turns_to_the_paper_that_has_come_due(clock):
    panel, learner = panels.MockExam(), Learner(1).choose("exam")
    assert control(panel, "Paper").value == CORE_PAPER
    while not (today := learner.today).action.plan:
        learner.take(today.action, today.itinerary)
    clock.time = learner.time
    current_log().merge(learner.events)
    panel.tick()
    press(panel, "Start the paper")
    assert panel.form.sitting.paper.title == FULL_PAPER.title


@pytest.mark.parametrize("lesson", [99, "3", True])
def test_a_signpost_needs_the_number_of_a_lesson(lesson):
    with pytest.raises(InputError, match="give its number"):
        panels.Signpost(lesson)
