"""Lists of students, as people save them."""

import openpyxl
import pytest

from prevlib import InputError
from prevlib.classroom.assignment.student_names import student_key, student_name
from prevlib.classroom.platforms.roster_reading import read_roster
from prevlib.tables.files import File
from prevlib.tables.writing import as_text

ROWS = [["Student ID", "Name"], ["00123", "Lee, Zoë"], ["SEPT2", "Ana"]]


def read(folder, contents):
    (folder / "class.csv").write_bytes(contents)
    return read_roster(File.at(folder / "class.csv"))


@pytest.mark.parametrize(
    "saved",
    [
        'Student ID,Name\r\n00123,"Lee, Zoë"\r\nSEPT2,Ana\r\n'.encode("utf-8-sig"),
        "Student ID;Name;;\n00123;Lee, Zoë;;\n;;;\nSEPT2;Ana;;\n".encode("cp1252"),
        "Week 5\t\n\t\nNAME\tstudent_id\rLee, Zoë\t 00123\rAna\tSEPT2".encode("utf-16"),
        "sep=;\nId;Surname;First name\n00123;Lee;Zoë\nSEPT2;;Ana".encode(),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, tmp_path):
    roster = read(tmp_path, saved)
    assert [student.id for student in roster.students] == ["00123", "SEPT2"]
    assert [roster.called(typed) for typed in ("zoë lee", "123", "leezoë")] == [roster.students[:1]] * 3


def test_a_workbook_keeps_its_ids(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Week 5"], [], *ROWS, [7, "Cy"]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert [student.id for student in read_roster(File.at(tmp_path / "class.xlsx")).students] == [
        "00123",
        "SEPT2",
        "7",
    ]


def test_a_list_has_one_name_to_a_line_and_a_table_without_headings_is_refused(tmp_path):
    listed = read(tmp_path, 'Lee, Zoë\n"Roy, Dee",,\n00123\n'.encode())
    assert [student.id for student in listed.students] == ["Lee, Zoë", "Roy, Dee", "00123"]
    with pytest.raises(InputError, match="no heading says what they are"):
        read(tmp_path, b"00123,Ana\n00124,Ben\n")


def test_an_identifier_of_the_tutor_s_own_does_not_make_it_moodle_s(tmp_path):
    assert read(tmp_path, b"Name,Identifier\nAna,s1234\nBen,s1235\n").platform == ""


def test_an_assumed_encoding_is_named(tmp_path):
    assert not read(tmp_path, "Dvořák\n".encode("cp1250")).table.is_unicode
    assert read(tmp_path, "Dvořák\n".encode()).table.is_unicode


def test_one_student_past_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="20,001 students: the most is 20,000"):
        read(tmp_path, b"".join(b"s%d\n" % number for number in range(20_001)))


def test_a_persian_name_keeps_its_joiner_and_its_paper():
    name = "علی\u200cرضا"
    assert (student_name(f"\u200c{name}"), student_name("A\u200cna")) == (name, "Ana")
    assert student_key(name) == "علیرضا"


def test_ids_that_excel_would_change_stay_text():
    ids = ["SEPT2", "MARCH1", "1-Dec", "2APR", "TRUE", "5%"]
    assert [*map(as_text, [*ids, "Mark1", "April"])] == [*(f"'{id}" for id in ids), "Mark1", "April"]


@pytest.mark.parametrize("id", ["S104", "'00123", "AB-12", "Student 007"])
def test_a_list_with_a_constant_and_a_date_is_not_moodle_s(tmp_path, id):
    rows = "".join(f"{id}{number},Ana {number},A,2,1 September 2026\n" for number in range(3))
    assert read(tmp_path, f"Student ID,Name,Group,Year,Enrolled\n{rows}".encode()).platform == ""
