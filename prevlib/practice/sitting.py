"""One go at a paper. The record holds all of it, so any number of tabs and kernels can share it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from fractions import Fraction

from msgspec import structs

from prevlib.core.errors import InputError, quoted
from prevlib.practice.attempts import attempt, essay, reference, remade
from prevlib.practice.paper import Answers, Item, MarkedItem, Paper
from prevlib.record.events import (
    SOLUTION_SEEN,
    Entered,
    Entry,
    Event,
    HandedIn,
    Help,
    Occasion,
    Revised,
    SittingEvent,
    Started,
    TimeUp,
    is_overtaken,
    new_id,
    now,
    storable,
)
from prevlib.record.log import current_log


@dataclass(frozen=True)
class Sitting:
    """A paper as the record had it when it was read. Each step reads it again, and gives the result."""

    start: Started
    paper: Paper
    answers: Answers
    handed_in: datetime | None = None
    # The latest time of any of its events, so that setting the clock back gives no more time.
    reached: datetime | None = None
    # When each part of each item was last typed in.
    typed_at: Mapping[int, Mapping[str, int]] = field(default_factory=dict)

    def last_typed(self, index: int, part: str) -> int:
        return self.typed_at.get(index, {}).get(part, 0)

    def time_left(self) -> timedelta | None:
        """What remains, never less than nothing; None for an untimed paper."""
        deadline = _deadline(self.start)
        moment = max(now(), self.reached or self.start.time)
        return None if deadline is None else max(deadline - moment, timedelta(0))

    @property
    def is_open(self) -> bool:
        return not self.handed_in and self.time_left() != timedelta(0)

    def current(self) -> "Sitting":
        """The sitting as it stands now. Once it is seen to be out of time, it stays so."""
        sitting = _read(self.start, self.paper)
        deadline = _deadline(sitting.start)
        if deadline and not sitting.handed_in and (sitting.reached or self.start.time) < deadline <= now():
            current_log().append(TimeUp(new_id(), now(), self.start.occasion, self.start.id))
            return _read(self.start, self.paper)
        return sitting

    def answer(self, index: int, answers: Mapping[str, str], typed_at: int = 0) -> "Sitting":
        """Keep these parts of one item and leave its others alone, unless the paper is closed."""
        sitting, start = self.current(), self.start
        events = [
            Entered(new_id(), now(), start.occasion, start.id, index, part, storable(text), typed_at)
            for part, text in answers.items()
            if storable(text) != sitting.answers[index].get(part, "")
            or typed_at > sitting.last_typed(index, part)
        ]
        if events and sitting.is_open:
            current_log().append(*events)
        return self.current()

    def recover(self, index: int, part: str, text: str, typed_at: int) -> "Sitting":
        """Keep what was typed just before a page closed. It counts if it was typed before the deadline."""
        sitting, start = self.current(), self.start
        deadline, time = _deadline(sitting.start), datetime.fromtimestamp(typed_at / 1000, UTC)
        if not sitting.handed_in and not (deadline and deadline <= time):
            entered = Entered(new_id(), time, start.occasion, start.id, index, part, storable(text), typed_at)
            current_log().append(entered)
        return self.current()

    def revise(self, paper: Paper, source: str) -> "Sitting":
        """Take the time limit and points from a newer copy of the same assignment."""
        start, points = self.start, tuple(str(item.points) for item in paper.items)
        if source != start.source and not self.handed_in:
            current_log().append(
                Revised(new_id(), now(), start.occasion, start.id, paper.minutes, points, source)
            )
        return self.current()

    def hand_in(self) -> "Sitting":
        """Finish the paper. A mock paper then counts as practice; an assignment is the tutor's to mark."""
        sitting, start = self.current(), self.start
        # The ids follow from the sitting's, so of two hand-ins at the same moment only one is kept.
        answers = tuple(map(dict, sitting.answers))
        events: list[Event] = [HandedIn(f"{start.id}-in", now(), start.occasion, start.id, answers)]
        if start.occasion == "mock":
            events += (
                structs.replace(event, id=f"{start.id}-{index}-{place}")
                for index, marked in enumerate(self.paper.mark(answers).items)
                for place, event in enumerate(_as_practice(marked))
            )
        if not sitting.handed_in:
            current_log().append(*events)
        return self.current()


