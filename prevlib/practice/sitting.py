"""One go at a paper, kept in the record so that it outlives the kernel."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from fractions import Fraction

from prevlib.core.errors import InputError, quoted
from prevlib.exercises import Question, make_task
from prevlib.practice.attempts import attempt, reference, writing
from prevlib.practice.paper import WRITTEN, Answers, Item, MarkedItem, Paper
from prevlib.record.events import (
    SOLUTION_SEEN,
    Answered,
    Entry,
    Event,
    HandedIn,
    Help,
    Occasion,
    Started,
    new_id,
    now,
    storable,
)
from prevlib.record.log import current_log


@dataclass(frozen=True)
class Sitting:
    """A paper, the answers so far, and when it was begun and handed in."""

    start: Started
    paper: Paper
    answers: Answers
    handed_in: datetime | None = None

    def time_left(self) -> timedelta | None:
        """What remains by the wall clock, never less than nothing; None for an untimed paper."""
        deadline = _deadline(self.start)
        return None if deadline is None else max(deadline - now(), timedelta(0))

    def answer(self, index: int, answers: Mapping[str, str]) -> "Sitting":
        """Keep the answers to one item, unless the paper has been handed in."""
        kept = {part: storable(text) for part, text in answers.items() if text}
        if self.handed_in or kept == self.answers[index]:
            return self
        current_log().append(Answered(new_id(), now(), self.start.occasion, self.start.id, index, kept))
        return replace(self, answers=(*self.answers[:index], kept, *self.answers[index + 1 :]))

    def hand_in(self) -> "Sitting":
        """Finish the paper. A mock paper then counts as practice; an assignment is the tutor's to mark."""
        events: list[Event] = [HandedIn(new_id(), now(), self.start.occasion, self.start.id)]
        if self.start.occasion == "mock":
            events += (
                event for marked in self.paper.mark(self.answers).items for event in _as_practice(marked)
            )
        # Two tabs may show one paper. The first hand-in stands.
        if not resume(self.start).handed_in:
            current_log().append(*events)
        return resume(self.start)


def _deadline(start: Started) -> datetime | None:
    return None if start.minutes is None else start.time + timedelta(minutes=start.minutes)


def _entries(paper: Paper) -> tuple[Entry, ...]:
    return tuple(
        Entry(reference(item.task), not isinstance(item.task, Question), str(item.points))
        for item in paper.items
    )


def _as_practice(marked: MarkedItem) -> Iterator[Event]:
    task = marked.item.task
    if isinstance(task, Question):
        if event := attempt(task, marked.answers, marked.verdicts):
            yield event
        # The result shows every solution, which makes a miss of any part left blank.
        yield Help(new_id(), now(), reference(task), SOLUTION_SEEN)
    elif marked.answers[WRITTEN]:
        yield writing(task, marked.answers[WRITTEN])


def begin(paper: Paper, occasion: Occasion, *, candidate: str = "", source: str = "") -> Sitting:
    """Start the paper, and its clock."""
    entries = _entries(paper)
    start = Started(new_id(), now(), occasion, paper.title, paper.minutes, entries, candidate, source)
    current_log().append(start)
    return Sitting(start, paper, tuple({} for _ in entries))


def last_worked_on(occasion: Occasion) -> Started | None:
    """The start of the paper that was most recently begun, answered or handed in."""
    events = current_log().read(occasion)
    starts = {event.id: event for event in events if isinstance(event, Started)}
    if not starts:
        return None
    return starts.get(events[-1].sitting if isinstance(events[-1], Answered | HandedIn) else events[-1].id)


def earlier_start(paper: Paper, occasion: Occasion) -> Started | None:
    """The latest start of a paper with these very questions."""
    asked = [entry.question for entry in _entries(paper)]
    for event in reversed(current_log().read(occasion)):
        if isinstance(event, Started) and [entry.question for entry in event.entries] == asked:
            return event
    return None


def _item(entry: Entry) -> Item | None:
    """The item made again, or None if this version would ask something else."""
    asked = entry.question
    try:
        task = make_task(asked.id, asked.seed)
    except InputError:
        return None
    return Item(task, Fraction(entry.points)) if task.fingerprint == asked.fingerprint else None


def resume(start: Started) -> Sitting:
    """The sitting as the record has it, or an InputError if its questions can no longer be made."""
    items = tuple(item for entry in start.entries if (item := _item(entry)))
    if len(items) < len(start.entries):
        raise InputError(
            f"{quoted(start.title)} was begun under another version of prevlib, whose questions differ, "
            "so it cannot be reopened. What you typed is still in your record."
        )
    answers: dict[int, Mapping[str, str]] = {}
    handed_in = None
    for event in current_log().read(start.occasion):
        if isinstance(event, Answered) and event.sitting == start.id:
            answers[event.index] = event.answers
        elif isinstance(event, HandedIn) and event.sitting == start.id:
            # The boxes lock at the deadline, so that is when work ended, however late the button was pressed.
            handed_in = min(event.time, _deadline(start) or event.time)
            break
    paper = Paper(start.title, items, start.minutes)
    return Sitting(start, paper, tuple(answers.get(index, {}) for index in range(len(items))), handed_in)
