from datetime import timedelta
from random import Random

import pytest
from msgspec import structs

from prevlib.exercises import OBJECTIVES, kinds, question, writing_task
from prevlib.exercises.marking.prose import sentences
from prevlib.practice import submit
from prevlib.practice.selection import for_review
from prevlib.practice.standing import MISTAKE_WINDOW, current_standing, standing
from prevlib.practice.work import assess, keep_typing, take_help
from prevlib.record.events import now
from prevlib.record.log import current_log
from tests.learner import answer_badly, answer_well, keys

CHECK = question("check-1")
RIGHT = keys(CHECK)


def evidence(objective="counts"):
    return current_standing().evidence[objective]


def grades():
    return [grade.name for grade in evidence().latest]


def test_checking_part_by_part_is_one_question_and_no_failure():
    answers = {}
    for part, key in RIGHT.items():
        assert grades() == []
        answers[part] = key
        submit(CHECK, answers)
    assert (grades(), current_standing().attempts) == (["RIGHT"], 6)


@pytest.mark.parametrize(
    ("steps", "grade"),
    [
        ([RIGHT | {"tp": "7"}, RIGHT | {"tp": "8"}, RIGHT], "MISSED"),
        ([RIGHT | {"tp": "one sixty"}, RIGHT], "RIGHT"),
        ([{"tp": "160"}, RIGHT | {"tp": "7"}], "RIGHT"),
        ([RIGHT | {"precision": "25%"}, RIGHT], "NEARLY"),
        ([2, RIGHT], "NEARLY"),
        ([3, RIGHT], "MISSED"),
        ([{"tp": "160"}, 3], "MISSED"),
        ([RIGHT, 3], "RIGHT"),
    ],
)
def test_a_question_is_graded_on_first_tries_before_the_solution(steps, grade):
    for step in steps:
        (take_help if isinstance(step, int) else submit)(CHECK, step)
    assert grades() == [grade]


def test_answers_after_the_solution_are_no_evidence_of_skill():
    for seed in range(5):
        answer_well("counts-whole-2", seed, help_used=3)
    assert evidence().state == "needs work"


def test_an_objective_is_judged_on_the_latest_five_once_every_kind_is_tried():
    states = [evidence().state]
    for seed, right in enumerate([0, 0, 1, 1, 1, 1, 0, 0, 0]):
        (answer_well if right else answer_badly)(kinds("counts")[seed % 2], seed)
        states.append(evidence().state)
    assert states == [
        "not tried",
        "too early to say",
        *["needs work"] * 2,
        *["uneven"] * 2,
        *["check on another day"] * 2,
        "uneven",
        "needs work",
    ]
    assert (evidence().questions, evidence("shift").state) == (9, "not tried")


def test_a_mistake_is_listed_once_it_is_made_on_three_questions():
    answer_badly("counts-whole-2", 9, "ignored_prevalence")
    for seed in (1, 1, 1, 2):
        answer_badly("counts-whole-2", seed, "gave_specificity")
    assert current_standing().mistakes == ()
    answer_badly("counts-whole-2", 3, "gave_specificity")
    found = [(each.name, each.questions, each.lesson) for each in current_standing().mistakes]
    assert found == [("gave_specificity", 3, "01_why_accuracy_misleads")]


def test_a_mistake_that_any_working_allows_sends_you_to_the_questions_lesson():
    for seed in (1, 2, 3):
        answer_badly("shift", seed, "gave_complement")
    assert [each.lesson for each in current_standing().mistakes] == [OBJECTIVES["shift"].lesson]


def test_a_cured_mistake_drops_out():
    for seed in (1, 2, 3):
        answer_badly("counts-whole-2", seed, "gave_specificity")
    answer_well("counts-whole-2", 4)
    *wrong, right = current_log().read()
    later = [
        structs.replace(right, question=structs.replace(right.question, seed=100 + seed))
        for seed in range(MISTAKE_WINDOW - 2)
    ]
    assert len(standing([*wrong, *later[1:]]).mistakes) == 1
    assert standing([*wrong, *later]).mistakes == ()


