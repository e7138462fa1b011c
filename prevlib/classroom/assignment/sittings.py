"""A student's sitting of an assignment, which follows the tutor's file when that changes."""

from contextlib import suppress
from functools import lru_cache

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.names import student_key, student_name
from prevlib.classroom.assignment.students_copy import Issued
from prevlib.classroom.assignment.tutors_file import read_assignment
from prevlib.core.errors import InputError
from prevlib.practice.paper import Paper
from prevlib.practice.sitting import Sitting, begin, resume, starts
from prevlib.record.events import Started


def _fits(paper: Paper, start: Started) -> bool:
    asked = [entry.question.fingerprint for entry in start.entries]
    return [item.task.fingerprint for item in paper.items] == asked


def sit(assignment: Assignment | Issued, typed: str) -> Sitting:
    """A new sitting or, for the same student and questions, the earlier one under the file's terms now."""
    student = student_name(typed)
    paper = assignment.paper(student)
    for start in starts("assignment"):
        same = [student_key(each) for each in (start.candidate, start.title)]
        if same == [student_key(student), student_key(paper.title)] and _fits(paper, start):
            return resume(start, paper).revise(paper, assignment.source)
    return begin(paper, "assignment", candidate=student, source=assignment.source)


@lru_cache(maxsize=4)
def set_in(source: str) -> Assignment | Issued:
    """The assignment whose file a sitting has kept."""
    return read_assignment(source.encode(), "the assignment")


def reopen(start: Started) -> Sitting:
    """Any paper as the record has it. Only the tutor's file can make its own questions again."""
    with suppress(InputError):
        if start.source and _fits(paper := set_in(start.source).paper(start.candidate), start):
            return resume(start, paper)
    return resume(start)
