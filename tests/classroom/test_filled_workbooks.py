"""marks.xlsx and answers.xlsx, as a tutor fills them in, copies, sorts and forgets them."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from prevlib.classroom.gradebook.editions import set_by
from prevlib.classroom.results import results_folder
from prevlib.core.errors import InputError
from tests.classroom.week import SOURCE, WORKSHEET, fill_in, save

PENALTY = "Marks to take off for lateness"


def changed(path, sheet, change):
    book = openpyxl.load_workbook(path)
    change(book[sheet])
    save(book, path)


@pytest.mark.parametrize(("typed", "total"), [("100%", 10), (" 1 of 2", 8.6), ("0,5", 7.9), (0, 7.2)])
def test_a_mark_as_people_type_it(collected, typed, total):
    assert collected.mark("Ana Díaz", typed).grade().totals["Ana"] == total


def test_excel_keeps_100_percent_as_1(collected):
    changed(
        collected.mark("Ana Díaz", 1).workbook,
        "Q2(d)",
        lambda sheet: setattr(sheet["F2"], "number_format", "0%"),
    )
    assert collected.grade().totals["Ana"] == 10


def test_what_cannot_be_meant_is_refused_at_its_row(collected):
    written = collected.workbook.read_bytes()
    for sheet, student, entries, what, cause in [
        (
            "Q2(d)",
            "Ana Díaz",
            {"Mark": 3},
            None,
            "sheet “Q2(d)”, row 2: Mark is “3”: write one number from 0 to 2",
        ),
        ("Q2(d)", "Ana Díaz", {"Mark": "1/2"}, None, "Mark is “1/2”"),
        ("Q2(d)", "Ana Díaz", {"Mark": "8 of 10"}, None, "Mark is “8 of 10”"),
        ("Q2(d)", "Ana Díaz", {"Mark": 1, "Out of": 10}, None, "Out of was 2"),
        ("Q2(d)", "Ana Díaz", {"Mark": 1, "Student": "Eli Fox"}, None, "belong to different students"),
        ("Q2(d)", "Ana Díaz", {"Mark": 1, "Ref": ""}, None, "not one of the rows"),
        ("Overrides", "Cy Tan", {"Given": 2}, "Q1", "Given was 3, and is now “2”"),
        ("Overrides", "Cy Tan", {"Mark": 10}, PENALTY, "from 0, which waives the penalty, to 2"),
        ("Overrides", "Cy Tan", {"Mark": "10 of 10"}, PENALTY, "waives the penalty"),
    ]:
        collected.workbook.write_bytes(written)
        fill_in(collected.workbook, sheet, student, entries, what)
        assert cause in collected.refusal()
    changed(collected.workbook, "Q2(d)", lambda sheet: sheet.cell(1, 7, "Remarks"))
    assert "“Q2(d)”: one of its last columns has been removed or renamed" in collected.refusal()


def test_a_rearranged_workbook_is_read_and_kept(collected):
    def rearrange(sheet):
        for ana, eli in zip(sheet[2][:-1], sheet[3], strict=False):
            ana.value, eli.value = eli.value, ana.value
        sheet["F1"] = "MARK "
        sheet.insert_rows(1, 2)
        sheet["A1"], sheet["XFD1048576"] = "Week 5", "stray"
        sheet.parent.create_sheet("Mine", 0).append(["Student", "Mark"])

    fill_in(collected.workbook, "Q2(d)", "Ana Díaz", {"Mark": 1, "Comment": "For Ana"})
    changed(collected.workbook, "Q2(d)", rearrange)
    edited = collected.workbook.read_bytes()
    assert [(row[1], row[4], row[-1]) for row in collected.grade().upload() if row[-1][:1] == "Q"] == [
        ("Ana Díaz", "43.00", "Q2: For Ana")
    ]
    assert (collected.results / "edited" / "marks-1.xlsx").read_bytes() == edited


def test_a_workbook_that_stays_open_can_be_changed_and_changed_back(collected):
    open_in_excel = shutil.copy(collected.workbook, "../memory.xlsx.bin")
    for mark, total in [(1, 8.6), (2, 10), (1, 8.6), (None, None), (0, 7.2)]:
        shutil.copy(open_in_excel, collected.workbook)
        assert collected.mark("Ana Díaz", mark).grade().totals.get("Ana") == total


def test_two_marks_given_unaware_of_each_other_are_withheld_until_one_is_entered(collected):
    collected.mark("Ana Díaz", 1, save_as="mine.xlsx").mark("Ana Díaz", 2, save_as="theirs.xlsx")
    assert "Q2(d) was given two marks, 50% and 100%" in collected.grade().said
    assert "Ana" not in collected.grade().totals
    assert collected.mark("Ana Díaz", 0).grade().totals["Ana"] == 7.2
    changed("mine.xlsx", "Q2(d)", lambda sheet: sheet.cell(9, 12, "seen"))
    assert collected.grade().totals["Ana"] == 7.2


def test_marks_follow_a_change_of_points(collected):
    collected.mark("Ana Díaz", 1).edit("points = 7", "points = 10").grade()
    assert collected.rows["Ana Díaz"]["Q2 written (of 4)"] == "2"


def test_a_workbook_that_a_student_could_have_made_counts_only_when_it_is_named(collected):
    def forge(sheet):
        sheet["I2"] = sheet["I2"].value[:9] + "0000000000" + sheet["I2"].value[19:]

    collected.mark("Ana Díaz", 2, save_as="sent.xlsx")
    changed("sent.xlsx", "Q2(d)", forge)
    assert "Ana" not in collected.grade().totals
    assert "sent.xlsx has marks, but this gradebook did not write it" in collected.said
    assert collected.grade("--marks", "sent.xlsx").totals["Ana"] == 10


def test_a_workbook_that_excel_has_locked_is_read_and_left(collected, monkeypatch):
    def write(files, write_whole=results_folder.write_whole):
        if any(path.name == "marks.xlsx" for path in files):
            raise InputError("locked")
        write_whole(files)

    monkeypatch.setattr(results_folder, "write_whole", write)
    assert collected.mark("Ana Díaz", 1).grade().totals["Ana"] == 8.6
    assert "marks.xlsx may be open" in collected.said
    assert collected.mark("Ana Díaz", 2).grade().totals["Ana"] == 10


def type_answers(rows):
    def change(sheet):
        headings = [cell.value for cell in sheet[1]]
        for row, cells in rows.items():
            for heading, text in cells.items():
                sheet.cell(row, headings.index(heading) + 1).value = text

    changed("sheets-1/answers.xlsx", "Answers", change)


def right_answers(student, drawn_for):
    count, _, choice, _ = set_by(SOURCE).paper(drawn_for).items[1].question.parts
    return {"Student": student, "2a": count.key, "2c": "AB"[choice.options.index(choice.key)]}


def test_a_common_paper_s_answers_count_in_any_row_and_are_remembered(week):
    week.run("sheet", "week.toml")
    Path("roster.csv").write_text(WORKSHEET, "utf-8")
    rows = {201: right_answers("00123", "specimen"), 202: right_answers("00125", "specimen")}
    type_answers(rows | {203: {"Student": "Total", "2a": 9}, 5: {"Student": "Average:", "2a": 4}})
    week.grade(".", "--answers", "sheets-1/answers.xlsx", "--roster", "roster.csv")
    assert "cannot be matched" not in week.said
    assert week.mark("Ana Díaz", 2).mark("Cy Tan", 2).grade().totals == {"Ana": 5.6, "Cy": 5.6}
    type_answers({201: {"2a": "0"}, 202: {"Student": "00126"}})
    assert week.grade().totals == {"Ana": 4.2}
    shutil.rmtree("sheets-1")
    assert week.mark("Dee Roy", 0).grade().totals == {"Ana": 4.2, "Dee": 2.8}


def test_each_student_s_own_paper_is_marked_on_its_numbers(week):
    week.run("sheet", "week.toml", "--student", "00123", "--student", "00125")
    type_answers({2: right_answers("00123", "00123"), 4: right_answers("00126", "00126")})
    week.grade("--answers", "sheets-1/answers.xlsx")
    assert [row["Score"] for row in week.rows.values()] == ["2.8", "2.8"]
    type_answers({2: {"Student": "00125"}, 3: {"Student": "00123"}})
    assert "row 2: it names “00125”, but was written for “00123”" in week.refusal()


def test_a_deleted_column_of_answers_is_refused(week):
    week.run("sheet", "week.toml")
    type_answers({2: right_answers("00123", "specimen")})
    changed("sheets-1/answers.xlsx", "Answers", lambda sheet: sheet.delete_cols(3))
    assert "there is no column 1b" in week.refusal("--answers", "sheets-1/answers.xlsx")


@pytest.mark.parametrize("name", ["Class average", None])
def test_a_sum_under_the_marks_is_nobody_s_mark(collected, name):
    collected.mark("Ana Díaz", 1)
    changed(collected.workbook, "Q2(d)", lambda sheet: sheet.append([name, *[None] * 4, 1]))
    assert collected.grade().totals["Ana"] == 8.6
