"""Moodle's grading worksheet. Its headings are translated, so most columns are known by what they hold.

They come in this order: the identifier, the name and ids, the status, any dates and group, the grade, its
maximum, when the work came, and when it was graded.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape

from prevlib.classroom.assignment.student_names import bare
from prevlib.classroom.platforms.moodle.download import PLATFORM
from prevlib.classroom.platforms.moodle.status import SUBMITTED, YEAR, Status
from prevlib.classroom.platforms.roster import (
    Roster,
    RosterTable,
    Sender,
    Student,
    UploadMark,
    as_upload,
    is_a_maximum,
    people,
    scaled,
)
from prevlib.core.errors import InputError, quoted
from prevlib.tables.grids import Rows

ADVICE = (
    "it looks like a file from Moodle, but is not a whole grading worksheet, so Moodle would not take the "
    "marks back. On the assignment's Submissions page, choose Download grading worksheet."
)

# A translated word and a number, with no space between them in some languages. A student id such as S1042
# or '00123 has too few letters, or begins with a zero.
_IDENTIFIER = re.compile(r"(?![!-~]{0,4}?\d)(\D+?) ?([1-9]\d*)")
_MAXIMUM = re.compile(r"\d+[.,]\d+|\d+")
_STATUS = re.compile("status|statut|estado|estatus|estat|stato|état")
_GROUP = re.compile("gr(oupe?|uppe|upo?|uppo|oep)")
_COMMENTS = re.compile("feedback|[ck]omm?ent")
_TELLTALES = {"maximumgrade", "gradecanbechanged", "lastmodifiedgrade", "lastdownloadedfromthiscourse"}


def _participants(body: Rows, at: int) -> Rows:
    """The rows that run "Participant 4110". A tutor may have added a total or a note."""
    found = [(row, each[1]) for row in body if (each := _IDENTIFIER.fullmatch(row[at]))]
    usual = dict(Counter(word for _, word in found).most_common(1))
    return [row for row, word in found if word in usual]


def _maximum_at(body: Rows) -> int:
    """Where the maximum grade is repeated, just after the grade. Zero if it is not."""
    columns = enumerate(zip(*body, strict=False))
    same = [place for place, cells in columns if len(set(cells)) == 1 and _MAXIMUM.fullmatch(cells[0])]
    return same[-1] if same else 0


def _has_times(body: Rows, after: int) -> bool:
    """Whether some later column holds dates, with a dash where there is none."""
    columns = list(zip(*body, strict=False))[after + 1 :]
    return any(all(cell == "-" or (YEAR.search(cell) and " " in cell) for cell in each) for each in columns)


def identifiers_at(heading: Sequence[str], body: Rows) -> int | None:
    """Where the participants are, if this is Moodle's worksheet. In a translated one they must come first."""
    headings = [*map(bare, heading)]
    at = headings.index("identifier") if "identifier" in headings else 0
    if not (rows := _participants(body, at)):
        return None
    if "maximumgrade" in headings:
        return at
    runs_on = rows == body[: len(rows)] and 2 * len(rows) > len(body)
    maximum = _maximum_at(rows)
    return at if runs_on and maximum > 2 and _has_times(rows, maximum) else None


def resembles(rows: Rows) -> bool:
    """Whether a table that cannot be read as a worksheet came from Moodle all the same."""
    participant = re.compile(r"(?i)(particip|partecip|teilnehmer|deelnemer)\D{1,8}\d+")
    has_participants = any(participant.fullmatch(cell) for row in rows[1:] for cell in row[:2])
    has_statuses = any(SUBMITTED.match(cell) and " " in cell for row in rows[1:] for cell in row)
    return (
        has_statuses
        or bool(_TELLTALES.intersection(map(bare, rows[0])))
        or (has_participants and len(rows[0]) > 3)
    )


