"""The workbook in which a tutor marks writing and overrides the machine. Each regrade reads it back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from prevlib.classroom.spreadsheets import Cell, Column, as_workbook, read_spreadsheet
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import read_count
from prevlib.core.values import decimal, round_half_up

FILE = "marks.xlsx"
VERSION = 1
OVERRIDES = "Overrides"

_KEY = f"prevlib marks {VERSION}"
_OUR_SHEET = re.compile(rf"{OVERRIDES}|Q\d+(\([a-z]\)| written)")
_TO_FILL = (Column("Out of", 9), Column("Mark", 9, "General"), Column("Comment", 40, "@"), Column(_KEY, 0))
_WRITING = (
    Column("Student", 22),
    Column("Answer", 60),
    Column("Model answer", 60),
    Column("Rubric", 50),
    *_TO_FILL,
)
_OVERRIDING = (Column("Student", 22), Column("For", 18), Column("Given", 9), *_TO_FILL)


class Judgement(NamedTuple):
    """A tutor's mark as a share of what was available, their comment, and a hash of the work they saw."""

    share: Fraction | None
    comment: str
    work: str


class ToJudge(NamedTuple):
    """One row of the workbook. Its key says whose work and which part, and outlasts a change of points."""

    sheet: str
    key: str
    shown: tuple[Cell, ...]
    out_of: Fraction
    judgement: Judgement


def number(value: Fraction) -> float:
    """A mark as a spreadsheet holds it."""
    rounded = round_half_up(value, 2)
    return int(rounded) if rounded.denominator == 1 else float(rounded)


def _cells(student: str, row: ToJudge) -> list[Cell]:
    share, comment, work = row.judgement
    mark = None if share is None else number(share * row.out_of)
    # What is written now is noted, so that a later run can tell what the tutor changed.
    note = "|".join([row.key, work, str(row.out_of), "" if share is None else str(share), comment])
    return [student, *row.shown, number(row.out_of), mark, comment, note]


def marks_workbook(students: Iterable[tuple[str, Sequence[ToJudge]]]) -> bytes:
    """A sheet for each written part, to mark across the class, and one of overrides."""
    sheets: dict[str, list[list[Cell]]] = {}
    for student, rows in students:
        for row in rows:
            sheets.setdefault(row.sheet, []).append(_cells(student, row))
    titles = sorted(sheets, key=lambda title: title == OVERRIDES)
    return as_workbook(
        {title: (_OVERRIDING if title == OVERRIDES else _WRITING, sheets[title]) for title in titles}
    )


def _mark(typed: str, out_of: Fraction) -> Fraction | None:
    if not typed.strip():
        return None
    # 1/2 may be half a mark, or one mark out of two.
    if "/" not in typed:
        with suppress(InputError):
            mark = read_count(typed, "Mark")
            if mark <= round_half_up(out_of, 2):
                return mark
    raise InputError(f"Mark is {quoted(typed)}: write one number from 0 to {decimal(out_of, trim=True)}.")


def _row(cells: dict[str, str]) -> tuple[str, Judgement, bool]:
    try:
        key, work, available, was, said = cells[_KEY].split("|", 4)
        out_of, share = Fraction(available), Fraction(was) if was else None
    except (ValueError, ZeroDivisionError):
        raise InputError(
            "its hidden last column has been changed. Copy that cell from an earlier run."
        ) from None
    mark, comment = _mark(cells["mark"], out_of), cells["comment"].strip()
    is_as_written = mark == (None if share is None else round_half_up(share * out_of, 2))
    if not is_as_written:
        share = None if mark is None else min(mark / out_of, Fraction(1))
    return key, Judgement(share, comment, work), not is_as_written or comment != said


def _rows(path: Path) -> Iterator[tuple[str, Judgement, bool]]:
    """Each row's key and judgement, and whether the tutor changed it in this file."""
    saved = read_spreadsheet(path)
    ours = saved.tables(_KEY, "mark", "comment")
    # Passing over such a sheet would lose its marks without a word.
    for title, rows in saved.sheets.items():
        if title not in ours and _OUR_SHEET.fullmatch(title) and any(map(any, rows)):
            raise InputError(
                f"{path}, sheet {quoted(title)}: the column Mark, Comment or the hidden last one has been "
                "removed or renamed. Put it back, or delete the sheet."
            )
    if not ours:
        raise InputError(f"{path} is not a {FILE} that this prevlib wrote.")
    for title, records in ours.items():
        for place, cells in records:
            try:
                if cells[_KEY]:
                    yield _row(cells)
                elif cells["mark"].strip():
                    raise InputError(
                        "it has a mark, but is not one of the rows that were written for marking."
                    )
            except InputError as error:
                raise InputError(f"{path}, sheet {quoted(title)}, row {place}: {error}") from None


def read_judgements(paths: Iterable[Path]) -> dict[str, Judgement]:
    """What the tutor has entered, by key. Where two workbooks change one row, the one saved last counts."""
    judgements: dict[str, Judgement] = {}
    for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns):
        for key, judgement, is_changed in _rows(path):
            if is_changed or (key not in judgements and (judgement.share is not None or judgement.comment)):
                judgements[key] = judgement
    return judgements
