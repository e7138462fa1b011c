"""From a platform's download and roster to the file that goes back, with written marks and a regrade."""

import os
import zipfile
from pathlib import Path

import openpyxl
import pytest

from prevlib import InputError
from prevlib.classroom import load_assignment, marking_a_class
from prevlib.classroom.marks import read_judgements
from prevlib.cli import main
from tests.classroom.week import A_DAY_LATE, EXAMPLE, ON_TIME, fill_in, grade, hand_in, table, zipped
from tests.driving import words

# Of 10 points, 3 are for question 1. Question 2 has three marked parts and two for writing, at 1.4 each.
WORKSHEET = """Identifier,Full name,ID number,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments
Participant 4110,Ana Díaz,00123,Submitted for grading,,50.00,"Friday, 15 January 2027, 4:10 PM",-,
Participant 4111,Ben Okoro,00124,Submitted for grading - 1 day 2 hours late,,50.00,"Saturday, 16 January 2027, 7:00 PM",-,
Participant 4112,Cy Tan,00125,Submitted for grading - 1 day 2 hours late,,50.00,"Saturday, 16 January 2027, 7:00 PM",-,
Participant 4113,Dee Roy,00126,No submission,12.00,50.00,-,-,
Participant 4114,Eli Fox,00127,Submitted for grading,,50.00,"Friday, 15 January 2027, 4:20 PM",-,
"""  # noqa: E501
GRADEBOOK = """Student,ID,SIS User ID,Section,Week 4 (71),Week 5: lapses (72),Current Score
    Points Possible,,,,10.00,20.00,(read only)
"Díaz, Ana",501,00123,A,9.00,,90
"Okoro, Ben",502,00124,A,8.00,,80
"Tan, Cy",503,00125,A,,,
"Roy, Dee",504,00126,A,7.00,,70
"Fox, Eli",505,00127,A,7.00,,70
"""


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("moodle.csv").write_text(WORKSHEET, "utf-8")
    Path("canvas.csv").write_text(GRADEBOOK, "utf-8")


def column(results, place, separator=","):
    return [row[place] for row in table(results / "upload.csv", separator)[1:]]


def moodle_download(**changes):
    ana = hand_in("00123", essay="Lapses are rare.")
    files = {
        "Ana Díaz_4110_assignsubmission_file/week.json": ana,
        "Ben Okoro_4111_assignsubmission_file_/week.json": hand_in("00124", blank="a"),
        "Cy Tan_4112_assignsubmission_file_week.json": hand_in("00125"),
        "Eli Fox_4114_assignsubmission_file/week.json": ana,
        "Zed_9999_assignsubmission_file/week.json": hand_in("00126"),
    }
    return zipped(Path("download.zip"), files | changes)


def test_a_week_on_moodle(capsys):
    download = moodle_download()
    results, rows = grade(download, "--roster", "moodle.csv")
    # Ben has an extension. Cy's clock says on time, but Moodle says two days begun.
    assert column(results, 4) == ["36.00", "29.00", "26.00", "", "36.00"]
    assert "Written answers to mark: 2" in (said := capsys.readouterr().out)
    assert "“Zed 9999” is not in “moodle.csv”" in said
    assert rows["Dee Roy"]["Notes"] == "Nothing was handed in."
    assert rows["Cy Tan"]["Notes"] == "Late by 1 day 2 hours, according to Moodle."
    assert rows["Ana Díaz"]["Notes"] == "The same work as Eli Fox."
    assert rows["Eli Fox"]["Notes"].startswith(
        "The same work as Ana Díaz. Typed “00123”, which is Ana Díaz's."
    )
    others = [[cell for place, cell in enumerate(row) if place != 4] for row in table("moodle.csv")]
    assert [row[:4] + row[5:] for row in table(results / "upload.csv")] == others
    assert sorted(zipfile.ZipFile(results / "feedback.zip").namelist())[:3] == [
        "Ana Díaz_4110_assignsubmission_file/feedback.html",
        "Ben Okoro_4111_assignsubmission_file_/feedback.html",
        "Cy Tan_4112_assignsubmission_file_feedback.html",
    ]

    fill_in(results / "marks.xlsx", "Q2(d)", "Ana Díaz", {"Mark": 1, "Comment": "Give <the> figure."})
    fill_in(results / "marks.xlsx", "Overrides", "Eli Fox", {"Mark": 0}, "Q1")
    fill_in(results / "marks.xlsx", "Overrides", "Cy Tan", {"Mark": "0,5"}, "Late penalty")
    for _ in range(2):
        results, rows = grade(download, "--roster", "moodle.csv")
        assert column(results, 4) == ["43.00", "29.00", "33.50", "", "21.00"]
    assert column(results, 8)[0] == "Q2: Give &lt;the&gt; figure."
    feedback = words((results / rows["Ana Díaz"]["Feedback"]).read_text("utf-8"))
    assert "8.6 of 10 marks (86%)" in feedback
    assert "1.4 of 2.8 marks. Your tutor: Give <the> figure." in feedback
    assert {path.name for path in Path().iterdir()} == {
        *("download.zip", "moodle.csv", "canvas.csv", "results-1", "results-2", "results-3")
    }


