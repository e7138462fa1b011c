"""The class, whichever platform lists it: who is in it, whose a file is, and how marks go back."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple

from prevlib.classroom.assignment.student_names import bare, student_key
from prevlib.core.errors import InputError, quoted
from prevlib.core.spelling import numeral_readings
from prevlib.core.values import decimal, round_half_up
from prevlib.tables.grids import Rows
from prevlib.tables.writing import as_csv, as_text

ON_PAPER = "paper"

# Headings, without spaces or signs. The ids are in the order in which a student is likeliest to type them.
IDS = (
    *("sisuserid", "idnumber", "studentid", "studentnumber", "studentno", "candidatenumber", "id", "userid"),
    *("number", "no", "sisloginid", "username", "login", "emailaddress", "email"),
)
NAMES = ("fullname", "name", "studentname", "student", "students", "names", "candidate")
FORENAMES = ("firstname", "givenname", "forename", "first")
SURNAMES = ("lastname", "surname", "familyname", "last")
HEADINGS = frozenset({*IDS, *NAMES, *FORENAMES, *SURNAMES})

_FORMULA = re.compile(r"(^|;)[\s\"]*[-+=@＝＋－＠]")


class UnknownColumn(InputError):
    """The tutor must say which of the roster's `columns` takes the marks."""


class Sender(NamedTuple):
    """Whose a file is, by the platform's word or the tutor's own."""

    platform: str
    name: str
    id: str = ""
    is_late: bool | None = None
    prefix: str = ""  # How Moodle began the names of their files.


@dataclass(frozen=True)
class Student:
    """One row of the roster."""

    row: int
    name: str
    ids: tuple[str, ...]
    platform_id: str = ""

    @property
    def label(self) -> str:
        return self.name or next(iter(self.ids), self.platform_id)

    @property
    def id(self) -> str:
        """What their paper is drawn from, when one is printed for them."""
        return next((id for id in self.ids if "@" not in id), self.label)

    @property
    def names(self) -> Iterator[str]:
        """All that they might type or be called: each id, and their name in either order."""
        yield from (*self.ids, *(id.partition("@")[0] for id in self.ids))
        surname, comma, forenames = self.name.partition(",")
        words = self.name.split()
        turned = (" ".join(words[cut:] + words[:cut]) for cut in range(len(words)))
        yield from (self.name, f"{forenames} {surname}") if comma else turned

    def is_named_in(self, file_name: str) -> bool:
        """Whether a platform could have made this part of a file's name from their name."""
        for letters in (bare, _unaccented, _ascii_only):
            words = [*filter(None, map(letters, re.split(r"[\s,]+", self.name)))]
            found = sum(word in letters(file_name) for word in words)
            if (found >= min(len(words), 2)) if words else not letters(file_name):
                return True
        return False


def _unaccented(text: str) -> str:
    return _ascii_only(unicodedata.normalize("NFKD", text))


