"""Excel workbooks."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

import numpy as np
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from prevlib.audit.reading.cells import Cells, Mask, PlainCells
from prevlib.audit.reading.sheets import TOP_ROWS, Block, Sheet, header_place
from prevlib.audit.reading.sparse import Compacted
from prevlib.core.errors import InputError

LARGEST_UNPACKED = 10**9
MOST_CELLS = 10**8


class Opened(NamedTuple):
    """A sheet with its gaps closed, and the number that Excel shows for each row that has moved."""

    cells: CalamineSheet
    moved: dict[int, int]


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, RuntimeError, KeyError, ParseError, CalamineError):
        raise InputError(
            f"{name} cannot be opened as a workbook. It may be damaged, or locked with a password: "
            "open it in Excel and save it again as xlsx or CSV."
        ) from None


def _text(value: object) -> str:
    """A cell as Excel shows it when it has no format. An error arrives empty."""
    if isinstance(value, bool):
        return str(value).upper()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


class Worksheet(Sheet):
    """One sheet of a workbook, with its hidden rows. It has no columns if it holds no table."""

    def __init__(self, name: str, sheet: CalamineSheet, moved: dict[int, int], wanted: Sequence[str]) -> None:
        self.name, self._sheet, self._moved = name, sheet, moved
        rows = sheet.to_python(skip_empty_area=False, nrows=TOP_ROWS)
        top = [[_text(cell).strip() for cell in row] for row in rows]
        header = header_place(top, wanted)
        self.columns, self._above = ([], 0) if header is None else (top[header], header + 1)
        while self.columns and not self.columns[-1]:
            self.columns = self.columns[:-1]

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        rows = self._sheet.to_python(skip_empty_area=False)[self._above :]
        numbers = [self._moved.get(row, row) for row in range(self._above + 1, self._above + 1 + len(rows))]

        def columns(places: Iterable[int], rows: Sequence[Sequence[object]]) -> list[Cells]:
            return [PlainCells([_text(row[place]) for row in rows]) for place in places]

        def whole(wanted: Mask) -> list[Cells]:
            return columns(range(len(self.columns)), [rows[row] for row in np.flatnonzero(wanted).tolist()])

        yield Block(columns(places, rows), whole, np.array(numbers, dtype=np.intp), 1)


def _compacted(name: str, content: bytes, largest: int, most_cells: int) -> Compacted:
    if sum(part.file_size for part in ZipFile(BytesIO(content)).infolist()) > largest:
        raise InputError(
            f"{name} unpacks to more than {largest // 10**6:,} MB, which is the most: save it as CSV."
        )
    compacted = Compacted(content)
    if compacted.most_cells > most_cells:
        raise InputError(
            f"{name} has a sheet whose filled rows and columns span more than {most_cells:,} cells, which "
            "is the most: copy the table into a new workbook."
        )
    return compacted


def opened(name: str, content: bytes, largest: int, most_cells: int) -> dict[str, Opened]:
    """Every worksheet by its title, if the file is within those limits once unpacked."""
    moved: dict[str, dict[int, int]] = {}
    with _damage_explained(name):
        if content.startswith(b"PK"):
            compacted = _compacted(name, content, largest, most_cells)
            content, moved = compacted.content, compacted.row_numbers
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        titles = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        return {title: Opened(book.get_sheet_by_name(title), moved.get(title, {})) for title in titles}


def worksheets(name: str, content: bytes, wanted: Sequence[str]) -> dict[str, Sheet]:
    """The sheets that hold a table, by title."""
    book = opened(name, content, LARGEST_UNPACKED, MOST_CELLS)
    sheets = {title: Worksheet(name, cells, moved, wanted) for title, (cells, moved) in book.items()}
    if not any(sheet.columns for sheet in sheets.values()):
        raise InputError(f"{name} has no sheet with a row of column names and at least two columns.")
    return {title: sheet for title, sheet in sheets.items() if sheet.columns}
