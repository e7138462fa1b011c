import csv
import json
import random
import shutil
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

import openpyxl
import pytest

from prevlib.classroom import hand_in_file, load_assignment
from prevlib.cli import main
from prevlib.exercises import mistake_title
from prevlib.practice.sitting import begin
from tests.classroom.week import fill_in
from tests.driving import words

EXAMPLE = Path(__file__).with_name("samples") / "released" / "week-3.toml"


@pytest.fixture
def folder(tmp_path, home):
    (tmp_path / "class").mkdir()
    shutil.copy(EXAMPLE, tmp_path / "class")
    return tmp_path / "class"


def right(part):
    return part.key


def mistaken(part):
    return next(iter(part.mistakes.values()), "")


def hand_in(folder, student, answer=right, name=None, essay="", **edits):
    """Sit the example as a student does, then make any edits to the file."""
    paper = load_assignment(EXAMPLE).paper(student)
    sitting = begin(paper, "assignment", candidate=student)
    for index, item in enumerate(paper.items):
        essays = {part.id: essay for part in item.question.written_parts}
        sitting = sitting.answer(
            index, {part.id: answer(part) for part in item.question.marked_parts} | essays
        )
    suggested, contents = hand_in_file(sitting.hand_in())
    path = folder / (name or suggested)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(json.dumps(json.loads(contents) | edits).encode() if edits else contents)
    return path


def results_in(folder):
    return folder / "week-3-rare-outcomes-results"


def graded(folder):
    assert main(["grade", str(folder)]) == 0
    with (results_in(folder) / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["Student"]: row for row in csv.DictReader(file)}


def text_of(folder, name):
    return words((results_in(folder) / name).read_text(encoding="utf-8").partition("<main")[2])


def test_marks_feedback_summary_and_written_answers(folder):
    hand_in(folder, "Ana")
    hand_in(folder, "Ben", lambda part: part.key if part.options else "", essay="<b>Essay</b> by Ben")
    hand_in(folder, "Cy", mistaken, score=15, verdicts="correct")
    rows = graded(folder)
    assert [(row["Score"], row["Out of"], row["Percent"]) for row in (rows["Ana"], rows["Ben"])] == [
        ("15", "15", "100"),
        ("2", "15", "13.33"),
    ]
    assert (rows["Ben"]["Q1 (of 4)"], rows["Ben"]["Q5 (of 2)"], rows["Ben"]["transfer %"]) == (
        "0",
        "2",
        "100",
    )
    assert [(row["Q6 written (of 5)"], row["Total"]) for row in (rows["Ana"], rows["Ben"])] == [
        ("0", "15"),
        ("", ""),
    ]
    assert float(rows["Cy"]["Score"]) < 7

    first = load_assignment(EXAMPLE).paper("Cy").items[0].question
    verdict = first.mark({first.parts[0].id: mistaken(first.parts[0])})[first.parts[0].id]
    assert verdict.message in text_of(folder, rows["Cy"]["Feedback"])
    assert first.solution.steps[0].working in text_of(folder, rows["Cy"]["Feedback"])
    summary = text_of(folder, "summary.html")
    assert f"{mistake_title(verdict.mistake)} 1 33%".lower() in summary.lower()
    assert "3 students graded" in summary
    assert rows["Ana"]["Marked by"] == f"prevlib {version('prevlib')}"
    assert all(
        f"Marked by {rows['Ana']['Marked by']}" in page
        for page in (summary, text_of(folder, rows["Cy"]["Feedback"]))
    )
    assert "Transfer: 66.67%" in summary
    assert "<b>Essay</b> by Ben" in text_of(folder, "written-answers.html")


def test_a_download_from_a_course_site_is_graded_as_it_comes(folder, capsys):
    hand_in(folder, "Ana", name="Ana_123_assignsubmission_file_/homework (1).txt")
    path = hand_in(folder, "Ben", name="ben_9_8_week3")
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    for litter in (".DS_Store", "Thumbs.db", "__MACOSX/._ben"):
        (folder / litter).parent.mkdir(exist_ok=True)
        (folder / litter).write_bytes(b"\0")
    assert {name: row["Score"] for name, row in graded(folder).items()} == {"Ana": "15", "Ben": "15"}
    assert "not graded" not in capsys.readouterr().out


def test_each_unusable_file_is_listed_with_its_cause_and_the_rest_are_graded(folder, capsys):
    good = hand_in(folder, "Ana").read_bytes()

    def edited(**edits):
        return json.dumps(json.loads(good) | edits).encode()

    files = {
        "cut.json": (good[:200], "is damaged"),
        "deep.json": (good[:-1] + b',"x":' + b"[" * 100_000, "is damaged"),
        "empty.json": (b"", "is empty"),
        "huge.json": (good + b" " * 10**7, "too large"),
        "essay.docx": (b"PK\3\4", "not a prevlib hand-in"),
        "all.zip": (b"PK\3\4", "unzip"),
        "assignment.ipynb": (b"{}", "is a notebook"),
        "newer.json": (edited(version=2, responses=None), "newer prevlib"),
        "week-2.json": (edited(assignment="Week 2"), "another assignment, “Week 2”"),
        "renamed.json": (edited(student="Ben"), "not those that “Ben” was given"),
        "nameless.json": (edited(student=" "), "name or student id"),
        "same-number.json": (edited(responses=[]), "as it was given out"),
        "older.json": (edited(prevlib="0.0.1", responses=[]), "needs “prevlib 0.0.1”"),
        "undated.json": (edited(finished="0001-01-01T00:00:00+14:00"), "impossible date"),
    }
    (folder / "week-3-rare-outcomes_ana (1).json").write_bytes(good)
    for name, (contents, _) in files.items():
        (folder / name).write_bytes(contents)
    assert {name: row["Score"] for name, row in graded(folder).items()} == {"Ana": "15"}
    listed = dict(
        line.strip().split(": ", 1) for line in capsys.readouterr().out.splitlines() if ": " in line
    )
    for name, (_, cause) in files.items():
        assert cause in listed[name]
        assert listed[name] in text_of(folder, "summary.html")


