"""When each kind of question should come back, by the FSRS scheduler."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from prevlib.exercises import CATALOGUE, OBJECTIVES, kinds
from prevlib.practice.outcomes import Grade, Outcome

DAYS_REPLAYED = 60
# The prefix of a skill that is a whole objective, since a kind may have the same id as one.
OBJECTIVE = "objective:"

_DAY = timedelta(days=1)
# A miss is due again at once. Without fuzzing, one record always gives one schedule.
_SCHEDULER = Scheduler(
    learning_steps=[timedelta(0)], relearning_steps=[timedelta(0)], maximum_interval=90, enable_fuzzing=False
)
_RATINGS = {Grade.RIGHT: Rating.Good, Grade.NEARLY: Rating.Hard, Grade.MISSED: Rating.Again}


def day_of(time: datetime) -> date:
    """The date where the learner is."""
    return time.astimezone().date()


def due_dates(outcomes: Iterable[Outcome], today: datetime) -> dict[str, datetime]:
    """When each skill that has been met is next due, soonest first.

    A skill is a generated kind, with any that it replaced. A miss on any other question, such as a lesson's
    fixed one or a case study, makes its whole objective due, until a generated question on it is graded.
    """
    generated = set(kinds())
    by_kind: dict[str, list[Outcome]] = {}
    due_objectives: dict[str, datetime] = {}
    for outcome in outcomes:
        asked = outcome.question
        if (kind := CATALOGUE.current(asked.id)) in generated:
            due_objectives.pop(OBJECTIVE + asked.objective, None)
            by_kind.setdefault(kind, []).append(outcome)
        elif outcome.grade is not Grade.RIGHT and asked.objective in OBJECTIVES:
            due_objectives.setdefault(OBJECTIVE + asked.objective, min(outcome.time, today))
    dates = {kind: _due(own, today) for kind, own in by_kind.items()} | due_objectives
    return dict(sorted(dates.items(), key=lambda pair: pair[1]))


def _due(outcomes: Sequence[Outcome], today: datetime) -> datetime:
    # A date still to come was given by a wrong clock, and says nothing about memory.
    dated = [outcome for outcome in outcomes if outcome.time < today + _DAY]
    if not dated or outcomes[-1].grade is Grade.MISSED:
        return min(outcomes[-1].time, today)
    return _replay(_days(dated)[-DAYS_REPLAYED:])


def _days(outcomes: Iterable[Outcome]) -> list[tuple[Outcome, Outcome]]:
    """The first and last of each day's study: the first tests memory, and the last shows any relearning."""
    days: list[tuple[Outcome, Outcome]] = []
    for outcome in outcomes:
        if days and outcome.time - days[-1][0].time <= _DAY / 2:
            days[-1] = days[-1][0], outcome
        else:
            days.append((outcome, outcome))
    return days


def _replay(days: Sequence[tuple[Outcome, Outcome]]) -> datetime:
    """fsrs counts whole 24 hours, so it is given each gap rounded to the nearest day."""
    card, previous = Card(card_id=0), days[0][0].time
    time = previous.astimezone(UTC)
    for first, last in days:
        time, previous = time + round((first.time - previous) / _DAY) * _DAY, first.time
        for outcome in (first,) if first.grade is last.grade else (first, last):
            card, _ = _SCHEDULER.review_card(card, _RATINGS[outcome.grade], time)
    return previous + (card.due - time)
