"""Reading the values of a tutor's file, and saying where one is wrong."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from difflib import get_close_matches
from fractions import Fraction

from prevlib.classroom.assignment.student_names import tidy
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import read_count

Settings = Mapping[str, object]
LONGEST_WORDING = 5000

_LIST_ITEM = re.compile(r"\n[ \t]*(?=(?:[-*•–]|\(?(?:\d\d?|[a-z]|[ivx]+)\)|\d\d?\.) )")


class Fault(InputError):
    """A mistake, with the words to look for in the file, outermost first, to find its line."""

    def __init__(self, message: str, *near: object) -> None:
        super().__init__(message)
        self.near = [str(words) for words in near]


@contextmanager
def near(*words: object) -> Iterator[None]:
    """Locate any error raised inside at or after these words of the file."""
    try:
        yield
    except InputError as error:
        raise Fault(str(error), *words, *getattr(error, "near", ())) from None


@contextmanager
def in_entry(header: str, number: int, saying: str) -> Iterator[None]:
    """Locate any error raised inside in the entry of that number, among those with this header."""
    try:
        yield
    except InputError as error:
        raise Fault(f"{saying}{error}", *[header] * number, *getattr(error, "near", ())) from None


def in_question(number: int) -> AbstractContextManager[None]:
    return in_entry("[[questions]", number, f"[[questions]] entry {number}: ")


def in_ask(number: int) -> AbstractContextManager[None]:
    return in_entry("[[questions.ask", number, f"ask {number}: ")


def line_of(fault: InputError, source: str) -> int | None:
    """The line that is reached by finding each of the fault's words in turn, each after the one before."""
    text, found, onward = re.sub("(?m)^ *#.*", "", source).lower(), None, 0
    for words in getattr(fault, "near", ()):
        pattern = re.escape(words.strip().partition("\n")[0][:40].lower()).replace(r"\[\[", r"\[\[ *")
        if match := re.compile(rf"(?<!\w){pattern}").search(text, onward):
            found, onward = match.start(), match.end()
    return None if found is None else text.count("\n", 0, found) + 1


def spelled(typed: object) -> str:
    return re.sub("[ _]", "-", tidy(str(typed)).lower())


def one_of(typed: object, known: Collection[str], what: str) -> str:
    by_spelling = {spelled(name): name for name in known}
    if spelled(typed) in by_spelling:
        return by_spelling[spelled(typed)]
    close = get_close_matches(spelled(typed)[:100], by_spelling, n=1)
    advice = (
        f"Did you mean {quoted(by_spelling[close[0]])}?" if close else f"Choose from: {', '.join(known)}."
    )
    raise Fault(f"there is no {what} called {quoted(typed)}. {advice}", typed)


def settings_of(table: Settings, known: Collection[str]) -> dict[str, object]:
    settings = {one_of(name, known, "setting"): value for name, value in table.items()}
    if len(settings) < len(table):
        raise InputError("a setting is given twice, in different letter case. Keep one.")
    return settings


def amount(value: object, name: str, most: int) -> Fraction:
    with near(name):
        number = read_count(value if isinstance(value, int | float) else str(value), name)
        if not 0 < number <= most:
            raise InputError(f"{name} is {quoted(value)}, but must be more than 0 and at most {most:,}.")
        if (number * 100).denominator != 1:
            raise InputError(f"{name} is {quoted(value)}, but may have two decimal places at most.")
    return Fraction(number)


def whole(value: object, name: str, most: int) -> int:
    number = amount(value, name, most)
    if number.denominator != 1:
        raise Fault(f"{name} is {quoted(value)}, but must be a whole number.", name)
    return int(number)


def wording(value: object, name: str) -> str:
    """Some words, or a bare number. A blank line ends a paragraph, and any other line break is a space."""
    is_plain = isinstance(value, str | int | float) and not isinstance(value, bool)
    text = "\n\n".join(filter(None, map(tidy, re.split(r"\n\s*\n", str(value))))) if is_plain else ""
    if not 0 < len(text) <= LONGEST_WORDING:
        raise Fault(
            f"{name} needs some text in quotation marks, of up to {LONGEST_WORDING:,} characters.", name
        )
    return text


def passage(value: object, name: str) -> str:
    """Wording in which each item of a list stays on a line of its own."""
    text = wording(_LIST_ITEM.sub("\n\n", value) if isinstance(value, str) else value, name)
    # Whatever follows a list must not join its last item.
    return text + "\n\n" * bool(_LIST_ITEM.match("\n" + text.rpartition("\n")[2]))


def listed(value: object) -> list[object]:
    """A list, or one thing where a list was allowed."""
    return list(value) if isinstance(value, list) else [value]


def tables(value: object, header: str) -> list[Settings]:
    if not (isinstance(value, list) and all(isinstance(entry, dict) for entry in value)):
        raise Fault(f"begin each of these entries with [[{header}]], in double brackets.", header)
    return value
