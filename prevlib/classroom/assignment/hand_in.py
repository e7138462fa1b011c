"""The file that a student hands in: who they are and what they typed. It holds no marks and no givens."""

import re
from datetime import datetime
from importlib.metadata import version
from pathlib import PurePath
from typing import Annotated

from msgspec import Meta, Struct, json, structs

from prevlib.classroom.assignment.student_names import file_stem, student_name
from prevlib.core.errors import InputError, quoted
from prevlib.practice.paper import Paper
from prevlib.practice.sitting import Sitting
from prevlib.record.events import LONGEST_TEXT, is_possible, now

FORMAT = "prevlib-hand-in"
VERSION = 1
LARGEST = 10_000_000

_BEGINNING = re.compile(rb'\W*"format": ?"' + FORMAT.encode())
_WRONG_FILES = {
    ".zip": "It is a zip archive: unzip it. If it is the whole download, give it by itself instead.",
    ".ipynb": "It is a notebook: ask for the file that the notebook's download link gives.",
}


class _HandInHeader(Struct, frozen=True):
    format: str
    version: int


class Response(Struct, frozen=True):
    """What was typed for one question, and a fingerprint of the question that was shown."""

    fingerprint: str
    answers: dict[str, Annotated[str, Meta(max_length=LONGEST_TEXT)]]


class HandIn(_HandInHeader, frozen=True):
    """The stored format: changing it means a new VERSION. Times are by the student's own clock."""

    prevlib: str
    assignment: str
    student: str
    started: Annotated[datetime, Meta(tz=True)]
    finished: Annotated[datetime, Meta(tz=True)]
    responses: tuple[Response, ...]


def fingerprints(paper: Paper) -> list[str]:
    return [item.question.fingerprint for item in paper.items]


def hand_in_file(sitting: Sitting) -> tuple[str, bytes]:
    """The name and contents of the file for this sitting, handed in or as it stands now."""
    title, student, started = sitting.paper.title, sitting.start.candidate, sitting.start.time
    responses = tuple(map(Response, fingerprints(sitting.paper), map(dict, sitting.answers)))
    finished = sitting.handed_in or now()
    hand_in = HandIn(FORMAT, VERSION, version("prevlib"), title, student, started, finished, responses)
    return f"{file_stem(title)}_{file_stem(student)}.json", json.format(json.encode(hand_in))


def read_hand_in(contents: bytes, name: str) -> HandIn:
    """The hand-in in these bytes, whatever the file is now called, or an InputError that gives the cause."""
    suffix = PurePath(name).suffix.lower()
    if not contents:
        raise InputError("It is empty.")
    if suffix in _WRONG_FILES and not _BEGINNING.match(contents):
        raise InputError(_WRONG_FILES[suffix])
    if len(contents) > LARGEST:
        raise InputError(f"It is too large: over {LARGEST // 10**6} MB.")
    if FORMAT.encode() not in contents or contents.startswith(b"PK"):
        raise InputError("It is not a prevlib hand-in.")
    try:
        return _decoded(contents.decode("utf-8-sig"))
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"It is damaged: {quoted(error, 100)}. Ask for it to be downloaded again.") from None


def _decoded(text: str) -> HandIn:
    header = json.decode(text, type=_HandInHeader)
    if header.format != FORMAT:
        raise InputError("It is not a prevlib hand-in.")
    if header.version > VERSION:
        raise InputError("It was made by a newer prevlib: upgrade prevlib to grade it.")
    hand_in = json.decode(text, type=HandIn)
    if not (is_possible(hand_in.started) and is_possible(hand_in.finished)):
        raise ValueError("impossible date")
    try:
        return structs.replace(hand_in, student=student_name(hand_in.student))
    except InputError as error:
        raise ValueError(error) from None
