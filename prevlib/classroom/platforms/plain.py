"""A class with no platform: a list of names, or a table of the tutor's own."""

import re
from collections.abc import Mapping

from prevlib.classroom.assignment.student_names import bare
from prevlib.classroom.platforms.roster import (
    Roster,
    RosterTable,
    Student,
    UploadMark,
    as_upload,
    people,
    scaled,
)
from prevlib.core.errors import InputError, quoted


class PlainRoster(Roster):
    def upload(self, marks: Mapping[int, UploadMark], title: str, column: str = "") -> bytes:
        rows, separator = [list(row) for row in self.table.rows], self.table.separator
        given = {row: scaled(mark, "", separator) for row, mark in marks.items()}
        if self.header is None:
            listed = {each.row: [each.label, given.get(each.row, "")] for each in self.students}
            return as_upload(
                [["Student", "Mark"], *(listed.get(at, []) for at in range(len(rows)))], separator
            )
        known = [*map(bare, rows[self.header])]
        wanted = (
            name for name in map(bare, [column] if column else [title, "mark", "grade"]) if name in known
        )
        if (at := next(map(known.index, wanted), len(known))) == len(known):
            rows = [[*row, ""] for row in rows]
            rows[self.header][at] = column or "Mark"
        for student in self.students:
            rows[student.row][at] = given.get(student.row, "")
        return as_upload(rows, separator)


def from_a_list(table: RosterTable) -> PlainRoster:
    """With no heading, each line is one name, even "Lee, Zoë"."""
    students = []
    for place, row in enumerate(table.rows):
        cells = [cell.strip(",; ") for cell in row if cell.strip(",; ")]
        is_one_name = table.separator == "," and len(cells) == 2 and not re.search(r"[\d@]", "".join(cells))
        if len(cells) > 1 and not is_one_name:
            raise InputError(
                f"the line {quoted(table.separator.join(cells))} has several columns, and no heading says "
                "what they are. Add a first row that names them, such as Student ID and Name."
            )
        if cells:
            students.append(Student(place, "", (", ".join(cells),)))
    return PlainRoster(table, None, students)


def from_a_table(table: RosterTable, header: int) -> PlainRoster:
    body = {place: row for place, row in enumerate(table.rows) if place > header and any(row)}
    return PlainRoster(table, header, [each for each in people(table.rows[header], body) if each.label])