def test_a_week_on_canvas():
    files = {
        "díazana_501_9001_week.json": hand_in("00123", A_DAY_LATE),
        "okoroben_LATE_502_9002_week.json": hand_in("00124", A_DAY_LATE),
        "tancy_LATE_503_9003_week.json": hand_in("00125", ON_TIME),
        "LATE_anon_505_9004_week.json": hand_in("0o127", "2027-01-18T09:00:00Z"),
    }
    results, rows = grade(
        zipped(Path("submissions.zip"), files, zipfile.ZIP_STORED), "--roster", "canvas.csv"
    )
    assert column(results, 5) == ["20.00", "14.40", "14.40", "12.40", "", "8.40"]
    assert [row[:5] + row[6:] for row in table(results / "upload.csv")] == [
        row[:5] + row[6:] for row in table("canvas.csv")
    ]
    assert "Typed “0o127”" in rows["Fox, Eli"]["Notes"]
    assert not (results / "feedback.zip").exists()


def test_canvas_s_column_is_asked_for_when_the_title_does_not_settle_it(capsys):
    download = zipped(Path("submissions.zip"), {"díazana_501_9001_week.json": hand_in("00123")})
    Path("canvas.csv").write_text(GRADEBOOK.replace("Week 5: lapses", "Homework"), "utf-8")
    assert main(["grade", "submissions.zip", "--assignment", str(EXAMPLE), "--roster", "canvas.csv"]) == 2
    assert "The choices are: “Week 4 (71)”; “Homework (72)”" in capsys.readouterr().err
    assert column(grade(download, "--roster", "canvas.csv", "--column", "homework")[0], 5)[1] == "14.40"


def test_a_grade_given_in_canvas_is_kept_where_nothing_came():
    Path("canvas.csv").write_text(GRADEBOOK.replace("00126,A,7.00,", "00126,A,7.00,EX"), "utf-8")
    download = zipped(Path("submissions.zip"), {"díazana_501_9001_week.json": hand_in("00123")})
    assert column(grade(download, "--roster", "canvas.csv")[0], 5) == ["20.00", "14.40", "", "", "EX", ""]


@pytest.mark.parametrize(
    ("roster", "heading", "marks"),
    [
        ("moodle.csv", "Grade", ["36.00", "", "", "", ""]),
        ("canvas.csv", "Week 5: lapses (72)", ["20.00", "14.40", "", "", "", ""]),
    ],
)
def test_a_platform_s_roster_is_still_known_after_a_tutor_has_worked_on_it(roster, heading, marks):
    book = openpyxl.Workbook()
    book.active.append(["Notes for week 5"])
    sheet = book.create_sheet()
    for row in table(roster):
        sheet.append(["Seen", *row])
    sheet.append(["", "Total", "", "", "", 31])
    sheet.append(["", "Checked on 17"])
    sheet["XFD1048576"] = "stray"
    book.save("roster.xlsx")
    results, _ = grade(zipped(Path("in.zip"), {"a.json": hand_in("00123")}), "--roster", "roster.xlsx")
    headings, *rows = table(results / "upload.csv")
    assert headings == ["Seen", *table(roster)[0]]
    assert [row[headings.index(heading)] for row in rows] == marks


def test_marks_are_read_from_a_rearranged_workbook_or_refused_but_never_lost():
    path = grade(moodle_download(), "--roster", "moodle.csv")[0] / "marks.xlsx"
    fill_in(path, "Q2(d)", "Ana Díaz", {"Mark": 1})
    book = openpyxl.load_workbook(path)
    sheet = book["Q2(d)"]
    sheet["F1"] = "MARK "
    sheet.insert_rows(1, 2)
    sheet["A1"], sheet["XFD1048576"] = "Week 5", "stray"
    book.create_sheet("Mine", 0).append(["Student", "Mark"])
    book.save(path)
    assert [each.share for each in read_judgements([path]).values()] == [0.5]
    for cell, entry, cause in [
        ("F9000", 1, "row 9000: it has a mark, but is not one of the rows"),
        ("F4", "2/2", "row 4: Mark is “2/2”: write one number from 0 to 2"),
        ("G3", "Remarks", "“Q2.d.”: the column Mark, Comment or the hidden last one"),
    ]:
        sheet[cell] = entry
        book.save(path)
        with pytest.raises(InputError, match=cause):
            read_judgements([path])


