"""The grid into which answers given on paper are typed, to be marked like any others."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from string import ascii_lowercase

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.hand_in import Response, fingerprints
from prevlib.classroom.assignment.student_names import bare, is_summary, student_name
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.editions import as_given_out
from prevlib.classroom.gradebook.events import FormSeen, GivenOut
from prevlib.classroom.gradebook.machine_marking import fits
from prevlib.classroom.gradebook.paper_answers import PaperAnswers
from prevlib.core.errors import InputError, quoted
from prevlib.practice.paper import Paper
from prevlib.record.events import new_id, storable
from prevlib.tables.files import File
from prevlib.tables.grids import GridRow, read_grids
from prevlib.tables.writing import Column, as_workbook

FILE = "answers.xlsx"
SPECIMEN = "specimen"
BLANK_ROWS = 200

# Its cells hold the name that each paper was drawn from, and that paper's fingerprints.
_PAPER = "prevlib paper 1"


def grid_for(papers: Mapping[str, Paper]) -> bytes:
    """A row for each student, and a column for each part. The name "" is one paper for everyone."""
    by_place = zip(*(paper.items for paper in papers.values()), strict=True)
    letters = [ascii_lowercase[: max(len(item.question.parts) for item in items)] for items in by_place]
    parts = [Column(f"{place}{letter}", 11, "@") for place, own in enumerate(letters, 1) for letter in own]
    rows = [
        [student, *[""] * len(parts), " ".join([",".join(fingerprints(paper)), student or SPECIMEN])]
        for student, paper in papers.items()
        for _ in range(1 if student else BLANK_ROWS)
    ]
    return as_workbook({"Answers": ([Column("Student", 22, "@"), *parts, Column(_PAPER, 0)], rows)})


def _printed_for(cells: Mapping[str, str]) -> str:
    return cells.get(_PAPER, "").partition(" ")[2]


def _printing(book: Gradebook, records: Sequence[GridRow]) -> Assignment:
    """The edition that the sheets were printed from, which the first row with a hidden cell tells."""
    editions = [*map(as_given_out, reversed(book.all(GivenOut)))]
    marks, _, owner = next((cells[_PAPER] for _, cells in records if cells.get(_PAPER)), "").partition(" ")
    for edition in editions:
        if fits(edition.paper(owner), marks.split(",")) if owner else len(editions) == 1:
            return edition
    if not owner:
        raise InputError(f"it has lost its hidden last column. Start from the {FILE} of the papers.")
    raise InputError("it was printed from other questions than the gradebook knows to have been given out.")


def _typed(paper: Paper, cells: Mapping[str, str]) -> tuple[Response, ...]:
    if (marks := cells.get(_PAPER, "").partition(" ")[0]) and not fits(paper, marks.split(",")):
        raise InputError("it was printed from other questions than the rows above it.")
    unused = {
        heading for heading, text in cells.items() if re.fullmatch(r"\d+[a-z]", heading) and text.strip()
    }
    responses = []
    for place, question in enumerate((item.question for item in paper.items), 1):
        columns = {f"{place}{question.letter_of(part)}": part.id for part in question.parts}
        if lost := [
            at for at, part in zip(columns, question.parts, strict=True) if part.key and at not in cells
        ]:
            raise InputError(f"there is no column {lost[0]}. Put it back, even if nobody answered that part.")
        answers = {id: storable(cells[at]) for at, id in columns.items() if at in unused}
        responses.append(Response(question.fingerprint, answers))
        unused -= set(columns)
    if unused:
        raise InputError(f"it has an answer under {min(unused)}, and that student's paper has no such part.")
    return tuple(responses)


def _answers(book: Gradebook, records: Sequence[GridRow]) -> dict[str, str]:
    """The gradebook's cell for each row that has any answer in it."""
    edition, found = _printing(book, records), dict[str, str]()
    owners = {bare(_printed_for(cells)) for _, cells in records} - {""}
    for row, cells in records:
        has_answers = any(text.strip() for heading, text in cells.items() if heading[:1].isdigit())
        if not has_answers or is_summary(cells["student"]):
            continue
        try:
            student = student_name(cells["student"])
            # A row that the tutor added is on the paper that everyone sat, or else on that of its name.
            owner = _printed_for(cells) or (SPECIMEN if owners == {SPECIMEN} else student)
            if bare(student) != bare(owner) and bare(student) in owners:
                raise InputError(
                    f"it names {quoted(student)}, but was written for {quoted(owner)}, as after sorting "
                    "only the columns in sight. Put each student back in their own row."
                )
            typed = PaperAnswers(student, owner, _typed(edition.paper(owner), cells))
            if found.setdefault(typed.cell, typed.value) != typed.value:
                raise InputError(f"{quoted(student)} has other answers in an earlier row. Keep one.")
        except InputError as error:
            raise InputError(f"row {row}: {error}") from None
    return found


def take_answers(book: Gradebook, file: File, location: str) -> None:
    """Keep the rows that are new or changed since this file was last seen, and drop any that it has lost."""
    tables = (grid.records("student", "1a") for grid in read_grids(file).values())
    if (records := next((each for each in tables if each is not None), None)) is None:
        raise InputError(
            f"{location} has no row with the headings Student and 1a. Start from the {FILE} of the papers."
        )
    try:
        values = _answers(book, records)
    except InputError as error:
        raise InputError(f"{location}, {error}") from None
    seen = [each.values for each in book.all(FormSeen) if (each.form, each.location) == (FILE, location)]
    before = seen[-1] if seen else {}
    lost = {cell: "" for cell, value in before.items() if cell not in values and value in book.values(cell)}
    book.enter(lost | {cell: value for cell, value in values.items() if before.get(cell) != value})
    if values != before:
        contents = sha256(file.read()).hexdigest()
        book.add(FormSeen(id=new_id(), form=FILE, location=location, contents=contents, values=values))
