"""An assignment in its other forms: papers to print, and a quiz for a course platform."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.student_names import student_name
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.editions import check_questions, papers_for
from prevlib.classroom.platforms.canvas import quiz as canvas
from prevlib.classroom.platforms.moodle import quiz as moodle
from prevlib.classroom.platforms.quiz_variants import variants_of
from prevlib.classroom.platforms.roster import Roster
from prevlib.classroom.results import answer_grid
from prevlib.practice.printing import key_page, sheet_page

USUAL_VARIANTS = 20
QUIZ_SUFFIXES = {"moodle": ".xml", "canvas": ".zip"}


def headings_for(roster: Roster) -> dict[str, str]:
    """What heads each student's paper, by the id that it is drawn from."""
    ids = ((student_name(student.id), student) for student in roster.students)
    return {id: id if student.label == student.id else f"{student.label} ({id})" for id, student in ids}


def printed_papers(
    book: Gradebook, assignment: Assignment, name: str, headings: Mapping[str, str]
) -> dict[str, Callable[[], bytes]]:
    """What makes the papers, their key and the grid for answers. The id "" is one paper for everyone."""
    drawn = papers_for(book, assignment, name, [id or answer_grid.SPECIMEN for id in headings])
    papers = dict(zip(headings.values(), drawn, strict=True))
    return {
        "sheet.html": lambda: sheet_page(papers).encode(),
        "key.html": lambda: key_page(papers).encode(),
        answer_grid.FILE: lambda: answer_grid.grid_for(dict(zip(headings, drawn, strict=True))),
    }


class Quiz(NamedTuple):
    contents: bytes
    variants: int  # Of all the questions together.
    next_step: str
    left_out: list[str]


def quiz(assignment: Assignment, name: str, platform: str, variants: int = USUAL_VARIANTS) -> Quiz:
    """For "moodle" or "canvas", with up to so many checked variants of each question."""
    groups, writer = variants_of(assignment, variants), {"moodle": moodle, "canvas": canvas}[platform]
    check_questions(assignment, name, lambda place: groups[place].variants)
    made = sum(len(group.variants) for group in groups)
    return Quiz(writer.quiz(assignment.title, groups), made, writer.NEXT_STEP, writer.left_out(groups))
