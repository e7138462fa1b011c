"""Taking a download and a roster into the gradebook, and finding them there again."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import NamedTuple

from msgspec import json

from prevlib.classroom.assignment.hand_in import read_hand_in
from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.events import Received, digest
from prevlib.classroom.platforms.downloads import Sent, sender_of
from prevlib.classroom.platforms.roster import Roster, RosterTable
from prevlib.classroom.platforms.roster_reading import check_takes_marks, roster_in
from prevlib.core.errors import InputError, quoted

_ROSTER, _COLUMN, _REJECTED, _FEEDBACK = "roster", "column", "rejected/", "feedback"


class Rejection(NamedTuple):
    """A file that was not graded, and why. It may have been meant as a hand-in for this assignment."""

    file: str
    cause: str
    may_be_work: bool = False


class OtherAssignment(InputError):
    """Every hand-in of a download answers some other assignment."""


def listing(rejections: Iterable[Rejection]) -> list[str]:
    return [f"  {each.file}: {each.cause}" for each in rejections]


def take_download(
    book: Gradebook, name: str, files: Iterable[Sent], check: Callable[[list[Received]], None] | None = None
) -> None:
    """Keep each hand-in for good. The other files are listed until that download is taken in again.

    `check` sees the new hand-ins first, and may refuse them all.
    """
    received, rejections, found, others = [], [], 0, 0
    for file, read, _ in files:
        try:
            contents, sender = read(), sender_of(file)
            if (id := digest(sha256(contents).hexdigest(), sender)) not in book:
                hand_in = read_hand_in(contents, file)
                if student_key(hand_in.assignment) != student_key(book.title):
                    others += 1
                    rejections.append(
                        Rejection(file, f"It answers another assignment, {quoted(hand_in.assignment, 80)}.")
                    )
                    continue
                received.append(Received(id=id, file=file, hand_in=hand_in, sender=sender))
            found += 1
        except (InputError, OSError) as error:
            cause = f"It cannot be opened: {error.strerror}." if isinstance(error, OSError) else str(error)
            rejections.append(Rejection(file, cause, file.lower().endswith(".json")))
    if others and not found:
        raise OtherAssignment(
            "\n".join([f"{name} has no hand-in for {quoted(book.title, 80)}.", *listing(rejections[:10])])
        )
    if check:
        check(received)
    # Of two copies, the shorter name is the original: a browser calls the next one "name (1)".
    book.add(*sorted(received, key=lambda each: -len(each.file)))
    book.enter({_REJECTED + name: json.encode(rejections).decode() if rejections else ""})


def rejections_in(book: Gradebook) -> list[Rejection]:
    lists = (json.decode(book.latest(cell) or "[]", type=list[Rejection]) for cell in book.cells(_REJECTED))
    return sorted({rejection for each in lists for rejection in each})


def take_roster(book: Gradebook, roster: Roster, column: str = "") -> None:
    """Keep it in place of any earlier one, if marks can go back in it. `column` overrules the title."""
    check_takes_marks(roster)
    column = column or column_of(book)
    try:
        roster.upload({}, book.title, column)
    except InputError as error:
        raise type(error)(f"{quoted(roster.table.file, 80)}: {error}") from None
    book.enter({_ROSTER: json.encode(roster.table).decode(), _COLUMN: column})


def roster_of(book: Gradebook) -> Roster | None:
    kept = book.latest(_ROSTER)
    return roster_in(json.decode(kept, type=RosterTable)) if kept else None


def column_of(book: Gradebook) -> str:
    return book.latest(_COLUMN)


def release_feedback(book: Gradebook) -> None:
    """Let feedback go out although someone's deadline is still open."""
    book.enter({_FEEDBACK: "released"})


def is_feedback_released(book: Gradebook) -> bool:
    return bool(book.latest(_FEEDBACK))
