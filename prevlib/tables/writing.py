"""Writing CSV files and workbooks, in which text stays text."""

import csv
import re
from collections.abc import Mapping, Sequence
from io import BytesIO, StringIO
from typing import NamedTuple

from prevlib.core.spelling import CURRENCY_SIGNS

Cell = str | float | None

_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?"
    "|nov(ember)?|dec(ember)?)"
)
# Where Excel would see a formula. In many countries it also starts a new cell at a semicolon.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-+=@＝＋－＠])")
# What Excel would turn into another number, a date or a time: 007, 12E3, 3-4, SEPT2, 1MAR, 5%, 9 AM, TRUE.
_ALTERED = re.compile(
    rf"0\d+|\d{{12,}}|\d+e[-+]?\d+|\d+[-/.,:][-/.,:\d]+|(\d+[-/. ]?)?{_MONTH}[-/. ]?\d+|\d+[-/. ]?{_MONTH}"
    rf"|[\d.]+%|[{CURRENCY_SIGNS}][\d.,]+|\(\d+\)|\d+ [ap]m?|true|false",
    re.IGNORECASE,
)


def as_text(cell: Cell) -> Cell:
    """CSV cannot say that a cell is text, so an apostrophe goes before any that Excel would change."""
    if not isinstance(cell, str):
        return cell
    return f"'{cell}" if _ALTERED.fullmatch(cell) else _FORMULA.sub("'", cell)


def as_csv(rows: Sequence[Sequence[Cell]], separator: str = ",", byte_order_mark: bool = True) -> bytes:
    """UTF-8, with each cell as it is given. Without the byte-order mark, Excel garbles accents."""
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig" if byte_order_mark else "utf-8")


class Column(NamedTuple):
    """A heading and its width in characters. A width of 0 hides it, and one `to_fill` is tinted."""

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
