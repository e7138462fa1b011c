"""What a record adds up to: the evidence on each objective, repeated mistakes, writing, mocks and reviews."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property, lru_cache

from prevlib.exercises import OBJECTIVES, Objective, mistake_title
from prevlib.exercises.authoring.mistake_names import MISTAKE_LESSONS
from prevlib.practice.evidence import GOOD, ObjectiveEvidence, State, evidence
from prevlib.practice.mock_results import MockResult, mock_results
from prevlib.practice.outcomes import Outcome, outcomes
from prevlib.practice.own_assessments import own_assessments
from prevlib.practice.review import day_of, due_dates
from prevlib.record.events import Attempt, Event, Reference, now
from prevlib.record.log import Log, current_log
from prevlib.record.settings import settings

MISTAKE_WINDOW = 100
MISTAKES_LISTED = 5
FEWEST_REPEATS = 3


@dataclass(frozen=True)
class RepeatedMistake:
    """A diagnosed mistake, the number of questions it was made on, and the lesson that treats it."""

    name: str
    title: str
    questions: int
    lesson: str


@dataclass(frozen=True)
class SelfAssessment:
    """Written answers, and the points that their writer gave them."""

    answers: int
    ticked: int
    points: int

    @classmethod
    def of(cls, totals: Sequence[tuple[int, int]]) -> "SelfAssessment":
        return cls(len(totals), sum(given for given, _ in totals), sum(points for _, points in totals))

    @property
    def is_good(self) -> bool:
        return self.ticked >= GOOD * self.points


@dataclass(frozen=True, eq=False)
class Standing:
    """A record, oldest event first, at one moment. Each figure is worked out when it is first needed."""

    events: Sequence[Event]
    moment: datetime

    @property
    def day(self) -> date:
        return day_of(self.moment)

    @cached_property
    def settings(self) -> dict[str, str]:
        return settings(self.events)

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return outcomes(self.events)

    @cached_property
    def evidence(self) -> dict[str, ObjectiveEvidence]:
        return evidence(self.outcomes, self.moment)

    def weak_objectives(self) -> list[Objective]:
        return [each.objective for each in self.evidence.values() if each.state is State.NEEDS_WORK]

    @cached_property
    def mocks(self) -> list[MockResult]:
        return mock_results(self.events)

    @cached_property
    def written(self) -> list[tuple[int, int]]:
        """For each written answer, the points that its writer gave it and the points on offer."""
        return own_assessments(self.events)

    @property
    def writing(self) -> SelfAssessment:
        return SelfAssessment.of(self.written)

    @cached_property
    def due_dates(self) -> dict[str, datetime]:
        return due_dates(self.outcomes, self.moment)

    def due(self, moment: datetime) -> list[str]:
        """The skills to review at that moment, the longest waiting first."""
        return [skill for skill, time in self.due_dates.items() if time <= moment]

    @property
    def attempts(self) -> int:
        return sum(isinstance(event, Attempt) for event in self.events)

    @cached_property
    def mistakes(self) -> tuple[RepeatedMistake, ...]:
        return _mistakes([event for event in self.events if isinstance(event, Attempt)])


def standing(events: Sequence[Event]) -> Standing:
    """What a record adds up to now."""
    return Standing(events, now())


def current_standing() -> Standing:
    """The learner's own standing, worked out again only when the record has grown or the day has changed."""
    log = current_log()
    return _standing_at(log, log.revision(), day_of(now()))


@lru_cache(maxsize=1)
def _standing_at(log: Log, revision: int, day: date) -> Standing:
    return standing(log.read())


def _mistakes(attempts: Sequence[Attempt]) -> tuple[RepeatedMistake, ...]:
    """Count each mistake once per question. Only recent questions count, so old mistakes drop out."""
    made: dict[Reference, set[str]] = {}
    for attempt in reversed(attempts):
        if attempt.question not in made and len(made) == MISTAKE_WINDOW:
            break
        names = {mark.mistake for mark in attempt.marks.values() if mark.mistake and not mark.credit}
        made.setdefault(attempt.question, set()).update(names)
    lessons: dict[str, Counter[str]] = {}
    for question, names in made.items():
        if objective := OBJECTIVES.get(question.objective):
            for name in sorted(names):
                lessons.setdefault(name, Counter())[MISTAKE_LESSONS.get(name, objective.lesson)] += 1
    commonest = sorted(lessons.items(), key=lambda pair: -pair[1].total())[:MISTAKES_LISTED]
    return tuple(
        RepeatedMistake(name, mistake_title(name), where.total(), where.most_common(1)[0][0])
        for name, where in commonest
        if where.total() >= FEWEST_REPEATS
    )
