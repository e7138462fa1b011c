"""The result of a grading: where each student stands, and what may go out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.gradebook import intake
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.collecting import Entrant
from prevlib.classroom.gradebook.doubts import GradingDoubt
from prevlib.classroom.gradebook.events import Reported, digest
from prevlib.classroom.gradebook.intake import Rejection
from prevlib.classroom.gradebook.scoring import StudentScore
from prevlib.classroom.platforms.roster import Roster, UploadMark
from prevlib.core.values import count
from prevlib.record.events import new_id


class StudentResult(NamedTuple):
    """Where one student stands."""

    entrant: Entrant
    score: StudentScore | None

    @property
    def total(self) -> Fraction | None:
        """None while anything about them is unsettled, or if nothing of theirs was graded."""
        return self.score.total_so_far if self.score and not self.entrant.doubts else None

    @property
    def key(self) -> str:
        """What the gradebook knows them by, from one grading to the next."""
        student = self.entrant.student
        return digest(self.entrant.label, student and (student.platform_id or student.id))

    @property
    def reported(self) -> tuple[str, str]:
        """The machine's score and the total, as the tutor is told them."""
        return count(self.score.machine_points) if self.score else "", "" if self.total is None else count(
            self.total
        )


@dataclass
class ClassMarks:
    """One grading of the whole class."""

    book: Gradebook
    assignment: Assignment
    roster: Roster | None
    results: list[StudentResult]
    doubts: list[GradingDoubt]  # With those that a ruling has settled.
    not_graded: list[Rejection]
    cautions: list[str]
    feedback_waits_until: str

    @cached_property
    def graded(self) -> list[tuple[Entrant, StudentScore]]:
        return [(entrant, score) for entrant, score in self.results if score]

    @property
    def to_settle(self) -> list[GradingDoubt]:
        return [doubt for doubt in self.doubts if doubt.is_open]

    def upload(self) -> bytes | None:
        """upload.csv, with the total of each student who is settled. It needs a roster."""
        marks = {
            entrant.student.row: UploadMark(score.total_so_far, score.total_out_of, score.comments)
            for entrant, score in self.graded
            if entrant.student and not entrant.doubts
        }
        return (
            self.roster.upload(marks, self.book.title, intake.column_of(self.book)) if self.roster else None
        )

    @cached_property
    def last_reported(self) -> dict[str, tuple[str, str]]:
        return {key: marks for event in self.book.all(Reported) for key, marks in event.marks.items()}

    @cached_property
    def _as_reported(self) -> list[tuple[str, str, tuple[str, str]]]:
        return [(each.key, each.entrant.label, each.reported) for each in self.results]

    @property
    def moved(self) -> Iterator[str]:
        """Whose marks differ from those that were last reported."""
        return self.moved_since(self.last_reported)

    def moved_since(self, reported: Mapping[str, tuple[str, str]]) -> Iterator[str]:
        for key, label, (machine, total) in self._as_reported:
            machine_was, total_was = reported.get(key, ("", ""))
            if total_was and total_was != total:
                now = total or "withheld"
                yield f"{label}: the total was {total_was}, and is now {now}."
            elif machine_was and machine and machine_was != machine:
                yield f"{label}: the marked parts had {machine_was}, and now have {machine}."

    def record_as_reported(self) -> None:
        """Call it once the tutor has been shown these marks."""
        if news := {
            key: now for key, _, now in self._as_reported if now != self.last_reported.get(key, ("", ""))
        }:
            self.book.add(Reported(id=new_id(), marks=news))
