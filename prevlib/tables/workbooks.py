"""Opening an Excel workbook, within limits."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from prevlib.core.errors import InputError
from prevlib.tables.sparse import Compacted

# An empty cell takes memory too. A workbook may span this many cells, and 50 more for each filled one.
_FREE_CELLS, _SPAN_PER_FILLED_CELL = 2 * 10**6, 50


class CompactSheet(NamedTuple):
    """A sheet with its gaps closed, and the number that Excel shows for each row that has moved."""

    cells: CalamineSheet
    moved: dict[int, int]
    hidden: set[int]  # By the numbers that Excel shows.


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, RuntimeError, KeyError, ParseError, CalamineError):
        raise InputError(
            f"{name} cannot be opened as a workbook. It may be damaged, or locked with a password: "
            "open it in Excel and save it again as xlsx or CSV."
        ) from None


def _compacted(name: str, content: bytes, largest: int, most_cells: int) -> Compacted:
    if sum(part.file_size for part in ZipFile(BytesIO(content)).infolist()) > largest:
        raise InputError(
            f"{name} unpacks to more than {largest // 10**6:,} MB, which is the most: save it as CSV."
        )
    compacted = Compacted(content)
    if compacted.span > most_cells:
        raise InputError(
            f"{name} has filled rows and columns that span more than {most_cells:,} cells, which is the "
            "most: copy the table into a new workbook."
        )
    if compacted.span > _FREE_CELLS + _SPAN_PER_FILLED_CELL * compacted.filled:
        raise InputError(
            f"{name} has {compacted.filled:,} filled cells scattered among "
            f"{compacted.span - compacted.filled:,} empty ones: copy the table into a new workbook."
        )
    return compacted


def open_workbook(name: str, content: bytes, largest: int, most_cells: int) -> dict[str, CompactSheet]:
    """Every worksheet by its title, if the file is within those limits once unpacked."""
    moved: dict[str, dict[int, int]] = {}
    hidden: dict[str, set[int]] = {}
    with _damage_explained(name):
        if content.startswith(b"PK"):
            compacted = _compacted(name, content, largest, most_cells)
            content, moved, hidden = compacted.content, compacted.row_numbers, compacted.hidden_rows
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        titles = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        return {
            title: CompactSheet(book.get_sheet_by_name(title), moved.get(title, {}), hidden.get(title, set()))
            for title in titles
        }
