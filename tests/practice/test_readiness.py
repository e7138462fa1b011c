from datetime import timedelta

import pytest

from prevlib.exercises import OBJECTIVES, kinds
from prevlib.practice.readiness import Level
from prevlib.practice.selection import FULL_PAPER, SHORT_PAPER
from prevlib.record.events import Attempt
from tests.simulated import Learner


def levels(learner):
    return {check.title: check.finding for check in learner.today.readiness.checks}


def test_an_empty_record_has_no_evidence_of_any_sort():
    assert set(levels(Learner(1)).values()) == {Level.MISSING}


def test_one_perfect_sitting_on_one_kind_of_each_objective_is_too_early_to_judge():
    learner = Learner(1)
    for objective in OBJECTIVES:
        for seed in range(1, 6):
            learner.ask(kinds(objective)[0], seed)
    readiness = learner.today.readiness
    assert readiness.answer.startswith("Too early to say")
    assert {each.state for each in readiness.objectives} == {"too early to say"}
    assert f"You have tried 13 of the {len(kinds())} kinds." in readiness.coverage.text
    assert [title for title, level in levels(learner).items() if level is Level.GOOD] == ["First tries"]


def test_a_bad_start_is_not_yet_a_low_score():
    learner, seen = Learner(0), []
    for seed in range(1, 11):
        learner.ask("counts-whole-2", seed)
        seen.append(learner.today.readiness.finding)
    assert seen == [Level.MISSING] * 9 + [Level.LOW]


@pytest.mark.parametrize(
    ("sort", "overall", "check", "level"),
    [
        ({"skill": 0.97}, Level.GOOD, "Mock papers", Level.GOOD),
        ({"skill": 0.6}, Level.LOW, "First tries", Level.LOW),
        ({"skill": 0.97, "blind_spot": "cutoffs"}, Level.LOW, "First tries", Level.LOW),
        ({"skill": 0.97, "forgets": True}, Level.LOW, "Another day", Level.LOW),
        ({"skill": 0.97, "writes": False}, Level.MISSING, "Writing", Level.MISSING),
    ],
)
def test_simulated_learners_are_told_what_is_true_of_them(sort, overall, check, level):
    learner = Learner(**sort).choose("exam", 21).study(days=21)
    assert (learner.today.readiness.finding, levels(learner)[check]) == (overall, level)


@pytest.mark.parametrize(
    ("hours", "skill", "state"),
    [(2, 1, "check on another day"), (24, 1, "has lasted"), (24, 0, "check on another day")],
)
def test_an_objective_has_lasted_if_the_first_question_of_another_day_is_right(hours, skill, state):
    learner = Learner(1)
    for seed in range(1, 5):
        learner.ask(kinds("counts")[seed % 2], seed)
    learner.time += timedelta(hours=hours)
    for seed, learner.skill in ((5, skill), (6, 1)):
        learner.ask("counts-whole-2", seed)
    assert learner.today.standing.evidence["counts"].state == state
    learner.time += timedelta(days=31)
    assert learner.today.standing.evidence["counts"].state == "check on another day"


def test_only_a_recent_full_paper_that_was_really_attempted_counts_as_a_mock():
    learner = Learner(1)
    learner.sit(SHORT_PAPER)
    before = len(learner.events)
    learner.sit(FULL_PAPER)
    learner.events[before:] = [each for each in learner.events[before:] if not isinstance(each, Attempt)]
    assert levels(learner)["Mock papers"] is Level.MISSING
    learner.sit(FULL_PAPER)
    assert "you scored 100%, apart from the writing" in learner.today.readiness.mocks.text
    learner.time += timedelta(days=31)
    assert "in the last 30 days" in learner.today.readiness.mocks.text


@pytest.mark.parametrize(
    ("skills", "level"),
    [
        ([1, 1], "missing"),
        ([1, 1, 1], "good"),
        ([0.4] * 3, "low"),
        ([1, 0, 0], "missing"),
        ([0.4, 0.4, 0], "low"),
    ],
)
def test_writing_that_may_never_have_been_assessed_is_missing_evidence_and_no_low_score(skills, level):
    learner = Learner(1)
    for seed, learner.skill in enumerate(skills, 1):
        learner.ask("executive-summary", seed)
    assert learner.today.readiness.writing.finding == level