def _deadline(start: Started) -> datetime | None:
    return None if start.minutes is None else start.time + timedelta(minutes=start.minutes)


def _read(start: Started, paper: Paper) -> Sitting:
    answers: dict[int, dict[str, str]] = {}
    typed_at: dict[int, dict[str, int]] = {}
    reached, handed_in = start.time, None
    for event in current_log().read(start.occasion):
        if not isinstance(event, SittingEvent) or event.sitting != start.id:
            continue
        reached = max(reached, event.time)
        if isinstance(event, Entered):
            latest = typed_at.setdefault(event.index, {}).get(event.part, 0)
            if not is_overtaken(event.typed_at, latest):
                answers.setdefault(event.index, {})[event.part] = event.text
                typed_at[event.index][event.part] = event.typed_at or latest
        elif isinstance(event, Revised) and len(event.points) == len(paper.items):
            start = structs.replace(start, minutes=event.minutes, source=event.source)
            questions = (item.question for item in paper.items)
            paper = Paper(
                paper.title, tuple(map(Item, questions, map(Fraction, event.points))), event.minutes
            )
        elif isinstance(event, HandedIn):
            answers |= dict(enumerate(event.answers))
            # No answer is taken after the deadline, so work ended then, however late the button was pressed.
            handed_in = min(reached, _deadline(start) or reached)
            break
    filled = tuple(
        {part: text for part, text in answers.get(index, {}).items() if text}
        for index in range(len(paper.items))
    )
    return Sitting(start, paper, filled, handed_in, reached, typed_at)


def _as_practice(marked: MarkedItem) -> Iterator[Event]:
    question = marked.item.question
    if event := attempt(question, marked.answers, marked.verdicts):
        yield event
    yield from (
        essay(question, part, marked.answers) for part in question.written_parts if marked.answers[part.id]
    )
    if marked.verdicts:
        # The result shows every solution, which makes a miss of any part left blank.
        yield Help(new_id(), now(), reference(question), SOLUTION_SEEN)


def begin(paper: Paper, occasion: Occasion, *, candidate: str = "", source: str = "") -> Sitting:
    """Start the paper, and its clock."""
    entries = tuple(
        Entry(reference(item.question), not item.question.marked_parts, str(item.points))
        for item in paper.items
    )
    start = Started(new_id(), now(), occasion, paper.title, paper.minutes, entries, candidate, source)
    current_log().append(start)
    return _read(start, paper)


def _starts(events: Sequence[Event]) -> list[Started]:
    begun = {event.id: event for event in events if isinstance(event, Started)}
    touched = (event.sitting if isinstance(event, SittingEvent) else event.id for event in reversed(events))
    return [begun[id] for id in dict.fromkeys(touched) if id in begun]


def starts(occasion: Occasion) -> list[Started]:
    """Every paper that was begun, the one most recently worked on first."""
    return _starts(current_log().read(occasion))


def unfinished_papers(events: Sequence[Event]) -> list[Started]:
    """The papers that were begun and not handed in, the one most recently worked on first."""
    handed_in = {event.sitting for event in events if isinstance(event, HandedIn)}
    return [start for start in _starts(events) if start.id not in handed_in]


def last_worked_on(occasion: Occasion) -> Started | None:
    """The start of the paper that was most recently begun, answered or handed in."""
    return next(iter(starts(occasion)), None)


def resume(start: Started, paper: Paper | None = None) -> Sitting:
    """The sitting as the record has it, on that paper's questions or else on the workbook's own."""
    questions = (
        [item.question for item in paper.items]
        if paper
        else [remade(each.question) for each in start.entries]
    )
    items = tuple(
        Item(question, Fraction(entry.points))
        for question, entry in zip(questions, start.entries, strict=True)
        if question
    )
    if len(items) < len(start.entries):
        raise InputError(
            f"{quoted(start.title)} was begun under another version of prevlib, whose questions differ, "
            "so it cannot be reopened. What you typed is still in your record."
        )
    return _read(start, Paper(start.title, items, start.minutes))
