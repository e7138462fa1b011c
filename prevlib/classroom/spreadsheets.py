"""The tables that go between prevlib and a tutor's Excel."""

import csv
import re
from collections.abc import Collection, Mapping, Sequence
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple

from prevlib.classroom.assignment.names import tidy
from prevlib.classroom.text_files import decoded, small_file
from prevlib.core.errors import InputError, quoted

LARGEST_FILE = 30_000_000
LARGEST_UNPACKED = 500_000_000
MOST_CELLS = 10**7
# Headings are looked for among this many rows at the top.
TOP_ROWS = 20

Cell = str | float | None
Rows = list[list[str]]

_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?"
    "|nov(ember)?|dec(ember)?)"
)
# Where Excel would see a formula. In many countries it also starts a new cell at a semicolon.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-+=@＝＋－＠])")
# What Excel would turn into another number, a date or a time: 007, 12E3, 3-4, SEPT2, 1MAR, 5%, 9 AM, TRUE.
_ALTERED = re.compile(
    rf"0\d+|\d{{12,}}|\d+e[-+]?\d+|\d+[-/.,:][-/.,:\d]+|(\d+[-/. ]?)?{_MONTH}[-/. ]?\d+|\d+[-/. ]?{_MONTH}"
    r"|[\d.]+%|[$£€][\d.,]+|\(\d+\)|\d+ [ap]m?|true|false",
    re.IGNORECASE,
)


class Record(NamedTuple):
    """A row's number in Excel, and its cells by heading."""

    number: int
    cells: dict[str, str]


class Saved(NamedTuple):
    """The sheets of a file, by title. A text file has one, and its separator."""

    sheets: dict[str, Rows]
    separator: str = ","
    caution: str = ""
    moved: Mapping[str, Mapping[int, int]] = {}  # By sheet, Excel's number for a row after a long gap.

    def tables(self, *headings: str) -> dict[str, list[Record]]:
        """The rows under those headings, on each sheet that has them all. Headings are in lower case."""
        found = {title: self._records(title, headings) for title in self.sheets}
        return {title: records for title, records in found.items() if records is not None}

    def _records(self, title: str, wanted: Collection[str]) -> list[Record] | None:
        rows, moved = self.sheets[title], self.moved.get(title, {})
        for header, row in enumerate(rows[:TOP_ROWS], 1):
            headings = [tidy(cell).lower() for cell in row]
            if set(wanted) <= set(headings):
                blanks = dict.fromkeys(headings, "")
                return [
                    Record(moved.get(number, number), blanks | dict(zip(headings, cells, strict=False)))
                    for number, cells in enumerate(rows[header:], header + 1)
                ]
        return None


def _text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _workbook(contents: bytes) -> Saved:
    from prevlib.audit.reading.workbooks import opened

    book = opened("it", contents, LARGEST_UNPACKED, MOST_CELLS)
    return Saved(
        {
            title: [[*map(_text, row)] for row in sheet.cells.to_python(skip_empty_area=False)]
            for title, sheet in book.items()
        },
        moved={title: sheet.moved for title, sheet in book.items()},
    )


def _delimited(contents: bytes) -> Saved:
    text, caution = decoded(contents, LARGEST_FILE)
    hint = re.match(r"sep=(.)\r?\n", text)
    lines = StringIO(text[hint.end() :] if hint else text, newline=None).readlines()
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines[:20]]
    # The separator is in every row of the table, where a comma may be in only some of the names.
    separator = (
        hint[1]
        if hint
        else max("\t;,", key=lambda mark: sum(mark in line for line in unquoted) or -(mark != ","))
    )
    try:
        return Saved({"": list(csv.reader(lines, delimiter=separator, strict=True))}, separator, caution)
    except csv.Error:
        raise InputError("it has a stray quotation mark, or a cell that is far too long.") from None


def read_spreadsheet(path: Path) -> Saved:
    """A workbook or a text table, with every cell as text."""
    try:
        contents = small_file(path, LARGEST_FILE)
        saved = _workbook(contents) if contents.startswith(b"PK\3\4") else _delimited(contents)
    except InputError as error:
        raise InputError(f"{quoted(path.name, 80)}: {error}") from None
    return saved._replace(caution=saved.caution and f"{quoted(path.name, 80)}: {saved.caution}")


def as_text(cell: Cell) -> Cell:
    """CSV cannot say that a cell is text, so an apostrophe goes before any that Excel would change."""
    if not isinstance(cell, str):
        return cell
    return f"'{cell}" if _ALTERED.fullmatch(cell) else _FORMULA.sub("'", cell)


def as_csv(rows: Sequence[Sequence[Cell]], separator: str = ",") -> bytes:
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


class Column(NamedTuple):
    """A heading and its width in characters. No width hides it, and one `to_fill` is tinted."""

    heading: str
    width: int
    to_fill: str = ""  # The format of what is typed there: "General", or "@" for text as it stands.


def as_workbook(sheets: Mapping[str, tuple[Sequence[Column], Sequence[Sequence[Cell]]]]) -> bytes:
    """Text stays text, whatever it looks like."""
    from xlsxwriter import Workbook

    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        for title, (columns, rows) in sheets.items():
            sheet = workbook.add_worksheet(title)
            for across, (heading, width, to_fill) in enumerate(columns):
                tint = {"bg_color": "#FFF8DC", "border": 4, "num_format": to_fill} if to_fill else {}
                look = workbook.add_format({"valign": "top", "text_wrap": width > 30, **tint})
                sheet.set_column(across, across, width or 1, look, {"hidden": not width})
                sheet.write_string(0, across, heading, workbook.add_format({"bold": True, "bottom": 1}))
            for down, cells in enumerate(rows, 1):
                for across, cell in enumerate(cells):
                    if cell not in (None, ""):
                        (sheet.write_string if isinstance(cell, str) else sheet.write_number)(
                            down, across, cell
                        )
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(rows), len(columns) - 1)
    return file.getvalue()
