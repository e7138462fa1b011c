"""What a learner's answers show about each objective, and whether it lasted to another day."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import pairwise

from prevlib.exercises import CATALOGUE, OBJECTIVES, Objective, kinds
from prevlib.practice.outcomes import Grade, Outcome
from prevlib.practice.review import day_of

LATEST = 5
# The share that counts as good, of questions, of a mock's marks or of written points. It is no pass mark.
GOOD = 0.8
FEWEST_TO_JUDGE = 2
A_NIGHT = timedelta(hours=12)
RECENT = timedelta(days=30)


class State(StrEnum):
    NOT_TRIED = "not tried"
    NEEDS_WORK = "needs work"
    TOO_EARLY = "too early to say"
    UNEVEN = "uneven"
    TO_RECHECK = "check on another day"
    LASTED = "has lasted"


@dataclass(frozen=True)
class ObjectiveEvidence:
    """One objective. `latest` has the grades of its latest questions, oldest first.

    `untried` are its kinds of question that were never graded. `has_lasted` says whether, when the learner
    last came back to it on another day, the first question was right. It is None if they have not come back
    in the RECENT days.
    """

    objective: Objective
    questions: int
    latest: tuple[Grade, ...]
    kinds: tuple[str, ...]
    untried: tuple[str, ...]
    has_lasted: bool | None
    last_asked: datetime | None

    @property
    def score(self) -> float:
        return sum(grade.value for grade in self.latest)

    @property
    def room(self) -> int:
        """How many more questions would fill `latest`."""
        return LATEST - len(self.latest)

    @property
    def state(self) -> State:
        if not self.latest:
            return State.NOT_TRIED
        if len(self.latest) >= FEWEST_TO_JUDGE and 2 * self.score < len(self.latest):
            return State.NEEDS_WORK
        could_still_be_good = self.score < GOOD * LATEST <= self.score + self.room
        if self.untried or could_still_be_good:
            return State.TOO_EARLY
        if self.score < GOOD * LATEST:
            return State.UNEVEN
        return State.LASTED if self.has_lasted else State.TO_RECHECK


def _has_lasted(own: Sequence[Outcome], moment: datetime) -> bool | None:
    for earlier, later in reversed([*pairwise(own)]):
        if later.time - earlier.time >= A_NIGHT and day_of(later.time) != day_of(earlier.time):
            return later.grade is Grade.RIGHT if abs(moment - later.time) <= RECENT else None
    return None


def _evidence(objective: Objective, own: Sequence[Outcome], moment: datetime) -> ObjectiveEvidence:
    tried = {CATALOGUE.current(id) for id in {outcome.question.id for outcome in own}}
    own_kinds = kinds(objective.id)
    return ObjectiveEvidence(
        objective,
        len(own),
        tuple(outcome.grade for outcome in own[-LATEST:]),
        own_kinds,
        tuple(kind for kind in own_kinds if kind not in tried),
        _has_lasted(own, moment),
        own[-1].time if own else None,
    )


def evidence(settled: Iterable[Outcome], moment: datetime) -> dict[str, ObjectiveEvidence]:
    """For each objective's id, what the outcomes show at that moment."""
    by_objective: dict[str, list[Outcome]] = {id: [] for id in OBJECTIVES}
    for outcome in settled:
        by_objective.get(outcome.question.objective, []).append(outcome)
    return {id: _evidence(OBJECTIVES[id], own, moment) for id, own in by_objective.items()}
