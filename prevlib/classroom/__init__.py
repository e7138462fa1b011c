"""Assignments: one file from the tutor, a paper for each student, and one file back.

    assignment = read_assignment(contents, "week-3.toml")   # or load_assignment(path)
    sitting = sit(assignment, "00123")
    file_name, contents = hand_in_file(sitting.hand_in())

Bad input raises InputError.
"""

from prevlib.classroom.assignment import Assignment
from prevlib.classroom.assignment_file import load_assignment, load_for_sitting, read_assignment
from prevlib.classroom.hand_in import hand_in_file
from prevlib.classroom.issued import Issued, students_copy
from prevlib.classroom.names import student_name
from prevlib.classroom.sittings import reopen, set_in, sit

__all__ = [
    "Assignment",
    "Issued",
    "hand_in_file",
    "load_assignment",
    "load_for_sitting",
    "read_assignment",
    "reopen",
    "set_in",
    "sit",
    "student_name",
    "students_copy",
]
