"""Writing marks.xlsx, the form in which a tutor marks writing, overrides the machine and settles doubts."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from msgspec import Struct, json

from prevlib.classroom.assignment.student_names import bare
from prevlib.classroom.gradebook.class_marks import ClassMarks
from prevlib.classroom.gradebook.events import Opened, digest
from prevlib.classroom.gradebook.scoring import PENALTY, StudentScore, Subscore
from prevlib.core.values import in_last_places
from prevlib.record.events import new_id
from prevlib.tables.writing import Cell, Column, as_workbook

FILE = "marks.xlsx"
VERSION = 2
OVERRIDES, SETTLE = "Overrides", "To settle"
PENALTY_ROW = "Marks to take off for lateness"
HIDDEN = f"prevlib marks {VERSION}"

# Ref is the last visible column. If it matches the student in the first, sorting kept the row together.
_LAST = Column("Ref", 11), Column(HIDDEN, 0)
_TO_FILL = Column("Out of", 9), Column("Mark", 9, "@"), Column("Comment", 40, "@"), *_LAST
_WRITING = (
    Column("Student", 22),
    Column("Answer", 60),
    Column("Model answer", 60),
    Column("Rubric", 50),
    *_TO_FILL,
)
_OVERRIDING = Column("Student", 22), Column("For", 28), Column("Given", 9), *_TO_FILL
_SETTLING = (
    Column("Student", 31),
    Column("Question", 70),
    Column("Answer with", 31),
    Column("Decision", 24, "@"),
    *_LAST,
)


class RowNote(Struct, array_like=True, omit_defaults=True, gc=False):
    """The hidden cell of a row: what it is for, and what it was written with. A stored format."""

    form: str
    slot: str  # Or the cell of a ruling.
    student: str
    purpose: str = ""  # What stands under For.
    out_of: str = ""
    given: float | None = None
    values: tuple[str, ...] = ()
    comments: tuple[str, ...] = ()

    @property
    def ref(self) -> str:
        return "r" + self.slot.removeprefix("ruling/")[:8]


def form_prefix(title: str, gradebook: str = "") -> str:
    """How the id of a form begins: with its assignment, and then with the gradebook that wrote it."""
    return f"{digest(bare(title))[:6]}.{gradebook[:10]}"


@cache
def _hundredths(top: int, bottom: int) -> float:
    whole, rest = divmod(hundredths := in_last_places(Fraction(top, bottom), 2), 100)
    return hundredths / 100 if rest else whole


def number(value: Fraction) -> float:
    """A mark as a spreadsheet holds it."""
    return _hundredths(*value.as_integer_ratio())


def _ending(note: RowNote) -> list[Cell]:
    return [note.ref, json.encode(note).decode()]


def _to_fill(form: str, student: str, subscore: Subscore, out_of: Fraction, purpose: str = "") -> list[Cell]:
    given = number(subscore.given) if purpose and subscore.given is not None else None
    mark = number(Fraction(subscore.shares[0]) * out_of) if len(subscore.shares) == 1 else None
    note = RowNote(
        form, subscore.slot, student, purpose, str(out_of), given, subscore.shares, subscore.comments
    )
    shown: list[Cell] = [purpose, given] if purpose else []
    return [
        *shown,
        None if subscore.name == PENALTY else number(out_of),
        mark,
        subscore.comment,
        *_ending(note),
    ]


def _rows_for(form: str, student: str, score: StudentScore) -> Iterator[tuple[str, str, list[Cell]]]:
    for marked, machine, written in score.questions:
        if marked.marked_parts:
            yield OVERRIDES, machine.slot, _to_fill(form, student, machine, machine.out_of, machine.name)
        for answer, subscore in written:
            text = answer.answer or ("Not answered." if subscore.given is not None else "See the paper.")
            rubric = "\n".join(f"• {point}" for point in answer.rubric)
            ending = _to_fill(form, student, subscore, Fraction(len(answer.rubric)))
            yield answer.name, subscore.slot, [text, answer.model_answer, rubric, *ending]
    if penalty := score.penalty:
        yield OVERRIDES, penalty.slot, _to_fill(form, student, penalty, penalty.out_of, PENALTY_ROW)


def _rows(marks: ClassMarks, form: str) -> Iterator[tuple[str, list[Cell]]]:
    """Each row, with the title of its sheet. A group's work has one set of rows."""
    labels: dict[str, list[str]] = {}
    for entrant, score in marks.graded:
        labels.setdefault(score.received.id, []).append(entrant.label)
    written_rows: set[str] = set()
    for _, score in marks.graded:
        student = "; ".join(labels[score.received.id])
        for title, slot, row in _rows_for(form, student, score):
            if slot not in written_rows:
                written_rows.add(slot)
                yield title, [student, *row]
    for doubt in sorted((each for each in marks.doubts if each.cell), key=lambda each: not each.is_open):
        values = marks.book.values(doubt.cell)
        decision = values[0] if len(values) == 1 else ""
        ending = _ending(RowNote(form, doubt.cell, doubt.who, values=values))
        yield SETTLE, [doubt.who, doubt.text, doubt.how, decision, *ending]


def marks_workbook(marks: ClassMarks) -> bytes:
    """A sheet for each written part, to mark across the class; one of overrides; and one of doubts."""
    form = f"{form_prefix(marks.book.title, marks.book.all(Opened)[0].id)}.{new_id()[:8]}"
    sheets: dict[str, list[list[Cell]]] = {}
    for title, row in _rows(marks, form):
        sheets.setdefault(title, []).append(row)
    last = {OVERRIDES: _OVERRIDING, SETTLE: _SETTLING}
    titles = [
        *(title for title in sheets if title not in last),
        *(title for title in last if title in sheets),
    ]
    return as_workbook(
        {title: (last.get(title, _WRITING), sheets.get(title, [])) for title in titles or [OVERRIDES]}
    )
