"""What is known of how late a hand-in is."""

from datetime import datetime, timedelta
from typing import NamedTuple

from prevlib.classroom.assignment.deadlines import Deadlines, in_words

# For work that is known to be late, and no more.
A_MOMENT = timedelta(microseconds=1)


class Lateness(NamedTuple):
    """How late, and on whose word. With a `doubt`, the tutor must say."""

    by: timedelta = timedelta(0)
    witness: str = ""
    doubt: str = ""
    disagreement: str = ""  # Where the platform and the tutor's file differ.

    def __str__(self) -> str:
        span = "" if self.by == A_MOMENT else f" by {in_days(self.by)}"
        return f"Late{span}, according to {self.witness}." if self.by else ""


def in_days(span: timedelta) -> str:
    """Such as "1 day 2 hours". A minute counts as soon as it has begun."""
    hours, minutes = divmod(-(-span // timedelta(minutes=1)), 60)
    units = zip((*divmod(hours, 24), minutes), ("day", "hour", "minute"), strict=True)
    return " ".join([f"{size} {unit}{'s' * (size > 1)}" for size, unit in units if size][:2])


def past(due: datetime | None, moment: datetime) -> timedelta:
    """How long after the deadline the moment is, or nothing."""
    # By timestamps, since two times of one zone are subtracted as the wall shows them.
    return timedelta(seconds=max(moment.timestamp() - due.timestamp(), 0) if due else 0)


class Timing(NamedTuple):
    """What the tutor's file and the student's own clock say."""

    deadlines: Deadlines
    due: datetime | None  # This student's, with any extension.
    finished: datetime

    @property
    def by_clock(self) -> timedelta:
        return past(self.due, self.finished)

    @property
    def is_extended(self) -> bool:
        return self.due != self.deadlines.usual.due

    def on_time_by(self, platform: str) -> Lateness:
        """The platform's word that the work is not late."""
        if not (self.due and self.by_clock):
            return Lateness()
        return Lateness(
            disagreement=f"On time according to {platform}, though finished after the due in your file, "
            f"{in_words(self.due)}. No penalty was taken."
        )

    def unconfirmed(self, advice: str) -> Lateness:
        """For work that came through a platform whose word on it is missing."""
        if not self.by_clock:
            return Lateness()
        return Lateness(doubt=f"The student's clock says {in_days(self.by_clock)} late. {advice}")
