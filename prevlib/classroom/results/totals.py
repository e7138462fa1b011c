"""The class's marks, one row to a student, as CSV and as an Excel workbook."""

from collections.abc import Sequence
from datetime import UTC
from fractions import Fraction

from prevlib.classroom.gradebook.class_marks import StudentResult
from prevlib.classroom.gradebook.class_timing import minutes_taken
from prevlib.classroom.gradebook.collecting import is_on_paper
from prevlib.classroom.gradebook.machine_marking import marked_by
from prevlib.classroom.gradebook.scoring import StudentScore, total_of
from prevlib.classroom.results.marks_workbook import number
from prevlib.tables.writing import Cell, Column, as_csv, as_text, as_workbook

Row = dict[str, Cell]


def _number(points: Fraction | None) -> float | None:
    return None if points is None else number(points)


def _percentage(points: Fraction, out_of: Fraction) -> float | None:
    if not out_of:
        return None
    return number(
        Fraction(100 * points.numerator * out_of.denominator, points.denominator * out_of.numerator)
    )


def _marks(score: StudentScore, total: Fraction | None) -> Row:
    cells: Row = {"Score": number(score.machine_points), "Out of": number(score.machine_out_of)}
    cells["Percent"] = _percentage(score.machine_points, score.machine_out_of)
    for marked, machine, written in score.questions:
        if marked.marked_parts:
            cells[f"{machine.name} (of {number(machine.out_of)})"] = _number(machine.points)
        if written:
            points = [subscore.points for _, subscore in written]
            heading = f"{machine.name} written (of {number(total_of(each.out_of for _, each in written))})"
            cells[heading] = None if None in points else number(total_of(iter(points)))
    cells["Late penalty"] = number(score.taken_off)
    cells |= {"Total": _number(total), "Total out of": number(score.total_out_of)}
    cells |= {f"{objective} %": _percentage(*part) for objective, part in score.by_objective.items()}
    received, is_timed = score.received, not is_on_paper(score.received)
    cells["Minutes"] = minutes_taken(received) if is_timed else None
    cells["Finished (UTC)"] = (
        f"{received.hand_in.finished.astimezone(UTC):%Y-%m-%d %H:%M}" if is_timed else None
    )
    return cells


def notes_on(result: StudentResult) -> str:
    entrant, score = result
    waits = [f"Withheld: {doubt.text}" for doubt in entrant.doubts[:1]]
    notes = [*waits, *([str(score.late), score.late.disagreement] if score else []), *entrant.notes]
    return " ".join(filter(None, notes)) or ("" if score else "Nothing was handed in.")


def row(result: StudentResult, feedback: str) -> Row:
    """One student's line. Someone with nothing graded has a name and a note."""
    entrant, score = result
    cells: Row = {"Student": entrant.label}
    cells |= (_marks(score, result.total) if score else {}) | {"Notes": notes_on(result)}
    if score:
        cells |= {"File": score.received.file, "Marked by": marked_by(), "Feedback": feedback}
    return cells | ({"Id": entrant.student.id} if entrant.student else {})


def files(rows: Sequence[Row]) -> dict[str, bytes]:
    # Papers that were given out at different times may have different questions.
    headings = list({heading: None for cells in (max(rows, key=len), *rows) for heading in cells})
    table = [[cells.get(heading) for heading in headings] for cells in rows]
    widths = [
        max(len(str(cell or "")) for cell in set(column)) for column in zip(headings, *table, strict=True)
    ]
    columns = [Column(heading, min(width + 4, 60)) for heading, width in zip(headings, widths, strict=True)]
    return {
        "gradebook.csv": as_csv([headings, *([*map(as_text, cells)] for cells in table)]),
        "gradebook.xlsx": as_workbook({"Gradebook": (columns, table)}),
    }
