"""From a platform's download and roster to the files that go back."""

import os
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from prevlib.classroom.gradebook import machine_marking
from prevlib.cli import workers
from tests.classroom.week import (
    A_DAY_LATE,
    GRADEBOOK,
    WITHOUT_EXTENSION,
    WORKSHEET,
    fill_in,
    from_moodle,
    hand_in,
    table,
    zipped,
)
from tests.driving import words


def uploaded(week, name, mark, separator=","):
    return {row[name]: row[mark] for row in week.upload(separator)[1:]}


def page(week, name):
    return words((week.results / name).read_text("utf-8").partition("<main")[2])


def test_a_week_on_moodle(collected, clock):
    week = collected
    # Ben has an extension. Cy's clock says on time, but Moodle says two days begun.
    assert uploaded(week, 1, 4) == {"Ben Okoro": "29.00", "Cy Tan": "26.00"}
    assert "Totals withheld: 2" in week.said
    assert "To settle:\n  Q2(d): 2 written answers to mark.\n\n" in week.said
    notes = {name: row["Notes"] for name, row in week.rows.items()}
    assert notes["Dee Roy"] == "Nothing was handed in."
    assert notes["Cy Tan"] == "Late by 1 day 2 hours, according to Moodle."
    assert notes["Eli Fox"].endswith(
        "The same work as Ana Díaz. Typed “00123”, which is Ana Díaz's. Marked on that paper."
    )

    fill_in(week.workbook, "Q2(d)", "Ana Díaz", {"Mark": 1, "Comment": "Give <the> figure."})
    fill_in(week.workbook, "Overrides", "Ben Okoro", {"Mark": 0}, "Q1")
    fill_in(week.workbook, "Overrides", "Cy Tan", {"Mark": "0,5"}, "Marks to take off for lateness")
    assert "Ben Okoro: the total was 5.8, and is now 2.8." in week.grade().said
    assert "moved" not in week.grade().said
    assert uploaded(week, 1, 4) == {"Ana Díaz": "43.00", "Ben Okoro": "14.00", "Cy Tan": "33.50"}
    ana = table("roster.csv")[1]
    assert week.upload()[1] == [
        *ana[:3],
        "Submitted for grading - -",
        "43.00",
        *ana[5:8],
        "Q2: Give &lt;the&gt; figure.",
    ]
    assert "1.4 of 2.8 marks. Your tutor: Give <the> figure." in page(week, week.rows["Ana Díaz"]["Feedback"])
    assert zipfile.ZipFile(week.results / "feedback.zip").namelist() == [
        "Ana Díaz_4110_assignsubmission_file/feedback.html",
        "Ben Okoro_4111_assignsubmission_file_/feedback.html",
        "Cy Tan_4112_assignsubmission_file_feedback.html",
    ]
    assert re.search(r"upload\.csv\. Tick “Allow updating.*\n.*After that.*feedback\.zip", week.said)


def test_feedback_waits_for_the_last_deadline_unless_it_is_released(week, clock):
    def pages():
        return sorted(path.name for path in week.results.glob("feedback*/*"))

    clock.time = clock.time.replace(2027, 1, 17)
    assert (
        "waits for the last deadline: 18 January 2027, 23:59" in week.collect(from_moodle(), WORKSHEET).said
    )
    assert not [*week.results.glob("feedback*")]
    clock.advance(days=2)
    assert (week.grade(), pages())[1] == ["for-ben-okoro.html", "for-cy-tan.html"]
    granted = "No submission - Extension granted until: Friday, 22 January 2027, 5:00 PM"
    week.collect(from_moodle(), WORKSHEET.replace("No submission -  - ", f'"{granted}"'))
    assert "22 January 2027" in week.said
    assert not pages() and not (week.results / "feedback.zip").exists()
    week.grade("--release-feedback").grade()
    assert len(pages()) == 2


def test_feedback_says_what_the_writing_earned_in_marks_that_add_up(week, clock):
    ask = '[[questions.ask]]\nlabel = "{}"\nrubric = ["a", "b", "c", "d", "e"]\n'
    source = 'title = "T"\n[[questions]]\npoints = 5\ntext = "{y}"\ngiven.y = 3\n'
    source += '[[questions.ask]]\nlabel = "y?"\nanswer = "y"\n' * 3 + ask.format("Why?")
    week.set(source).collect({"a.json": hand_in("Ana", source=source)})
    assert "1.88 of 5 marks (38%)" in (feedback := page(week, "feedback/for-ana.html"))
    assert "1.88 of 1.88 marks; 0 of 3.12 marks for writing" in feedback


