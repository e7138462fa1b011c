import re
import shutil
from html import escape
from pathlib import Path

import pytest

from prevlib.classroom import load_for_sitting, read_assignment
from prevlib.classroom.platforms.roster_reading import read_roster
from prevlib.cli import main
from prevlib.exercises import CATALOGUE, OBJECTIVES, case_studies, kinds, writing_tasks
from prevlib.practice.printing import key_page, sheet_page
from prevlib.tables.files import File
from tests.browser import browser_page, needs_chromium
from tests.driving import words

EXAMPLES, EXAMPLE = Path(__file__).parents[2] / "examples", Path("week-3.toml")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file in EXAMPLES.glob("*.toml"):
        shutil.copy(file, tmp_path)


def printed(*arguments):
    assert main(["sheet", *map(str, arguments)]) == 0
    folder = max(Path().glob("sheets-*"))
    return [words((folder / name).read_text(encoding="utf-8")) for name in ("sheet.html", "key.html")]


def issued():
    assert Path("week-3-for-students.toml").exists() or main(["issue", str(EXAMPLE)]) == 0
    return load_for_sitting(Path("week-3-for-students.toml"))


def test_all_that_is_listed_can_be_set_and_prints_with_its_answers_on_the_key_alone(capsys):
    assert main(["sheet", "--list"]) == 0
    version, *entries = filter(None, capsys.readouterr().out.splitlines())
    assert len(entries) == len(OBJECTIVES) + len(kinds()) + len(writing_tasks()) + len(case_studies())
    source = "\n[[questions]]\n".join([f'{version}\ntitle = "All"', *entries])
    papers = {"Ana": read_assignment(source.encode(), "all.toml").paper("Ana")}
    sheet, key = words(sheet_page(papers)), words(key_page(papers))
    for task in (item.question for item in papers["Ana"].items):
        assert task.id == CATALOGUE.current(task.id)
        assert words(task.text) in sheet
        for part in task.parts:
            letter = f"{'ABCDEFGHIJ'[part.options.index(part.key)]}." if part.options else ""
            assert words(escape(f"{part.label} {letter} {part.key}")) in key
        assert all(words(option) in sheet for part in task.parts for option in part.options)
        for working in (task.solution.remark, *(part.model_answer for part in task.written_parts)):
            assert words(working) in key
            assert words(working) not in sheet


def test_students_get_the_numbers_that_the_notebook_gives_them():
    Path("class.txt").write_text('00123\n\n"Lee, Zoë"\n', encoding="utf-8-sig", newline="\r\n")
    sheet, key = printed(EXAMPLE, "--students", "class.txt", "--student", "<i>Al</i>")
    for student in ("00123", "Lee, Zoë", "<i>Al</i>"):
        first = issued().paper(student).items[0].question
        assert f"{student} 20 marks, 45 minutes Question 1 4 marks {first.title} {first.text}" in sheet
        assert f"{student} · 4 marks {first.title} {first.text}" in key


def test_a_paper_from_a_roster_bears_the_name_and_is_drawn_from_the_id():
    Path("class.csv").write_text("Student ID,Name\n00123,Zoë Lee\n", encoding="utf-8")
    first = issued().paper("00123").items[0].question
    for page in printed(EXAMPLE, "--students", "class.csv"):
        assert "Zoë Lee (00123)" in page
        assert first.text in page


def test_without_students_there_is_a_line_for_a_name():
    assert "Name 20 marks, 45 minutes" in printed(EXAMPLE)[0]


def test_a_mock_paper_follows_from_its_number():
    first, again, second = printed("--mock"), printed("--mock", 1), printed("--mock", 2)
    assert first == again
    assert first[0].partition("Question 1")[2] != second[0].partition("Question 1")[2]
    assert "Short paper" in printed("--mock", "--plan", 1)[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "FILE --mock --list"),
        (["missing.toml"], "missing.toml"),
        (["--mock", "--plan", "9"], "no plan 9"),
        ([str(EXAMPLE), "--plan", "1"], "--plan goes with --mock"),
        ([str(EXAMPLE), "--students", "empty.txt"], "is empty"),
    ],
)
def test_bad_input_is_named(arguments, cause, capsys):
    Path("empty.txt").write_text("\n")
    assert main(["sheet", *arguments]) == 2
    assert cause in capsys.readouterr().err


def class_list(path):
    return [student.id for student in read_roster(File.at(path)).students]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("names", [["Ö1", "Ü2"], ["É"], ["José", "Zoë O’Neil"], ["00123"]], ids=ascii)
def test_a_short_class_list_keeps_its_accents(tmp_path, names, encoding):
    (tmp_path / "class.txt").write_text("\n".join([*names, ""]), encoding)
    assert class_list(tmp_path / "class.txt") == names


def test_a_class_list_from_excel_has_the_names_that_students_would_type(tmp_path):
    (tmp_path / "class.csv").write_bytes(b'"Lee, Al",\r\n,\r\n"Robert ""Bob"""\r\n""\r\nWu, Li;\r\n')
    assert class_list(tmp_path / "class.csv") == ["Lee, Al", 'Robert "Bob"', "Wu, Li"]


@needs_chromium
@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_printed_on_both_sides_each_student_s_paper_has_leaves_of_its_own(size):
    Path("long.toml").write_text('title = "T"\n[[questions]]\nstudy = "oversampled-claims"', "utf-8")
    with browser_page() as page:
        for run, file in enumerate((EXAMPLE, EXAMPLE.with_name("week-5.toml"), "long.toml"), 1):
            printed(file, "--student", "a", "--student", "b", "--student", "c")
            page.goto(Path(f"sheets-{run}", "sheet.html").resolve().as_uri())
            planned = page.locator("[style*=break-before], .pv-back, .pv-printed").count()
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == planned
            assert [
                paper.locator("[style*=break-before], .pv-back").count() % 2
                for paper in page.locator(".pv-printed").all()
            ] == [1] * 3
            heads = page.locator(".pv-running").all_text_contents()
            assert len(heads) == planned - page.locator(".pv-back").count()
            last = sum(head[0] == "c" for head in heads)
            assert heads[-1] == f"c · page {last} of {last}"
