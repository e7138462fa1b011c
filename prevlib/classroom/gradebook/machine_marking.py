"""The machine's marking of one hand-in. Questions come from the gradebook; only answers come from a file.

This is the slow step, and its result is plain data. So it can be shared among processes, and kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version

from msgspec import Struct

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.hand_in import HandIn
from prevlib.classroom.assignment.key_corrections import Change, corrected
from prevlib.classroom.assignment.own.checks import fault_in
from prevlib.classroom.gradebook.editions import as_given_out, set_by
from prevlib.classroom.gradebook.events import GivenOut, digest
from prevlib.core.errors import InputError, quoted
from prevlib.exercises import Question
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice.paper import Item, Paper
from prevlib.practice.printing import DRAWING


class PartResult(Struct, array_like=True, gc=False):
    """What the class summary needs of one marked part."""

    label: str
    credit: float
    mistake: str | None


class WrittenAnswer(Struct, array_like=True, gc=False):
    name: str  # Such as "Q2(d)".
    work: str  # A digest of what the tutor is to judge.
    label: str
    answer: str
    model_answer: str
    rubric: list[str]
    out_of: str  # In points, as a fraction.


class MarkedQuestion(Struct, array_like=True, gc=False):
    title: str
    objective: str
    marked_parts: int
    earned: str  # The points for those parts, as a fraction. Empty after a failure.
    out_of: str
    failure: str
    work: str  # A digest of the question and the answers to those parts.
    parts: list[PartResult]
    written: list[WrittenAnswer]
    question_html: str
    verdicts_html: str


class MarkedHandIn(Struct, array_like=True, gc=False):
    """A hand-in's questions and the edition that they are from, or else why it cannot be marked."""

    edition: str = ""
    questions: list[MarkedQuestion] = []
    problem: str = ""
    stamp: str = ""  # Changes with the hand-in, and with whatever it was marked by.


@cache
def marked_by() -> str:
    """What results say of who marked them, since another version may mark the same answers otherwise."""
    return f"prevlib {version('prevlib')}"


def fits(paper: Paper, fingerprints: Sequence[str]) -> bool:
    return len(fingerprints) == len(paper.items) and all(
        item.question.answers_to(each) for item, each in zip(paper.items, fingerprints, strict=True)
    )


def _other_questions(hand_in: HandIn) -> str:
    made_with = f"prevlib {hand_in.prevlib}"
    return (
        f"Its questions are not those that {quoted(hand_in.student)} was given, so far as the gradebook "
        "knows. If you have changed your file, grade once with it as it was given out, and then change it "
        "again. Otherwise the hand-in was edited"
        + ("." if made_with == marked_by() else f", or needs {quoted(made_with)}, which made it.")
    )


def _failure(error: Exception) -> str:
    return (
        str(error) if isinstance(error, InputError) else f"prevlib failed on it ({quoted(repr(error), 100)})."
    )


def _written(place: int, question: Question, item: Item, answers: dict[str, str]) -> list[WrittenAnswer]:
    written = []
    for part in question.written_parts:
        name = f"Q{place}" + (f"({question.letter_of(part)})" if len(question.parts) > 1 else " written")
        answer, rubric = answers.get(part.id, "").strip(), [point.text for point in part.rubric]
        work = digest((question.fingerprint, answer))
        out_of = str(item.worth(part.marks))
        written.append(WrittenAnswer(name, work, part.label, answer, part.model_answer, rubric, out_of))
    return written


def _marked(place: int, item: Item, assignment: Assignment, answers: dict[str, str]) -> MarkedQuestion:
    question, points = item.question, assignment.slots[place].points
    earned, failure, parts, verdicts_html = "", "", [], ""
    try:
        question = assignment.corrected(place, question)
        if question is not item.question and (fault := next(filter(None, map(fault_in, question.parts)), "")):
            raise InputError(f"with your corrected key, {fault.partition('.')[0]}.")
        marked = Item(question, points).mark(answers)
        verdicts_html = str(render("papers/verdicts.html", marked=marked, **DRAWING))
        parts = [
            PartResult(f"({question.letter_of(part)}) {part.label}", float(verdict.credit), verdict.mistake)
            for part, verdict in zip(question.marked_parts, marked.verdicts.values(), strict=True)
        ]
        earned = str(marked.score)
    except Exception as error:  # One answer must never stop the class's grading. The tutor marks this one.
        failure = _failure(error)
    item = Item(question, points)
    return MarkedQuestion(
        title=question.title,
        objective=question.objective,
        marked_parts=len(question.marked_parts),
        earned=earned,
        out_of=str(item.marked_points),
        failure=failure,
        work=digest((question.fingerprint, [answers.get(part.id, "") for part in question.marked_parts])),
        parts=parts,
        written=_written(place + 1, question, item, answers),
        question_html=str(question_text(question)),
        verdicts_html=verdicts_html,
    )


@lru_cache(maxsize=32)
def _with_todays_keys(edition: GivenOut, source: str, up_to: Change) -> Assignment:
    return corrected(as_given_out(edition), set_by(source), up_to)


@dataclass(frozen=True)
class Marker:
    """The tutor's file, and the editions to try, each with how far its questions may have changed."""

    source: str
    editions: tuple[tuple[GivenOut, Change], ...]

    def _marked_hand_in(self, hand_in: HandIn) -> MarkedHandIn:
        for edition, up_to in self.editions:
            paper = as_given_out(edition).paper(hand_in.student)
            if fits(paper, [response.fingerprint for response in hand_in.responses]):
                assignment = _with_todays_keys(edition, self.source, up_to)
                work = enumerate(zip(paper.items, hand_in.responses, strict=True))
                return MarkedHandIn(
                    edition.id, [_marked(at, item, assignment, own.answers) for at, (item, own) in work]
                )
        return MarkedHandIn(problem=_other_questions(hand_in))

    def __call__(self, hand_in: HandIn) -> MarkedHandIn:
        try:
            return self._marked_hand_in(hand_in)
        except Exception as error:
            return MarkedHandIn(problem=_failure(error))
