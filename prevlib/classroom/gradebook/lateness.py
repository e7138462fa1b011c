"""How late a hand-in is. The platform's word comes before the student's clock."""

import re
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from prevlib.classroom.assignment.deadlines import Deadlines
from prevlib.classroom.gradebook.collecting import ON_PAPER, Received
from prevlib.classroom.platforms.roster import Student

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SECONDS = {"sec": 1, "min": 60, "hour": 3600, "day": 86_400, "year": 365 * 86_400}
_A_MOMENT = timedelta(seconds=1)


class Lateness(NamedTuple):
    by: timedelta = timedelta(0)
    witness: str = ""

    def __str__(self) -> str:
        hours, minutes = divmod(-(-self.by // timedelta(minutes=1)), 60)
        units = zip((*divmod(hours, 24), minutes), ("day", "hour", "minute"), strict=True)
        span = " ".join([f"{size} {unit}{'s' * (size > 1)}" for size, unit in units if size][:2])
        return (
            f"Late, according to {self.witness}."
            if self.by == _A_MOMENT
            else f"Late by {span}, according to {self.witness}."
        )


def _submitted(text: str, zone: tzinfo) -> datetime | None:
    """Moodle's "Friday, 15 January 2027, 5:30 PM", which has the month first in America."""
    clock = re.search(r"(?i)(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?", text)
    month = re.search(rf"(?i)\b({'|'.join(_MONTHS)})", text)
    day = re.search(r"\b(\d\d?)\b.*\b(\d{4})\b", text)
    if not (clock and month and day):
        return None
    hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "pm") if clock[3] else int(clock[1])
    try:
        return datetime(
            int(day[2]), _MONTHS.index(month[1].lower()) + 1, int(day[1]), hour, int(clock[2]), tzinfo=zone
        )
    except ValueError:
        return None


def _stated(status: str) -> timedelta | None:
    """What Moodle's "Submitted for grading - 2 days 3 hours late" says, if it says late."""
    if not re.search(r"(?i)\blate\b", status):
        return None
    spans = re.findall(rf"(\d{{1,4}}) ({'|'.join(_SECONDS)})", status)
    return timedelta(seconds=sum(int(size) * _SECONDS[unit] for size, unit in spans)) or _A_MOMENT


def lateness(
    deadlines: Deadlines, due: datetime | None, received: Received, student: Student | None
) -> Lateness:
    """`due` is this student's own deadline."""
    sender, status = received.sender, student.status if student else ""
    if sender and sender.platform == ON_PAPER:
        return Lateness()
    moment = _submitted(student.submitted, deadlines.zone) if student else None
    # In UTC, since two times of one zone are subtracted as the wall shows them, even across a clock change.
    by = (
        timedelta(seconds=(moment or received.hand_in.finished).timestamp() - due.timestamp())
        if due
        else timedelta(0)
    )
    timed = Lateness(max(by, timedelta(0)), "Moodle" if moment else "the student's clock")
    is_excused = sender and sender.is_late is False
    if due != deadlines.usual.due:
        # The platform may know nothing of this extension, so its word can excuse but not convict.
        return Lateness() if is_excused else timed
    if stated := _stated(status):
        return Lateness(stated, "Moodle")
    if sender and sender.is_late:
        return (
            Lateness(timed.by, "Canvas, and timed by the student's clock")
            if timed.by
            else Lateness(_A_MOMENT, "Canvas")
        )
    if is_excused or "extension" in status.lower() or (status.lower().startswith("submitted") and not moment):
        return Lateness()
    return timed
