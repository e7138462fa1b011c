"""Whose each hand-in is, and which of a student's counts. An owner is never guessed."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.gradebook.doubts import IGNORE, GradingDoubt, Rulings
from prevlib.classroom.gradebook.events import Received, digest
from prevlib.classroom.gradebook.intake import Rejection
from prevlib.classroom.platforms.downloads import sender_of
from prevlib.classroom.platforms.roster import ON_PAPER, Roster, Sender, Student
from prevlib.core.errors import InputError, quoted


@dataclass
class Entrant:
    """Someone who gets a row in the gradebook, whether or not anything came from them."""

    label: str
    student: Student | None
    received: list[Received] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubts: list[GradingDoubt] = field(default_factory=list)

    def wait_for(self, ruling: object) -> None:
        """Withhold their marks if this is a doubt, and not yet a ruling."""
        if isinstance(ruling, GradingDoubt):
            self.doubts.append(ruling)


def is_on_paper(received: Received) -> bool:
    return bool(received.sender and received.sender.platform == ON_PAPER)


def whose(received: Received) -> str:
    """What the tutor's marks for this work are filed under. It outlasts a change of roster."""
    hand_in, sender = received.hand_in, received.sender
    sent_by = sender and (sender.id or student_key(sender.name))
    return digest(student_key(hand_in.assignment), student_key(hand_in.student), sent_by)


def without_bare_copies(received: Sequence[Received]) -> list[Received]:
    """A file that was also downloaded under a platform's name for it counts only under that."""
    named = {(each.hand_in.student, each.hand_in.started) for each in received if each.sender}
    return [
        each for each in received if each.sender or (each.hand_in.student, each.hand_in.started) not in named
    ]


def _without_a_roster(received: Sequence[Received]) -> list[Entrant]:
    groups: dict[tuple[str, str], list[Received]] = {}
    for each in received:
        name = each.sender.name if each.sender and is_on_paper(each) else each.hand_in.student
        groups.setdefault((student_key(name), each.sender.id if each.sender else ""), []).append(each)
    uses, entrants = Counter(name for name, _ in groups), []
    for (name, _), own in sorted(groups.items()):
        latest = max(own, key=lambda each: each.hand_in.finished)
        sender, entrant = latest.sender, Entrant(latest.hand_in.student, None, own)
        if sender and is_on_paper(latest):
            entrant.label = sender.name
        elif sender and uses[name] > 1:
            entrant.label = f"{sender.name} ({sender.id})"
            entrant.notes.append(f"Typed {quoted(latest.hand_in.student)}, as someone else did.")
        entrants.append(entrant)
    return entrants


def _senders(roster: Roster, each: Received) -> list[Student]:
    return roster.senders(each.sender, each.hand_in.student) if each.sender else []


def _owners(each: Received, roster: Roster, claims: dict[int, set[Sender | None]]) -> list[Student]:
    if sent := _senders(roster, each):
        return sent
    who = f"the id typed, {quoted(each.hand_in.student)},"
    student = roster.one(roster.called(each.hand_in.student), who)
    if {other.id for other in claims[student.row] if other and other.id} - {each.sender and each.sender.id}:
        raise InputError(f"{who} is also claimed by another sender's file.")
    return [student]


def _ruled_owners(each: Received, cause: str, roster: Roster, rulings: Rulings) -> list[Student]:
    def read(answer: str) -> list[Student]:
        if student_key(answer) == IGNORE:
            return []
        names = [answer] if roster.meant_by(answer) else re.split(";" if ";" in answer else ",", answer)
        return [roster.one(roster.meant_by(name), quoted(name.strip())) for name in names if name.strip()]

    how = f"The student's name or id; a group's, with semicolons between; or {IGNORE}"
    doubt = GradingDoubt(
        each.file,
        f"It cannot be matched: {cause} Whose is it?",
        how=how,
        choices=(IGNORE,),
        asks_for="students",
    )
    ruling = rulings.ask(("owner", whose(each)), doubt, read)
    return [] if isinstance(ruling, GradingDoubt) else ruling


def _with_a_roster(received: Sequence[Received], roster: Roster, rulings: Rulings) -> list[Entrant]:
    entrants = {student.row: Entrant(student.label, student) for student in roster.students}
    claims: dict[int, set[Sender | None]] = {row: set() for row in entrants}
    for each in received:
        with suppress(InputError):
            for student in _senders(roster, each) or roster.called(each.hand_in.student):
                claims[student.row].add(each.sender)
    for each in received:
        try:
            owners = _owners(each, roster, claims)
        except InputError as error:
            owners = _ruled_owners(each, str(error), roster, rulings)
        for row in {student.row for student in owners}:
            entrants[row].received.append(each)
    return list(entrants.values())


def collect(received: Sequence[Received], roster: Roster | None, rulings: Rulings) -> list[Entrant]:
    """The class in the roster's order, or else in order of name."""
    return _with_a_roster(received, roster, rulings) if roster else _without_a_roster(received)


def question_rejections(
    rejections: Sequence[Rejection], entrants: Sequence[Entrant], roster: Roster | None, rulings: Rulings
) -> None:
    """A file that could not be read is a doubt if it may be someone's work."""
    by_row = {each.student.row: each for each in entrants if each.student}
    for file, cause, may_be_work in rejections:
        owners: list[Entrant] = []
        if roster and (sender := sender_of(file)):
            with suppress(InputError):
                owners = [by_row[student.row] for student in roster.senders(sender, "")]
        for entrant in owners:
            entrant.notes.append(f"{file} was not graded. {cause}")
        if may_be_work or any(not entrant.received for entrant in owners):
            ruling = rulings.choose(("rejected", file, cause), file, cause, [IGNORE])
            for entrant in owners:
                entrant.wait_for(ruling)


def _recency(each: Received) -> tuple[float, int]:
    return each.hand_in.finished.timestamp(), each.place


def choose_hand_in(entrant: Entrant, usable: Container[str], rulings: Rulings) -> Received | None:
    """The latest, if the platform vouches that all came from one sender. Otherwise the tutor picks."""
    distinct: dict[str, Received] = {}
    for each in sorted((each for each in entrant.received if each.id in usable), key=_recency):
        distinct[repr(each.hand_in.responses) if len(entrant.received) > 1 else ""] = each
    candidates = sorted(distinct.values(), key=_recency, reverse=True)
    if len(candidates) < 2:
        return next(iter(candidates), None)
    senders = {each.sender and each.sender.id for each in candidates}
    if len(senders) == 1 and all(senders):
        entrant.notes.append(f"{len(candidates)} hand-ins from this student differ. The latest was graded.")
        return candidates[0]
    numbers = [str(number) for number in range(1, len(candidates) + 1)]
    listed = "; ".join(f"{number} is {each.file}" for number, each in zip(numbers, candidates, strict=True))
    text = f"Their hand-ins differ. With the latest first, {listed}. Which counts?"
    ruling = rulings.choose(("which", [each.id for each in candidates]), entrant.label, text, numbers)
    entrant.wait_for(ruling)
    return candidates[0 if isinstance(ruling, GradingDoubt) else int(ruling) - 1]
