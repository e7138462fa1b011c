"""The class: Moodle's grading worksheet, Canvas's gradebook, or a plain list or table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from prevlib.classroom.assignment.names import student_key, tidy
from prevlib.classroom.spreadsheets import MOST_CELLS, TOP_ROWS, Rows, Saved, read_spreadsheet
from prevlib.core.errors import InputError, quoted

MOST_STUDENTS = 20_000
Platform = Literal["Moodle", "Canvas", ""]

# Headings, without spaces or signs. The ids are in the order in which a student is likeliest to type them.
_IDS = (
    *("sisuserid", "idnumber", "studentid", "studentnumber", "studentno", "candidatenumber", "id", "userid"),
    *("number", "no", "sisloginid", "username", "login", "emailaddress", "email"),
)
_NAMES = ("fullname", "name", "studentname", "student", "students", "names", "candidate")
_FORENAMES, _SURNAMES = (
    ("firstname", "givenname", "forename", "first"),
    ("lastname", "surname", "familyname", "last"),
)
_HEADINGS = {*_IDS, *_NAMES, *_FORENAMES, *_SURNAMES}
_MOODLE_ID = re.compile(r"(\D+?) ?(\d+)")
_MOODLE_MAXIMUM = re.compile(r"\d+[.,]\d+|\d+")


def bare(text: str) -> str:
    """Letters and digits alone, as Canvas writes a name. Excel drops the zeros that begin a number."""
    letters = "".join(filter(str.isalnum, student_key(text)))
    return letters.lstrip("0") if letters.isdigit() else letters


@dataclass(frozen=True)
class Student:
    """One row of the roster."""

    row: int
    name: str
    ids: tuple[str, ...]
    platform_id: str = ""
    status: str = ""
    submitted: str = ""

    @property
    def label(self) -> str:
        return self.name or self.ids[0]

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


@dataclass(frozen=True)
class Roster:
    """The students, and the table as it was saved, to be given back with marks in it."""

    file: str
    platform: Platform
    students: Sequence[Student]
    rows: Rows
    header: int | None
    separator: str
    caution: str

    @cached_property
    def _index(self) -> dict[tuple[str, str], dict[int, Student]]:
        index: dict[tuple[str, str], dict[int, Student]] = {}
        for student in self.students:
            keys = [(way.__name__, way(name)) for name in student.names for way in (student_key, bare)]
            for key in [*keys, ("platform", student.platform_id)]:
                index.setdefault(key, {})[student.row] = student
        return index

    def called(self, name: str) -> list[Student]:
        """Those who have exactly that name or id or, failing that, have it but for signs and zeros."""
        found = (self._index.get((way.__name__, way(name))) for way in (student_key, bare) if way(name))
        return list(next(filter(None, found), {}).values())

    def numbered(self, platform_id: str) -> list[Student]:
        return list(self._index.get(("platform", platform_id), {}).values())


def _participants(body: Rows, at: int) -> Rows:
    """The rows that run "Participant 4110", in any language. A tutor may have added a total or a note."""
    found = [(row, each[1]) for row in body if (each := _MOODLE_ID.fullmatch(row[at]))]
    usual = dict(Counter(word for _, word in found).most_common(1))
    return [row for row, word in found if word in usual]


def _moodle_column(header: Sequence[str], body: Rows) -> int | None:
    """Where the participants are, if this is Moodle's worksheet. In a translated one they must come first."""
    headings = [*map(bare, header)]
    at = headings.index("identifier") if "identifier" in headings else 0
    if not (rows := _participants(body, at)):
        return None
    if headings[at] == "identifier":
        return at if (at == 0 and rows == body) or "maximumgrade" in headings else None
    runs_on = rows == body[: len(rows)] and 2 * len(rows) > len(body)
    return at if runs_on and len(header) > 5 and " " in rows[0][0] and maximum_column(rows) else None


def _is_canvas(header: Sequence[str]) -> bool:
    headings = [*map(bare, header)]
    has_assignment = bool(re.search(r"\(\d+\)", "".join(header)))
    if headings[:2] == ["student", "id"]:
        return has_assignment or "section" in headings
    return has_assignment and {"student", "id", "section"} <= set(headings)


def maximum_column(body: Rows) -> int:
    """Where Moodle's worksheet repeats the maximum grade, just after the grade. Zero if it does not."""
    columns = enumerate(zip(*body, strict=False))
    same = [place for place, cells in columns if len(set(cells)) == 1 and _MOODLE_MAXIMUM.fullmatch(cells[0])]
    return same[-1] if same else 0


