"""When work is due, who has longer, and what lateness costs."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from fractions import Fraction
from hashlib import sha256
from math import ceil
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from prevlib.classroom.assignment.student_names import bare, student_key, student_name, tidy
from prevlib.classroom.assignment.toml_values import (
    Fault,
    Settings,
    in_entry,
    near,
    one_of,
    settings_of,
    tables,
    whole,
)
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import read_rate
from prevlib.record.events import is_possible

SETTINGS = ("minutes", "due", "timezone", "late_penalty", "extensions")
MOST_MINUTES = 100_000


class Allowance(NamedTuple):
    """One student's deadline and time limit."""

    due: datetime | None
    minutes: int | None


def code_for(student: str) -> str:
    """What stands for a student in a copy of the assignment."""
    return sha256(student_key(student).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Deadlines:
    """The class's allowance, and the exceptions to it by `code_for` each student."""

    usual: Allowance
    extensions: Mapping[str, Allowance] = field(default_factory=dict)
    named: Mapping[str, Allowance] = field(default_factory=dict)  # The same, as the tutor wrote each student.
    zone: tzinfo = UTC
    penalty: Fraction = Fraction(0)
    is_daily: bool = False

    def of(self, typed: str) -> Allowance:
        """The allowance of the student who typed this id."""
        if not self.extensions:
            return self.usual
        return self.extensions.get(code_for(typed)) or self.extensions.get(code_for(bare(typed)), self.usual)

    def check_extensions(self) -> None:
        """Refuse one that ends before the class's deadline, as last week's would."""
        for name, own in self.named.items():
            if own.due and self.usual.due and own.due < self.usual.due:
                raise InputError(
                    f"the extension for {quoted(name)} ends on {in_words(own.due)}, before the work is due "
                    f"on {in_words(self.usual.due)}. Correct its date, or remove it."
                )

    def share_lost(self, late_by: timedelta) -> Fraction:
        """The share of the available marks that is taken off. A day counts as soon as it has begun."""
        days = ceil(late_by / timedelta(days=1)) if self.is_daily else 1
        return min(self.penalty * days, Fraction(1)) if late_by > timedelta(0) else Fraction(0)


def in_words(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y, %H:%M} ({moment.tzinfo})"


def _zone(typed: object) -> tzinfo:
    try:
        return ZoneInfo(str(typed))
    except (KeyError, ValueError, OSError):
        pass
    zones = {name for name in available_timezones() if "/" in name or name == "UTC"}
    cities = [
        name
        for name in sorted(zones)
        if name.lower().endswith(f"/{tidy(str(typed)).lower().replace(' ', '_')}")
    ]
    try:
        return ZoneInfo(cities[0] if cities else one_of(typed, zones, "time zone"))
    except InputError:
        raise Fault(
            f'there is no time zone called {quoted(typed)}. Write it like "Europe/London".', "timezone"
        ) from None


def _moment(typed: object, zone: tzinfo | None) -> datetime:
    """A date by itself means the end of that day."""
    try:
        if isinstance(typed, str):
            text = tidy(typed).upper()
            typed = (datetime if ":" in text else date).fromisoformat(text)
        if not isinstance(typed, date):
            raise ValueError
        moment = typed if isinstance(typed, datetime) else datetime.combine(typed, time(23, 59, 59))
        if not is_possible(moment):
            raise ValueError
    except ValueError:
        raise Fault(
            f"due is {quoted(typed)}: write it like 2027-01-15 17:00:00, with the year first.", "due"
        ) from None
    if moment.tzinfo:
        return moment.astimezone(zone) if zone else moment
    if zone is None:
        raise Fault('due needs a time zone. Add one at the top, like timezone = "Europe/London".', "due")
    return moment.replace(tzinfo=zone)


def _allowance(settings: Settings, zone: tzinfo | None, usual: Allowance) -> Allowance:
    due = _moment(settings["due"], zone) if "due" in settings else usual.due
    return Allowance(
        due, whole(settings["minutes"], "minutes", MOST_MINUTES) if "minutes" in settings else usual.minutes
    )


def _extensions(entries: Iterable[Settings], zone: tzinfo | None, usual: Allowance) -> dict[str, Allowance]:
    found: dict[str, Allowance] = {}
    seen: set[str] = set()
    for number, table in enumerate(entries, 1):
        with in_entry("[[extensions", number, f"[[extensions]] entry {number}: "):
            entry = settings_of(table, ("student", "due", "minutes"))
            if not isinstance(entry.get("student"), str | int | float) or len(entry) < 2:
                raise InputError('it needs a student, like student = "00123", and due or minutes.')
            name = student_name(str(entry["student"]))
            if student_key(name) in seen:
                raise InputError(f"{quoted(name)} already has an entry. Put both settings in one.")
            seen.add(student_key(name))
            found[name] = _allowance(entry, zone, usual)
    return found


def coded(extensions: Mapping[str, Allowance]) -> dict[str, Allowance]:
    """The extensions by the code of each name, as it was written and as Excel may have changed it."""
    return {code_for(way(name)): own for way in (bare, str) for name, own in extensions.items()}


def read_deadlines(settings: Settings, version: int) -> Deadlines:
    """From the settings at the top of a tutor's file of that version."""
    zone = _zone(settings["timezone"]) if "timezone" in settings else None
    usual = _allowance(settings, zone, Allowance(None, None))
    zone = zone or (usual.due.tzinfo if usual.due else None)
    extensions = _extensions(tables(settings.get("extensions", []), "extensions"), zone, usual)
    share, daily = re.subn(r" ?(a|per|each|/) ?day$", "", tidy(str(settings.get("late_penalty", 0))).lower())
    with near("late"):
        # A bare 1 or 0.5 may be meant as marks. Earlier versions read it as a share.
        if version >= 3 and re.fullmatch(r"[\d.,]*[1-9][\d.,]*", share):
            raise InputError("write the late penalty with a per cent sign, such as 10% or 10% a day.")
        penalty = read_rate(share, "late_penalty")
    return Deadlines(usual, coded(extensions), extensions, zone or UTC, Fraction(penalty), bool(daily))
