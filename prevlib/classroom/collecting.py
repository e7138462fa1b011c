"""Finding each student's hand-ins among whatever is in the tutor's folder."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from prevlib.classroom.assignment import Assignment
from prevlib.classroom.folders import is_ours
from prevlib.classroom.hand_in import HandIn, load_hand_in
from prevlib.classroom.names import student_key, tidy
from prevlib.core.errors import InputError, quoted

_LITTER = {"__macosx", "thumbs.db", "desktop.ini"}


class Received(NamedTuple):
    """A hand-in, and its path within the folder."""

    file: str
    hand_in: HandIn


class Rejection(NamedTuple):
    """A file that was not graded, and why."""

    file: str
    cause: str


def _files(folder: Path, assignment_file: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        hidden = any(part[0] == "." or part.lower() in _LITTER or is_ours(part) for part in parts)
        if not hidden and path.is_file() and not path.samefile(assignment_file):
            yield path


def collect(
    folder: Path, assignment: Assignment, assignment_file: Path
) -> tuple[list[list[Received]], list[Rejection]]:
    """Each student's hand-ins for this assignment, in order of name, and every other file."""
    by_student: dict[str, list[Received]] = {}
    problems = []
    for path in _files(folder, assignment_file):
        file = tidy(path.relative_to(folder).as_posix())
        try:
            hand_in = load_hand_in(path)
            if student_key(hand_in.assignment) != student_key(assignment.title):
                raise InputError(f"It answers another assignment, {quoted(hand_in.assignment, 80)}.")
            by_student.setdefault(student_key(hand_in.student), []).append(Received(file, hand_in))
        except InputError as error:
            problems.append(Rejection(file, str(error)))
        except OSError as error:
            problems.append(Rejection(file, f"It cannot be opened: {error.strerror}."))
    return [by_student[key] for key in sorted(by_student)], problems
