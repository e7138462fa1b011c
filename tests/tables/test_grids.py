"""Small tables, read cell for cell and written back."""

import gzip
from io import BytesIO

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from prevlib import InputError
from prevlib.tables import grids
from prevlib.tables.files import File
from prevlib.tables.grids import read_grids
from prevlib.tables.writing import Column, as_csv, as_text, as_workbook

ROWS = [["Student ID", "Name"], ["00123", "Lee, Zoë"], ["SEPT2", "Ana"]]


def grid_of(content):
    (grid,) = read_grids(File("class.csv", content)).values()
    return grid


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(separator, line_end, encoding):
    text = as_csv(ROWS, separator).decode("utf-8-sig").replace("\r\n", line_end)
    grid = grid_of(text.encode(encoding))
    assert (grid.rows, grid.separator, grid.is_unicode) == (ROWS, separator, encoding != "cp1252")


@given(
    st.lists(st.lists(st.text(' "\\\r\n,;|\ta=', max_size=8), min_size=3, max_size=3), max_size=5),
    st.sampled_from(",;\t"),
)
def test_whatever_is_written_is_read_back_cell_for_cell(body, separator):
    rows = [["Identifier", "Full name", "Online text"], *body]
    assert grid_of(as_csv(rows, separator)).rows == rows


def test_a_long_answer_full_of_semicolons_is_one_cell():
    rows = [["ID", "Online text"], ["Teilnehmer/in7", "x = 1;\n" * 50]]
    assert grid_of(as_csv(rows)).rows == rows


def test_a_list_of_names_is_not_split_at_its_spaces():
    assert grid_of(b"Ana Lee\nBo Chen\n\nCy Roy").rows == [["Ana Lee"], ["Bo Chen"], [], ["Cy Roy"]]


def test_excels_hint_names_the_separator_and_is_no_row():
    assert grid_of(gzip.compress(b"sep=;\r\nLee, Ana\r\n")).rows == [["Lee, Ana"]]


def test_records_are_found_under_a_title_and_numbered_as_in_excel():
    grid = grid_of(b"Week 5\n\n NAME ,Mark,Note\nAna,3\n")
    assert grid.records("name", "mark") == [(4, {"name": "Ana", "mark": "3", "note": ""})]
    assert grid.records("name", "grade") is None


def test_a_workbook_keeps_its_sheets_its_hidden_columns_and_its_text():
    columns = [Column("Student", 20), Column("Mark", 9, "General"), Column("key", 0)]
    content = as_workbook({"Q1": (columns, [["=7+7", 0.1 + 0.2, "007"]]), "Q2": (columns, [["Bo", 2, None]])})
    sheets = read_grids(File("marks.xlsx", content))
    assert [sheets[title].rows[1] for title in sheets] == [["=7+7", "0.3", "007"], ["Bo", "2", ""]]
    sheet = openpyxl.load_workbook(BytesIO(content))["Q1"]
    assert sheet["A2"].data_type == "s" and sheet.column_dimensions["C"].hidden


def test_text_that_excel_would_run_or_change_is_marked_as_text():
    assert [*map(as_text, ["=7+7", "a;@b", "007", "SEPT2", "Ana", -3])] == [
        *("'=7+7", "a;'@b", "'007", "'SEPT2", "Ana", -3)
    ]
    assert as_csv([["é"]], byte_order_mark=False) == "é\r\n".encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'Name\nAna\n"Bo" Chen\n', "Row 3 of “class.csv” has a stray quotation mark"),
        (rb"{\rtf1 Ana}", "not plain text"),
        (b"Ana\0\1", "not plain text"),
        (b"PK\3\4 cut short", "cannot be opened as a workbook"),
        (b"Ana\n" * 300, "larger than 0.001 MB"),
    ],
)
def test_a_refusal_names_its_cause(content, cause, monkeypatch):
    monkeypatch.setattr(grids, "LARGEST_FILE", 1000)
    with pytest.raises(InputError, match=cause):
        grid_of(content)
