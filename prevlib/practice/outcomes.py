"""How each question went, however many times Enter was pressed on it."""

from collections.abc import Collection, Iterable
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from prevlib.record.events import SOLUTION_SEEN, UNTRIED, Attempt, Event, Help, Reference


class Grade(Enum):
    """How a question went at the first try, and what that scores."""

    RIGHT = 1.0
    NEARLY = 0.5
    MISSED = 0.0


class Outcome(NamedTuple):
    """One question's grade, and the time of the event that decided it."""

    question: Reference
    time: datetime
    grade: Grade
    by_solution: bool = False


def outcomes(events: Iterable[Event]) -> list[Outcome]:
    """The graded questions, oldest first. Only the first try at each part counts.

    A wrong first try, or the solution opened with a part untried, is a miss. Otherwise the question
    waits until every part has been tried: it is nearly right after a hint or a coarse rounding.
    """
    settled: dict[str, Outcome] = {}
    first_tries: dict[str, dict[str, float]] = {}
    helped: set[str] = set()
    for event in events:
        if not isinstance(event, (Attempt, Help)) or event.subject in settled:
            continue
        question = event.subject
        level = event.help if isinstance(event, Attempt) else event.level
        if level:
            helped.add(question)
        if level == SOLUTION_SEEN:
            settled[question] = Outcome(event.question, event.time, Grade.MISSED, by_solution=True)
        elif isinstance(event, Attempt):
            credits = {part: mark.credit for part, mark in event.marks.items() if mark.status not in UNTRIED}
            credits.update(first_tries.pop(question, ()))
            if grade := _grade(credits.values(), len(event.marks), question in helped):
                settled[question] = Outcome(event.question, event.time, grade)
            else:
                first_tries[question] = credits
    return list(settled.values())


def _grade(credits: Collection[float], parts: int, helped: bool) -> Grade | None:
    if 0 in credits:
        return Grade.MISSED
    if not credits or len(credits) < parts:
        return None
    return Grade.NEARLY if helped or min(credits) < 1 else Grade.RIGHT
