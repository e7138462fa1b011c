"""Excel workbooks."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from prevlib.audit.reading.cells import Cells, PlainCells
from prevlib.audit.reading.sheets import TOP_ROWS, Block, Sheet, header_place
from prevlib.core.errors import InputError

LARGEST_UNPACKED = 10**9
MOST_CELLS = 10**8


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, RuntimeError, CalamineError):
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
    """One sheet of a workbook. It has no columns if it holds no table."""

    def __init__(self, name: str, sheet: CalamineSheet, wanted: Sequence[str]) -> None:
        self.name, self._sheet = name, sheet
        rows = sheet.to_python(skip_empty_area=False, nrows=TOP_ROWS)
        top = [[_text(cell).strip() for cell in row] for row in rows]
        header = header_place(top, wanted)
        self.columns, self.first_row = ([], 1) if header is None else (top[header], header + 2)

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        rows = self._sheet.to_python(skip_empty_area=False)[self.first_row - 1 :]

        def columns(places: Sequence[int] = range(len(self.columns))) -> list[Cells]:
            return [PlainCells([_text(row[place]) for row in rows]) for place in places]

        yield Block(columns(places), columns, 1)


def _check_size(name: str, archive: ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise InputError(f"{name} unpacks to more than 1 GB, which is the most: save it as CSV.")
    # The reader makes room for every cell up to the last, so one stray far-off cell could end the process.
    for part in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
        with archive.open(part) as sheet:
            last = re.search(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"', sheet.read(4096))
        if last and int(last[2]) * reduce(lambda n, letter: 26 * n + letter - 64, last[1], 0) > MOST_CELLS:
            raise InputError(
                f"{name} has a sheet that reaches cell {last[1].decode()}{last[2].decode()}, and the most is "
                f"{MOST_CELLS:,} cells: copy the table into a new workbook."
            )


def worksheets(name: str, content: bytes, wanted: Sequence[str]) -> dict[str, Sheet]:
    """The sheets that hold a table, by title."""
    with _damage_explained(name):
        if content.startswith(b"PK"):
            _check_size(name, ZipFile(BytesIO(content)))
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        cells = {title: book.get_sheet_by_name(title) for title in book.sheet_names}
    sheets = {title: Worksheet(name, sheet, wanted) for title, sheet in cells.items()}
    if not any(sheet.columns for sheet in sheets.values()):
        raise InputError(f"{name} has no sheet with a row of column names and at least two columns.")
    return {title: sheet for title, sheet in sheets.items() if sheet.columns}
