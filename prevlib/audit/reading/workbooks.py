"""Excel workbooks."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import fastexcel
import polars as pl

from prevlib.audit.reading.sheets import TOP_ROWS, Block, Sheet, header_place
from prevlib.core.errors import InputError

LARGEST_UNPACKED = 10**9
MOST_CELLS = 10**8


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, RuntimeError, fastexcel.FastExcelError):
        raise InputError(
            f"{name} cannot be opened as a workbook. It may be damaged, or locked with a password: "
            "open it in Excel and save it again as xlsx or CSV."
        ) from None


class Worksheet(Sheet):
    """One sheet of a workbook. It has no columns if it holds no table."""

    def __init__(self, name: str, book: fastexcel.ExcelReader, title: str, wanted: Sequence[str]) -> None:
        self.name, self._title, self._book = name, title, book
        self._cells = self._load("string")
        top = [[(cell or "").strip() for cell in row] for row in self._cells.head(TOP_ROWS).rows()]
        header = header_place(top, wanted)
        self.columns, self.first_row = ([], 1) if header is None else (top[header], header + 2)

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        texts, numbers = (cells.slice(self.first_row - 1) for cells in (self._cells, self._load("float")))
        chosen = []
        for place in places:
            # The reader rounds a number to nine places when asked for text, which would tie small scores.
            text, number = texts.to_series(place), numbers.to_series(place)
            rounded = (text.cast(pl.Float64, strict=False) != number).fill_null(False)
            chosen.append(number.cast(pl.String).zip_with(rounded, text))
        yield Block(chosen, texts.lazy(), 1)

    def _load(self, kind: fastexcel.DType) -> pl.DataFrame:
        with _damage_explained(self.name):
            return self._book.load_sheet(self._title, header_row=None, skip_rows=0, dtypes=kind).to_polars()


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
        book = fastexcel.read_excel(content)
    sheets = {title: Worksheet(name, book, title, wanted) for title in book.sheet_names}
    if not any(sheet.columns for sheet in sheets.values()):
        raise InputError(f"{name} has no sheet with a row of column names and at least two columns.")
    return {title: sheet for title, sheet in sheets.items() if sheet.columns}
