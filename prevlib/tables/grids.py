"""Every cell of a small file, exactly as it was saved, so that it can be written back."""

import csv
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from typing import NamedTuple

from prevlib.core.errors import InputError
from prevlib.tables.files import File
from prevlib.tables.header import TOP_ROWS, has_columns
from prevlib.tables.layouts import delimited_layout
from prevlib.tables.names import meaning
from prevlib.tables.text import decoded

LARGEST_FILE = 30 * 10**6
LARGEST_UNPACKED = 500 * 10**6
MOST_CELLS = 10**7

Rows = list[list[str]]


class GridRow(NamedTuple):
    """A row's number in Excel, and its cells by heading. Headings are in lower case, with no stray spaces."""

    number: int
    cells: dict[str, str]


@dataclass(frozen=True)
class CellGrid:
    """The rows of one sheet or text file. Those of a text file may differ in length."""

    rows: Rows
    separator: str = ","
    # False for text whose code page had to be assumed.
    is_unicode: bool = True
    # A long gap between rows is shortened. These are Excel's numbers for the rows after one.
    moved: Mapping[int, int] = field(default_factory=dict)

    def row_number(self, place: int) -> int:
        """The number that Excel shows beside `rows[place]`."""
        return self.moved.get(place + 1, place + 1)

    def records(self, *wanted: str) -> list[GridRow] | None:
        """The rows under the first row that has all those headings, or None if no row near the top has."""
        top = (place for place, row in enumerate(self.rows[:TOP_ROWS]) if has_columns(row, wanted))
        if (header := next(top, None)) is None:
            return None
        headings = [*map(meaning, self.rows[header])]
        blanks = dict.fromkeys(headings, "")
        return [
            GridRow(self.row_number(place), blanks | dict(zip(headings, cells, strict=False)))
            for place, cells in enumerate(self.rows[header + 1 :], header + 1)
        ]


def _shown(value: object) -> str:
    """A cell to the 15 digits that Excel shows."""
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _sheets(file: File) -> dict[str, CellGrid]:
    from prevlib.tables.workbooks import open_workbook

    sheets = open_workbook(file.label, file.read(), LARGEST_UNPACKED, MOST_CELLS)
    return {
        title: CellGrid([[*map(_shown, row)] for row in cells.to_python(skip_empty_area=False)], moved=moved)
        for title, (cells, moved, _) in sheets.items()
    }


def _separator(text: str) -> str:
    # Only a separator or the end of a line can follow a quoted cell.
    if first := re.match(r'"(?:[^"]|"")*+"([,;\t|])', text):
        return first[1]
    # What stands between quotation marks is no evidence, however many lines it takes.
    unquoted = re.sub(r'"[^"]*"', "x", text)
    return delimited_layout(re.sub(r"\r\n?|\Z", "\n", unquoted).encode()).separator


def _text(file: File) -> CellGrid:
    content = decoded(file.label, file.read())
    lines = StringIO(content.text, newline="").readlines()
    # Excel obeys a first line such as "sep=;", and does not show it.
    if lines and (hint := re.fullmatch(r"sep=([^\r\n\"])[\r\n]+", lines[0])):
        separator, lines = hint[1], lines[1:]
    else:
        separator = _separator(content.text)
    csv.field_size_limit(max(csv.field_size_limit(), len(content.text)))
    rows: Rows = []
    try:
        for row in csv.reader(lines, delimiter=separator, strict=True):
            rows.append(row)
    except csv.Error:
        raise InputError(f"Row {len(rows) + 1:,} of {file.label} has a stray quotation mark.") from None
    return CellGrid(rows, separator, content.is_unicode)


def read_grids(file: File) -> dict[str, CellGrid]:
    """Each sheet by its title, with hidden rows and columns. A text file has one, whose title is empty."""
    file.size(LARGEST_FILE)
    with file.errors_explained():
        file.check_readable()
        return _sheets(file) if file.format == "workbook" else {"": _text(file)}
