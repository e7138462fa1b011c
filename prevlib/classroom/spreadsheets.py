"""The tables that go between prevlib and a tutor's Excel."""

import csv
import re
import zlib
from collections.abc import Mapping, Sequence
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from prevlib.classroom.text_files import decoded, small_file
from prevlib.core.errors import InputError, quoted

LARGEST_FILE = 30_000_000
LARGEST_UNPACKED = 500_000_000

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


class Saved(NamedTuple):
    """The sheets of a file, by title. A text file has one, and its separator."""

    sheets: dict[str, Rows]
    separator: str = ","
    caution: str = ""


def _text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _workbook(contents: bytes) -> Saved:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(contents)).infolist()) > LARGEST_UNPACKED:
            raise InputError(f"it unpacks to more than {LARGEST_UNPACKED // 10**6} MB, which is the most.")
        book = CalamineWorkbook.from_filelike(BytesIO(contents))
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names
        }
    except (BadZipFile, zlib.error, CalamineError):
        raise InputError("it cannot be opened as a workbook. Save it again from Excel, as xlsx.") from None
    return Saved({name: [[*map(_text, row)] for row in rows] for name, rows in sheets.items()})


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
