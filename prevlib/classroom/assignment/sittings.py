"""A student's sitting of an assignment, which follows the tutor's file when that changes."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from math import inf

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.student_names import student_key, student_name
from prevlib.classroom.assignment.students_copy import Issued
from prevlib.classroom.assignment.tutors_file import read_assignment
from prevlib.core.errors import InputError
from prevlib.practice.paper import Paper
from prevlib.practice.sitting import Sitting, begin, resume, starts
from prevlib.record.events import Started, now

# An assignment is still offered first for so long after it is due, since work may be late.
_GRACE = timedelta(days=7)


def _fits(paper: Paper, start: Started) -> bool:
    asked = [entry.question.fingerprint for entry in start.entries]
    return [item.question.fingerprint for item in paper.items] == asked


def check_can_be_sat(assignment: Assignment | Issued) -> None:
    if isinstance(assignment, Assignment) and not assignment.can_be_sat:
        raise InputError(
            "this is the tutor's own file, which holds the answers. Students need the copy that "
            "the desk or “prevlib issue” writes, whose name ends in -for-students.toml."
        )


def sit(assignment: Assignment | Issued, typed: str) -> Sitting:
    """A new sitting or, for the same student and questions, the earlier one under the file's terms now."""
    check_can_be_sat(assignment)
    student = student_name(typed)
    paper = assignment.paper(student)
    for start in starts("assignment"):
        same = [student_key(each) for each in (start.candidate, start.title)]
        if same == [student_key(student), student_key(paper.title)] and _fits(paper, start):
            return resume(start, paper).revise(paper, assignment.source)
    return begin(paper, "assignment", candidate=student, source=assignment.source)


def follow(sitting: Sitting, nearby: Sequence[Assignment | Issued]) -> Sitting:
    """The sitting on the terms of a later copy of its assignment, if one is nearby.

    Time is never taken away unasked, since the student may have had a copy with extra time.
    """
    start = sitting.start
    same = (each for each in nearby if student_key(each.title) == student_key(start.title))
    papers = {each.source: each.paper(start.candidate) for each in same}
    minutes = {source: paper.minutes or inf for source, paper in papers.items() if _fits(paper, start)}
    best = max(minutes, key=lambda source: (minutes[source], source == start.source), default=None)
    if best is None or minutes[best] < (start.minutes or inf):
        return sitting
    return sitting.revise(papers[best], best)


def is_new(assignment: Assignment | Issued) -> bool:
    """Whether it is not long overdue, and this learner's record has no sitting of it."""
    titles = {student_key(start.title) for start in starts("assignment")}
    due = assignment.deadlines.usual.due
    return student_key(assignment.title) not in titles and not (due and due < now() - _GRACE)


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