def test_a_translated_worksheet_with_decimal_commas():
    Path("de.csv").write_text(
        "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert\n"
        "Teilnehmer/in 4110;Ana Díaz;Zur Bewertung abgegeben;;100,00;Ja;-\n"
        "Teilnehmer/in 4113;Dee Roy;Keine Abgabe;;100,00;Ja;-\nSumme;2\n",
        "utf-8",
    )
    assert column(grade(moodle_download(), "--roster", "de.csv")[0], 3, ";") == ["72,00", ""]


@pytest.mark.parametrize(
    ("roster", "marks"),
    [
        ("00123\n\n00125\n00126\n", ["Student,Mark", "00123,7.20", "", "00125,6.20", "00126,"]),
        (
            "Class 5\n\nName\tStudent ID\nAna\t123\nCy\t125\n",
            ["Class 5", "", "Name\tStudent ID\tMark", "Ana\t123\t7.20", "Cy\t125\t6.20"],
        ),
        (
            "First name,Surname,Email,Mark\nAna,Díaz,00123@x.invalid,\n",
            ["First name,Surname,Email,Mark", "Ana,Díaz,00123@x.invalid,7.20"],
        ),
    ],
)
def test_a_plain_roster_goes_by_the_id_typed_and_the_student_s_clock(roster, marks):
    Path("class.txt").write_text(roster, "utf-16")
    files = {"a.json": hand_in("00123"), "c.json": hand_in("00125", A_DAY_LATE), "z.json": hand_in("Zed")}
    results, _ = grade(zipped(Path("in.zip"), files), "--roster", "class.txt")
    assert (results / "upload.csv").read_text("utf-8-sig").splitlines() == marks
    assert "z.json It cannot be matched" in words((results / "summary.html").read_text("utf-8"))


@pytest.mark.parametrize("roster", [None, "Name\nAna Díaz\nEli Fox\n", "00123\n00127\n"])
def test_a_mistyped_id_never_touches_another_s_mark(roster):
    files = {
        "Ana Díaz_1_assignsubmission_file/a.json": hand_in("00123"),
        "Eli Fox_2_assignsubmission_file/a.json": hand_in("00123", "2027-01-15T16:30:00Z", blank="abc"),
        "Cy Tan_3_assignsubmission_file/a.json": hand_in("00127"),
    }
    Path("class.txt").write_text(roster or "", "utf-8")
    _, rows = grade(zipped(Path("in.zip"), files), *(["--roster", "class.txt"] if roster else []))
    totals = {name.partition(" (")[0]: row["Total"] for name, row in rows.items()}
    if roster == "00123\n00127\n":
        assert totals == {"'00123": "", "'00127": "7.2"}
    else:
        assert (totals["Ana Díaz"], totals["Eli Fox"]) == ("7.2", "3")


def test_a_mark_for_an_answer_that_has_since_changed_is_set_aside_and_a_bad_mark_is_named(capsys):
    results, _ = grade(moodle_download(), "--roster", "moodle.csv")
    fill_in(results / "marks.xlsx", "Q2(d)", "Ana Díaz", {"Mark": 2})
    changed = {"Ana Díaz_4110_assignsubmission_file/week.json": hand_in("00123", essay="Another go.")}
    results, rows = grade(moodle_download(**changed), "--roster", "moodle.csv")
    assert rows["Ana Díaz"]["Total"] == "7.2"
    assert "Q2(d) has changed since you gave it 2" in rows["Ana Díaz"]["Notes"]
    fill_in(results / "marks.xlsx", "Q2(d)", "Ana Díaz", {"Mark": 3})
    assert main(["grade", "download.zip", "--assignment", str(EXAMPLE)]) == 2
    assert "sheet “Q2(d)”, row 2: Mark is “3”: write one number from 0 to 2" in capsys.readouterr().err


