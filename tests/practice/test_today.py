import re
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, strategies

from prevlib.exercises import case_studies, kinds
from prevlib.practice.schedule import LAST_DAYS, REVIEWS_A_DAY, review_days
from prevlib.practice.selection import CORE_PAPER, FULL_PAPER, SHORT_PAPER
from prevlib.practice.today import Activity
from prevlib.record.events import Setting
from prevlib.record.settings import EXAM_DATE
from tests.simulated import Learner


def days_of(learner, activity):
    first = learner.diary[0][0]
    return [(day - first).days for day, action in learner.diary if action.activity is activity]


@pytest.mark.parametrize(
    ("route", "days", "expected"),
    [
        ("exam", 1, "Your exam is tomorrow. There is not enough time for this route.*“One hour”"),
        ("exam", 5, r"in 5 days.* about 1\d\d minutes a day.*“Place me”"),
        ("in-order", 7, r"in 7 days.* about 1\d\d minutes a day.*“For the exam”"),
        ("exam", 21, r"in 21 days.* about [45]\d minutes a day, plus reviews.$"),
        ("exam", 2000, "in 2,000 days.* about 30 minutes a day"),
        ("hour", 21, "^Your exam is in 21 days.$"),
        ("placed", 21, "^Your exam is in 21 days.$"),
        ("exam", -1, "has passed"),
        ("exam", None, "^$"),
    ],
)
def test_the_pace_suits_the_date_and_there_is_always_one_thing_to_do(route, days, expected):
    today = Learner(1).choose(route, days).today
    assert re.search(expected, today.itinerary.countdown)
    assert today.action.minutes > 0


@pytest.mark.parametrize("text", ["9999-12-31", "1000-01-01", "next week", "2030-02-30"])
def test_no_date_stops_today(text):
    learner = Learner(0.5).choose("exam")
    learner.note(Setting, EXAM_DATE, text)
    assert learner.study(days=3).today.action.activity is Activity.REVIEW


def test_on_the_day_of_the_exam_nothing_new_is_begun_and_afterwards_study_goes_on():
    learner = Learner(0.5).choose("exam", 2).study(days=2)
    assert learner.today.action.activity is Activity.SUMMARY
    assert learner.study(days=1).today.action.activity is Activity.REVIEW


@pytest.mark.parametrize("days", [1, 2, 3, 5, 10, 21, 90, 400])
def test_the_map_dates_every_step_before_the_exam_and_each_mock_on_a_day_of_its_own(days):
    itinerary = Learner(1).choose("exam", days).today.itinerary
    dates = [stage.day for stage in itinerary.stages]
    mocks = [stage.day for stage in itinerary.stages if stage.is_full_mock]
    assert dates == sorted(dates)
    assert itinerary.standing.day <= dates[0] <= dates[-1] < itinerary.exam
    assert len(set(mocks)) == len(mocks) == {1: 1, 2: 2, 3: 2}.get(days, 3)


@pytest.mark.parametrize("days", [14, 45])
def test_mocks_are_spread_up_to_the_exam(days):
    mocks = days_of(Learner(0.95).choose("exam", days).study(days), Activity.PAPER)
    gaps = [later - earlier for earlier, later in pairwise(mocks)]
    assert (len(mocks), mocks[-1]) == (3, days - 2)
    assert max(gaps) - min(gaps) <= 1


def test_a_weak_learner_who_takes_a_break_never_has_more_than_a_few_reviews_in_a_day():
    learner = Learner(0.4).choose("exam").study(days=12)
    learner.time += timedelta(days=60)
    assert len(learner.today.standing.due(learner.time)) > 4 * REVIEWS_A_DAY
    assert learner.today.action.summary == "Today: Review: 5 questions (25 minutes)"
    reviews = Counter()
    for day, action in learner.study(days=3).diary:
        reviews[day] += len(action.skills) if action.activity is Activity.REVIEW else 0
    assert max(reviews.values()) == REVIEWS_A_DAY


@given(strategies.lists(strategies.integers(-90, 90), max_size=45), strategies.integers(1, 60))
def test_reviews_fit_before_the_exam_and_every_skill_has_one_if_there_is_room(offsets, days):
    today = date(2030, 1, 7)
    exam = today + timedelta(days)
    due = {str(skill): today + timedelta(offset) for skill, offset in enumerate(sorted(offsets))}
    booked = review_days(due, {}, today, 0, exam)
    assert all(today <= day < exam for day in booked.values())
    assert max(Counter(booked.values()).values(), default=0) <= REVIEWS_A_DAY
    assert all(day >= due[skill] or due[skill] >= exam for skill, day in booked.items())
    if len(due) <= REVIEWS_A_DAY:
        assert booked.keys() == due.keys()


def test_a_skill_due_after_the_exam_comes_forward_unless_it_was_asked_in_the_last_days():
    today = date(2030, 1, 7)
    exam = today + timedelta(LAST_DAYS - 1)
    due = dict.fromkeys(["old", "fresh"], exam + timedelta(30))
    asked = {"old": today - timedelta(2), "fresh": today - timedelta(1)}
    assert review_days(due, asked, today, 0, exam) == {"old": exam - timedelta(1)}


def test_each_day_comes_to_an_end_with_the_day_to_come_back():
    learner = Learner(0.95).choose("exam", 30).study(days=12, minutes_a_day=300)
    morning = learner.time
    learner.study(days=1, minutes_a_day=300).time = morning + timedelta(hours=5)
    assert learner.today.action.activity is Activity.REST
    assert re.fullmatch(r"Come back on \w+day \d+ January.", learner.today.action.reason)


def test_the_hour_is_not_interrupted_by_reviews_but_they_follow_it():
    learner = Learner(0).choose("hour").study(days=3, minutes_a_day=1)
    assert days_of(learner, Activity.LESSON) == [0, 1, 2]
    assert learner.today.action.activity is Activity.REVIEW
    assert Learner(1).choose("hour").study(days=1).today.action.title.startswith("You have finished")


@pytest.mark.parametrize(("route", "first"), [("in-order", SHORT_PAPER), ("exam", FULL_PAPER)])
def test_the_paper_on_offer_is_the_one_that_today_asks_for(route, first):
    learner = Learner(1).choose(route)
    assert learner.today.mock_plan == CORE_PAPER
    while not (today := learner.today).action.plan:
        learner.take(today.action, today.itinerary)
    assert today.mock_plan == today.action.plan == first


def test_four_mocks_have_four_case_studies_and_no_question_from_a_lesson_off_the_route():
    learner = Learner(1).choose("exam")
    for _ in case_studies():
        learner.sit(FULL_PAPER, learner.today.new_mock(FULL_PAPER, learner.chance))
    papers = [learner.today.new_mock(FULL_PAPER, Random(seed)) for seed in range(20)]
    sat = {entry.question.id for mock in learner.today.standing.mocks for entry in mock.start.entries}
    assert sat >= {*case_studies()}
    assert not {item.question.id for paper in papers for item in paper.items} & {
        *kinds("majority"),
        *kinds("resampling"),
    }
