"""Assignments: one file from the tutor, a paper for each student, and one file back.

    assignment = read_assignment(contents, "week-3.toml")   # or load_assignment(path)
    student = student_name(typed)
    paper = assignment.paper(student)
    sitting = begin(paper, "assignment", candidate=student, source=assignment.source)
    file_name, contents = hand_in_file(sitting.hand_in())

Bad input raises InputError.
"""

from prevlib.classroom.assignment import Assignment
from prevlib.classroom.assignment_file import load_assignment, read_assignment
from prevlib.classroom.hand_in import hand_in_file
from prevlib.classroom.names import student_name

__all__ = [
    "Assignment",
    "hand_in_file",
    "load_assignment",
    "read_assignment",
    "student_name",
]
