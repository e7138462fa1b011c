"""The class's marks, one row to a student, as CSV and as an Excel workbook."""

from collections.abc import Sequence
from datetime import UTC
from fractions import Fraction

from prevlib.classroom.gradebook.collecting import Entrant
from prevlib.classroom.gradebook.grading import marked_by, minutes_taken
from prevlib.classroom.gradebook.scoring import Scored, is_on_paper
from prevlib.classroom.results.marks import number
from prevlib.classroom.spreadsheets import Cell, Column, as_csv, as_text, as_workbook
from prevlib.core.values import count

Row = dict[str, Cell]


def _percentage(points: Fraction | None, out_of: Fraction) -> float | None:
    return number(100 * (points or Fraction(0)) / out_of) if out_of else None


def _marks(scored: Scored) -> Row:
    cells: Row = {"Score": number(scored.score), "Out of": number(scored.out_of)}
    cells["Percent"] = _percentage(scored.score, scored.out_of)
    for place, each in enumerate(scored.questions, 1):
        if each.machine.out_of:
            cells[f"Q{place} (of {count(each.machine.out_of)})"] = number(each.machine.points or Fraction(0))
        if each.written:
            is_marked = any(part.is_tutors for part in each.written.values())
            points = number(each.written_points or Fraction(0)) if is_marked else None
            cells[f"Q{place} written (of {count(each.written_out_of)})"] = points
    cells["Late penalty"] = number(scored.penalty.points or Fraction(0))
    cells |= {"Total": number(scored.total), "Total out of": number(scored.total_out_of)}
    cells |= {f"{objective} %": _percentage(*part[:2]) for objective, part in scored.by_objective().items()}
    hand_in, is_timed = scored.received.hand_in, not is_on_paper(scored.received)
    cells["Minutes"] = minutes_taken(hand_in) if is_timed else None
    cells["Finished (UTC)"] = f"{hand_in.finished.astimezone(UTC):%Y-%m-%d %H:%M}" if is_timed else None
    return cells


def row(entrant: Entrant, scored: Scored | None, feedback: str) -> Row:
    """One student's line. Someone with nothing graded has a name and a note."""
    cells: Row = {"Student": entrant.label}
    own = [scored.late, *scored.notes] if scored else [] if entrant.notes else ["Nothing was handed in."]
    cells |= (_marks(scored) if scored else {}) | {"Notes": " ".join(filter(None, [*own, *entrant.notes]))}
    if scored:
        cells |= {"File": scored.received.file, "Marked by": marked_by(), "Feedback": feedback}
    return cells | ({"Id": entrant.student.id} if entrant.student else {})


def files(rows: Sequence[Row]) -> dict[str, bytes]:
    headings = max(map(list, rows), key=len)
    table = [[cells.get(heading) for heading in headings] for cells in rows]
    widths = [max(len(str(cell or "")) for cell in column) for column in zip(headings, *table, strict=True)]
    columns = [Column(heading, min(width + 4, 60)) for heading, width in zip(headings, widths, strict=True)]
    return {
        "gradebook.csv": as_csv([headings, *([*map(as_text, cells)] for cells in table)]),
        "gradebook.xlsx": as_workbook({"Gradebook": (columns, table)}),
    }
