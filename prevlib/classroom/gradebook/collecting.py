"""Each student's hand-ins, among whatever came in. Nobody's is ever guessed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from prevlib.classroom.assignment.hand_in import HandIn, read_hand_in
from prevlib.classroom.assignment.names import student_key
from prevlib.classroom.platforms.downloads import File, Sender, sender_of
from prevlib.classroom.platforms.roster import Roster, Student
from prevlib.core.errors import InputError, quoted

ON_PAPER = "paper"


class Received(NamedTuple):
    """A hand-in, its path within the download, and who sent it if that is known."""

    file: str
    hand_in: HandIn
    sender: Sender | None = None


class Rejection(NamedTuple):
    """A file that was not graded, and why."""

    file: str
    cause: str


@dataclass
class Entrant:
    """Someone who gets a row in the gradebook, whether or not anything came from them."""

    label: str
    student: Student | None
    received: list[Received] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_all(files: Iterable[File], title: str) -> tuple[list[Received], list[Rejection]]:
    """The hand-ins for the assignment of that title, and every other file."""
    received, problems = [], []
    for name, read in files:
        try:
            hand_in = read_hand_in(read(), name)
            if student_key(hand_in.assignment) != student_key(title):
                raise InputError(f"It answers another assignment, {quoted(hand_in.assignment, 80)}.")
            received.append(Received(name, hand_in, sender_of(name)))
        except InputError as error:
            problems.append(Rejection(name, str(error)))
        except OSError as error:
            problems.append(Rejection(name, f"It cannot be opened: {error.strerror}."))
    return received, problems


def _without_a_roster(received: Sequence[Received]) -> list[Entrant]:
    groups: dict[tuple[str, str], list[Received]] = {}
    for each in received:
        name = each.sender.name if each.sender and each.sender.platform == ON_PAPER else each.hand_in.student
        groups.setdefault((student_key(name), each.sender.id if each.sender else ""), []).append(each)
    uses, entrants = Counter(name for name, _ in groups), []
    for (name, _), own in sorted(groups.items()):
        latest = max(own, key=lambda each: each.hand_in.finished)
        sender, entrant = latest.sender, Entrant(latest.hand_in.student, None, own)
        if sender and sender.platform == ON_PAPER:
            entrant.label = sender.name
        elif sender and uses[name] > 1:
            entrant.label = f"{sender.name} ({sender.id})"
            entrant.notes.append(f"Typed {quoted(latest.hand_in.student)}, as someone else did.")
        entrants.append(entrant)
    return entrants


def _by_sender(roster: Roster, sender: Sender | None) -> list[Student] | None:
    """Whom the platform or the tutor says that a file is from. None leaves it to the id that was typed."""
    if sender and sender.platform == roster.platform:
        return roster.numbered(sender.id)
    if not sender or sender.name.lower() in ("anon", "participant"):
        return None
    named = roster.called(sender.name)
    can_tell = sender.platform == ON_PAPER or any(student.name for student in roster.students[:20])
    return named if named or can_tell else None


def _one(found: Sequence[Student], who: str, roster: Roster) -> Student:
    if len(found) == 1:
        return found[0]
    cause = f"fits {len(found)} students in" if found else "is not in"
    raise InputError(f"It cannot be matched: {who} {cause} {quoted(roster.file)}.")


def _owner(each: Received, roster: Roster, claims: dict[int, set[Sender | None]]) -> Student:
    typed, sender = each.hand_in.student, each.sender
    if sender and (sent := _by_sender(roster, sender)) is not None:
        # Namesakes on a plain roster are told apart by the id that they typed.
        among = [student for student in sent if student in roster.called(typed)] if len(sent) > 1 else sent
        return _one(among or sent, quoted(f"{sender.name} {sender.id}".strip()), roster)
    student = _one(roster.called(typed), f"the id typed, {quoted(typed)},", roster)
    if claims[student.row] - {sender, None}:
        raise InputError(
            f"It cannot be matched: the id typed, {quoted(typed)}, is also claimed by another sender's file."
        )
    return student


def _with_a_roster(received: Sequence[Received], roster: Roster, problems: list[Rejection]) -> list[Entrant]:
    entrants = {student.row: Entrant(student.label, student) for student in roster.students}
    claims: dict[int, set[Sender | None]] = {row: set() for row in entrants}
    for each in received:
        sent = _by_sender(roster, each.sender)
        for student in roster.called(each.hand_in.student) if sent is None else sent:
            claims[student.row].add(each.sender)
    for problem in problems:
        if len(sent := _by_sender(roster, sender_of(problem.file)) or []) == 1:
            entrants[sent[0].row].notes.append(f"{problem.file} was not graded. {problem.cause}")
    for each in received:
        try:
            entrants[_owner(each, roster, claims).row].received.append(each)
        except InputError as error:
            problems.append(Rejection(each.file, str(error)))
    return list(entrants.values())


def collect(received: Sequence[Received], roster: Roster | None, problems: list[Rejection]) -> list[Entrant]:
    """The class in the roster's order, or else in order of name. What cannot be matched joins `problems`."""
    return _with_a_roster(received, roster, problems) if roster else _without_a_roster(received)