def test_a_question_that_this_version_lacks_is_counted_and_otherwise_passed_over():
    answer_badly("counts-whole-2", 1)
    (event,) = current_log().read()
    gone = structs.replace(event.question, id="retired", objective="forgotten")
    view = standing([structs.replace(event, question=gone)])
    assert (view.attempts, view.mistakes, view.due_dates) == (1, (), {})


def test_writing_is_kept_apart_from_marks():
    task = writing_task("recommendation")
    (part,) = task.parts
    keep_typing(task, "text", part.model_answer)
    assess(task, part, dict(enumerate(sentences(part.model_answer)[:3])))
    view = current_standing()
    assert (view.writing.answers, view.writing.ticked, view.writing.points) == (1, 3, len(task.rubric))
    assert (view.attempts, evidence(task.objective).state) == (0, "not tried")


def test_a_miss_is_due_until_it_is_put_right(clock):
    for seed, answer, due in [
        (1, answer_well, []),
        (2, answer_badly, ["case-control-2"]),
        (3, answer_well, []),
    ]:
        clock.advance(minutes=1)
        answer("case-control-2", seed)
        assert current_standing().due(clock.time) == due


def test_gaps_grow_with_each_success_and_shrink_after_a_miss(clock):
    gaps = []
    for seed in range(6):
        if seed == 5:
            answer_badly("case-control-2", 99)
        answer_well("case-control-2", seed)
        gaps.append(current_standing().due_dates["case-control-2"] - clock.time)
        clock.time += gaps[-1]
    assert timedelta(days=2) == gaps[0] < gaps[1] < gaps[2] < gaps[4] == timedelta(days=90)
    assert gaps[5] < gaps[1]


def test_a_days_drill_does_not_put_off_the_review(clock):
    for seed in range(8):
        answer_well("case-control-2", seed)
    assert current_standing().due_dates["case-control-2"] - clock.time == timedelta(days=2)


def test_a_missed_lesson_question_brings_back_its_objective(clock):
    submit(CHECK, {"precision": "95%"})
    assert current_standing().due(clock.time) == ["objective:counts"]
    assert for_review("objective:counts", Random(0)).objective == "counts"
    answer_well("counts-fractional-2", 1)
    assert current_standing().due(clock.time) == []


@pytest.mark.parametrize("first_hour", [0, 9, 23.5])
def test_a_few_minutes_either_side_of_a_day_give_the_same_review(first_hour, clock):
    gaps = []
    for kind, hours in (("case-control-2", 23.9), ("against-baseline-2", 24.1)):
        clock.time = clock.time.replace(hour=0, minute=0) + timedelta(days=1, hours=first_hour)
        for seed in range(7):
            clock.advance(hours=hours)
            answer_well(kind, seed)
        gaps.append(current_standing().due_dates[kind] - clock.time)
    assert gaps[0] == gaps[1] > timedelta(days=20)


@pytest.mark.parametrize(("earlier", "days"), [(0, 0), (1, 2)])
def test_an_attempt_dated_years_ahead_does_not_put_off_the_review(earlier, days, clock):
    for seed in range(earlier):
        answer_well("case-control-2", seed)
    clock.advance(days=3000)
    answer_well("case-control-2", 9)
    clock.advance(days=-3000)
    assert current_standing().due_dates["case-control-2"] == clock.time + timedelta(days=days)
    answer_badly("case-control-2", 10)
    assert (current_standing().due(clock.time), evidence("shift").latest[-1].name) == (
        ["case-control-2"],
        "MISSED",
    )


def test_a_retired_kind_comes_back_as_its_successor():
    answer_badly("claim", 1)
    assert current_standing().due(now()) == ["what-follows"]
    answer_well("what-follows", 1)
    assert current_standing().due(now()) == []