def test_a_week_on_canvas(week):
    files = {
        "díazana_501_9001_week.json": hand_in("00123", A_DAY_LATE),
        "okoroben_LATE_502_9002_week.json": hand_in("00124", A_DAY_LATE),
        "tancy_LATE_503_9003_week.json": hand_in("00125"),
        "LATE_anon_505_9004_week.json": hand_in("0o127", "2027-01-18T09:00:00Z"),
    }
    week.collect(files, GRADEBOOK.replace(",503,", ",503.0,"))
    assert "Fox, Eli: Canvas says that it is late, but not how late" in week.said
    assert "Díaz, Ana: On time according to Canvas, though finished after" in week.said
    assert "Student, Test" not in week.rows
    assert (week.decide("Fox, Eli", "3 days").results / "upload.csv").read_bytes().decode().splitlines() == [
        "Student,ID,SIS User ID,Section,Week 5: lapses (72)",
        "Points Possible,,,,20.00",
        '"Díaz, Ana",501,00123,A,14.40',
        '"Okoro, Ben",502,00124,A,14.40',
        '"Tan, Cy",503,00125,A,12.40',
        '"Fox, Eli",505,00127,A,8.40',
    ]


def test_canvas_may_part_the_names_and_its_column_is_asked_for_once(week):
    roster = re.sub(r'"(\w+), (\w+)"', r"\1,\2", GRADEBOOK).replace("Student,ID", "LastName,FirstName,ID")
    roster = roster.replace("Possible,", "Possible,,").replace("Week 5: lapses", "Homework")
    week.collect({"díazana_501_9001_week.json": hand_in("00123")}, roster, status=2)
    assert "The choices are: “Week 4 (71)”; “Homework (72)”" in week.said
    week.grade("download.zip", "--roster", "roster.csv", "--column", "homework").grade()
    assert week.upload()[::2] == [
        ["LastName", "FirstName", "ID", "SIS User ID", "Section", "Homework (72)"],
        ["Díaz", "Ana", "501", "00123", "A", "14.40"],
    ]


def test_a_group_s_work_on_canvas_waits_until_its_members_are_named(week):
    file = "teamblue_501_9001_week.json"
    assert week.collect({file: hand_in("00123")}, GRADEBOOK).totals == {}
    assert "“Zed” is not in" in week.decide(file, "00123; Zed").said
    assert week.decide(file, "00123; Cy Tan; 505").totals == {"Díaz": 7.2, "Tan": 7.2, "Fox": 7.2}


@pytest.mark.parametrize(("heading", "grade"), [("Group", "Grade"), ("Ryhmä", "Arvosana")])
def test_a_group_s_work_on_moodle_is_its_members_and_not_a_student_s_of_that_number(
    week, clock, heading, grade
):
    lines = WORKSHEET.replace("1 day 2 hours late - ", "").replace(",Grade,", f",{grade},").splitlines()
    groups = [heading, "Red", "Blue", "Blue", "Default group", "Red"]
    roster = "\n".join(
        re.sub("^((?:[^,]*,){4})", rf"\g<1>{group},", line) for line, group in zip(lines, groups, strict=True)
    )
    files = {"Blue_4110_assignsubmission_file_a.json": hand_in("00125", essay="Rare.")}
    week.collect(files, roster).mark("Ben Okoro; Cy Tan", 2).grade()
    assert week.totals == {"Ben": 10, "Cy": 10}
    assert "Ana Díaz: Moodle says that they submitted, but no file" in week.said
    assert (
        zipfile.ZipFile(week.results / "feedback.zip").namelist()[1]
        == "Cy Tan_4112_assignsubmission_file_feedback.html"
    )


@pytest.mark.parametrize(
    "state", ["Draft (not submitted)", "Brouillon (non remis)", "Reopened", "No submission", "Avattu"]
)
def test_work_that_was_not_submitted_waits_for_a_ruling(week, state):
    roster = WORKSHEET.replace("00125,Submitted for grading - 1 day 2 hours late", f"00125,{state}")
    assert "Cy" not in week.collect(from_moodle(), roster).totals
    assert "Cy" not in week.decide("Cy Tan", "No").totals
    assert "Cy Tan" not in week.said
    assert week.decide("Cy Tan", "yes").totals["Cy"] == 7.2


