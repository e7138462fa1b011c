"""The class's marks, one row to a student, as CSV and as an Excel workbook."""

import csv
import re
from collections.abc import Sequence
from datetime import UTC
from fractions import Fraction
from io import BytesIO, StringIO

from xlsxwriter import Workbook

from prevlib.classroom.grading import Graded, marked_by, minutes_taken
from prevlib.core.values import count, round_half_up
from prevlib.practice.paper import Result

Cell = str | float | None
Row = dict[str, Cell]

# Where Excel would see a formula. In many countries it also starts a new cell at a semicolon.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-+=@＝＋－＠])")
# What Excel would turn into another number or a date: 007, twelve digits or more, 12E3, 3-4, MAR1.
_ALTERED = re.compile(
    r"0\d+|\d{12,}|\d+e[-+]?\d+|\d+[-/.,:][-/.,:\d]+|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-?\d+",
    re.IGNORECASE,
)


def _number(value: Fraction) -> float:
    rounded = round_half_up(value, 2)
    return int(rounded) if rounded.denominator == 1 else float(rounded)


def _percentage(result: Result) -> float | None:
    return _number(100 * result.score / result.out_of) if result.out_of else None


def row(graded: Graded) -> Row:
    """One student's line. Each written answer has an empty cell for the tutor's mark."""
    result, hand_in = graded.result, graded.hand_in
    cells: Row = {"Student": hand_in.student, "Score": _number(result.score)}
    cells |= {"Out of": _number(result.out_of), "Percent": _percentage(result)}
    for number, marked in enumerate(result.items, 1):
        if marked.out_of:
            cells[f"Q{number} (of {count(marked.out_of)})"] = _number(marked.score)
        if marked.item.written_points:
            cells[f"Q{number} written (of {count(marked.item.written_points)})"] = None
    cells |= {f"{objective} %": _percentage(part) for objective, part in result.by_objective().items()}
    return cells | {
        "Minutes": minutes_taken(hand_in),
        "Finished (UTC)": f"{hand_in.finished.astimezone(UTC):%Y-%m-%d %H:%M}",
        "Notes": " ".join(graded.notes),
        "File": graded.file,
        "Marked by": marked_by(),
    }


def _as_text(cell: Cell) -> Cell:
    """CSV cannot say that a cell is text, so an apostrophe goes before any that Excel would change."""
    if not isinstance(cell, str):
        return cell
    return f"'{cell}" if _ALTERED.fullmatch(cell) else _FORMULA.sub("'", cell)


def as_csv(rows: Sequence[Row]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows([list(rows[0]), *(map(_as_text, cells.values()) for cells in rows)])
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def as_workbook(rows: Sequence[Row]) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Gradebook")
        sheet.write_row(0, 0, list(rows[0]), workbook.add_format({"bold": True, "bottom": 1}))
        for down, cells in enumerate(rows, 1):
            for across, cell in enumerate(cells.values()):
                (sheet.write_string if isinstance(cell, str) else sheet.write)(down, across, cell)
        sheet.freeze_panes(1, 1)
        sheet.autofit()
    return file.getvalue()
