"""What a row of Moodle's worksheet says about a submission, in the tutor's language.

A status is a state and then remarks, separated by dashes: "Submitted for grading - 1 day 2 hours late - ".
A remark with a date is an extension, and any other with a number in it says how late the work is.
"""

import re
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from prevlib.classroom.assignment.deadlines import in_words
from prevlib.classroom.platforms.lateness import A_MOMENT, Lateness, Timing, past
from prevlib.classroom.platforms.moodle.download import PLATFORM
from prevlib.core.errors import quoted

# How the words begin in English, German, French, Spanish, Catalan, Italian, Portuguese and Dutch.
_MONTHS = (
    *("jan|ene|gen", "f[eé][bv]", "m[aä]r|maa", "a[pvb]r", "ma[iy]|mag|mei", "jun|juin|giu", "jul|juil|lug"),
    *("aug|ao[uû]|ago", "se[pt]", "o[cktu]t", "nov", "d[eéi][csz]"),
)
_UNITS = {
    "se[ckg]|s$": timedelta(seconds=1),
    "min": timedelta(minutes=1),
    "hour|stund|heure|hor|or[ae]|uu?r|h$": timedelta(hours=1),
    "day|tag|jour|d[ií][ae]|giorn|dag": timedelta(days=1),
    "year|jahr|an|año|ja[ar]": timedelta(days=365),
}
SUBMITTED = re.compile(
    r"(?i)submitted\b|zur bewertung abgegeben|remis pour|enviado para|submetido para"
    r"|consegnato per|s'ha tramès"
)
_NOT_SUBMITTED = re.compile(
    r"(?i)[(（]|draft|entwurf|brouillon|borrador|esborrany|bozza|rascunho|concept"
    r"|reopened|erneut ge|wieder ge|rouvert|réouvert|reab[ie]|reobert|riapert|heropend"
    r"|no submission|keine abgabe"
)
_CLOCK = re.compile(r"(?i)(?<!\d)(\d\d?)[:.h](\d\d)(?::\d\d)?(?![\d.]) ?([ap])?(?:\.? ?m\b)?")
YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
# The worksheet's times are in the zone of the tutor's profile, which it does not name.
_ANOTHER_ZONE = timedelta(hours=15)


def read_time(text: str, zone: tzinfo) -> datetime | None:
    """Such as "Friday, 15 January 2027, 5:30 PM", which has the month first in America."""
    clock, year = _CLOCK.search(text), YEAR.search(text)
    if not (clock and year):
        return None
    # The last word that could be a month, since Tuesday is "martes" and "mardi".
    before = text[: year.start()].lower()
    words = re.findall(r"[^\W\d]{3,}", before)[-1:]
    months = [at for word in words for at, start in enumerate(_MONTHS, 1) if re.match(start, word)]
    days = re.findall(r"\d+", before)
    hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "p") if clock[3] else int(clock[1])
    try:
        return datetime(int(year[0]), months[0], int(days[-1]), hour, int(clock[2]), tzinfo=zone)
    except (ValueError, IndexError, OverflowError):
        return None


def _span(remark: str) -> timedelta | None:
    """What "2 days 3 hours late" says, or None if its units are in a language that we do not know."""
    total = timedelta(0)
    for size, word in re.findall(r"(\d{1,3}) ?([^\W\d]*)", remark.lower())[:2]:
        unit = next((unit for start, unit in _UNITS.items() if re.match(start, word)), None)
        if unit is None:
            return None
        total += int(size) * unit
    return total


