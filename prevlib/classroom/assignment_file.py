"""The tutor's TOML file, read as editors really save it. A mistake is named by its entry."""

import re
import tomllib
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path

from prevlib.classroom.assignment import Assignment, Slot
from prevlib.classroom.names import tidy
from prevlib.classroom.objective_kinds import KINDS_IN_VERSION
from prevlib.classroom.text_files import decoded, small_file
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import read_count
from prevlib.exercises import CATALOGUE, case_studies, kinds, writing_tasks

VERSION = max(KINDS_IN_VERSION)
LONGEST_TITLE = 200
MOST_QUESTIONS = 100
MOST_POINTS = 1000
MOST_MINUTES = 100_000

_SOURCES = ("kind", "objective", "writing", "study")
# Word and TextEdit curl the quotation marks round a value. Those within it are the writer's own.
_CURLED = re.compile(r"""^([\w ]+= *)(?:[“”„‘’](.*?)[“”‘’"']|"([^"]*?)[“”])(?= *(?:#.*)?$)""")


def load_assignment(path: Path) -> Assignment:
    """The assignment in the file at this path."""
    return read_assignment(small_file(path), path.name)


def read_assignment(contents: bytes, name: str) -> Assignment:
    """The assignment in these bytes. `name` is what messages call the file."""
    try:
        source = decoded(contents)
        return _assignment(_parsed(source), source)
    except InputError as error:
        raise InputError(f"{quoted(name, 80)}: {error}") from None


def _straightened(line: str) -> str:
    return _CURLED.sub(lambda found: f"{found[1]}'''{found[2] or found[3] or ''}'''", tidy(line))


def _parsed(source: str) -> Mapping[str, object]:
    lines = source.splitlines()
    try:
        return tomllib.loads("\n".join([*map(_straightened, lines), ""]))
    except (ValueError, RecursionError) as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error))
        where = f"line {found[2]}, {quoted(lines[int(found[2]) - 1], 60)}," if found else "the file"
        raise InputError(
            f"{where} cannot be read as TOML{f' ({quoted(found[1], 80)[1:-1]})' if found else ''}. "
            'Each entry begins with [[questions]], and settings look like kind = "name" or points = 2.5.'
        ) from None


def _spelled(typed: object) -> str:
    return re.sub("[ _]", "-", tidy(str(typed)).lower())


def _one_of(typed: object, known: Collection[str], what: str) -> str:
    name = _spelled(typed)
    if name in known:
        return name
    close = get_close_matches(name, known, n=1)
    advice = f"Did you mean {quoted(close[0])}?" if close else f"Choose from: {', '.join(known)}."
    raise InputError(f"there is no {what} called {quoted(typed)}. {advice}")


def _settings(table: Mapping[str, object], known: Collection[str]) -> dict[str, object]:
    settings = {_one_of(name, known, "setting"): value for name, value in table.items()}
    if len(settings) < len(table):
        raise InputError("a setting is given twice, in different letter case. Keep one.")
    return settings


def _amount(value: object, name: str, most: int) -> Fraction:
    amount = read_count(value if isinstance(value, int | float) else str(value), name)
    if not 0 < amount <= most:
        raise InputError(f"{name} is {quoted(value)}, but must be more than 0 and at most {most:,}.")
    if (amount * 100).denominator != 1:
        raise InputError(f"{name} is {quoted(value)}, but may have two decimal places at most.")
    return Fraction(amount)


def _whole(value: object, name: str, most: int) -> int:
    amount = _amount(value, name, most)
    if amount.denominator != 1:
        raise InputError(f"{name} is {quoted(value)}, but must be a whole number.")
    return int(amount)


def _named(typed: object, offered: Collection[str], what: str) -> str:
    """One of those on offer, or a retired one whose successor is."""
    name = _spelled(typed)
    return name if CATALOGUE.current(name) in offered else _one_of(typed, offered, what)


def _choices(entry: Mapping[str, object], version: int) -> tuple[str, ...]:
    given = [name for name in _SOURCES if name in entry]
    if len(given) != 1:
        found = f"has {' and '.join(given)}" if given else "names no question"
        raise InputError(f"it {found}. Give one of kind, objective, writing or study.")
    if "objective" in entry:
        by_objective = KINDS_IN_VERSION[version]
        return by_objective[_one_of(entry["objective"], by_objective, "objective")]
    offered, what = {
        "kind": ((*kinds(), *case_studies()), "kind"),
        "writing": (writing_tasks(), "writing task"),
        "study": (case_studies(), "case study"),
    }[given[0]]
    return (_named(entry[given[0]], offered, what),)


def _slots(number: int, table: Mapping[str, object], version: int) -> list[Slot]:
    try:
        if misplaced := {"title", "minutes", "version"} & set(map(_spelled, table)):
            raise InputError(f"{min(misplaced)} belongs at the top, above the first [[questions]].")
        entry = _settings(table, (*_SOURCES, "count", "points"))
        slot = Slot(_choices(entry, version), _amount(entry.get("points", 1), "points", MOST_POINTS))
        return [slot] * _whole(entry.get("count", 1), "count", MOST_QUESTIONS)
    except InputError as error:
        raise InputError(f"[[questions]] entry {number}: {error}") from None


def _title(typed: object) -> str:
    title = tidy(typed) if isinstance(typed, str) else ""
    if not 0 < len(title) <= LONGEST_TITLE:
        raise InputError(f'it needs a title of up to {LONGEST_TITLE} characters, such as title = "Week 3".')
    return title


def _assignment(table: Mapping[str, object], source: str) -> Assignment:
    # Before the other settings, since a newer file may have some that are unknown here.
    versions = [
        _whole(value, "version", 10**6) for name, value in table.items() if _spelled(name) == "version"
    ]
    if (version := max(versions, default=1)) > VERSION:
        raise InputError("it was written for a newer prevlib. Upgrade prevlib to open it.")
    settings = _settings(table, ("version", "title", "minutes", "questions"))
    entries = settings.get("questions")
    if not (isinstance(entries, list) and entries and all(isinstance(entry, dict) for entry in entries)):
        raise InputError("it has no questions. Begin each entry with [[questions]], in double brackets.")
    slots = tuple(slot for number, entry in enumerate(entries, 1) for slot in _slots(number, entry, version))
    if len(slots) > MOST_QUESTIONS:
        raise InputError(f"it has {len(slots):,} questions: the most is {MOST_QUESTIONS}.")
    minutes = _whole(settings["minutes"], "minutes", MOST_MINUTES) if "minutes" in settings else None
    return Assignment(_title(settings.get("title")), slots, minutes, source)
