from dataclasses import replace

import pytest

from prevlib.practice import itinerary
from prevlib.practice.course import BY_NAME, BY_NUMBER, START
from prevlib.practice.placement import questions
from prevlib.practice.routes import (
    ROUTES,
    LessonStep,
    MockStep,
    PlacementStep,
    PracticeStep,
    step_after,
    steps,
)
from prevlib.practice.timing import lesson_minutes
from prevlib.record.events import Setting
from prevlib.record.settings import LAST_LESSON, ROUTE
from tests.simulated import Learner

LATER_LESSONS = " ".join(str(number) for number in BY_NUMBER if number > 11)
EVERY_LESSON = f"1 2 3 4 5 6 7 practice mock 8 9 10 {LATER_LESSONS} practice mock"


def outline(route):
    names = {PracticeStep: "practice", MockStep: "mock", PlacementStep: "placement"}
    return " ".join(names.get(type(step)) or str(step.lesson.number) for step in route)


def placed(*missed_lessons):
    results = {f"placement/{each.id}": lesson not in missed_lessons for lesson, each in questions()}
    return {ROUTE: "placed"} | {name: "right" if right else "wrong" for name, right in results.items()}


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, EVERY_LESSON),
        ({ROUTE: "from a later release"}, EVERY_LESSON),
        ({ROUTE: "hour"}, "1 2 3"),
        ({ROUTE: "exam"}, "1 2 3 4 5 practice 8 12 13 practice mock mock mock"),
        ({ROUTE: "placed"}, "placement"),
        (placed(), "placement practice 13 practice mock"),
        (placed(3, 12), "placement 3 practice 12 13 practice mock"),
    ],
)
def test_each_route_has_its_steps_with_practice_and_mocks_after_their_lessons(settings, expected):
    assert outline(steps(settings)) == expected


def test_the_hour_holds_no_more_than_an_hour_with_the_first_page_and_a_question_in_each_lesson():
    route = steps({ROUTE: "hour"})
    assert max(START.minutes, lesson_minutes(START)) + sum(step.minutes for step in route) <= 60
    assert [step.lesson.questions for step in route] == [["count-1"], ["formula-precision"], ["example-2"]]


def test_the_placement_takes_about_ten_minutes_and_its_keys_are_right():
    assert 8 <= PlacementStep().minutes <= 12
    by_hand = ["190", "=90/(90+135)", "87%", "50%", "=30/50", "15%", "=5.5/8", "=0.75/1.75"]
    for (_, question), answer in zip(questions(), by_hand, strict=True):
        assert [question.mark({"answer": each})["answer"].credit for each in (answer, "99%")] == [1, 0]


@pytest.mark.parametrize(("lesson", "expected"), [(0, "1"), (4, "5"), (5, "practice"), (6, "8"), (10, "12")])
def test_the_end_of_a_lesson_leads_on_along_the_route_even_from_a_lesson_off_it(lesson, expected):
    assert outline([step_after(BY_NUMBER.get(lesson, START), steps({ROUTE: "exam"}))]) == expected


def test_nothing_follows_the_last_lesson_of_the_hour():
    assert [step_after(BY_NUMBER[number], steps({ROUTE: "hour"})) for number in (3, 8)] == [None, None]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.id)
def test_doing_what_today_says_finishes_every_route_in_order(route):
    learner = Learner(1).choose(route.id).study(days=25)
    stages = learner.today.itinerary.stages
    assert all(stage.is_done for stage in stages)
    lessons = [BY_NAME[action.page].number for _, action in learner.diary if action.activity.name == "LESSON"]
    assert lessons == [stage.lesson.number for stage in stages if stage.lesson]


def test_a_lesson_skipped_on_a_lucky_answer_comes_back_when_practice_shows_it_is_needed():
    learner = Learner(1)
    for name, value in placed().items():
        learner.note(Setting, name, value)
    learner.skill = 0
    for seed in (1, 2):
        learner.ask("case-control-2", seed)
    assert learner.today.action.title.startswith("Lesson 3")


def test_someone_who_only_reads_is_given_the_practice_that_the_last_lesson_sent_them_to():
    learner, titles = Learner(1).choose("exam"), []
    for number in (4, 11, 5, 11, 5):
        learner.note(Setting, LAST_LESSON, BY_NUMBER[number].name)
        titles.append(learner.today.action.title[:8])
    assert titles == ["Lesson 4", "Lesson 4", "Lesson 5", "Practice", "Lesson 5"]


def test_a_lesson_without_questions_is_done_once_it_is_opened(monkeypatch):
    reading = LessonStep(BY_NUMBER[1]._replace(cells=()), 5)
    monkeypatch.setattr(itinerary, "steps", lambda *_: [reading, replace(reading, lesson=BY_NUMBER[2])])
    learner = Learner(1)
    assert learner.today.action.summary.endswith("mislead? (5 minutes)")
    learner.note(Setting, LAST_LESSON, reading.lesson.name)
    assert learner.today.action.title.startswith("Lesson 2")