@pytest.mark.parametrize(
    ("headings", "participant", "submitted", "late"),
    [
        (
            "ID;Vollständiger Name;ID-Nummer;Status;Bewertung;Bestwertung;Abgabe;Bewertet",
            "Teilnehmer/in",
            "Zur Bewertung abgegeben",
            "1 Tag 2 Stunden zu spät",
        ),
        (
            "Identifiant;Nom complet;Numéro;Statut;Note;Note maximale;Remis;Noté",
            "Participant",
            "Remis pour évaluation",
            "En retard de 1 jour 2 heures",
        ),
        (
            "Identificador;Nom complet;Número ID;Estat;Qualificació;Màxima;Tramesa;Nota",
            "Participant",
            "S'ha tramès per qualificar",
            "1 dia 2 hores tard",
        ),
        (
            "Tunniste;Koko nimi;Numero;Tila;Arvosana;Maksimi;Palautus;Arvioitu",
            "Osallistuja ",
            "Lähetetty arvioitavaksi",
            "1 päivä 2 tuntia myöhässä",
        ),
    ],
)
def test_a_translated_worksheet(week, headings, participant, submitted, late):
    rows = [(4110, "Ana Díaz", 123, ""), (4111, "Ben Okoro", 124, ""), (4112, "Cy Tan", 125, f" - {late}")]
    lines = [
        f"{participant}{at};{name};{id};{submitted}{remark} - ;;100,00;16. 1. 2027, 19:00;-"
        for at, name, id, remark in rows
    ]
    week.collect(from_moodle(), "\n".join([headings, *lines, "Summe;2"]))
    if "päivä" in late:
        assert "Cy" not in week.totals
        week.decide("Cy Tan", 2)
    assert uploaded(week, 0, 4, ";") == {f"{participant}4111": "58,00", f"{participant}4112": "52,00"}


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("Full name,Status,Grade\nAna Díaz,Submitted for grading,\n", "from Moodle"),
        (
            "First name,Last name,ID number,Last downloaded from this course\nAna,Díaz,00123,17\n",
            "from Moodle",
        ),
        (GRADEBOOK.replace("Section", "Class"), "from Canvas"),
        (WORKSHEET.replace("50.00", ""), "no maximum grade"),
    ],
)
def test_a_platform_s_file_is_never_a_plain_roster(week, roster, cause):
    assert cause in week.collect(from_moodle(), roster, status=2).said


@pytest.mark.parametrize(
    ("roster", "mark"), [(WORKSHEET, "36.00"), (GRADEBOOK, "14.40")], ids=["Moodle", "Canvas"]
)
def test_a_platform_s_roster_is_still_known_after_a_tutor_has_worked_on_it(week, roster, mark):
    Path("roster.csv").write_text(roster, "utf-8")
    book = openpyxl.Workbook()
    book.active.append(["Notes for week 5"])
    sheet = book.create_sheet()
    for row in [
        [],
        ["Week 5"],
        *(["Seen", *row] for row in table("roster.csv")),
        ["", "Total", "", "", "", 31],
    ]:
        sheet.append(row)
    sheet["XFD1048576"] = "stray"
    book.save("roster.xlsx")
    headings, *_, ana = week.grade(
        zipped("in.zip", {"a.json": hand_in("00123")}), "--roster", "roster.xlsx"
    ).upload()
    assert ana[headings.index("Grade" if "Grade" in headings else "Week 5: lapses (72)")] == mark
    assert headings[0] == ("Seen" if "Grade" in headings else "Student")


@pytest.mark.parametrize(
    ("roster", "marks"),
    [
        ("00123\n\n00125\n00126\n", ["Student,Mark", "00123,7.20", "", "00125,6.20", "00126,"]),
        (
            "Class 5\n\nName\tStudent ID\n=7+7\t123\nCy\t125.0\n",
            ["Class 5\t\t", "\t\t", "Name\tStudent ID\tMark", "'=7+7\t123\t7.20", "Cy\t125.0\t6.20"],
        ),
        (
            "First name,Surname,Email,Mark\nAna,Díaz,00123@x.invalid,\n",
            ["First name,Surname,Email,Mark", "Ana,Díaz,00123@x.invalid,7.20"],
        ),
    ],
)
def test_a_plain_roster_goes_by_the_id_typed_and_the_student_s_clock(week, roster, marks):
    files = {"a.json": hand_in("00123"), "c.json": hand_in("00125", A_DAY_LATE), "z.json": hand_in("Zed")}
    week.set(WITHOUT_EXTENSION).collect(files, roster)
    assert (week.results / "upload.csv").read_text("utf-8-sig").splitlines() == marks
    assert "z.json It cannot be matched" in page(week, "summary.html")
    assert "z.json" not in week.decide("z.json", "Ignore").said


