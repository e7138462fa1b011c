from collections import Counter
from datetime import timedelta
from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random

import pytest
from msgspec import structs

from prevlib import InputError
from prevlib.exercises import case_studies, kinds, question, writing_task
from prevlib.practice.paper import Item, Paper
from prevlib.practice.selection import PLANS, SIDELINES, endless, mock_paper
from prevlib.practice.sitting import begin, last_worked_on, resume
from prevlib.practice.standing import current_standing
from prevlib.practice.work import work_on
from prevlib.record.events import HandedIn
from prevlib.record.log import current_log
from prevlib.record.versions import Answered
from tests.learner import keys

COUNTS, SHIFT, ESSAY = question("check-1"), question("shift", 4), writing_task("recommendation", 2)
PAPER = Paper("Trial", (Item(COUNTS, Fraction(3)), Item(SHIFT, Fraction(5, 2)), Item(ESSAY, Fraction(4))), 30)


def test_points_are_shared_among_parts_and_writing_is_left_out(home):
    result = PAPER.mark([{"tp": "160", "precision": "25%", "score": "99"}, keys(SHIFT), {"text": "Keep it."}])
    assert [marked.score for marked in result.items] == [Fraction(3, 4), Fraction(5, 2), 0]
    assert (result.score, result.out_of) == (Fraction(13, 4), Fraction(11, 2))
    assert {name: part.out_of for name, part in result.by_objective().items()} == {"counts": 3, "shift": 2.5}
    assert not home.exists()


def test_a_sitting_comes_back_from_the_record_with_its_clock_running(clock):
    sitting = (
        begin(PAPER, "mock").answer(0, {"tp": "1"}).answer(2, {"text": "Half a"}).answer(0, {"fn": "40"})
    )
    clock.advance(minutes=12)
    again = resume(last_worked_on("mock"))
    assert again.answers == sitting.answers == ({"tp": "1", "fn": "40"}, {}, {"text": "Half a"})
    assert [(item.question.text, item.points) for item in again.paper.items] == [
        (item.question.text, item.points) for item in PAPER.items
    ]
    assert (again.time_left(), current_standing().attempts) == (timedelta(minutes=18), 0)
    clock.advance(days=1)
    assert again.time_left() == timedelta(0)
    assert again.hand_in().handed_in - again.start.time == timedelta(minutes=30)


def test_a_mock_paper_counts_as_practice_and_a_blank_as_a_miss():
    begin(PAPER, "mock").answer(1, keys(SHIFT)).answer(2, {"text": "Keep it."}).hand_in()
    latest = {id: each.latest[0].name for id, each in current_standing().evidence.items() if each.latest}
    assert latest == {"counts": "MISSED", "shift": "RIGHT"}
    assert work_on(ESSAY).typed == {"text": "Keep it."}


def test_an_assignment_gives_no_verdict_away():
    begin(PAPER, "assignment").answer(1, keys(SHIFT)).hand_in()
    assert (current_standing().attempts, work_on(SHIFT).typed, last_worked_on("mock")) == (
        0,
        {},
        None,
    )


def test_a_second_tab_cannot_change_a_paper_that_is_handed_in():
    other_tab = begin(PAPER, "mock").answer(0, {"tp": "1"})
    first = resume(other_tab.start).hand_in()
    second = other_tab.answer(0, {"tp": "160"}).hand_in()
    assert (second.answers, second.handed_in) == (first.answers, first.handed_in)
    assert current_standing().attempts == 1


def test_the_first_hand_in_stands_when_a_backup_brings_a_second():
    first = begin(PAPER, "mock").hand_in()
    current_log().merge(
        [HandedIn("elsewhere", first.handed_in + timedelta(minutes=5), "mock", first.start.id)]
    )
    assert resume(first.start).handed_in == first.handed_in


@pytest.mark.parametrize("change", [{"fingerprint": "0" * 12}, {"id": "retired"}])
def test_a_changed_generator_is_noticed(change):
    start = begin(PAPER, "mock").start
    entry = structs.replace(start.entries[1], question=structs.replace(start.entries[1].question, **change))
    with pytest.raises(InputError, match="questions differ"):
        resume(structs.replace(start, entries=(start.entries[0], entry)))


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.title)
def test_a_mock_paper_follows_its_plan_and_its_keys_score_in_full(plan):
    paper = mock_paper(plan, Random(1))
    questions = [item.question for item in paper.items]
    assert (
        len({each.objective for each in questions[: plan.questions]} & set(plan.objectives)) == plan.questions
    )
    result = paper.mark([*map(keys, questions)])
    assert result.score == result.out_of == sum(len(each.marked_parts) for each in questions)


@cache
def hundred_papers(place):
    return [mock_paper(PLANS[place], Random(seed)).items for seed in range(100)]


@pytest.mark.parametrize("place", [1, 2])
def test_a_full_paper_is_mostly_long_questions_with_little_on_the_sidelines(place):
    for items in hundred_papers(place):
        points = sum(item.points for item in items)
        assert sum(item.points for item in items if item.written_points) > points / 2
        assert max(item.points for item in items) <= points / 2
        assert len({item.question.id for item in items}) == len(items)
    items = [item for paper in hundred_papers(place) for item in paper]
    aside = sum(item.points for item in items if item.question.id in SIDELINES)
    assert aside < sum(item.points for item in items) / 50


@pytest.mark.parametrize(("place", "studies"), [(1, 1), (2, 4)])
def test_no_case_study_is_in_more_than_half_of_the_full_papers(place, studies):
    ids = Counter(item.question.id for items in hundred_papers(place) for item in items)
    seen = [ids[id] for id in case_studies() if ids[id]]
    assert len(seen) == studies
    assert all(15 <= papers <= 50 for papers in seen)


def test_writing_is_about_half_of_every_whole_course_paper():
    for items in hundred_papers(2):
        points = sum(item.points for item in items)
        assert 0.42 <= sum(item.written_points for item in items) / points <= 0.58
        assert {"glm-summary", "choose-a-model", "executive-summary"} < {item.question.id for item in items}


def test_a_case_study_shares_its_points_between_the_machine_and_a_person():
    study = question("fraud-screen", 1)
    marked = Item(study, Fraction(9)).mark(keys(study) | {"advice": "Adopt it."})
    assert (study.marks, marked.score, marked.out_of, marked.item.written_points) == (18, 5, 5, 4)


def test_mixed_practice_deals_every_kind_in_each_round():
    dealt = list(islice(endless(kinds(), Random(1)), 2 * len(kinds())))
    assert sorted(each.id for each in dealt) == sorted(kinds() * 2)
    assert len({each.fingerprint for each in dealt}) == len(dealt)


def test_an_answer_after_the_deadline_is_refused_even_once_the_clock_is_set_back(clock):
    sitting = begin(PAPER, "assignment").answer(0, {"tp": "1"})
    for hours in (3, -3):
        clock.advance(hours=hours)
        assert sitting.answer(0, {"tp": "160"}).answers[0] == {"tp": "1"}


def test_a_version_1_paper_keeps_answers_given_before_the_clock_went_back(clock):
    start = begin(PAPER, "assignment").start
    later, earlier = (start.time + timedelta(minutes=minutes) for minutes in (5, 4))
    answered = Answered("a", later, "assignment", start.id, 0, {"tp": "160"})
    current_log().merge([answered, HandedIn("b", earlier, "assignment", start.id)])
    assert (resume(start).answers[0], resume(start).handed_in) == ({"tp": "160"}, later)
