"""The hidden column of marks.xlsx as release 0.2 wrote it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.gradebook import collecting, intake
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.doubts import Rulings
from prevlib.classroom.gradebook.events import Received, digest
from prevlib.classroom.gradebook.paper_answers import received_on_paper
from prevlib.classroom.gradebook.scoring import PENALTY
from prevlib.classroom.results.marks_workbook import (
    RowNote,
    number,
)
from prevlib.core.errors import InputError
from prevlib.core.inputs import read_count
from prevlib.tables.grids import GridRow

HIDDEN_AS_RELEASED = "prevlib marks 1"


class ReleasedNotes:
    """Release 0.2's hidden cells do not name their student, so each is matched through the gradebook."""

    def __init__(self, book: Gradebook, form: str) -> None:
        received = [*book.all(Received), *received_on_paper(book)]
        entrants = collecting.collect(received, intake.roster_of(book), Rulings(book))
        self._form, self._owners = form, dict[str, set[str]]()
        for entrant in entrants:
            self._owners.setdefault(student_key(entrant.label), set()).update(
                map(collecting.whose, entrant.received)
            )

    def notes(self, title: str, records: Sequence[GridRow]) -> Iterator[RowNote | None]:
        keys = {cells[HIDDEN_AS_RELEASED].partition("|")[0] for _, cells in records}
        for _, cells in records:
            try:
                key, work, out_of, share, comment = cells[HIDDEN_AS_RELEASED].split("|", 4)
                Fraction(out_of), Fraction(share or 0)
            except (ValueError, ZeroDivisionError):
                yield None
                continue
            student, purpose = cells.get("student", ""), cells.get("for", "")
            name = PENALTY if purpose == "Late penalty" else purpose or title
            theirs = {digest(owner, name) for owner in self._owners.get(student_key(student), ())}
            is_apart = key not in theirs and not theirs.isdisjoint(keys)
            given = None
            with suppress(InputError):
                given = number(read_count(cells.get("given", ""), ""))
            values, comments = (share,) * bool(share), (comment,) * bool(comment)
            yield RowNote(
                self._form,
                f"{key}/{work}",
                "" if is_apart else student,
                purpose,
                out_of,
                given,
                values,
                comments,
            )
