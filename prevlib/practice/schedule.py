"""Days for the work: a few reviews on each, and everything before the exam if its date is known."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from prevlib.record.settings import EXAM_DATE

REVIEWS_A_DAY = 5
# Every skill comes back at least once in this many days before the exam, if there is room for it.
LAST_DAYS = 10
# The last mock leaves a day to go over its mistakes.
LAST_MOCK = timedelta(days=2)
BETWEEN_MOCKS = timedelta(days=3)
# In minutes. However far off the exam is, lessons are not spread more thinly than this.
SHORTEST_DAY = 30

DAY = timedelta(days=1)


def exam_date(settings: Mapping[str, str]) -> date | None:
    try:
        return date.fromisoformat(settings.get(EXAM_DATE, ""))
    except ValueError:
        return None


def review_days(
    due: Mapping[str, date], last_asked: Mapping[str, date], today: date, done_today: int, exam: date | None
) -> dict[str, date]:
    """The day of each skill's next review, given when it is due, the longest waiting first.

    No day has more than REVIEWS_A_DAY, so after a break the overdue ones take turns. No skill is asked twice
    in a day. One that is due after the exam comes forward into the last days, unless it was asked in them.
    """
    taken, days = Counter({today: done_today}), {}

    def book(skill: str, day: date, direction: timedelta, last: date) -> None:
        """Take the first day with room, going from `day` to `last`."""
        while taken[day] >= REVIEWS_A_DAY and day != last:
            day += direction
        if taken[day] < REVIEWS_A_DAY:
            taken[day] += 1
            days[skill] = day

    eve = exam - DAY if exam else date.max
    for skill, day in due.items():
        earliest = today + DAY if last_asked.get(skill) == today else today
        if max(day, earliest) <= eve:
            book(skill, max(day, earliest), DAY, eve)
    if exam:
        opening = exam - LAST_DAYS * DAY
        for skill in reversed([skill for skill, day in due.items() if day > eve]):
            last = last_asked.get(skill, opening - DAY)
            if last < opening:
                book(skill, eve, -DAY, max(opening, today))
    return days


def mock_days(left: int, ready: date, previous: date | None, exam: date | None) -> list[date]:
    """A different day for each mock that is left, none before `ready`. Those that do not fit get none.

    With no `previous` mock, the first is on the day `ready`. The others are spread evenly up to the exam.
    """
    days: list[date] = []
    for still_to_sit in range(left, 0, -1):
        day = ready
        if previous:
            gap = (exam - LAST_MOCK - previous) // still_to_sit if exam else BETWEEN_MOCKS
            day = max(previous + max(gap.days, 1) * DAY, ready)
        if exam and day >= exam:
            break
        days.append(previous := day)
    return days


class Timetable(NamedTuple):
    """The day by which to finish each piece of work, and the minutes a day that this takes."""

    days: list[date]
    minutes_a_day: int


def timetable(minutes: Sequence[int], mocks: int, today: date, exam: date) -> Timetable:
    """Spread the work evenly, and keep BETWEEN_MOCKS for each mock, but no more than half of the time."""
    days_left, total = (exam - today).days, sum(minutes)
    for_work = days_left - min(mocks * BETWEEN_MOCKS.days, days_left // 2)
    days = max(min(for_work, ceil(total / SHORTEST_DAY)), 1)
    finishes = [max(ceil(days * so_far / (total or 1)) - 1, 0) for so_far in accumulate(minutes)]
    return Timetable([today + each * DAY for each in finishes], ceil(total / days))
