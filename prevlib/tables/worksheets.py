"""The table on each sheet of a workbook."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from prevlib.core.errors import InputError, quoted
from prevlib.tables.cells import Cells, Mask, PlainCells
from prevlib.tables.header import TOP_ROWS, header_place
from prevlib.tables.source_table import SMALL_CELLS, Block, SourceTable
from prevlib.tables.workbooks import CompactSheet, open_workbook

LARGEST_UNPACKED = 10**9
MOST_CELLS = 10**8


def _text(value: object) -> str:
    """A cell as Excel shows it when it has no format. An error arrives empty."""
    if isinstance(value, bool):
        return str(value).upper()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


class Worksheet(SourceTable):
    """One sheet of a workbook, with its hidden rows. It has no columns if it holds no table."""

    def __init__(self, name: str, compact: CompactSheet, wanted: Sequence[str]) -> None:
        sheet, moved, hidden = compact
        self.name, self._sheet, self._moved = name, sheet, moved
        rows = sheet.to_python(skip_empty_area=False, nrows=TOP_ROWS)
        top = [[_text(cell).strip() for cell in row] for row in rows]
        header = header_place(top, wanted)
        self.columns, self._above = ([], 0) if header is None else (top[header], header + 1)
        self.above = top[header - 1] if header else ()
        self.is_small = sheet.height * sheet.width <= SMALL_CELLS
        if hidden and sheet.end:
            self.hidden_rows = sum(
                moved.get(row, row) in hidden for row in range(self._above + 1, sheet.end[0] + 2)
            )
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


def worksheets(name: str, content: bytes, wanted: Sequence[str]) -> dict[str, SourceTable]:
    """The sheets that hold a table, by title."""
    book = open_workbook(name, content, LARGEST_UNPACKED, MOST_CELLS)
    sheets = {
        title: Worksheet(f"Sheet {quoted(title)} of {name}", sheet, wanted) for title, sheet in book.items()
    }
    if not any(sheet.columns for sheet in sheets.values()):
        raise InputError(f"{name} has no sheet with a row of column names and at least two columns.")
    return {title: sheet for title, sheet in sheets.items() if sheet.columns}
