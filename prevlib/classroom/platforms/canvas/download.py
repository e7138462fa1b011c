"""How Canvas names the files of a download. A name is all that it says about lateness."""

import re
from datetime import timedelta

from prevlib.classroom.platforms.lateness import A_MOMENT, Lateness, Timing, in_days
from prevlib.classroom.platforms.roster import Sender

PLATFORM = "Canvas"

_NAME = re.compile(
    r"(?:^|/)(?:LATE_anon|(?P<name>[^_/]*)(?:_LATE)?)_(?P<id>\d+|(?<=anon_)[^_/]+)_(?:\d+|text|link)[_.][^/]*$"
)


def sender_of(file: str) -> Sender | None:
    """For a group's work, the name is the group's and the number is one member's."""
    if not (found := _NAME.search(file)):
        return None
    return Sender(
        PLATFORM, found["name"] or "anon", found["id"], "LATE_" in file[found.start() : found.start("id")]
    )


def lateness(sender: Sender, timing: Timing) -> Lateness:
    """Canvas says that work is late, and not how late. So it confirms the first day's penalty alone."""
    if not sender.is_late:
        return timing.on_time_by(PLATFORM)
    if timing.is_extended and not timing.by_clock:
        return Lateness()
    if timing.deadlines.is_daily and timing.by_clock > timedelta(days=1):
        return Lateness(
            doubt="Canvas says that it is late, but not how late. By the student's clock and the due in your "
            f"file, it is {in_days(timing.by_clock)} late."
        )
    disagreement = "Late according to Canvas, though finished before the due in your file."
    return Lateness(
        A_MOMENT, PLATFORM, disagreement=disagreement if timing.due and not timing.by_clock else ""
    )
