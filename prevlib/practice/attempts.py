"""Marking that is remembered. Nothing here raises for a bad store: `store_warning` says what is wrong."""

from collections.abc import Collection, Mapping

from prevlib.core.errors import InputError, quoted
from prevlib.exercises import Question, Task, Verdict, WritingTask
from prevlib.record.events import (
    SOLUTION_SEEN,
    UNTRIED,
    Attempt,
    Essay,
    Event,
    Help,
    Mark,
    Reference,
    new_id,
    now,
    storable,
)
from prevlib.record.log import current_log


def reference(task: Task) -> Reference:
    """How the record names a question or writing task."""
    return Reference(task.id, task.seed, task.fingerprint, task.objective)


def _history(task: Task) -> list[Event]:
    return current_log().read(reference(task).subject)


def _level(level: int) -> int:
    if level not in range(SOLUTION_SEEN + 1):
        raise InputError(f"help is {quoted(level)}: give 0 for none, 1 or 2 for hints, 3 for the solution.")
    return int(level)


def attempt(
    question: Question, answers: Mapping[str, str], verdicts: Mapping[str, Verdict], help_used: int = 0
) -> Attempt | None:
    """The event for these verdicts, or None if no part could be marked."""
    marks = {
        part: Mark(storable(answers.get(part, "")), verdict.status, float(verdict.credit), verdict.mistake)
        for part, verdict in verdicts.items()
    }
    if all(mark.status in UNTRIED for mark in marks.values()):
        return None
    wording = question.text, question.exhibit, dict(question.givens)
    return Attempt(new_id(), now(), reference(question), *wording, marks, _level(help_used))


def writing(task: WritingTask, text: str, ticked: Collection[str] = ()) -> Essay:
    """The event for a written answer."""
    points = tuple(point for point in task.rubric if point in ticked)
    return Essay(new_id(), now(), reference(task), task.text, storable(text), task.rubric, points)


def submit(question: Question, answers: Mapping[str, str], help_used: int = 0) -> dict[str, Verdict]:
    """Mark the answers, and record one attempt unless every part is blank or unreadable.

    `help_used` is 0 for none, 1 or 2 for hints, and 3 once the solution has been seen.
    """
    verdicts = question.mark(answers)
    if event := attempt(question, answers, verdicts, help_used):
        current_log().append(event)
    return verdicts


def record_help(question: Question, level: int) -> None:
    """Note that a hint (1, 2) or the solution (3) was opened."""
    if _level(level) > help_used(question):
        current_log().append(Help(new_id(), now(), reference(question), _level(level)))


def help_used(question: Question) -> int:
    """The highest level of help on record for this question."""
    events = _history(question)
    levels = [event.level for event in events if isinstance(event, Help)]
    return max(levels + [event.help for event in events if isinstance(event, Attempt)], default=0)


def last_answers(question: Question) -> dict[str, str]:
    """What was typed at the latest attempt, without the parts left blank."""
    for event in reversed(_history(question)):
        if isinstance(event, Attempt):
            return {part: mark.answer for part, mark in event.marks.items() if mark.answer}
    return {}


def record_writing(task: WritingTask, text: str, ticked: Collection[str]) -> None:
    """Keep a written answer, with the points of the rubric that its writer ticked."""
    current_log().append(writing(task, text, ticked))


def last_writing(task: WritingTask) -> tuple[str, tuple[str, ...]]:
    """The latest answer written to this task and the points ticked, both empty if there is none."""
    written = [(event.answer, event.ticked) for event in _history(task) if isinstance(event, Essay)]
    return written[-1] if written else ("", ())


def store_warning() -> str:
    """The message for a damaged, newer or read-only record, or an empty string."""
    return current_log().warning()
