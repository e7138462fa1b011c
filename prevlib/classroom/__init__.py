"""Assignments: one file from the tutor, a paper for each student, and one file back.

    assignment = read_assignment(contents, "week-3.toml")   # or load_assignment(path)
    sitting = sit(assignment, "00123")
    file_name, contents = hand_in_file(sitting.hand_in())

Bad input raises InputError.
"""

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.hand_in import hand_in_file
from prevlib.classroom.assignment.names import student_name
from prevlib.classroom.assignment.sittings import reopen, set_in, sit
from prevlib.classroom.assignment.students_copy import Issued, students_copy
from prevlib.classroom.assignment.tutors_file import load_assignment, load_for_sitting, read_assignment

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