def _header(rows: Rows) -> int | None:
    """The first row that has a heading we know, or that stands above Moodle's participants."""
    filled = [place for place, row in enumerate(rows) if any(row)]
    for at, place in enumerate(filled[:TOP_ROWS]):
        body = [rows[later] for later in filled[at + 1 :]]
        if _HEADINGS.intersection(map(bare, rows[place])) or _moodle_column(rows[place], body) is not None:
            return place
    return None


def _from_a_list(rows: Rows, separator: str) -> tuple[Platform, list[Student]]:
    """With no heading, each line is one name, even "Lee, Zoë"."""
    lines = {
        place: [cell.strip(",; ") for cell in row if cell.strip(",; ")] for place, row in enumerate(rows)
    }
    for cells in lines.values():
        if len(cells) > 1 and (separator != "," or len(cells) > 2 or re.search(r"[\d@]", "".join(cells))):
            raise InputError(
                f"the line {quoted(separator.join(cells))} has several columns, and no heading says what they"
                " are. Add a first row that names them, such as Student ID and Name."
            )
    return "", [Student(place, "", (", ".join(cells),)) for place, cells in lines.items() if cells]


def _from_a_table(rows: Rows, header: int) -> tuple[Platform, list[Student]]:
    headings = [*map(bare, rows[header])]
    body = {place: row for place, row in enumerate(rows) if place > header and any(row)}
    moodle = _moodle_column(rows[header], [*body.values()])
    platform: Platform = "Canvas" if _is_canvas(rows[header]) else "" if moodle is None else "Moodle"
    if moodle is not None:
        theirs = {row[moodle] for row in _participants([*body.values()], moodle)}
        body = {place: row for place, row in body.items() if row[moodle] in theirs}
    # A column of some other heading can identify people too, if no two have the same in it.
    unknown = [
        place
        for place, cells in enumerate(zip(*body.values(), strict=False))
        if headings[place] not in _HEADINGS
        and len(set(cells)) == len(cells)
        and all(re.search(r"@|\d{4}", cell) and not re.search(r"\s", cell) for cell in cells)
    ]
    students = []
    for place, row in body.items():
        cells = dict(zip(headings[::-1], row[::-1], strict=True))
        number = cells.pop("id") if platform == "Canvas" else ""
        first, last, whole = (
            next(filter(None, map(cells.get, each)), "") for each in (_FORENAMES, _SURNAMES, _NAMES)
        )
        name, ids = whole or f"{first} {last}".strip(), (*map(cells.get, _IDS), *(row[at] for at in unknown))
        if moodle is not None:
            number = re.sub(r"\D", "", row[moodle])
            # With blind marking there is no name. A translated heading is known by its place.
            name = (cells.get("fullname") if headings[moodle] == "identifier" else row[1]) or row[moodle]
        # Canvas puts "Points Possible" and the like in rows with no id.
        if number or (platform != "Canvas" and (name or any(ids))):
            said = cells.get("status", ""), cells.get("lastmodifiedsubmission", "")
            students.append(Student(place, name, tuple(filter(None, ids)), number, *said))
    return platform, students


def _tidied(rows: Rows) -> Rows:
    width = max(map(len, rows), default=0)
    if len(rows) > 2 * MOST_STUDENTS or width * len(rows) > MOST_CELLS:
        raise InputError(
            f"it has {len(rows):,} rows of {width:,} cells: the most is {MOST_STUDENTS:,} students."
        )
    return [[*map(tidy, row), *[""] * (width - len(row))] for row in rows]


def _roster(name: str, saved: Saved) -> Roster:
    filled = [rows for rows in saved.sheets.values() if any(map(any, rows))] or [[]]
    # A sheet of notes may come before the one with headings.
    rows = next((rows for rows in filled if _header(_tidied(rows[: 2 * TOP_ROWS])) is not None), filled[0])
    tidied = _tidied(rows)
    header = _header(tidied)
    platform, students = (
        _from_a_list(tidied, saved.separator) if header is None else _from_a_table(tidied, header)
    )
    if not students:
        raise InputError("it is empty: put one name or id on each line.")
    return Roster(name, platform, students, rows, header, saved.separator, saved.caution)


def read_roster(path: Path) -> Roster:
    saved = read_spreadsheet(path)
    try:
        return _roster(path.name, saved)
    except InputError as error:
        raise InputError(f"{quoted(path.name, 80)}: {error}") from None
