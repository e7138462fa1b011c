"""Assignments: one file from the tutor, a paper for each student, and one file back.

    assignment = read_assignment(contents, "week-3-for-students.toml")
    sitting = sit(assignment, "00123")
    file_name, contents = hand_in_file(sitting.hand_in())

What a tutor does goes through the gradebook, with no need of a disk or of processes:

    book = Gradebook(store, assignment.title)          # gradebook.book; `merge` takes in another's
    editions.issue(book, assignment, name)             # or `papers_for`, to print; `remember` keeps an edit
    intake.take_download(book, name, files)            # and `take_roster`, `release_feedback`
    marks = grade(book)                                # gradebook.grading: results, doubts, `upload()`
    book.enter({mark_cell(subscore.slot): "1/2", doubt.cell: "yes"})
    Reports(marks).views()                             # results.reports: every file, by name

`week_folder` does that with the files of a folder, for the command, and `desk_week` for the desk.
Bad input raises InputError.
"""

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.hand_in import hand_in_file
from prevlib.classroom.assignment.sittings import reopen, set_in, sit
from prevlib.classroom.assignment.student_names import student_name
from prevlib.classroom.assignment.students_copy import Issued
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
]
