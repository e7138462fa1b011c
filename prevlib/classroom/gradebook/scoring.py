"""One student's final marks: the machine's, the tutor's and any penalty. Plain data, once it is made."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import sha256
from typing import NamedTuple

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.names import student_key
from prevlib.classroom.gradebook.collecting import ON_PAPER, Entrant, Received
from prevlib.classroom.gradebook.grading import Graded, minutes_taken
from prevlib.classroom.gradebook.lateness import lateness
from prevlib.classroom.results.marks import OVERRIDES, Judgement, ToJudge, number
from prevlib.classroom.spreadsheets import Cell
from prevlib.core.values import count
from prevlib.practice.paper import MarkedItem

_NOTHING = Fraction(0)


class Awarded(NamedTuple):
    """Some points, or None while they wait for the tutor, with the tutor's comment."""

    points: Fraction | None
    out_of: Fraction
    comment: str = ""
    is_tutors: bool = False


class PartResult(NamedTuple):
    """What the class summary needs of one marked part."""

    title: str
    label: str
    credit: float
    mistake: str | None


class QuestionScore(NamedTuple):
    objective: str
    machine: Awarded
    written: dict[str, Awarded]
    parts: list[PartResult]

    @property
    def written_points(self) -> Fraction | None:
        points = [each.points for each in self.written.values() if each.points is not None]
        return sum(points, _NOTHING) if points else None

    @property
    def written_out_of(self) -> Fraction:
        return sum((each.out_of for each in self.written.values()), _NOTHING)


@dataclass
class Scored:
    received: Received
    questions: list[QuestionScore] = field(default_factory=list)
    late: str = ""
    penalty: Awarded = field(default_factory=lambda: Awarded(_NOTHING, _NOTHING))
    notes: list[str] = field(default_factory=list)
    to_judge: list[ToJudge] = field(default_factory=list)

    @property
    def score(self) -> Fraction:
        return sum((each.machine.points or _NOTHING for each in self.questions), _NOTHING)

    @property
    def out_of(self) -> Fraction:
        return sum((each.machine.out_of for each in self.questions), _NOTHING)

    @property
    def total(self) -> Fraction:
        """With the writing that has been marked so far, less any penalty."""
        written = sum(each.written_points or _NOTHING for each in self.questions)
        return max(self.score + written - (self.penalty.points or _NOTHING), _NOTHING)

    @property
    def total_out_of(self) -> Fraction:
        return self.out_of + sum(each.written_out_of for each in self.questions)

    @property
    def unmarked(self) -> int:
        return sum(part.points is None for each in self.questions for part in each.written.values())

    @property
    def comments(self) -> Iterator[str]:
        for place, each in enumerate(self.questions, 1):
            said = (part.comment for part in (each.machine, *each.written.values()))
            yield from (f"Q{place}: {comment}" for comment in said if comment)
        yield from filter(None, [self.penalty.comment])

    def by_objective(self) -> dict[str, Awarded]:
        """The machine-marked points of each objective, in the order that the paper meets them."""
        found: dict[str, Awarded] = {}
        for objective, (points, out_of, *_), *_ in self.questions:
            if out_of:
                before = found.get(objective, Awarded(_NOTHING, _NOTHING))
                found[objective] = Awarded(
                    (before.points or 0) + (points or _NOTHING), before.out_of + out_of
                )
        return found


def _hash(*content: object) -> str:
    return sha256(json.dumps(content).encode()).hexdigest()[:16]


@dataclass
class _Scorer:
    scored: Scored
    whose: str
    judgements: Mapping[str, Judgement]

    def judged(
        self, sheet: str, what: str, work: object, shown: tuple[Cell, ...], marks: Fraction, given: Awarded
    ) -> Awarded:
        """The tutor's points in place of those `given`, if they have judged this very work."""
        key, seen = _hash(self.whose, what), _hash(work)
        judgement = self.judgements.get(key, Judgement(None, "", seen))
        if judgement.work != seen:
            if judgement.share is not None:
                earlier = count(judgement.share * marks)
                self.scored.notes.append(f"{what} has changed since you gave it {earlier}. Mark it again.")
            judgement = Judgement(None, "", seen)
        self.scored.to_judge.append(ToJudge(sheet, key, shown, marks, judgement))
        if judgement.share is None:
            return given._replace(comment=judgement.comment)
        return Awarded(judgement.share * given.out_of, given.out_of, judgement.comment, is_tutors=True)

    def question(self, place: int, marked: MarkedItem) -> QuestionScore:
        item, task, written = marked.item, marked.item.task, {}
        machine = Awarded(marked.score, marked.out_of)
        if marked.verdicts:
            work = task.fingerprint, [marked.answers[part] for part in marked.verdicts]
            shown = f"Q{place}", number(marked.score)
            machine = self.judged(OVERRIDES, f"Q{place}", work, shown, marked.out_of, machine)
        for part in task.written_parts:
            what = f"Q{place}" + (f"({task.letter_of(part)})" if len(task.parts) > 1 else " written")
            answer, rubric = (
                marked.answers[part.id].strip(),
                "\n".join(f"• {point.text}" for point in part.rubric),
            )
            # A blank earns nothing without being marked, unless the writing is on a sheet of paper.
            is_blank = not answer and not is_on_paper(self.scored.received)
            given = Awarded(_NOTHING if is_blank else None, item.worth(part.marks))
            texts = answer or ("Not answered." if is_blank else "See the paper."), part.model_answer, rubric
            written[part.id] = self.judged(
                what, what, (task.fingerprint, answer), texts, Fraction(part.marks), given
            )
        parts = [
            PartResult(
                task.title, f"({task.letter_of(part)}) {part.label}", float(verdict.credit), verdict.mistake
            )
            for part, verdict in zip(task.marked_parts, marked.verdicts.values(), strict=True)
        ]
        return QuestionScore(task.objective, machine, written, parts)


def is_on_paper(received: Received) -> bool:
    return bool(received.sender and received.sender.platform == ON_PAPER)


def score(
    assignment: Assignment, entrant: Entrant, graded: Graded, judgements: Mapping[str, Judgement]
) -> Scored:
    received, student, deadlines = graded.received, entrant.student, assignment.deadlines
    hand_in, sender = received.hand_in, received.sender
    scored = Scored(received, notes=list(graded.notes))
    # The roster plays no part in this, so that marks outlast a change of roster.
    whose = _hash(
        student_key(assignment.title),
        student_key(hand_in.student),
        sender and (sender.id or student_key(sender.name)),
    )
    scorer = _Scorer(scored, whose, judgements)
    scored.questions = [scorer.question(place, marked) for place, marked in enumerate(graded.result.items, 1)]
    due, minutes = deadlines.of(*student.names) if student else deadlines.of(hand_in.student)
    if minutes and minutes_taken(hand_in) > minutes:
        scored.notes.append(f"Over the limit of {minutes} minutes.")
    if (late := lateness(deadlines, due, received, student)).by:
        scored.late, available = str(late), scored.total_out_of
        penalty = Awarded(deadlines.share_lost(late.by) * available, available)
        shown = "Late penalty", number(penalty.points or _NOTHING)
        scored.penalty = scorer.judged(OVERRIDES, "The penalty", "", shown, available, penalty)
    return scored
