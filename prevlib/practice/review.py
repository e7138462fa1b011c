"""When each kind of question should come back, by the FSRS scheduler."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from prevlib.exercises import OBJECTIVES, kinds
from prevlib.practice.outcomes import Grade, Outcome

DAYS_REPLAYED = 60
# Marks a skill that is a whole objective, since a kind may have the same id as one.
OBJECTIVE = "objective:"

# A miss is due again at once. Without fuzzing, one record always gives one schedule.
_SCHEDULER = Scheduler(
    learning_steps=[timedelta(0)], relearning_steps=[timedelta(0)], maximum_interval=90, enable_fuzzing=False
)
_RATINGS = {Grade.RIGHT: Rating.Good, Grade.NEARLY: Rating.Hard, Grade.MISSED: Rating.Again}


def due_dates(outcomes: Iterable[Outcome]) -> dict[str, datetime]:
    """When each skill that has been met is next due, soonest first.

    A skill is a generated kind, or else the objective of a lesson's fixed question. A missed lesson
    question is answered by any later question on its objective, since it cannot itself be asked afresh.
    """
    generated = set(kinds())
    days: dict[str, dict[int, tuple[Outcome, Outcome]]] = {}
    owed: dict[str, datetime] = {}
    for outcome in outcomes:
        asked = outcome.question
        if asked.id in generated:
            owed.pop(OBJECTIVE + asked.objective, None)
            by_day, day = days.setdefault(asked.id, {}), outcome.time.toordinal()
            by_day[day] = (by_day[day][0] if day in by_day else outcome, outcome)
        elif outcome.grade is not Grade.RIGHT and asked.objective in OBJECTIVES:
            owed.setdefault(OBJECTIVE + asked.objective, outcome.time)
    dates = {kind: _replay([*by_day.values()][-DAYS_REPLAYED:]) for kind, by_day in days.items()} | owed
    return dict(sorted(dates.items(), key=lambda pair: pair[1]))


def _replay(days: Iterable[tuple[Outcome, Outcome]]) -> datetime:
    """Only the first and last question of a day count: one tests memory, the other shows what was mended."""
    card = Card(card_id=0)
    for first, last in days:
        for outcome in (first,) if first.grade is last.grade else (first, last):
            card, _ = _SCHEDULER.review_card(card, _RATINGS[outcome.grade], outcome.time.astimezone(UTC))
    return card.due
