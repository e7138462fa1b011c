"""Where a learner stands: mastery of each objective, frequent mistakes, and what is due."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache

from prevlib.exercises import OBJECTIVES, Objective, mistake_title
from prevlib.exercises.authoring.mistake_names import MISTAKE_LESSONS
from prevlib.practice.outcomes import Grade, Outcome, outcomes
from prevlib.practice.own_assessments import own_assessments
from prevlib.practice.review import due_dates
from prevlib.record.events import Attempt, Event, Reference, now
from prevlib.record.log import Log, current_log

MASTERY_WINDOW = 5
MASTERY_SCORE = 4
MISTAKE_WINDOW = 100
MISTAKES_LISTED = 5


@dataclass(frozen=True)
class Mastery:
    """One objective: how many questions were settled, and the grades of the latest, oldest first."""

    objective: Objective
    questions: int
    latest: tuple[Grade, ...]

    @property
    def score(self) -> float:
        return sum(grade.value for grade in self.latest)

    @property
    def room(self) -> int:
        """How many more questions would fill the window."""
        return MASTERY_WINDOW - len(self.latest)

    @property
    def state(self) -> str:
        if self.score >= MASTERY_SCORE:
            return "mastered"
        if not self.latest:
            return "not started"
        return "needs work" if 2 * self.score < len(self.latest) else "on the way"


@dataclass(frozen=True)
class FrequentMistake:
    """A diagnosed mistake, the number of questions it was made on, and the lesson that treats it."""

    name: str
    title: str
    questions: int
    lesson: str


@dataclass(frozen=True)
class SelfAssessment:
    """Written answers, by their writer's own ticks. They never count towards mastery."""

    answers: int
    ticked: int
    points: int


@dataclass(frozen=True)
class Standing:
    """All that the progress view shows."""

    attempts: int
    mastery: tuple[Mastery, ...]
    mistakes: tuple[FrequentMistake, ...]
    writing: SelfAssessment
    due_dates: dict[str, datetime]

    def due(self, moment: datetime) -> list[str]:
        """The skills to review at that moment, the longest waiting first."""
        return [skill for skill, time in self.due_dates.items() if time <= moment]


def standing(events: Sequence[Event]) -> Standing:
    """What a record, oldest event first, adds up to."""
    settled = outcomes(events)
    attempts = [event for event in events if isinstance(event, Attempt)]
    dates = due_dates(settled, now())
    return Standing(len(attempts), _mastery(settled), _mistakes(attempts), _writing(events), dates)


def current_standing() -> Standing:
    """The learner's own standing, worked out again only when the record has grown."""
    log = current_log()
    return _standing_at(log, log.revision(), now().date())


@lru_cache(maxsize=1)
def _standing_at(log: Log, revision: int, day: date) -> Standing:
    return standing(log.read())


def _mastery(settled: Iterable[Outcome]) -> tuple[Mastery, ...]:
    grades: dict[str, list[Grade]] = {objective: [] for objective in OBJECTIVES}
    for outcome in settled:
        grades.get(outcome.question.objective, []).append(outcome.grade)
    return tuple(
        Mastery(OBJECTIVES[objective], len(own), tuple(own[-MASTERY_WINDOW:]))
        for objective, own in grades.items()
    )


def _mistakes(attempts: Sequence[Attempt]) -> tuple[FrequentMistake, ...]:
    """Each mistake counts once per question, and only among the latest, so that a cured one drops out."""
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
        FrequentMistake(name, mistake_title(name), where.total(), where.most_common(1)[0][0])
        for name, where in commonest
    )


def _writing(events: Sequence[Event]) -> SelfAssessment:
    totals = own_assessments(events)
    return SelfAssessment(len(totals), sum(given for given, _ in totals), sum(points for _, points in totals))
