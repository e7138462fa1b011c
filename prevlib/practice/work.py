"""The work on one question or writing task, as the record has it, and the steps that add to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from prevlib.exercises import Question, Task, Verdict, WritingTask
from prevlib.practice.attempts import essay, reference, submit
from prevlib.practice.outcomes import Outcome, outcomes
from prevlib.practice.paper import WRITTEN
from prevlib.record.events import (
    SOLUTION_SEEN,
    Attempt,
    Cleared,
    Draft,
    Essay,
    Event,
    Help,
    QuestionEvent,
    new_id,
    now,
    storable,
)
from prevlib.record.log import current_log


@dataclass
class Work:
    """What is on view since the last "Start again", and what the whole history counts for."""

    typed: dict[str, str] = field(default_factory=dict)
    checked: dict[str, str] = field(default_factory=dict)
    hints: int = 0
    ticked: tuple[str, ...] = ()
    compared: bool = False
    help_used: int = 0
    outcome: Outcome | None = None

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Work":
        """What one task's events add up to."""
        work, history = cls(), list(events)
        for event in history:
            match event:
                case Cleared():
                    work = cls(help_used=work.help_used)
                case Draft():
                    work.typed[event.part] = event.text
                case Attempt():
                    work.checked = {part: mark.answer for part, mark in event.marks.items() if mark.answer}
                    work.typed, work.help_used = dict(work.checked), max(work.help_used, event.help)
                case Help():
                    work.help_used = max(work.help_used, event.level)
                    work.hints = work.hints if event.level == SOLUTION_SEEN else max(work.hints, event.level)
                case Essay():
                    work.typed[WRITTEN], work.ticked = event.answer, event.ticked
                    work.compared |= event.compared or bool(event.ticked)
        work.typed = {part: text for part, text in work.typed.items() if text}
        work.outcome = next(iter(outcomes(history)), None)
        return work


def work_on(task: Task) -> Work:
    """The work so far, from every notebook and tab."""
    return Work.of(
        event
        for event in current_log().read(reference(task).subject)
        if isinstance(event, QuestionEvent) and task.answers_to(event.question.fingerprint)
    )


def keep_typing(task: Task, part: str, text: str) -> None:
    """Keep what stands in one box. It is no attempt until it is checked."""
    if storable(text) != work_on(task).typed.get(part, ""):
        current_log().append(Draft(new_id(), now(), reference(task), part, storable(text)))


def check(question: Question) -> tuple[dict[str, str], dict[str, Verdict]]:
    """What has been typed, and its verdicts. It is an attempt only if it differs from the last."""
    work = work_on(question)
    is_new = work.typed != work.checked
    return work.typed, submit(question, work.typed, work.help_used) if is_new else question.mark(work.typed)


def take_help(question: Question, level: int) -> None:
    """Note that a hint (1, 2) or the solution (3) was opened."""
    work = work_on(question)
    if level > (work.help_used if level == SOLUTION_SEEN else work.hints):
        current_log().append(Help(new_id(), now(), reference(question), level))


def assess(task: WritingTask, change: Mapping[str, bool]) -> None:
    """Set the written answer beside the model answer, and tick or untick the points named."""
    work = work_on(task)
    ticked = [point for point in task.rubric if change.get(point, point in work.ticked)]
    if not work.compared or tuple(ticked) != work.ticked:
        current_log().append(essay(task, work.typed.get(WRITTEN, ""), ticked))


def start_again(task: Task) -> None:
    """Clear the view. Earlier attempts stay in the record, and still count."""
    work = work_on(task)
    if work.typed or work.checked or work.hints or work.compared:
        current_log().append(Cleared(new_id(), now(), reference(task)))
