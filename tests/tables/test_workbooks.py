"""Workbooks whose few cells are spread so widely that the empty ones would fill the memory."""

import re
from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest

from prevlib import InputError
from prevlib.tables.files import File
from prevlib.tables.grids import read_grids
from prevlib.tables.opening import tables_in


def with_a_diagonal(length, sheets=1, stated_size=None):
    book, saved, changed = openpyxl.Workbook(), BytesIO(), BytesIO()
    for _ in range(sheets):
        sheet = book.create_sheet()
        for row in (["claim", "p"], ["yes", 0.9], ["no", 0.1]):
            sheet.append(row)
        for place in range(4, 4 + length):
            sheet.cell(place, place, "x")
    book.save(saved)
    with ZipFile(saved) as old, ZipFile(changed, "w") as new:
        for part in old.namelist():
            xml = old.read(part)
            new.writestr(
                part, re.sub(rb'(?<=dimension ref=")[^"]*', stated_size, xml) if stated_size else xml
            )
    return File("stray.xlsx", changed.getvalue())


@pytest.mark.parametrize("read", [read_grids, tables_in])
@pytest.mark.parametrize("shape", [(9900,), (2000,), (2000, 1, b"A1:B3"), (500, 20)], ids=str)
def test_scattered_cells_are_refused_before_room_is_made_for_them(read, shape):
    with pytest.raises(InputError, match=r"“stray.xlsx” has .*: copy the table into a new workbook"):
        read(with_a_diagonal(*shape))


def test_a_few_hundred_stray_cells_are_read():
    file = with_a_diagonal(300)
    assert read_grids(file)["Sheet1"].rows[1][:2] == ["yes", "0.9"]
    assert tables_in(file, ["claim", "p"])["Sheet1"].columns == ["claim", "p"]
