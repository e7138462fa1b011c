"""Files as releases wrote them. Never regenerate them: every release must open them."""

import shutil
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest

from prevlib.classroom import load_assignment, read_assignment
from prevlib.classroom.assignment.hand_in import read_hand_in
from prevlib.classroom.gradebook.machine_marking import fits
from tests.classroom.week import fill_in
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
    assert (hand_in.finished - hand_in.started).seconds // 60 == 20
    assert [response.answers for response in hand_in.responses[1:]] == [
        {"sensitivity": "=1/3"},
        {},
        {"text": "The outcome is rare.\nAccuracy hides the misses."},
    ]


def test_the_hand_in_still_fits_its_assignment(week):
    week.set((SAMPLES / "version-1.toml").read_text("utf-8"))
    (row,) = week.collect({"a.json": (SAMPLES / "version-1.json").read_bytes()}).rows.values()
    assert (row["Score"], row["Out of"]) == ("3", "8")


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
    hand_in = load_hand_in(SAMPLES / "released" / f"{student}.json")
    paper = assignment.paper(hand_in.student)
    assert fits(paper, [response.fingerprint for response in hand_in.responses])
    assert paper.items[0].question.text.count("Reworded") == 2
    result = paper.mark([response.answers for response in hand_in.responses])
    for marked, released in zip(result.items, RELEASED_MARKS[student].split(), strict=True):
        assert marked.score >= Fraction(released), marked.item.question


def test_an_assignment_may_name_a_retired_kind_or_a_new_one(changed_bank):
    source = b'title = "T"\n[[questions]]\nkind = "claim"\n[[questions]]\nkind = "new-shift"'
    assert [item.question.id for item in read_assignment(source, "t").paper("Ana").items] == [
        "claim",
        "new-shift",
    ]


@pytest.mark.parametrize("folder", ["results-1", "first go"])
def test_a_folder_of_release_0_2_regrades_with_its_marks_and_its_answers_on_paper(week, clock, folder):
    shutil.copytree(SAMPLES / "version-2", ".", dirs_exist_ok=True)
    for name in (folder, "results-2.0a1b2c3d.partial"):
        Path(name).mkdir()
        Path(name, "summary.html").touch()
        shutil.copy("marks.xlsx", name)
    Path("marks.xlsx").unlink()
    fill_in("results-2.0a1b2c3d.partial/marks.xlsx", "Overrides", "00123", {"Mark": 0.01}, "Q1")
    week.grade(".", "--answers", "answers.xlsx")
    assert [row["Score"] for row in week.rows.values()] == ["11.73", "1.4"]
    assert week.rows["00123"]["Q2 written (of 2.8)"] == "2.8"
    # Release 0.2 gave this total, with the unmarked writing as nothing.
    for sheet in ("Q7(d)", "Q7(k)"):
        fill_in(week.workbook, sheet, "00123", {"Mark": 0})
    assert week.grade().totals == {"00123": 13.03}
    assert "Say how rare." in str([*openpyxl.load_workbook(week.workbook)["Q2(d)"].values])
