"""Reading a marks.xlsx that a tutor has filled in, as this version or release 0.2 wrote it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from hashlib import sha256

from msgspec import DecodeError, json

from prevlib.classroom.assignment.student_names import bare, is_summary
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.events import FormSeen
from prevlib.classroom.gradebook.forms import Filled, Form
from prevlib.classroom.gradebook.hand_marking import read_mark, share_of
from prevlib.classroom.gradebook.scoring import comment_cell, mark_cell
from prevlib.classroom.results.marks_released import HIDDEN_AS_RELEASED, ReleasedNotes
from prevlib.classroom.results.marks_workbook import (
    HIDDEN,
    OVERRIDES,
    PENALTY_ROW,
    SETTLE,
    RowNote,
    form_prefix,
    number,
)
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import read_count
from prevlib.core.values import round_half_up
from prevlib.tables.files import File
from prevlib.tables.grids import CellGrid, GridRow, read_grids
from prevlib.tables.percentages import percentages

# The id of every workbook that release 0.2 wrote begins so.
RELEASED = "0.2/"

_OUR_SHEET = re.compile(rf"{OVERRIDES}|{SETTLE}|Q\d+(\([a-z]\)| written)")
_APART = (
    "its cells belong to different students, as after sorting only some of the columns. Undo that, or delete "
    "the workbook: the marks that were taken in before are safe."
)
_decode_note = json.Decoder(RowNote).decode

Cells = Mapping[str, str]


def _typed_share(typed: str, note: RowNote) -> str | None:
    """None if the mark is as it was written."""
    if not typed:
        return "" if len(note.values) == 1 else None
    out_of = Fraction(note.out_of)
    written = round_half_up(Fraction(note.values[0]) * out_of, 2) if len(note.values) == 1 else None
    if written is not None and typed == str(number(written)):
        return None
    marks = read_mark(typed, out_of, Fraction(str(note.given or 0)) if note.purpose == PENALTY_ROW else None)
    if marks == written:
        return None
    return share_of(marks, out_of)


def _typed_text(typed: str, written: str) -> str | None:
    return None if typed.split() == written.split() else typed.strip()


@cache
def _is_number(typed: str, written: float) -> bool:
    try:
        return read_count(typed, "") == Fraction(str(written))
    except InputError:
        return False


@cache
def _shown(out_of: str) -> float:
    return number(Fraction(out_of))


def _check_untouched(cells: Cells, note: RowNote) -> None:
    student, purpose = cells.get("student", note.student), cells.get("for", note.purpose)
    if (student != note.student and bare(student) != bare(note.student)) or purpose != note.purpose:
        raise InputError(_APART)
    out_of = _shown(note.out_of) if note.out_of and note.purpose != PENALTY_ROW else None
    for heading, written in (("Given", note.given), ("Out of", out_of)):
        typed = cells.get(heading.lower(), "").strip()
        if typed and (written is None or not _is_number(typed, written)):
            was = "empty" if written is None else f"{written:g}"
            raise InputError(
                f"{heading} was {was}, and is now {quoted(typed)}. Put it back, and type under Mark."
            )


def _filled(cells: Cells, note: RowNote) -> Iterator[tuple[str, Filled]]:
    _check_untouched(cells, note)
    if not note.out_of:
        yield (
            note.slot,
            Filled(
                note.values, _typed_text(cells["decision"], note.values[0] if len(note.values) == 1 else "")
            ),
        )
    else:
        yield mark_cell(note.slot), Filled(note.values, _typed_share(cells["mark"].strip(), note))
        yield (
            comment_cell(note.slot),
            Filled(note.comments, _typed_text(cells["comment"], "\n".join(note.comments))),
        )


def _notes(records: Sequence[GridRow]) -> Iterator[RowNote | None]:
    """Each row's note. Sorting the columns in sight leaves the hidden one behind, so it is found by Ref."""
    notes: list[RowNote | None] = []
    for _, cells in records:
        try:
            notes.append(_decode_note(cells[HIDDEN]))
        except DecodeError:
            notes.append(None)
    by_ref = {note.ref: note for note in notes if note}
    for (_, cells), note in zip(records, notes, strict=True):
        yield note if note and note.ref == cells["ref"] else by_ref.get(cells["ref"])


def _records(title: str, grid: CellGrid) -> list[GridRow]:
    for headings in (
        (HIDDEN, "ref", "mark", "comment"),
        (HIDDEN, "ref", "decision"),
        (HIDDEN_AS_RELEASED, "mark", "comment"),
    ):
        if (records := grid.records(*headings)) is not None:
            return records
    top = [cell.lower() for row in grid.rows[:20] for cell in row]
    if any(
        re.fullmatch(r"prevlib marks \d+", cell) and cell not in (HIDDEN, HIDDEN_AS_RELEASED) for cell in top
    ):
        raise InputError("it was written by a newer prevlib. Upgrade prevlib to read it.")
    # Passing over such a sheet would lose its marks without a word.
    if (_OUR_SHEET.fullmatch(title) and any(top)) or HIDDEN in top:
        raise InputError(
            "one of its last columns has been removed or renamed. Put it back, or delete the sheet."
        )
    return []


def _row(cells: Cells, note: RowNote | None) -> Iterator[tuple[str, Filled]]:
    student = cells.get("student", "").strip()
    is_a_sum = is_summary(student) or not (student or cells.get("ref") or cells.get("answer"))
    if note:
        yield from _filled(cells, note)
    elif not is_a_sum and any(cells.get(heading, "").strip() for heading in ("mark", "decision")):
        raise InputError("it has a mark, but is not one of the rows that were written for marking.")


def _read(book: Gradebook, file: File, location: str, contents: str, prefix: str) -> list[Form]:
    grids, forms = read_grids(file), dict[str, dict[str, Filled]]()
    as_percent = percentages(file.read()) if file.read().startswith(b"PK") else set()
    released = cache(lambda: ReleasedNotes(book, RELEASED + location))
    for title, grid in grids.items():
        where = f"{location}, sheet {quoted(title)}"
        try:
            records = _records(title, grid)
            is_released = records and HIDDEN not in records[0].cells
            notes = released().notes(title, records) if is_released else _notes(records)
            for (row, cells), note in zip(records, notes, strict=True):
                where = f"{location}, sheet {quoted(title)}, row {row}"
                if note and not note.form.startswith((prefix, RELEASED)):
                    continue
                if as_percent and (title, row, cells.get("mark", "")) in as_percent:
                    cells["mark"] = f"{float(cells['mark']) * 100:.10g}%"
                for cell, filled in _row(cells, note):
                    own = forms.setdefault(note.form if note else "", {})
                    if own.setdefault(cell, filled) != filled:
                        raise InputError("it is a copy of an earlier row, and the two differ. Delete one.")
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
    return [Form(id, location, contents, cells) for id, cells in forms.items()]


def read_forms(book: Gradebook, file: File, location: str) -> list[Form]:
    """What a workbook holds for this assignment: one form, unless sheets were copied in from another."""
    contents = sha256(file.read()).hexdigest()
    if seen := {each.form: each.values for each in book.all(FormSeen) if each.contents == contents}:
        return [
            Form(id, location, contents, {cell: Filled((), value) for cell, value in values.items()})
            for id, values in seen.items()
        ]
    return _read(book, file, location, contents, form_prefix(book.title))