@pytest.mark.parametrize("roster", [None, "Name\nAna Díaz\nEli Fox\n", "00123\n00127\n"])
def test_a_mistyped_id_never_touches_another_s_mark(week, roster):
    files = {
        "Ana Díaz_1_assignsubmission_file/a.json": hand_in("00123"),
        "Eli Fox_2_assignsubmission_file/a.json": hand_in("00123", "2027-01-15T16:30:00Z", blank="abc"),
        "Cy Tan_3_assignsubmission_file/a.json": hand_in("00127"),
    }
    totals = week.set(WITHOUT_EXTENSION).collect(files, roster).totals
    assert (
        totals == {"00127": 7.2} if roster == "00123\n00127\n" else (totals["Ana"], totals["Eli"]) == (7.2, 3)
    )


def test_a_resubmission_replaces_the_work_and_sets_its_mark_aside(collected):
    again = hand_in("00123", "2027-01-15T16:05:00Z", essay="Another go.")
    collected.mark("Ana Díaz", 2).grade().collect({"Ana Díaz_4110_assignsubmission_file/week.json": again})
    assert collected.totals == {"Ben": 5.8, "Cy": 5.2}
    assert "Q2(d) has changed since you marked it" in collected.rows["Ana Díaz"]["Notes"]


def test_a_failure_in_one_answer_stops_nobody_else(week, monkeypatch):
    mark = machine_marking.Item.mark
    monkeypatch.setattr(
        machine_marking.Item,
        "mark",
        lambda item, given: 1 / 0 if "boom" in given.values() else mark(item, given),
    )
    week.collect({"a.json": hand_in("Ana", b="boom"), "b.json": hand_in("Ben")})
    assert week.totals == {"Ben": 7.2}
    assert "Ana: Q2 could not be marked" in week.said
    fill_in(week.workbook, "Overrides", "Ana", {"Mark": 2}, "Q2")
    assert week.grade().totals["Ana"] == 5


def test_every_file_is_graded_or_listed(week, tmp_path):
    folder, elsewhere = Path.cwd(), tmp_path / "elsewhere"
    for place, typed in ((folder / "results-2026", "a"), (folder / ".hidden", "b"), (elsewhere, "c")):
        place.mkdir(parents=True)
        (place / ".week.json").write_text(hand_in(typed))
    zipped(folder / "stored.zip", {"week.json": hand_in("d")}, zipfile.ZIP_STORED)
    if os.name != "nt":
        for name, target in (("link", elsewhere), ("loop", folder), ("broken", tmp_path / "gone")):
            (folder / name).symlink_to(target)
    assert list(week.grade(".").grade(".").rows) == ["a", "b"] + ["c"] * (os.name != "nt")
    assert "stored.zip: It is a zip archive" in week.said
    assert not re.search(r"(xlsx|toml|gradebook|html): ", week.said)


def test_a_zip_is_read_in_place_whatever_its_names_and_sizes(week):
    files = {"../../out.json": hand_in("a"), "/abs.json": hand_in("b"), "big.json": b" " * 30_000_000}
    assert list(week.collect(files).rows) == ["a", "b"]
    assert "big.json: It is too large" in week.said
    Path("download.zip").write_bytes(Path("download.zip").read_bytes()[:-30])
    assert "nor a whole zip file" in week.refusal("download.zip")


def test_the_summary_has_each_part_s_difficulty_and_discrimination_from_several_processes(week, monkeypatch):
    monkeypatch.setattr(workers, "HAND_INS_A_PROCESS", 2)
    blanks = ["", "", "", "b", "abc", "abc"]
    week.collect({f"{at}.json": hand_in(f"s{at}", blank=blank) for at, blank in enumerate(blanks)})
    # Part b against the rest is (1, 1, 1, 0, 0, 0) against (1, 1, 1, 1, 0, 0): a correlation of 1/√2.
    assert "(b) What is spent on them? 6 50% 0.71" in page(week, "summary.html")
    assert "1. Why does accuracy mislead?" in page(week, "summary.html")
