"""Collecting, marking and releasing at the desk."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from prevlib.classroom import desk_files
from tests.classroom.week import (
    EXAMPLE,
    GRADEBOOK,
    SOURCE,
    WITHOUT_EXTENSION,
    WORKSHEET,
    fill_in,
    from_moodle,
    hand_in,
    table,
    zipped,
)


def uploaded(tutor):
    rows = table(tutor.use("step", "release").download("Download upload.csv"))[1:]
    return {row[1].split()[0]: row[4] for row in rows if row[4]}


def test_unmarked_writing_is_withheld_until_its_rubric_is_ticked(collected):
    assert "4 graded 2 withheld" in collected.shown
    assert uploaded(collected).keys() == {"Ben", "Cy"}
    assert re.search(r"Withheld \(2\).*Ana Díaz Q2\(d\) is not marked yet", collected.shown)
    collected.press("Go to what is left").keys("1", "2", "1")
    assert "1 of 2" in collected.shown and "1 left" in collected.shown
    collected.keys("u", "2", "u")
    assert "Everything is marked" in collected.shown
    assert "4 ready to upload" in collected.keys("enter").shown
    assert uploaded(collected) == {"Ana": "43.00", "Ben": "29.00", "Cy": "26.00", "Eli": "43.00"}
    assert "What to teach next" in collected.shown


def test_names_are_not_even_in_the_page_until_they_are_asked_for(collected):
    collected.use("step", "mark")
    for _ in range(4):
        assert not re.search("Díaz|Okoro|Tan\\b|Fox|0012", collected.markup)
        collected.keys("arrowright")
    assert re.search(r"Answer 4 of 4: \w", collected.keys("arrowleft").use("mark.names", value="on").shown)
    assert "Answer 1 of 4" in collected.use("mark.go", value="0").shown


def test_a_comment_can_be_used_again_and_late_typing_reaches_its_own_answer(collected):
    collected.press("Mark Q2(d)").keys("0")
    first = re.search(r'mark.comment" data-for="([^"]*)"', collected.markup)[1]
    collected.keys("u")._send(
        {"data-act": "mark.comment", "data-for": first, "fields": {}}, value="<i>Why?</i>"
    )
    assert collected.text_of("mark.comment") == ""
    collected.press("Add the comment: <i>Why?</i>").use("mark.give", mark="1.5")
    assert "1.5 of 2" in collected.shown and "<i>Why" not in collected.markup
    assert collected.use("step", "release").shown.count("Q2: <i>Why?</i>") == 2


def test_a_mark_can_be_taken_back(collected):
    assert "Not marked yet" in collected.press("Mark Q2(d)").keys("a").press("Unmark").shown


def test_an_override_needs_a_reason_and_a_possible_mark(collected):
    collected.press("Cy Tan", "Q1")
    assert "needs a reason" in collected.use("mark.give", mark="1", reason=" ").shown
    assert "from 0 to 3" in collected.use("mark.give", mark="4", reason="Copied").shown
    assert "You gave 1." in collected.use("mark.give", mark="1", reason="Copied").shown
    assert "to 2." in collected.press("The penalty").use("mark.give", mark="3", reason="Ill").shown
    collected.use("mark.give", mark="0", reason="Ill")
    assert uploaded(collected)["Cy"] == "26.00"
    assert "Q1: Copied Ill" in collected.shown
    collected.use("step", "collect").press("Cy Tan", "Q1", "Remove the override")
    assert uploaded(collected)["Cy"] == "36.00"
    assert "Copied" not in collected.shown


def test_a_doubt_is_settled_where_it_is_listed_and_can_be_opened_again(collected):
    collected.drop(**{"late.json": hand_in("00162").encode()})
    assert "“Dot” is not in" in collected.use("collect.settle", decision="Dot").shown
    assert "5 graded" in collected.use("collect.settle", decision="Dee Roy").press("Yes").shown
    assert "4 graded" in collected.press("Change the decision on late.json", "Ignore").shown
    assert "Settled (1)" in collected.shown


def test_canvas_asks_for_the_column_and_how_late(tutor):
    files = {"tancy_LATE_503_9003_week.json": hand_in("00125", "2027-01-17T20:00:00Z").encode()}
    roster = GRADEBOOK.replace("Week 5: lapses", "Homework").encode()
    tutor.drop(**files, **{"week.toml": SOURCE.encode(), "grades.csv": roster})
    assert "Which takes these marks?" in tutor.shown and "--column" not in tutor.shown
    tutor.use("collect.column", value="Homework (72)").use("collect.settle", decision="3")
    assert table(tutor.press("Go on to release").download("Download upload.csv"))[2][-1] == "8.40"


def test_feedback_waits_for_the_deadline(collected):
    assert "waits for the last deadline" in collected.use("step", "release").shown
    assert "Download feedback" not in collected.shown
    names = ZipFile(collected.press("Release it now").download("Download feedback.zip")).namelist()
    assert sorted(name[:3] for name in names) == ["Ben", "Cy "]
    assert collected.shown.index("Upload grading worksheet") < collected.shown.index(
        "feedback files in a zip"
    )


def test_a_colleague_can_mark_in_excel(collected):
    workbook = collected.use("step", "release").download("marks.xlsx")
    fill_in(workbook, "Q2(d)", "Ana Díaz", {"Mark": 2})
    assert uploaded(collected.drop(workbook))["Ana"] == "50.00"


def test_a_download_that_was_unzipped_gives_the_same_marks(collected):
    marks = uploaded(collected)
    collected.press("All assignments", "Erase Week 5: lapses", "Yes, erase it")
    files = {f"Downloads/{name}": text.encode() for name, text in from_moodle().items()}
    files |= {"Downloads/.DS_Store": b"\0", "week.toml": SOURCE.encode(), "roster.csv": WORKSHEET.encode()}
    assert "not graded" not in collected.drop(**files).shown
    assert uploaded(collected) == marks


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("download.zip", b"PK\x03\x04 cut short", "nor a whole zip file"),
        ("old.gradebook", b"not one" * 100, "“old.gradebook”) is damaged"),
        ("empty.gradebook", b"", "is an empty gradebook"),
        ("notes.pdf", b"%PDF-1.7\n\x00\xff\xfe", "notes.pdf"),
        ("other.toml", b"[build-system]\n", "no setting called"),
        ("roster.csv", b"", "roster.csv"),
        (
            "last.json",
            hand_in("00123", source=SOURCE.replace("Week 5", "Week 4")).encode(),
            "another assignment",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_wrong_file_gets_a_message_and_changes_nothing(collected, name, contents, cause):
    revision = collected.panel.week.book.revision
    assert cause in collected.drop(**{name: contents}).shown
    assert (len(collected.panel.weeks()), collected.panel.week.book.revision) == (1, revision)


def test_hand_ins_need_their_assignment(tutor):
    download = zipped(Path("download.zip"), from_moodle())
    assert "Open the assignment that “download.zip” belongs to" in tutor.drop(download).shown
    assert "drop its .gradebook file here first" in tutor.drop(EXAMPLE, download).shown
    copy = tutor.use("step", "set").download("Download the students' copy")
    assert "is the students' copy" in tutor.drop(copy).shown
    assert "nothing to mark yet" in tutor.use("step", "mark").shown


def test_past_the_limits_nothing_is_taken_in(tutor):
    tutor.drop(**{"week.toml": WITHOUT_EXTENSION.encode()})
    ids, one = [f"s{number}" for number in range(desk_files.MOST_STUDENTS + 1)], hand_in("me")
    assert (
        "1,001 students, and the desk takes 1,000" in tutor.drop(**{"r.txt": "\n".join(ids).encode()}).shown
    )
    crowd = zipped(Path("crowd.zip"), {f"{id}.json": one.replace('"me"', f'"{id}"') for id in ids})
    assert "1,001 students, and the desk takes 1,000" in tutor.drop(crowd).shown
    many = zipped(Path("many.zip"), dict.fromkeys(map(str, range(desk_files.MOST_FILES + 1)), ""))
    assert "3,001 files" in tutor.drop(many).shown
    large = zipped(Path("large.zip"), dict.fromkeys(map(str, range(21)), bytes(10**7)))
    assert "210 MB" in tutor.drop(large).shown
    assert "No hand-ins yet. No roster yet." in tutor.shown


def test_a_stray_table_replaces_the_roster_only_when_the_tutor_says_so(collected):
    marks = uploaded(collected)
    assert "Is it the new roster?" in collected.drop(**{"notes.txt": b"Ring Ana"}).shown
    assert uploaded(collected.press("Keep the old one")) == marks
    assert "1 new hand-in" in collected.drop(**{"Dee.txt": hand_in("00126").encode()}).shown
    collected.drop(**{"class.csv": b"Student,Group\nBen Okoro,1a\nCy Tan,1b"}).press("Replace the roster")
    assert "The roster is class.csv: 2 students" in collected.shown