def _ascii_only(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


class RosterTable(NamedTuple):
    """A roster as it was saved. Its rows are of one length."""

    file: str
    rows: Rows
    separator: str = ","
    is_unicode: bool = True


class UploadMark(NamedTuple):
    """What goes back to the platform for one student."""

    points: Fraction
    out_of: Fraction
    comments: str = ""


@dataclass(frozen=True)
class Roster(ABC):
    """The students, and the table in which their marks are given back."""

    platform: ClassVar[str] = ""
    # What to do with upload.csv, in order.
    steps: ClassVar[tuple[str, ...]] = ()

    table: RosterTable
    header: int | None
    students: Sequence[Student]

    @abstractmethod
    def upload(self, marks: Mapping[int, UploadMark], title: str, column: str = "") -> bytes:
        """upload.csv, with these marks by each student's row. `column` overrules the title."""

    @property
    def columns(self) -> list[str]:
        """The headings of its assignments, if it holds those of a whole course."""
        return []

    @property
    def is_anonymous(self) -> bool:
        """Whether it hides who its students are, as for blind marking."""
        return False

    @cached_property
    def _by_name(self) -> list[dict[str, dict[int, Student]]]:
        exact: dict[str, dict[int, Student]] = {}
        loose: dict[str, dict[int, Student]] = {}
        for student in self.students:
            for name in set(student.names):
                exact.setdefault(student_key(name), {})[student.row] = student
                loose.setdefault(bare(name), {})[student.row] = student
        return [exact, loose]

    @cached_property
    def _by_number(self) -> dict[str, list[Student]]:
        index: dict[str, list[Student]] = {}
        for student in self.students:
            index.setdefault(student.platform_id, []).append(student)
        return index

    def called(self, name: str) -> list[Student]:
        """Those who have exactly that name or id or, failing that, have it but for signs and zeros."""
        for index, key in zip(self._by_name, (student_key(name), bare(name)), strict=True):
            if key and key in index:
                return list(index[key].values())
        return []

    def numbered(self, platform_id: str) -> list[Student]:
        return self._by_number.get(platform_id, []) if platform_id else []

    def meant_by(self, name: str) -> list[Student]:
        """Whom the tutor may mean by a name, an id or the platform's own number."""
        return self.called(name) or self.numbered(bare(name))

    def one(self, found: Sequence[Student], who: str) -> Student:
        """The only one that was found."""
        if len(found) == 1:
            return found[0]
        cause = f"fits {len(found)} students in" if found else "is not in"
        raise InputError(f"{who} {cause} {quoted(self.table.file)}.")

    def senders(self, sender: Sender, typed: str) -> list[Student]:
        """Whom the platform or the tutor says that a file is from. If nobody, the id typed decides."""
        if sender.name.lower() in ("anon", "participant"):
            return []
        named = self.called(sender.name)
        if not named and sender.platform != ON_PAPER and not any(each.name for each in self.students[:20]):
            return []
        # Namesakes are told apart by the id that they typed.
        among = [each for each in named if each in self.called(typed)] if len(named) > 1 else named
        return [self.one(among or named, quoted(f"{sender.name} {sender.id}".strip()))]


def people(heading: Sequence[str], body: Mapping[int, Sequence[str]]) -> Iterator[Student]:
    """The name and ids in each row."""
    headings = [*map(bare, heading)]
    # A column of some other heading can identify people too, if no two have the same in it.
    others = [
        place
        for place, cells in enumerate(zip(*body.values(), strict=False))
        if headings[place] not in HEADINGS
        and len(set(cells)) == len(cells)
        and all(re.search(r"@|\d{4}", cell) and not re.search(r"\s", cell) for cell in cells)
    ]
    for place, row in body.items():
        cells = dict(zip(headings[::-1], row[::-1], strict=True))
        first, last, whole = (
            next(filter(None, map(cells.get, each)), "") for each in (FORENAMES, SURNAMES, NAMES)
        )
        ids = (*map(cells.get, IDS), *(row[at] for at in others))
        yield Student(place, whole or f"{first} {last}".strip(), tuple(filter(None, ids)))


def is_a_maximum(text: str) -> bool:
    return any(reading > 0 for reading in numeral_readings(text.strip()))


def scaled(mark: UploadMark, maximum: str, separator: str) -> str:
    """The mark out of the platform's maximum, if it has one, and with that maximum's decimal sign."""
    most = numeral_readings(maximum.strip())[0] if maximum else mark.out_of
    text = decimal(min(round_half_up(mark.points / mark.out_of * most, 2), most)).replace(",", "")
    has_comma = re.search(r",\d\d?$", maximum) if maximum else separator == ";"
    return text.replace(".", ",") if has_comma else text


def as_upload(rows: Rows, separator: str, *, byte_order_mark: bool = True) -> bytes:
    """The rows with no live formula. Ids stay as they are, since rows are matched by them."""
    safe = [
        [as_text(cell) if cell != "-" and _FORMULA.search(cell) else cell for cell in row] for row in rows
    ]
    return as_csv(safe, separator, byte_order_mark)
