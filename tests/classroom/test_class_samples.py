"""Files as releases wrote them. Never regenerate them: every release must open them."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from prevlib.classroom import load_assignment, read_assignment
from prevlib.classroom.assignment.hand_in import read_hand_in
from prevlib.classroom.gradebook.collecting import Received
from prevlib.classroom.gradebook.grading import grade, minutes_taken
from tests.classroom import week
from tests.exercises.rewording import changed_bank

__all__ = ["changed_bank"]

SAMPLES = Path(__file__).with_name("samples")


def load_hand_in(path):
    return read_hand_in(path.read_bytes(), path.name)


def test_the_assignment_opens():
    assignment = load_assignment(SAMPLES / "version-1.toml")
    assert (assignment.title, assignment.minutes) == ("Révision: rare outcomes", 30)
    assert [slot.points for slot in assignment.slots] == [3, Fraction(5, 2), Fraction(5, 2), 1]
    assert (assignment.slots[0].choices, assignment.slots[3].choices) == (
        ("counts-whole",),
        ("explain-accuracy",),
    )


def test_the_hand_in_opens():
    hand_in = load_hand_in(SAMPLES / "version-1.json")
    assert (hand_in.assignment, hand_in.student) == ("Révision: rare outcomes", "Zoë 007")
    assert minutes_taken(hand_in) == 20
    assert [response.answers for response in hand_in.responses[1:]] == [
        {"sensitivity": "=1/3"},
        {},
        {"text": "The outcome is rare.\nAccuracy hides the misses."},
    ]


def test_the_hand_in_still_fits_its_assignment():
    received = Received("sample", load_hand_in(SAMPLES / "version-1.json"))
    graded, problems = grade(load_assignment(SAMPLES / "version-1.toml"), [received])
    assert not problems
    assert (graded.result.score, graded.result.out_of) == (3, 8)


# Each question's score, as release 0.1.0 marked it.
RELEASED_MARKS = {
    "Ana": "2/3 2/3 2/3 2/3 3/4 1/3 1 1/3 0 1/2 0 2/3 1/2 1 1/4 2/3 0 1 0 0",
    "Ben": "1/2 5/6 1 1/2 1/3 1 1 3/4 1 1/4 0 2/3 0 3/4 2/3 1 1 1/2 0 0",
    "Cy": "2/3 2/3 1 2/3 1/2 2/3 3/4 1 1 1/2 0 1 1/2 3/4 1 3/4 0 0 1 0",
    "Dee": "5/6 1 1/2 5/6 1 2/3 1 1 1 1/2 1 0 1/2 1 3/4 1/3 1 1 1 0",
}


@pytest.mark.parametrize("student", RELEASED_MARKS)
def test_released_hand_ins_grade_no_lower_after_rewording_and_new_kinds(student, changed_bank):
    assignment = load_assignment(SAMPLES / "released" / "every-objective.toml")
    received = Received("sample", load_hand_in(SAMPLES / "released" / f"{student}.json"))
    graded, problems = grade(assignment, [received])
    assert not problems
    assert graded.result.items[0].item.task.text.count("Reworded") == 2
    for marked, released in zip(graded.result.items, RELEASED_MARKS[student].split(), strict=True):
        assert marked.score >= Fraction(released), marked.item.task


def test_an_assignment_may_name_a_retired_kind_or_a_new_one(changed_bank):
    source = b'title = "T"\n[[questions]]\nkind = "claim"\n[[questions]]\nkind = "new-shift"'
    assert [item.task.id for item in read_assignment(source, "t").paper("Ana").items] == [
        "claim",
        "new-shift",
    ]


def test_a_version_2_week_regrades_with_its_marks_and_its_answers_on_paper(tmp_path):
    folder = shutil.copytree(SAMPLES / "version-2", tmp_path / "week")
    sheets = ["--marks", folder / "marks.xlsx", "--answers", folder / "answers.xlsx"]
    results, rows = week.grade(folder, *sheets, file=folder / "week.toml")
    assert [row["Total"] for row in rows.values()] == ["13.03", "1.4"]
    assert "Say how rare." in (results / "feedback" / "for-00123.html").read_text("utf-8")
