"""Telling apart the files that are dropped on the desk, and the most that it takes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import IntEnum, auto
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from prevlib.classroom.assignment import hand_in
from prevlib.classroom.gradebook.book import SUFFIX
from prevlib.classroom.gradebook.collecting import whose
from prevlib.classroom.gradebook.events import Received
from prevlib.classroom.platforms.downloads import sender_of
from prevlib.classroom.platforms.roster import Roster
from prevlib.core.errors import InputError
from prevlib.tables.files import File

# A browser marks on one core, and holds everything in memory.
MOST_STUDENTS = 1000
MOST_FILES = 3000
MOST_UNPACKED = 200 * 10**6
USE_THE_COMMAND = "For more, use the command “prevlib grade”."


class FileRole(IntEnum):
    """What a file is, in the order in which several are taken in."""

    GRADEBOOK = auto()
    ASSIGNMENT = auto()
    DOWNLOAD = auto()
    HAND_IN = auto()  # Or any other file of a download that has been unzipped.
    TABLE = auto()  # A roster, a marks.xlsx or an answers.xlsx.


def _is_a_workbook(contents: bytes) -> bool:
    with suppress(BadZipFile, NotImplementedError, ValueError), ZipFile(BytesIO(contents)) as archive:
        return bool({"[Content_Types].xml", "mimetype"}.intersection(archive.namelist()))
    return False


def role_of(file: File) -> FileRole:
    """Whatever lies in a folder, or has a platform's name on it, came from a student."""
    name, contents = file.name.lower(), file.content
    assert isinstance(contents, bytes)
    if "/" in name or sender_of(file.name) or name.endswith(".json"):
        return FileRole.HAND_IN
    if hand_in.FORMAT.encode() in contents[:100]:
        return FileRole.HAND_IN
    if name.endswith(SUFFIX) or contents.startswith(b"SQLite format 3"):
        return FileRole.GRADEBOOK
    if name.endswith((".toml", ".toml.txt")):
        return FileRole.ASSIGNMENT
    is_zip = name.endswith(".zip") or (contents.startswith(b"PK\x03\x04") and not _is_a_workbook(contents))
    return FileRole.DOWNLOAD if is_zip else FileRole.TABLE


def is_like(roster: Roster, known: Roster) -> bool:
    """Whether a table that was dropped is plainly a later state of the roster, and not some other file."""
    labels = {student.label for student in roster.students}
    kept = sum(student.label in labels for student in known.students)
    return roster.platform == known.platform and kept > len(known.students) / 2


def check_class(students: int) -> None:
    if students > MOST_STUDENTS:
        raise InputError(
            f"that makes {students:,} students, and the desk takes {MOST_STUDENTS:,}. {USE_THE_COMMAND}"
        )


def check_hand_ins(received: Iterable[Received]) -> None:
    check_class(len({*map(whose, received)}))


def check_download(name: str, sizes: Sequence[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_UNPACKED:
        raise InputError(
            f"{name} has {len(sizes):,} files and {sum(sizes) / 10**6:,.0f} MB. The desk takes "
            f"{MOST_FILES:,} files and {MOST_UNPACKED // 10**6} MB. {USE_THE_COMMAND}"
        )
