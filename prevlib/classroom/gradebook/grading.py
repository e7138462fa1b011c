"""From hand-ins to marks. Questions come from the assignment; only answers come from a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.hand_in import HandIn
from prevlib.classroom.gradebook.collecting import Received, Rejection
from prevlib.core.errors import quoted
from prevlib.practice.paper import Paper, Result


@dataclass(frozen=True)
class Graded:
    """The machine's marks for one hand-in, with what the tutor should know about them."""

    received: Received
    result: Result
    notes: tuple[str, ...]


@cache
def marked_by() -> str:
    """What results say of who marked them, since another version may mark the same answers otherwise."""
    return f"prevlib {version('prevlib')}"


def _answers(hand_in: HandIn, paper: Paper) -> bool:
    return len(hand_in.responses) == len(paper.items) and all(
        item.task.answers_to(response.fingerprint)
        for item, response in zip(paper.items, hand_in.responses, strict=True)
    )


def _other_questions(hand_in: HandIn) -> str:
    # Two copies from different days can ask different questions under one version number.
    cause = (
        "It was made with another version of prevlib that has the same number, or the assignment file "
        "changed after it was given out, or the hand-in was edited."
    )
    if hand_in.prevlib != (ours := version("prevlib")):
        cause = (
            f"It was made with prevlib {quoted(hand_in.prevlib)}, and this is {ours}: grade it with that one."
        )
    return f"Its questions are not those that this assignment gives {quoted(hand_in.student)}. {cause}"


def _duplicate(other: HandIn, chosen: Received) -> str:
    relation = "has the same answers" if other.responses == chosen.hand_in.responses else "has other answers"
    return f"It is a duplicate from {quoted(other.student)}: {chosen.file} {relation}, and was graded."


def _notes(chosen: HandIn, others: Sequence[Received]) -> Iterator[str]:
    if any(other.hand_in.responses != chosen.responses for other in others):
        yield f"{len(others) + 1} hand-ins from this student differ; the latest that fits was graded."


def minutes_taken(hand_in: HandIn) -> int:
    """Whole minutes from opening the paper to handing it in."""
    return int((hand_in.finished - hand_in.started).total_seconds() // 60)


def grade(assignment: Assignment, received: Sequence[Received]) -> tuple[Graded | None, list[Rejection]]:
    """The latest of one student's hand-ins that fits the paper it names, and why each other was not used."""
    paper_of, chosen, problems = cache(assignment.paper), None, []
    # Among copies, the shortest name is the original: a browser calls the next one "name (1)".
    for each in sorted(received, key=lambda each: (-each.hand_in.finished.timestamp(), len(each.file))):
        if not _answers(each.hand_in, paper_of(each.hand_in.student)):
            problems.append(Rejection(each.file, _other_questions(each.hand_in)))
        elif chosen:
            problems.append(Rejection(each.file, _duplicate(each.hand_in, chosen)))
        else:
            chosen = each
    if chosen is None:
        return None, problems
    result = paper_of(chosen.hand_in.student).mark(
        [response.answers for response in chosen.hand_in.responses]
    )
    notes = _notes(chosen.hand_in, [each for each in received if each is not chosen])
    return Graded(chosen, result, tuple(notes)), problems