def test_marks_entered_in_two_runs_both_count_and_follow_a_change_of_points():
    download = moodle_download()
    (first, _), (second, _) = (grade(download, "--roster", "moodle.csv") for _ in range(2))
    fill_in(second / "marks.xlsx", "Q2(d)", "Eli Fox", {"Mark": 2})
    fill_in(first / "marks.xlsx", "Q2(d)", "Ana Díaz", {"Mark": 1})
    Path("more.toml").write_text(EXAMPLE.read_text("utf-8").replace("points = 7", "points = 10"), "utf-8")
    _, rows = grade(download, "--roster", "moodle.csv", file="more.toml")
    assert [rows[name]["Q2 written (of 4)"] for name in ("Ana Díaz", "Eli Fox")] == ["2", "4"]


@pytest.mark.parametrize("students", [[], ["--student", "00123"]])
def test_answers_on_paper_are_typed_into_the_grid_and_marked_the_same_way(students):
    assert main(["sheet", str(EXAMPLE), *students]) == 0
    _, own = (item.task for item in load_assignment(EXAMPLE).paper("00123" if students else "specimen").items)
    count, _, choice, _ = own.parts
    book = openpyxl.load_workbook("sheets-1/answers.xlsx")
    book.active["A2"] = "00123"
    book.save("sheets-1/answers.xlsx")
    letter = "AB"[choice.options.index(choice.key)]
    fill_in("sheets-1/answers.xlsx", "Answers", "00123", {"2a": count.key, "2c": letter})
    book = openpyxl.load_workbook("sheets-1/answers.xlsx")
    book.create_sheet("Notes", 0)["Z1048576"] = "stray"
    book.save("sheets-1/answers.xlsx")
    results, rows = grade(Path(), "--answers", "sheets-1/answers.xlsx", "--roster", "moodle.csv")
    assert (rows["Ana Díaz"]["Total"], rows["Ana Díaz"]["Notes"]) == ("2.8", "")
    fill_in(results / "marks.xlsx", "Q2(d)", "Ana Díaz", {"Mark": 2})
    assert (
        column(grade(Path(), "--answers", "sheets-1/answers.xlsx", "--roster", "moodle.csv")[0], 4)[0]
        == "28.00"
    )


def test_every_file_is_graded_or_listed(tmp_path, capsys):
    folder, elsewhere = tmp_path / "class", tmp_path / "elsewhere"
    for place, typed in ((folder / "results-2026", "a"), (folder / ".hidden", "b"), (elsewhere, "c")):
        place.mkdir(parents=True)
        (place / ".week.json").write_text(hand_in(typed))
    zipped(folder / "stored.zip", {"week.json": hand_in("d")}, zipfile.ZIP_STORED)
    if os.name != "nt":
        for name, target in (("link", elsewhere), ("loop", folder), ("broken", tmp_path / "gone")):
            (folder / name).symlink_to(target)
    results, rows = grade(folder)
    assert (results.name, list(rows)) == ("results-1", ["a", "b"] + ["c"] * (os.name != "nt"))
    assert "stored.zip: It is a zip archive" in capsys.readouterr().out


def test_a_zip_is_read_in_place_whatever_its_names_and_sizes(capsys):
    files = {"../../out.json": hand_in("a"), "/abs.json": hand_in("b"), "big.json": b" " * 30_000_000}
    _, rows = grade(zipped(Path("in.zip"), files))
    assert list(rows) == ["a", "b"]
    assert "big.json: It is too large" in capsys.readouterr().out
    Path("in.zip").write_bytes(Path("in.zip").read_bytes()[:-30])
    assert main(["grade", "in.zip", "--assignment", str(EXAMPLE)]) == 2
    assert "nor a whole zip file" in capsys.readouterr().err


def test_the_summary_has_each_part_s_difficulty_and_discrimination_with_any_number_of_processes(monkeypatch):
    blanks = ["", "", "", "b", "abc", "abc"]
    download = zipped(
        Path("in.zip"), {f"{at}.json": hand_in(f"s{at}", blank=blank) for at, blank in enumerate(blanks)}
    )
    first, _ = grade(download)
    monkeypatch.setattr(marking_a_class, "STUDENTS_A_PROCESS", 2)
    second, _ = grade(download)
    summary = (first / "summary.html").read_text("utf-8")
    assert summary == (second / "summary.html").read_text("utf-8")
    # Part b against the rest is (1, 1, 1, 0, 0, 0) against (1, 1, 1, 1, 0, 0): a correlation of 1/√2.
    assert "(b) What is spent on them? 6 50% 0.71" in words(summary)
    assert "1. Why does accuracy mislead?" in words(summary)
