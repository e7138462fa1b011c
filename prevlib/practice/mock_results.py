"""The mock papers that a learner has sat, and their scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property

from prevlib.practice.attempts import remade
from prevlib.practice.paper import Item
from prevlib.practice.review import day_of
from prevlib.record.events import UNTRIED, Attempt, Event, HandedIn, Started


@dataclass(frozen=True)
class MockResult:
    """A mock paper that was handed in. `attempts` has one for each entry, or None where it was left blank."""

    start: Started
    day: date
    attempts: tuple[Attempt | None, ...]

    @property
    def is_timed(self) -> bool:
        return self.start.minutes is not None

    @cached_property
    def marks(self) -> tuple[Fraction, Fraction]:
        """The score and the most that was possible, without the writing or any question no longer asked."""
        score = out_of = Fraction(0)
        for entry, attempt in zip(self.start.entries, self.attempts, strict=True):
            if question := remade(entry.question):
                item = Item(question, Fraction(entry.points))
                credits = [mark.credit for mark in attempt.marks.values()] if attempt else []
                score += item.worth(Fraction(sum(credits)))
                out_of += item.marked_points
        return score, out_of

    @property
    def share(self) -> Fraction:
        score, out_of = self.marks
        return score / out_of if out_of else Fraction(0)

    @property
    def was_attempted(self) -> bool:
        """Whether half of its questions got an answer. A blank paper is not counted as a mock."""
        marks = (attempt.marks.values() for attempt in self.attempts if attempt)
        answered = sum(any(mark.status not in UNTRIED for mark in each) for each in marks)
        return 2 * answered >= len(self.attempts)


def mock_results(events: Sequence[Event]) -> list[MockResult]:
    """The mocks that were really attempted, oldest first."""
    starts = {event.id: event for event in events if isinstance(event, Started) and event.occasion == "mock"}
    asked = {entry.question.subject for start in starts.values() for entry in start.entries}
    attempts = {
        event.subject: event for event in events if isinstance(event, Attempt) and event.subject in asked
    }
    results = (
        MockResult(
            start, day_of(event.time), tuple(attempts.get(each.question.subject) for each in start.entries)
        )
        for event in events
        if isinstance(event, HandedIn) and (start := starts.get(event.sitting))
    )
    return [result for result in results if result.was_attempted]
