"""The tutor's TOML file, read as editors really save it. A mistake is named by its entry and line."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from prevlib.classroom.assignment import deadlines
from prevlib.classroom.assignment import students_copy as issued
from prevlib.classroom.assignment.assignment import Assignment, Slot
from prevlib.classroom.assignment.objective_kinds import KINDS_IN_VERSION
from prevlib.classroom.assignment.own import recipe as own
from prevlib.classroom.assignment.student_names import NOT_UNICODE, tidy
from prevlib.classroom.assignment.students_copy import Issued
from prevlib.classroom.assignment.toml_values import (
    Fault,
    Settings,
    amount,
    in_question,
    line_of,
    one_of,
    settings_of,
    spelled,
    whole,
    wording,
)
from prevlib.core.errors import InputError, quoted
from prevlib.exercises import CATALOGUE, OBJECTIVES, case_studies, kinds, writing_tasks
from prevlib.tables.text import decoded

VERSION = 3
LARGEST_WRITTEN = 500_000
LONGEST_TITLE = 200
MOST_QUESTIONS = 100
MOST_POINTS = 1000
SHORTEST_SECRET = 16

_SOURCES = ("kind", "objective", "writing", "study")
_AT_THE_TOP = ("version", "title", *deadlines.SETTINGS, "secret", "questions")
# Word and TextEdit curl the quotation marks round a value. Those within it are the writer's own.
_CURLED = re.compile(r"""^([\w ]+= *)(?:[“”„‘’](.*?)[“”‘’"']|"([^"]*?)[“”])(?= *(?:#.*)?$)""")
_LONG_KEY = re.compile(r"""(?m)(?:^|[\[{,])[ \t]*(?:(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\.[ \t]*){32}""")


class FileFault(InputError):
    """A mistake in a tutor's file. The desk shows its `cause` beside its `line`, if that is known."""

    def __init__(self, message: str, cause: str, line: int | None) -> None:
        super().__init__(message)
        self.cause, self.line = cause, line


def load_assignment(path: Path) -> Assignment:
    """The tutor's own file at this path."""
    assignment = load_for_sitting(path)
    if isinstance(assignment, Issued):
        raise InputError(
            f"{quoted(path.name, 80)} is the students' copy, which has no keys. Give your own file."
        )
    return assignment


def load_for_sitting(path: Path) -> Assignment | Issued:
    """The tutor's file or the students' copy at this path."""
    with path.open("rb") as file:
        return read_assignment(file.read(issued.LARGEST + 1), path.name)


def read_assignment(contents: bytes, name: str) -> Assignment | Issued:
    """The assignment in these bytes. `name` is what messages call the file."""
    label, largest = (
        quoted(name, 80),
        issued.LARGEST if issued.is_students_copy(contents) else LARGEST_WRITTEN,
    )
    if len(contents) > largest:
        raise InputError(f"{label}: this file is too large: the most is {largest // 1000:,} kB.")
    text = decoded(f"{label}: this", contents)
    with located(text.text, label):
        table = _parsed(text.text)
        if "issued" in table:
            return issued.read_issued(table["issued"], table.get("questions"), text.text)
        return _assignment(table, text.text, "" if text.is_unicode else f"{label}: {NOT_UNICODE}")


@contextmanager
def located(source: str, label: str) -> Iterator[None]:
    """A mistake met within is said to be in this file, at its line."""
    try:
        yield
    except FileFault as fault:
        raise FileFault(f"{label}: {fault}", fault.cause, fault.line) from None
    except InputError as error:
        line = line_of(error, "\n".join(source.splitlines()))
        raise FileFault(f"{label}: {error}{f' See line {line}.' if line else ''}", str(error), line) from None
    except RecursionError:
        cause = "its brackets are nested far too deeply."
        raise FileFault(f"{label}: {cause}", cause, None) from None


def _straightened(line: str) -> str:
    return _CURLED.sub(lambda found: f"{found[1]}'''{found[2] or found[3] or ''}'''", tidy(line))


def as_toml(source: str) -> str:
    """The text as it is, if that is TOML. Otherwise with what a word processor did to it undone."""
    if long_key := _LONG_KEY.search(source):
        raise Fault("a setting's name has far too many dots.", long_key[0].strip("[{, \t"))
    with suppress(ValueError, RecursionError):
        tomllib.loads(source)
        return source
    return "\n".join([*map(_straightened, source.splitlines()), ""])


def _parsed(source: str) -> Settings:
    text, lines = as_toml(source), source.splitlines()
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error))
        where = f"line {found[2]}, {quoted(lines[int(found[2]) - 1], 60)}," if found else "the file"
        cause = (
            f"{where} cannot be read as TOML{f' ({quoted(found[1], 80)[1:-1]})' if found else ''}. "
            'Each entry begins with [[questions]], and settings look like kind = "name" or points = 2.5.'
        )
        raise FileFault(cause, cause, int(found[2]) if found else None) from None


def short_name(kind: str) -> str:
    """What a tutor calls a kind: "shift" for "shift-2", since version 3 takes a name to mean its latest."""
    first = re.sub(r"-\d+$", "", kind)
    return first if CATALOGUE.current(first) == kind else kind


def _named(typed: object, offered: Collection[str], what: str) -> str:
    """One of those on offer, or a retired one whose successor is."""
    name = spelled(typed)
    return name if CATALOGUE.current(name) in offered else one_of(typed, [*map(short_name, offered)], what)


def _from_the_bank(entry: Settings, version: int) -> tuple[str, tuple[str, ...]]:
    """What the entry asks for, and the kinds that may fill it."""
    given = [name for name in _SOURCES if name in entry]
    if len(given) != 1:
        found = f"has {' and '.join(given)}" if given else "names no question"
        raise InputError(f"it {found}. Give one of kind, objective, writing or study, or a text of your own.")
    if "objective" in entry:
        by_objective = KINDS_IN_VERSION.get(version) or {name: kinds(name) for name in OBJECTIVES}
        objective = one_of(entry["objective"], by_objective, "objective")
        return f"objective {objective}", by_objective[objective]
    offered, what = {
        "kind": ((*kinds(), *case_studies()), "kind"),
        "writing": (writing_tasks(), "writing task"),
        "study": (case_studies(), "case study"),
    }[given[0]]
    kind = _named(entry[given[0]], offered, what)
    return CATALOGUE.current(kind), (kind if version in KINDS_IN_VERSION else CATALOGUE.current(kind),)


def _slots(number: int, table: Settings, version: int) -> list[Slot]:
    """The entry's places on the paper."""
    given = set(map(spelled, table))
    is_own = bool(given & {"text", "given", "ask"})
    allowed = (*own.SETTINGS, "objective") if is_own else _SOURCES
    if misplaced := given & set(map(spelled, _AT_THE_TOP)) - set(allowed):
        raise Fault(
            f"{min(misplaced)} belongs at the top, above the first [[questions]].", min(misplaced)[:4]
        )
    entry = settings_of(table, (*allowed, "count", "points"))
    points = amount(entry.get("points", 1), "points", MOST_POINTS)
    if is_own:
        recipe = own.read_recipe({"text": None} | entry, as_released=version in KINDS_IN_VERSION)
        slot = Slot(number, "own", (f"own-{number}",), points, recipe)
    else:
        slot = Slot(number, *_from_the_bank(entry, version), points)
    return [slot] * whole(entry.get("count", 1), "count", MOST_QUESTIONS)


def _title(typed: object) -> str:
    title = tidy(typed) if isinstance(typed, str) else ""
    if not 0 < len(title) <= LONGEST_TITLE:
        raise InputError(f'it needs a title of up to {LONGEST_TITLE} characters, such as title = "Week 3".')
    return title


def _secret(settings: Settings) -> str:
    secret = wording(settings["secret"], "secret") if "secret" in settings else ""
    if 0 < len(secret) < SHORTEST_SECRET:
        raise Fault(
            f"secret needs at least {SHORTEST_SECRET} characters, so that it cannot be guessed.", "secret"
        )
    return secret


def _assignment(table: Settings, source: str, caution: str) -> Assignment:
    # Before the other settings, since a newer file may have some that are unknown here.
    versions = [whole(value, "version", 10**6) for name, value in table.items() if spelled(name) == "version"]
    if (version := max(versions, default=1)) > VERSION:
        raise InputError("it was written for a newer prevlib. Upgrade prevlib to open it.")
    settings = settings_of(table, _AT_THE_TOP)
    entries = settings.get("questions")
    if not (isinstance(entries, list) and entries and all(isinstance(entry, dict) for entry in entries)):
        raise InputError("it has no questions. Begin each entry with [[questions]], in double brackets.")
    slots: list[Slot] = []
    for number, entry in enumerate(entries[: MOST_QUESTIONS + 1], 1):
        with in_question(number):
            slots += _slots(number, entry, version)
    if len(slots) > MOST_QUESTIONS:
        raise InputError(f"it has {max(len(slots), len(entries)):,} questions: the most is {MOST_QUESTIONS}.")
    title, timing = _title(settings.get("title")), deadlines.read_deadlines(settings, version)
    return Assignment(title, tuple(slots), timing, source, version, _secret(settings), caution)
