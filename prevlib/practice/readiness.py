"""Am I ready? Five checks, each with what the record shows. None of them predicts a mark in the exam."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from prevlib.core.values import count, percent
from prevlib.practice.evidence import GOOD, RECENT, Evidence, State
from prevlib.practice.mock_results import MockResult
from prevlib.practice.routes import FULL_PAPER, chosen_route
from prevlib.practice.standing import SelfAssessment, Standing

LATEST_QUESTIONS = 40
LATEST_MOCKS = 3
LATEST_WRITTEN = 5
FEWEST_WRITTEN = 3
# With fewer questions than this, a low score may be no more than a bad start.
FEWEST_QUESTIONS = 10


class Finding(StrEnum):
    MISSING = "missing"
    LOW = "low"
    GOOD = "good"


class Check(NamedTuple):
    """One sort of evidence, and a sentence or two on what the record has of it."""

    title: str
    finding: Finding
    text: str

    @property
    def label(self) -> str:
        return "more is needed" if self.finding is Finding.MISSING else self.finding


def several(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _finding(is_enough: bool, is_good: bool) -> Finding:
    return Finding.MISSING if not is_enough else Finding.GOOD if is_good else Finding.LOW


@dataclass(frozen=True)
class Readiness:
    standing: Standing

    @cached_property
    def objectives(self) -> list[Evidence]:
        """The evidence on each objective that the learner's route teaches."""
        return [self.standing.evidence[each.id] for each in chosen_route(self.standing.settings).objectives]

    @cached_property
    def coverage(self) -> Check:
        kinds = sum(len(each.kinds) for each in self.objectives)
        untried = sum(len(each.untried) for each in self.objectives)
        text = f"You have tried {kinds - untried} of {kinds}. You have never tried the other {untried}."
        if untried in (0, kinds):
            text = f"You have tried {'none of the' if untried else 'all'} {kinds}."
        return Check("Kinds of question", _finding(not untried, True), text)

    @cached_property
    def first_tries(self) -> Check:
        on_route = {each.objective.id for each in self.objectives}
        latest = [each for each in self.standing.outcomes if each.question.objective in on_route]
        grades = [outcome.grade.value for outcome in latest[-LATEST_QUESTIONS:]]
        if not grades:
            return Check("First tries", Finding.MISSING, "You have not finished a question yet.")
        weak = sum(each.state is State.NEEDS_WORK for each in self.objectives)
        is_good = sum(grades) >= GOOD * len(grades) and not weak
        text = f"You scored {sum(grades):g} on your latest {several(len(grades), 'question')}."
        if weak:
            text += f" {several(weak, 'objective')} {'needs' if weak == 1 else 'need'} work."
        is_enough = len(grades) >= (LATEST_QUESTIONS if is_good else FEWEST_QUESTIONS)
        if not is_enough:
            text += " That is too few questions to judge by."
        return Check("First tries", _finding(is_enough, is_good), text)

    @cached_property
    def memory(self) -> Check:
        lasted, total = sum(each.state is State.LASTED for each in self.objectives), len(self.objectives)
        text = f"What you learned has lasted to another day on {lasted} of {total} objectives."
        is_tested = all(each.state is not State.NOT_TRIED for each in self.objectives)
        return Check("Another day", _finding(is_tested and lasted >= GOOD * total, True), text)

    @property
    def latest_mocks(self) -> list[MockResult]:
        return self.standing.mocks[-LATEST_MOCKS:]

    @cached_property
    def mocks(self) -> Check:
        full = [
            each for each in self.standing.mocks if each.is_timed and each.start.title == FULL_PAPER.title
        ]
        recent = [each for each in full if self.standing.day - each.day <= RECENT][-LATEST_MOCKS:]
        if not recent:
            since = f" in the last {RECENT.days} days" if full else ""
            text = f"You have not sat a timed paper on the whole course{since}."
            return Check("Mock papers", Finding.MISSING, text)
        scores = ", then ".join(percent(each.share, 0) for each in recent)
        text = f"On timed papers on the whole course you scored {scores}, apart from the writing."
        is_good = sum(each.share for each in recent) / len(recent) >= GOOD
        return Check("Mock papers", _finding(True, is_good), text)

    @cached_property
    def writing(self) -> Check:
        own = SelfAssessment.of(self.standing.written[-LATEST_WRITTEN:])
        if not own.answers:
            return Check("Writing", Finding.MISSING, "You have written no answers. The exam is written.")
        text = (
            f"Your own assessment of your latest {several(own.answers, 'written answer')} is "
            f"{count(own.ticked)} of {count(own.points)} points. Nobody else has checked it."
        )
        if own.answers < FEWEST_WRITTEN:
            text += f" Write at least {FEWEST_WRITTEN}."
        return Check(
            "Writing", _finding(own.answers >= FEWEST_WRITTEN, own.ticked >= GOOD * own.points), text
        )

    @property
    def checks(self) -> tuple[Check, ...]:
        return self.coverage, self.first_tries, self.memory, self.mocks, self.writing

    @property
    def finding(self) -> Finding:
        """A low score outweighs missing evidence, and either outweighs all that is good."""
        found = {check.finding for check in self.checks}
        return next(each for each in (Finding.LOW, Finding.MISSING, Finding.GOOD) if each in found)

    @property
    def answer(self) -> str:
        """The answer to "Am I ready?", in a line."""
        return {
            Finding.MISSING: "Too early to say: some of the evidence is missing.",
            Finding.LOW: "Not yet: some of your scores are low.",
            Finding.GOOD: "The evidence is good, for the topics of this workbook.",
        }[self.finding]
