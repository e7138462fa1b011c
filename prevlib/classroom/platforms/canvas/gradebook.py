"""The export of Canvas's gradebook. On import any cell that differs is a change, so few cells go back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from prevlib.classroom.assignment.student_names import bare
from prevlib.classroom.platforms.canvas.download import PLATFORM
from prevlib.classroom.platforms.roster import (
    Roster,
    RosterTable,
    Sender,
    Student,
    UnknownColumn,
    UploadMark,
    as_upload,
    is_a_maximum,
    people,
    scaled,
)
from prevlib.core.errors import InputError, quoted
from prevlib.tables.grids import Rows

ADVICE = (
    "it looks like a file from Canvas, but is not a whole export of the gradebook, so Canvas would not take "
    "the marks back. In Grades, choose Export, and keep the columns up to Section as they are."
)

_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)")
# The columns by which the importer knows a student. It takes any heading it does not know for an assignment.
_IDENTITY = (
    *("student", "lastname", "firstname", "id"),
    *("sisuserid", "sisloginid", "integrationid", "rootaccount", "section"),
)
_TEST_STUDENT = {"studenttest", "teststudent"}


def resembles(rows: Rows) -> bool:
    """Whether a table that cannot be read as an export came from Canvas all the same."""
    has_assignments = any(re.fullmatch(r".* \(\d+\)", heading) for heading in rows[0])
    telltales = {"sisuserid", "sisloginid", "currentscore", "finalscore"}.intersection(map(bare, rows[0]))
    return (has_assignments and bool(telltales)) or any(
        "pointspossible" in map(bare, row) for row in rows[1:4]
    )


@dataclass(frozen=True)
class GradebookExport(Roster):
    platform = PLATFORM
    steps = ("In Canvas's Grades, choose Import, and give it upload.csv.",)

    header: int

    def senders(self, sender: Sender, typed: str) -> list[Student]:
        if sender.platform != PLATFORM:
            return super().senders(sender, typed)
        found = self.numbered(sender.id)
        if sender.name == "anon":
            return found
        student = self.one(found, quoted(f"{sender.name} {sender.id}"))
        if not student.is_named_in(sender.name):
            raise InputError(
                f"Canvas sent it as {quoted(sender.name)}, under the number of {student.label}. It does that "
                "with a group's work, and does not list the members."
            )
        return [student]

    @property
    def columns(self) -> list[str]:
        return [*filter(_ASSIGNMENT.fullmatch, self.table.rows[self.header])]

    def _column(self, title: str, wanted: str) -> int:
        headings = self.table.rows[self.header]
        columns = {at: found for at, each in enumerate(headings) if (found := _ASSIGNMENT.fullmatch(each))}
        fitting = [
            at
            for at, found in columns.items()
            if bare(wanted or title) in map(bare, found.group(0, 1, 2) if wanted else [found[1]])
        ]
        if len(fitting) == 1:
            return fitting[0]
        choices = "; ".join(quoted(headings[at], 100) for at in fitting or columns) or "none"
        cause = "more than one column" if fitting else "no column"
        raise UnknownColumn(
            f"it has {cause} for {quoted(wanted or title, 80)}. Say which with --column. "
            f"The choices are: {choices}."
        )

    def upload(self, marks: Mapping[int, UploadMark], title: str, column: str = "") -> bytes:
        """This assignment's column alone, and only the students who have a mark: a blank would remove one."""
        saved, at = self.table.rows, self._column(title, column)
        headings = [*map(bare, saved[self.header])]
        kept = [*(headings.index(name) for name in _IDENTITY if name in headings), at]
        above = saved[self.header + 1 : self.students[0].row]
        possible = next(
            (row for row in above if is_a_maximum(row[at]) and not row[headings.index("id")]), None
        )
        rows = [saved[self.header], *filter(None, [possible])]
        for student in self.students:
            if mark := marks.get(student.row):
                rows.append(list(saved[student.row]))
                rows[-1][headings.index("id")] = student.platform_id
                rows[-1][at] = scaled(mark, possible[at] if possible else "", self.table.separator)
        # The importer compares the first heading exactly, which a byte-order mark would spoil.
        narrow = [[row[place] for place in kept] for row in rows]
        return as_upload(narrow, self.table.separator, byte_order_mark=False)


def read(table: RosterTable, header: int) -> GradebookExport | None:
    """The export, if that is what the table is."""
    heading = table.rows[header]
    headings = [*map(bare, heading)]
    has_names = "student" in headings or {"lastname", "firstname"} <= set(headings)
    has_assignments = any(map(_ASSIGNMENT.fullmatch, heading))
    is_empty_course = headings[:2] == ["student", "id"] and "sisloginid" in headings
    if not (has_names and {"id", "section"} <= set(headings) and (has_assignments or is_empty_course)):
        return None
    at = headings.index("id")
    # "Points Possible" and the like are in rows with no number.
    body = {place: row for place, row in enumerate(table.rows) if place > header and bare(row[at]).isdigit()}
    students = [
        replace(
            each,
            ids=tuple(id for id in each.ids if id != row[at] or each.ids.count(id) > 1),
            platform_id=bare(row[at]),
        )
        for each, row in zip(people(heading, body), body.values(), strict=True)
        if bare(each.name) not in _TEST_STUDENT
    ]
    return GradebookExport(table, header, students)
