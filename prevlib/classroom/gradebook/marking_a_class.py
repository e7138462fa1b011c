"""Every student's work, marked and written up. A large class is shared among the processor's cores."""

import gc
import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.sittings import set_in
from prevlib.classroom.gradebook.collecting import Entrant, Rejection
from prevlib.classroom.gradebook.grading import grade
from prevlib.classroom.gradebook.scoring import Scored, score
from prevlib.classroom.results.marks import Judgement
from prevlib.classroom.results.pages import feedback_page, written_section

# Starting a process costs about as much as marking this many.
STUDENTS_A_PROCESS = 40


class Marked(NamedTuple):
    """One entrant's marks and pages. With nothing to grade, there are only the problems."""

    problems: list[Rejection]
    scored: Scored | None = None
    feedback: bytes = b""
    written: Mapping[int, str] = {}


@dataclass
class _Task:
    """What a process needs. An assignment is not easily sent to one, so it goes as the text of its file."""

    source: str
    judgements: Mapping[str, Judgement] = field(default_factory=dict)

    def __call__(self, entrant: Entrant) -> Marked:
        assignment = set_in(self.source)
        assert isinstance(assignment, Assignment)
        graded, problems = grade(assignment, entrant.received)
        if not graded:
            return Marked(problems)
        scored = score(assignment, entrant, graded, self.judgements)
        items = enumerate(graded.result.items, 1)
        written = {
            place: written_section(entrant.label, marked)
            for place, marked in items
            if marked.item.written_points
        }
        return Marked(
            problems, scored, feedback_page(assignment.title, entrant.label, graded.result, scored), written
        )


def _collect_seldom() -> None:
    """Marking makes many small objects, which the collector would otherwise search again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


def mark_class(
    assignment: Assignment, entrants: Sequence[Entrant], judgements: Mapping[str, Judgement]
) -> Iterator[Marked]:
    """In the order of the entrants."""
    task = _Task(assignment.source, judgements)
    processes = min(os.cpu_count() or 1, len(entrants) // STUDENTS_A_PROCESS, 8)
    if processes < 2:
        yield from map(task, entrants)
        return
    # The task goes with each batch, so their number must not grow with the class.
    with ProcessPoolExecutor(processes, initializer=_collect_seldom) as pool:
        yield from pool.map(task, entrants, chunksize=-(-len(entrants) // (16 * processes)))
