"""Setting an assignment at the desk, and giving it out."""

import re
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest

from prevlib.classroom import Issued, load_assignment, load_for_sitting
from prevlib.classroom.assignment.editing import OWN_PARTS
from prevlib.cli import main
from prevlib.exercises import case_studies, kinds, writing_tasks
from prevlib.panels.desk.bank import offers_by_lesson
from tests.classroom.week import EXAMPLE, WORKSHEET, fill_in
from tests.driving import words


def saved(tutor):
    return tomllib.loads(tutor.download("Save the file").read_text("utf-8"))


def change(tutor, target, value):
    return tutor.use("set.change", target, value=value)


def test_every_question_of_the_bank_is_under_a_lesson():
    offered = {offer.id for offers in offers_by_lesson().values() for offer in offers}
    assert offered == {*kinds(), *writing_tasks(), *case_studies()}


def test_the_form_writes_the_file_that_the_command_reads(tutor):
    tutor.use("new", timezone="Europe/Dublin")
    for name, value in {"title": 'Week "1"', "day": "2027-01-15", "time": "17:00", "minutes": " 45 "}.items():
        change(tutor, f"0 {name}", value)
    tutor.press("Add from the course").use("set.bank", value=list(offers_by_lesson())[2]).use("set.add")
    first = tutor.shown
    assert tutor.press("Other numbers").shown != first
    tutor.press("Done", "Write my own", *OWN_PARTS)
    assert "no faults found" in tutor.shown
    change(change(tutor.press("Done"), "1 points", "2.5"), "1 count", "2").press("Move up question 2")
    assert "As a student sees it" in tutor.press("See it: question 2").shown
    tutor.use("set.extend", student="00124", day="2027-01-18", minutes="60")
    assignment = load_assignment(tutor.download("Save the file"))
    assert (assignment.title, assignment.minutes, assignment.points) == ('Week "1"', 45, [4, 2.5, 2.5])
    assert assignment.deadlines.usual.due.isoformat() == "2027-01-15T17:00:00+00:00"
    assert load_for_sitting(tutor.download("Download the students' copy")).paper("00124").minutes == 45
    assert load_for_sitting(tutor.download("The copy for 00124")).paper("00124").minutes == 60


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_an_opened_file_keeps_its_comments_and_a_removal_can_be_undone(tutor, ending):
    source = EXAMPLE.read_text("utf-8").replace("[[questions]]\nobj", "# Warm up.\n[[questions]]\nobj")
    tutor.drop(**{"week.toml.txt": source.replace("\n", ending).encode("utf-16")})
    change(tutor, "1 points", "5").press("Remove question 2", "Undo")
    assert tutor.download("Save the file").read_text("utf-8") == source.replace("points = 3", "points = 5")


def test_a_file_from_a_word_processor_can_be_edited(tutor):
    tutor.drop(**{"w.toml": "Version = 3\nTitle = “W”\n[[questions]]\nKind = “shift”\nPoints = 2\n".encode()})
    assert load_assignment(change(tutor, "1 points", "3").download("Save the file")).points == [3]


@pytest.mark.parametrize(
    ("target", "typed", "cause"),
    [
        ("0 timezone", "Lodnon", "no time zone called “Lodnon”"),
        ("0 late_penalty", "10", "with a per cent sign"),
        ("0 minutes", "an hour", "“an hour”"),
        ("2 points", "-1", "“-1”"),
        ("3 minutes", "0", "must be more than 0"),
    ],
)
def test_a_bad_setting_is_kept_and_its_box_is_marked(tutor, target, typed, cause):
    change(tutor.drop(EXAMPLE), target, typed)
    assert cause in tutor.shown
    assert re.findall(r'data-for="([^"]*)" value="([^"]*)"[^>]*aria-invalid="true"', tutor.markup) == [
        (target, typed)
    ]
    assert re.search(r'data-act="give.copy" disabled', tutor.markup)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"FP * fee"', '"FP * fees"', "Did you mean “fee”"),
        ("fee = 35", "fee = 3 5", "cannot be read as TOML"),
        ('"2% to 8% step 1%"', '"8% to 2% step 1%"', "Write a range upwards"),
    ],
)
def test_a_fault_in_an_own_question_is_shown_at_its_line(tutor, old, new, cause):
    text = tutor.drop(EXAMPLE).press("Edit question 2").text_of("set.type")
    tutor.use("set.type", value=text.replace(old, new))
    line = words(re.search(r'class="pv-desk-at-fault">(.*?)</div>', tutor.markup, re.S)[1])
    assert new in line and cause in line
    assert "How many calls are needless?" in words(tutor.markup.partition("pv-desk-stale")[2])
    assert cause in tutor.press("Done").shown
    assert "no faults" in tutor.press("Edit question 2").use("set.type", value=text).shown


def test_a_question_that_cannot_be_answered_is_not_given_out(tutor):
    tutor.drop(**{"week.toml": EXAMPLE.read_bytes().replace(b"{n}", b"some")})
    assert "its answer needs n, which the text never shows" in tutor.shown
    assert re.search(r'data-act="give.copy" disabled', tutor.markup)


def test_the_title_is_fixed_once_it_is_given_out_and_the_questions_can_be_used_again(tutor):
    assert isinstance(load_for_sitting(tutor.drop(EXAMPLE).download("Download the students' copy")), Issued)
    text = tutor.press("Edit as text").text_of("set.type")
    assert "title cannot change" in tutor.use("set.type", value=text.replace("Week 5", "Week 6")).shown
    again = saved(tutor.press("Done", "Undo", "All assignments", "Use again Week 5: lapses"))
    assert again["questions"] == tomllib.loads(text)["questions"]
    assert again["title"] != "Week 5: lapses" and not {"due", "extensions"} & again.keys()


def test_the_quizzes_are_the_command_s(tutor):
    tutor.drop(EXAMPLE)
    for platform, output in (("Moodle", "quiz.xml"), ("Canvas", "quiz.zip")):
        assert main(["export", str(EXAMPLE), "--to", platform, "--output", output]) == 0
    assert tutor.download("Moodle quiz").read_bytes() == Path("quiz.xml").read_bytes()
    assert "Left out" in tutor.shown
    ours, theirs = ZipFile(tutor.download("Canvas quiz")), ZipFile("quiz.zip")
    assert [*map(ours.read, ours.namelist())] == [*map(theirs.read, theirs.namelist())]


def test_a_week_on_paper(tutor):
    tutor.drop(EXAMPLE, **{"roster.csv": WORKSHEET.encode()}).use("step", "set")
    assert "Ana Díaz (00123)" in tutor.download("Papers: each student's own").read_text("utf-8")
    key = words(tutor.download("Key: each student's own").read_text("utf-8"))
    grid = tutor.download("Grid: each student's own")
    needless = re.search(r"How many calls are needless\? ([\d,.]+)", key)[1]
    fill_in(grid, "Answers", "00123", {"2a": needless})
    tutor.drop(grid).press("Mark Q2(d)")
    assert "Ana Díaz" in tutor.shown and "See their paper" in tutor.shown
    assert "Ana Díaz 4.2 of 10" in tutor.keys("a").use("step", "release").shown