def test_no_damage_stops_the_grading(folder):
    good = hand_in(folder, "Ana").read_bytes()
    chance = random.Random(5)
    for number in range(150):
        damaged = bytearray(good)
        for _ in range(chance.randint(1, 3)):
            damaged[chance.randrange(len(good))] = chance.randrange(256)
        (folder / f"{number}.json").write_bytes(damaged)
    assert "Ana" in graded(folder)


def test_of_two_hand_ins_that_nobody_vouches_for_the_tutor_picks_one(folder):
    times = {"started": "2030-01-01T09:00:00Z"}
    hand_in(folder, "ab 123", mistaken, "z.json", finished="2030-01-01T09:30:00Z", **times)
    hand_in(folder, "AB123", right, "a-second.json", finished="2030-01-01T11:00:00+01:00", **times)
    (row,) = graded(folder).values()
    assert (row["Student"], row["Score"], row["Minutes"], row["File"]) == (
        "AB123",
        "15",
        "60",
        "a-second.json",
    )
    assert (row["Total"], "Over the limit of 45 minutes" in row["Notes"]) == ("", True)
    fill_in(results_in(folder) / "marks.xlsx", "To settle", "AB123", {"Decision": 2})
    (row,) = graded(folder).values()
    assert (row["File"], row["Total"]) == ("z.json", row["Score"])


def test_handing_in_after_the_boxes_have_locked_is_not_over_the_limit(folder, monkeypatch):
    sitting = begin(load_assignment(EXAMPLE).paper("Ana"), "assignment", candidate="Ana")
    monkeypatch.setattr("prevlib.practice.sitting.now", lambda: sitting.start.time + timedelta(hours=3))
    name, contents = hand_in_file(sitting.hand_in())
    (folder / name).write_bytes(contents)
    (row,) = graded(folder).values()
    assert (row["Minutes"], row["Notes"]) == ("45", "")


def test_names_stay_text_in_excel_in_pages_and_in_file_names(folder):
    in_csv = {"José Ñ": "José Ñ", "=1+1": "'=1+1", "a;@b": "a;'@b", "00123": "'00123", "12E3": "'12E3"}
    in_csv |= {name: name for name in ["123", "../../x", "x", "CON", "<i>Li</i>", 'Lee, "Al"', "李明" * 50]}
    for number, name in enumerate(in_csv):
        hand_in(folder, name, name=f"{number}.json")
    rows = graded(folder)
    results = results_in(folder)
    assert set(rows) == set(in_csv.values())
    assert (results / "gradebook.csv").read_bytes().startswith(b"\xef\xbb\xbfStudent,")
    cells = openpyxl.load_workbook(results / "gradebook.xlsx").active["A"][1:]
    assert {(cell.value, cell.data_type) for cell in cells} == {(name, "s") for name in in_csv}
    assert len(list((results / "feedback").iterdir())) == len(in_csv)
    for name, written in in_csv.items():
        assert f"Feedback for {name}" in text_of(folder, rows[written]["Feedback"])
        assert name in text_of(folder, "summary.html")


def test_grading_again_keeps_an_edited_spreadsheet(folder, capsys):
    hand_in(folder, "Ana")
    graded(folder)
    (results_in(folder) / "gradebook.csv").write_text("my marks")
    hand_in(folder, "Ben")
    (folder / EXAMPLE.name).write_text(EXAMPLE.read_text().replace("points = 4", "points = 10"))
    assert [row["Score"] for row in graded(folder).values()] == ["21", "21"]
    assert (results_in(folder) / "edited" / "gradebook-1.csv").read_text() == "my marks"
    said = capsys.readouterr().out
    assert "not graded" not in said
    assert said.count("gradebook.csv had been changed, but only what you type in marks.xlsx counts") == 1


def test_the_assignment_is_found_or_asked_for(folder, tmp_path, capsys):
    def refusal(*arguments):
        assert main(["grade", *map(str, arguments)]) == 2
        return capsys.readouterr().err

    assert "no hand-in" in refusal(folder)
    assert "not a folder" in refusal(folder / "missing")
    hand_in(folder, "Ana")
    shutil.copy(EXAMPLE, folder / "other.toml")
    assert "other.toml and week-3.toml" in refusal(folder)
    for path in folder.glob("*.toml"):
        path.unlink()
    assert "no .toml file" in refusal(folder)
    assert (
        main(
            [
                "grade",
                str(folder),
                "--assignment",
                str(shutil.copy(EXAMPLE, tmp_path / "mine.txt")),
                "--output",
                str(tmp_path / "out"),
            ]
        )
        == 0
    )
    assert (results_in(tmp_path / "out") / "gradebook.csv").exists()