@dataclass(frozen=True)
class GradingWorksheet(Roster):
    platform = PLATFORM
    steps = (
        "In Moodle, choose Upload grading worksheet, and give it upload.csv. Tick “Allow updating records "
        "that have been modified more recently in Moodle”: without it, a second upload changes nothing.",
    )

    header: int
    identifiers: int

    @cached_property
    def _headings(self) -> list[str]:
        """Notes beside the table mean nothing to Moodle."""
        heading = self.table.rows[self.header]
        return [*map(bare, heading[: max(place for place, text in enumerate(heading, 1) if text)])]

    @cached_property
    def _body(self) -> Rows:
        return [self.table.rows[student.row] for student in self.students]

    def _named(self, heading: str) -> int | None:
        return self._headings.index(heading) if heading in self._headings else None

    @cached_property
    def _maximum(self) -> int:
        return self._named("maximumgrade") or _maximum_at(self._body)

    @cached_property
    def _grade(self) -> int:
        return self._headings.index("grade") if "grade" in self._headings else self._maximum - 1

    @cached_property
    def _status(self) -> int | None:
        places = range(self.identifiers + 1, self._grade)
        by_heading = (at for at, heading in enumerate(self._headings) if _STATUS.fullmatch(heading))
        by_cells = (at for at in places if all(" -" in row[at] for row in self._body))
        by_state = (at for at in places if any(SUBMITTED.match(row[at]) for row in self._body))
        by_place = places[-1:] if self._named("grade") is None else ()
        return next(iter([*by_heading, *by_cells, *by_state, *by_place]), None)

    @cached_property
    def _between(self) -> range:
        """The columns for a student's own dates, their group and their marker."""
        return range((self._status or self._grade) + 1, self._grade)

    @cached_property
    def statuses(self) -> dict[int, Status]:
        """By each student's row."""
        later = range(self._maximum + 1, len(self._headings))
        timed = (at for at in later if _has_times([[*row[at - 1 : at + 1]] for row in self._body], 0))
        submitted = self._named("lastmodifiedsubmission") or next(timed, None)
        # The three dates are when submissions open, when they are due, and when they are cut off.
        dated = [
            at for at in self._between if any(YEAR.search(row[at]) and ":" in row[at] for row in self._body)
        ]
        due = [at for at in dated if at in (self._named("duedate"), self._between.start + 1)][:1]
        return {
            student.row: Status(
                "" if self._status is None else row[self._status],
                row[submitted] if submitted else "",
                tuple(row[at] for at in due),
            )
            for student, row in zip(self.students, self._body, strict=True)
        }

    @cached_property
    def _usual_state(self) -> str:
        states = Counter(each.state for each in self.statuses.values() if each.may_be_submitted)
        return max(states, key=states.__getitem__, default="")

    def is_submitted(self, student: Student) -> bool:
        """In a language that we do not know, the state of most who sent work is taken to mean so."""
        status = self.statuses[student.row]
        return status.may_be_submitted and (
            status.state == self._usual_state or bool(SUBMITTED.match(status.state))
        )

    @property
    def is_anonymous(self) -> bool:
        return self._status == self.identifiers + 1 and self._named("fullname") is None

    @cached_property
    def _groups(self) -> dict[str, list[Student]]:
        named = [at for at in self._between if _GROUP.fullmatch(self._headings[at])]
        translated = self._between if self._named("grade") is None else ()
        groups: dict[str, list[Student]] = {}
        for at in named or translated:
            for student, row in zip(self.students, self._body, strict=True):
                groups.setdefault(bare(row[at]), []).append(student)
        return {name: members for name, members in groups.items() if name}

    def senders(self, sender: Sender, typed: str) -> list[Student]:
        if sender.platform != PLATFORM:
            return super().senders(sender, typed)
        who, found = quoted(f"{sender.name} {sender.id}"), self.numbered(sender.id)
        is_theirs = any(each.is_named_in(sender.name) for each in found)
        if not is_theirs and (members := self._groups.get(bare(sender.name))):
            return members
        student = self.one(found, who)
        # A group's number can be some student's too.
        has_groups = any(_GROUP.fullmatch(self._headings[at]) for at in self._between)
        if not is_theirs and (has_groups or not (self.is_anonymous or student in self.called(typed))):
            raise InputError(
                f"{who} has the number of {student.label}, but not the name. It may be a group's."
            )
        # Before version 4, Moodle named a group's files after the group and one member.
        named = (members for name, members in self._groups.items() if bare(sender.name).startswith(name))
        return next((members for members in named if student in members), [student])

    def upload(self, marks: Mapping[int, UploadMark], title: str, column: str = "") -> bytes:
        """Only the rows that have a mark, so that nothing else in Moodle is touched."""
        maxima, width = (row[self._maximum] for row in self._body), len(self._headings)
        if not self._maximum or not (maximum := next(filter(is_a_maximum, maxima), "")):
            raise InputError("it has no maximum grade. In Moodle, set the assignment's grade type to Point.")
        comments = [at for at, heading in enumerate(self._headings) if _COMMENTS.match(heading)]
        rows = [self.table.rows[self.header][:width]]
        for student, row in zip(self.students, self._body, strict=True):
            if mark := marks.get(student.row):
                rows.append(row[:width])
                rows[-1][self._grade] = scaled(mark, maximum, self.table.separator)
                if comments and mark.comments:
                    rows[-1][comments[0]] = escape(mark.comments, quote=False)
        return as_upload(rows, self.table.separator)


def read(table: RosterTable, header: int) -> GradingWorksheet | None:
    """The worksheet, if that is what the table is."""
    heading = table.rows[header]
    body = {place: row for place, row in enumerate(table.rows) if place > header and any(row)}
    if (at := identifiers_at(heading, [*body.values()])) is None:
        return None
    theirs = {row[at] for row in _participants([*body.values()], at)}
    body = {place: row for place, row in body.items() if row[at] in theirs}
    sheet = GradingWorksheet(table, header, [*people(heading, body)], at)
    students = []
    for student, row in zip(sheet.students, body.values(), strict=True):
        name = row[at] if sheet.is_anonymous else student.name or row[at + 1]
        # In a translated worksheet, whatever stands between the name and the status may be an id.
        ids = dict.fromkeys([*student.ids, *row[at + 2 : sheet._status or 0]])
        own = tuple(
            each
            for each in ids
            if each and each != row[at] and (each in student.ids or re.search(r"[\d@]", each))
        )
        students.append(Student(student.row, name, own, re.sub(r"\D", "", row[at])))
    return replace(sheet, students=students)