class Status(NamedTuple):
    """The cells of one row: its status, when the work came, and any deadline of the student's own."""

    text: str = ""
    submitted: str = ""
    deadlines: tuple[str, ...] = ()

    @property
    def _pieces(self) -> list[str]:
        return [piece.strip(" -") for piece in self.text.split(" - ")]

    @property
    def state(self) -> str:
        return self._pieces[0]

    @property
    def may_be_submitted(self) -> bool:
        """False for a draft, a reopened attempt and nothing at all."""
        if _NOT_SUBMITTED.search(self.state):
            return False
        return bool(SUBMITTED.match(self.state)) or self.submitted != "-"

    @property
    def late_remark(self) -> str:
        return next(
            (each for each in self._pieces[1:] if re.search(r"\d", each) and not YEAR.search(each)), ""
        )

    @property
    def dates(self) -> Iterator[str]:
        """The deadline and any extension that Moodle has for this student."""
        return filter(YEAR.search, (*self._pieces[1:], *self.deadlines))


def _to_the_minute(stated: timedelta, status: Status, due: datetime | None) -> timedelta | None:
    """Moodle drops the minutes from a span of days. The clock gives them back, in any time zone."""
    if stated < timedelta(days=1):
        return stated
    dues = [int(found[2]) for found in map(_CLOCK.search, status.dates) if found] or (due and [due.minute])
    clock = _CLOCK.search(status.submitted)
    return stated + timedelta(minutes=(int(clock[2]) - dues[0]) % 60) if clock and dues else None


def _despite_extension(late: timedelta, status: Status, timing: Timing) -> Lateness:
    """Moodle knows nothing of an extension in the file. Two ways to allow for it must agree."""
    deadlines, usual = timing.deadlines, timing.deadlines.usual.due
    assert timing.due
    readings = [max(late - past(usual, timing.due), timedelta(0))] if usual else []
    if moment := read_time(status.submitted, deadlines.zone):
        readings.append(past(timing.due, moment))
    if len(set(map(deadlines.share_lost, readings))) == 1:
        return Lateness(readings[0], PLATFORM)
    return Lateness(
        doubt=f"Moodle says {quoted(status.late_remark)}, and your extension ends on {in_words(timing.due)}. "
        "Moodle's deadline or time zone differs from your file's, so the two cannot be compared."
    )


def is_still_open(statuses: Collection[Status], due: datetime | None, zone: tzinfo) -> bool:
    """Whether Moodle was still waiting for someone, where the file has no `due` or an earlier week's."""
    usual = [each for each in statuses if not any(each.dates)]
    if any(each.late_remark for each in usual) or all(each.may_be_submitted for each in usual):
        return False
    times = (read_time(each.submitted, zone) for each in usual)
    return not due or any(past(due, moment) > _ANOTHER_ZONE for moment in times if moment)


def _disagreement(late: timedelta, status: Status, timing: Timing) -> str:
    moment, due = read_time(status.submitted, timing.deadlines.zone), timing.due
    if not (moment and due) or any(status.dates) or abs(moment - due - late) <= _ANOTHER_ZONE:
        return ""
    return f"Moodle's deadline is not the due in your file, {in_words(due)}. Moodle's was used."


def lateness(status: Status, timing: Timing) -> Lateness:
    """Moodle's word is final. The file's `due` only refines it, and its extensions only excuse."""
    deadlines, remark = timing.deadlines, status.late_remark
    if not status.text:
        return timing.unconfirmed("The worksheet has no Status column to confirm it.")
    if not remark:
        return Lateness() if any(status.dates) else timing.on_time_by(PLATFORM)
    stated = _span(remark)
    if stated is None:
        if deadlines.is_daily or timing.is_extended:
            return Lateness(doubt=f"Moodle says {quoted(remark)}, which prevlib cannot read.")
        return Lateness(A_MOMENT, PLATFORM)
    late = _to_the_minute(stated, status, deadlines.usual.due)
    if late is None and deadlines.share_lost(stated) != deadlines.share_lost(stated + A_MOMENT):
        return Lateness(
            doubt=f"Moodle says {quoted(remark)} and drops the minutes, so another day may have begun."
        )
    late = late or stated or A_MOMENT
    if timing.is_extended:
        return _despite_extension(late, status, timing)
    return Lateness(late, PLATFORM, disagreement=_disagreement(late, status, timing))
