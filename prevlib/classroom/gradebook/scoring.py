"""One student's marks: the machine's, the tutor's and any penalty."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.collecting import Entrant, is_on_paper, whose
from prevlib.classroom.gradebook.doubts import GradingDoubt, Rulings
from prevlib.classroom.gradebook.events import Received, digest
from prevlib.classroom.gradebook.machine_marking import MarkedHandIn, MarkedQuestion, WrittenAnswer
from prevlib.classroom.platforms.lateness import Lateness
from prevlib.core.values import count

PENALTY = "The penalty"
NOTHING = Fraction(0)

_fraction = cache(Fraction)


def total_of(amounts: Iterator[Fraction | None]) -> Fraction:
    """The sum, in whole numbers until the end, since a large class has tens of thousands of these."""
    top, bottom = 0, 1
    for amount in filter(None, amounts):
        more, per = amount.as_integer_ratio()
        top, bottom = (top + more, per) if per == bottom else (top * per + more * bottom, bottom * per)
    return Fraction(top, bottom)


def mark_cell(slot: str) -> str:
    """Where a mark is entered, as a fraction of what is available, so that it outlasts a change of points."""
    return f"mark/{slot}"


def comment_cell(slot: str) -> str:
    return f"comment/{slot}"


class Subscore(NamedTuple):
    """One piece of a student's score: a written answer, a question's machine-marked parts, or the penalty."""

    name: str
    slot: str  # Identifies the student, the part and the answer, so a changed answer loses its mark.
    out_of: Fraction
    given: Fraction | None  # The points if the tutor enters nothing. None means that they must.
    shares: tuple[str, ...] = ()  # The tutor's mark as a fraction of `out_of`. Two means a conflict.
    comments: tuple[str, ...] = ()

    @property
    def points(self) -> Fraction | None:
        if not self.shares:
            return self.given
        return _fraction(self.shares[0]) * self.out_of if len(self.shares) == 1 else None

    @property
    def comment(self) -> str:
        return "\n".join(self.comments)


class QuestionScore(NamedTuple):
    marked: MarkedQuestion
    machine: Subscore
    written: list[tuple[WrittenAnswer, Subscore]]

    @property
    def subscores(self) -> list[Subscore]:
        return [self.machine, *(subscore for _, subscore in self.written)]


@dataclass
class StudentScore:
    received: Received
    questions: list[QuestionScore]
    late: Lateness
    stamp: str  # That of its MarkedHandIn.
    penalty: Subscore | None = None

    @cached_property
    def subscores(self) -> list[Subscore]:
        return [subscore for each in self.questions for subscore in each.subscores]

    @cached_property
    def machine_points(self) -> Fraction:
        return total_of(each.machine.points for each in self.questions)

    @cached_property
    def machine_out_of(self) -> Fraction:
        return total_of(each.machine.out_of for each in self.questions)

    @cached_property
    def total_out_of(self) -> Fraction:
        return total_of(each.out_of for each in self.subscores)

    @property
    def taken_off(self) -> Fraction:
        return (self.penalty and self.penalty.points) or NOTHING

    @cached_property
    def total_so_far(self) -> Fraction:
        """Only `StudentResult.total` says whether it is final."""
        return max(total_of(each.points for each in self.subscores) - self.taken_off, NOTHING)

    @property
    def comments(self) -> str:
        said = [
            f"Q{place}: {subscore.comment}"
            for place, each in enumerate(self.questions, 1)
            for subscore in each.subscores
            if subscore.comments
        ]
        return " ".join([*said, *(self.penalty.comments if self.penalty else ())])

    @cached_property
    def by_objective(self) -> dict[str, tuple[Fraction, Fraction]]:
        """The machine-marked points of each objective and their most, in the order of the paper."""
        found: dict[str, tuple[Fraction, Fraction]] = {}
        for marked, machine, _ in self.questions:
            if marked.marked_parts:
                own, before = (machine.points or NOTHING, machine.out_of), found.get(marked.objective)
                found[marked.objective] = (before[0] + own[0], before[1] + own[1]) if before else own
        return found


@dataclass
class Scorer:
    book: Gradebook
    rulings: Rulings
    # The answers that wait for a mark, by the name of their part.
    unmarked: dict[str, set[str]] = field(default_factory=dict)

    @cached_property
    def _ever_marked(self) -> set[str]:
        return {cell.split("/")[1] for cell in self.book.cells(mark_cell("")) if self.book.values(cell)}

    def _subscore(
        self, entrant: Entrant, owner: str, name: str, work: str, out_of: Fraction, given: Fraction | None
    ) -> Subscore:
        key = digest(owner, name)
        slot = f"{key}/{work}"
        shares = self.book.values(mark_cell(slot))
        if not shares and key in self._ever_marked:
            entrant.notes.append(f"{name} has changed since you marked it, so that mark is set aside.")
        if len(shares) > 1:
            marks = " and ".join(f"{count(100 * Fraction(share))}%" for share in shares)
            text = f"{name} was given two marks, {marks}, in different places. Enter the right one."
            entrant.wait_for(self.rulings.note(entrant.label, text))
        return Subscore(name, slot, out_of, given, shares, self.book.values(comment_cell(slot)))

    def _question(
        self, entrant: Entrant, received: Received, owner: str, name: str, marked: MarkedQuestion
    ) -> QuestionScore:
        has_failed = marked.failure and marked.marked_parts
        given = None if has_failed else _fraction(marked.earned or 0)
        machine = self._subscore(entrant, owner, name, marked.work, _fraction(marked.out_of), given)
        if has_failed and not machine.shares:
            text = f"{name} could not be marked: {marked.failure} Give it a mark among the overrides."
            entrant.wait_for(self.rulings.note(entrant.label, text))
        written = []
        for answer in marked.written:
            # A blank earns nothing without being marked, unless the writing is on a sheet of paper.
            is_blank = not answer.answer and not is_on_paper(received)
            out_of = _fraction(answer.out_of)
            subscore = self._subscore(
                entrant, owner, answer.name, answer.work, out_of, NOTHING if is_blank else None
            )
            if not is_blank and not subscore.shares:
                self.unmarked.setdefault(answer.name, set()).add(subscore.slot)
                entrant.wait_for(GradingDoubt(entrant.label, f"{answer.name} is not marked yet."))
            written.append((answer, subscore))
        return QuestionScore(marked, machine, written)

    def score(
        self, entrant: Entrant, received: Received, marked: MarkedHandIn, late: Lateness, share_lost: Fraction
    ) -> StudentScore:
        owner, questions = whose(received), enumerate(marked.questions, 1)
        score = StudentScore(
            received,
            [self._question(entrant, received, owner, f"Q{at}", each) for at, each in questions],
            late,
            marked.stamp,
        )
        if late.by:
            available = score.total_out_of
            score.penalty = self._subscore(
                entrant, owner, PENALTY, digest(""), available, share_lost * available
            )
        return score
