"""What goes back to the platform: the roster's own table with marks in it, and Moodle's feedback files."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from prevlib.classroom.gradebook.scoring import Scored
from prevlib.classroom.platforms.roster import Roster, bare, maximum_column
from prevlib.classroom.spreadsheets import Rows, as_csv, as_text
from prevlib.core.errors import InputError, quoted
from prevlib.core.spelling import numeral_readings
from prevlib.core.values import decimal, round_half_up

_CANVAS_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)")


def _canvas_column(headings: list[str], title: str, wanted: str | None) -> int:
    columns = {
        place: found
        for place, each in enumerate(headings)
        if (found := _CANVAS_ASSIGNMENT.fullmatch(each.strip()))
    }
    name = bare(wanted or title)
    fitting = [
        place
        for place, found in columns.items()
        if name in map(bare, found.group(0, 1, 2) if wanted else [found[1]])
    ]
    if len(fitting) == 1:
        return fitting[0]
    choices = "; ".join(quoted(headings[place], 100) for place in fitting or columns) or "none"
    cause = "more than one column" if fitting else "no column"
    raise InputError(
        f"it has {cause} for {quoted(wanted or title, 80)}. Say which with --column. The choices are:"
        f" {choices}."
    )


@dataclass(frozen=True)
class Upload:
    """Where this assignment's marks go in the roster, and the maximum as the platform writes it."""

    roster: Roster
    rows: Rows
    column: int
    maximum: str = ""
    comments: int | None = None

    def _mark(self, scored: Scored) -> str:
        most = numeral_readings(self.maximum.strip())[0] if self.maximum else scored.total_out_of
        mark = decimal(min(round_half_up(scored.total / scored.total_out_of * most, 2), most)).replace(
            ",", ""
        )
        has_comma = re.search(r",\d\d?$", self.maximum) if self.maximum else self.roster.separator == ";"
        return mark.replace(".", ",") if has_comma else mark

    def file(self, by_row: Mapping[int, Scored]) -> bytes:
        rows = [list(row) for row in self.rows]
        for student in self.roster.students:
            row, scored = rows[student.row + (self.roster.header is None)], by_row.get(student.row)
            row += [""] * (max(self.column, self.comments or 0) + 1 - len(row))
            # Moodle skips a blank. Canvas would take it as removing a grade, or an excusal, given there.
            if scored or self.roster.platform != "Canvas":
                row[self.column] = self._mark(scored) if scored else ""
            if scored and self.comments is not None and (said := " ".join(scored.comments)):
                row[self.comments] = str(as_text(escape(said, quote=False)))
        return as_csv(rows, self.roster.separator)


def _is_a_maximum(text: str) -> bool:
    return any(reading > Fraction(0) for reading in numeral_readings(text.strip()))


def _upload(roster: Roster, title: str, wanted: str | None) -> Upload:
    if roster.header is None:
        names = {student.row: [str(student.label)] for student in roster.students}
        return Upload(
            roster, [["Student", "Mark"], *(names.get(place, []) for place in range(len(roster.rows)))], 1
        )
    rows = [list(row) for row in roster.rows]
    if roster.platform:
        # Notes beside the table or beneath it mean nothing to the platform.
        width = max(place for place, heading in enumerate(rows[roster.header], 1) if heading)
        rows = [row[:width] for row in rows[: roster.students[-1].row + 1]]
    headings, body = rows[roster.header], [rows[student.row] for student in roster.students]
    known = [*map(bare, headings)]
    if roster.platform == "Moodle":
        at = known.index("maximumgrade") if "maximumgrade" in known else maximum_column(body)
        if not at or not _is_a_maximum(body[0][at]):
            raise InputError("it has no maximum grade. In Moodle, set the assignment's grade type to Point.")
        comments = known.index("feedbackcomments") if "feedbackcomments" in known else None
        return Upload(
            roster, rows, known.index("grade") if "grade" in known else at - 1, body[0][at], comments
        )
    if roster.platform == "Canvas":
        at = _canvas_column(headings, title, wanted)
        possible = (row[at] for row in rows[roster.header + 1 : roster.students[0].row] if len(row) > at)
        return Upload(roster, rows, at, next(filter(_is_a_maximum, possible), ""))
    for name in [wanted] if wanted else [title, "mark", "grade"]:
        if bare(name) in known:
            return Upload(roster, rows, known.index(bare(name)))
    at = max(map(len, rows))
    headings += [*[""] * (at - len(headings)), wanted or "Mark"]
    return Upload(roster, rows, at)


def upload_for(roster: Roster, title: str, wanted: str | None = None) -> Upload:
    """The column is found by the assignment's title, unless another is `wanted`."""
    try:
        return _upload(roster, title, wanted)
    except InputError as error:
        raise InputError(f"{quoted(roster.file, 80)}: {error}") from None


def feedback_zip(pages: Iterable[tuple[str, bytes]]) -> bytes:
    """Each page under the prefix that Moodle gave that student's own files."""
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for prefix, contents in pages:
            archive.writestr(f"{prefix}feedback.html", contents)
    return file.getvalue()
