"""The grid into which answers given on paper are typed, to be marked like any others."""

import re
from collections.abc import Mapping
from pathlib import Path
from string import ascii_lowercase

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.hand_in import FORMAT, VERSION, HandIn, Response, fingerprints
from prevlib.classroom.assignment.names import student_name
from prevlib.classroom.gradebook.collecting import ON_PAPER, Received
from prevlib.classroom.platforms.downloads import Sender
from prevlib.classroom.spreadsheets import Column, as_workbook, read_spreadsheet
from prevlib.core.errors import InputError
from prevlib.practice.paper import Paper
from prevlib.record.events import now, storable

FILE = "answers.xlsx"
SPECIMEN = "specimen"
BLANK_ROWS = 200

# Its cells hold the name that each paper was drawn from, and that paper's fingerprints.
_PAPER = "prevlib paper 1"


def grid_for(papers: Mapping[str, Paper]) -> bytes:
    """A row for each student, and a column for each part. The name "" is one paper for everyone."""
    by_place = zip(*(paper.items for paper in papers.values()), strict=True)
    letters = [ascii_lowercase[: max(len(item.task.parts) for item in items)] for items in by_place]
    parts = [Column(f"{place}{letter}", 11, "@") for place, own in enumerate(letters, 1) for letter in own]
    rows = [
        [student, *[""] * len(parts), " ".join([",".join(fingerprints(paper)), student or SPECIMEN])]
        for student, paper in papers.items()
        for _ in range(1 if student else BLANK_ROWS)
    ]
    return as_workbook({"Answers": ([Column("Student", 22, "@"), *parts, Column(_PAPER, 0)], rows)})


def _received(assignment: Assignment, file: str, cells: Mapping[str, str]) -> Received:
    # A row that the tutor added is on the paper of the name in it.
    marks, _, owner = cells.get(_PAPER, "").partition(" ")
    student = student_name(cells.get("student", ""))
    paper = assignment.paper(owner or student)
    if marks and marks.split(",") != fingerprints(paper):
        raise InputError("it was printed from other questions than this assignment now gives.")
    responses, unused = (
        [],
        {heading for heading, text in cells.items() if re.fullmatch(r"\d+[a-z]", heading) and text.strip()},
    )
    for place, task in enumerate((item.task for item in paper.items), 1):
        columns = {f"{place}{task.letter_of(part)}": part.id for part in task.parts}
        responses.append(
            Response(
                task.fingerprint, {id: storable(cells[at]) for at, id in columns.items() if at in unused}
            )
        )
        unused -= set(columns)
    if unused:
        raise InputError(f"it has an answer under {min(unused)}, and that student's paper has no such part.")
    hand_in = HandIn(FORMAT, VERSION, "", paper.title, owner or student, now(), now(), tuple(responses))
    return Received(file, hand_in, Sender(ON_PAPER, student))


def read_grid(path: Path, assignment: Assignment) -> list[Received]:
    """A hand-in for each row that has any answer in it."""
    tables = read_spreadsheet(path).tables("student", "1a")
    if not tables:
        raise InputError(
            f"{path} has no row with the headings Student and 1a. Start from the {FILE} of prevlib sheet."
        )
    received = []
    for place, cells in next(iter(tables.values())):
        if any(text.strip() for heading, text in cells.items() if heading[:1].isdigit()):
            try:
                received.append(_received(assignment, f"{path.name}, row {place}", cells))
            except InputError as error:
                raise InputError(f"{path}, row {place}: {error}") from None
    return received
