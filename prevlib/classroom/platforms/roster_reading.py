"""Reading a roster, and telling which platform it is from."""

from prevlib.classroom.assignment.student_names import bare, tidy
from prevlib.classroom.platforms import plain
from prevlib.classroom.platforms.canvas import gradebook as canvas
from prevlib.classroom.platforms.moodle import worksheet as moodle
from prevlib.classroom.platforms.roster import HEADINGS, Roster, RosterTable
from prevlib.core.errors import InputError, quoted
from prevlib.tables.files import File
from prevlib.tables.grids import MOST_CELLS, Rows, read_grids

MOST_STUDENTS = 20_000
# Headings are looked for among this many filled rows.
TOP_ROWS = 20


def _header(rows: Rows) -> int | None:
    """The first row that has a heading we know, or that stands above Moodle's participants."""
    filled = [place for place, row in enumerate(rows) if any(row)]
    for at, place in enumerate(filled[:TOP_ROWS]):
        below = [rows[later] for later in filled[at + 1 : at + 1 + TOP_ROWS]]
        is_known = HEADINGS.intersection(map(bare, rows[place]))
        if is_known or moodle.identifiers_at(rows[place], below) is not None:
            return place
    return None


def _tidied(rows: Rows) -> Rows:
    width = max(map(len, rows), default=0)
    if sum(map(any, rows)) > MOST_STUDENTS + 2 * TOP_ROWS or width * len(rows) > MOST_CELLS:
        raise InputError(
            f"it has {len(rows):,} rows of {width:,} cells: the most is {MOST_STUDENTS:,} students."
        )
    return [[*map(tidy, row), *[""] * (width - len(row))] for row in rows]


def _roster(table: RosterTable) -> Roster:
    if (header := _header(table.rows)) is None:
        return plain.from_a_list(table)
    return canvas.read(table, header) or moodle.read(table, header) or plain.from_a_table(table, header)


def roster_in(table: RosterTable) -> Roster:
    """The class that the table lists."""
    try:
        roster = _roster(table)
        if not roster.students:
            raise InputError("it is empty: put one name or id on each line.")
        if len(roster.students) > MOST_STUDENTS:
            raise InputError(f"it has {len(roster.students):,} students: the most is {MOST_STUDENTS:,}.")
    except InputError as error:
        raise InputError(f"{quoted(table.file, 80)}: {error}") from None
    return roster


def read_roster(file: File) -> Roster:
    """The class in a text file, or in the first sheet of a workbook that has headings we know."""
    grids = [grid for grid in read_grids(file).values() if any(map(any, grid.rows))]
    try:
        headed = (grid for grid in grids if _header(_tidied(grid.rows[: 5 * TOP_ROWS])) is not None)
        grid = next(headed, grids[0]) if grids else None
        table = RosterTable(file.name, _tidied(grid.rows), grid.separator, grid.is_unicode) if grid else None
    except InputError as error:
        raise InputError(f"{file.label}: {error}") from None
    return roster_in(table or RosterTable(file.name, []))


def check_takes_marks(roster: Roster) -> None:
    """Refuse a platform's file that was changed too much to read, since its upload would fail."""
    if roster.platform or roster.header is None:
        return
    rows = roster.table.rows[roster.header : roster.header + TOP_ROWS]
    for platform, advice in ((moodle, moodle.ADVICE), (canvas, canvas.ADVICE)):
        if platform.resembles(rows):
            raise InputError(f"{quoted(roster.table.file, 80)}: {advice}")
