"""Am I ready? Five checks, each with what the record shows. None of them predicts a mark in the exam."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from prevlib.core.values import count, percent
from prevlib.practice.evidence import GOOD, RECENT, ObjectiveEvidence, State
from prevlib.practice.mock_results import MockResult
from prevlib.practice.routes import chosen_route
from prevlib.practice.selection import FULL_PAPER
from prevlib.practice.standing import SelfAssessment, Standing

LATEST_QUESTIONS = 40
LATEST_MOCKS = 3
LATEST_WRITTEN = 5
FEWEST_WRITTEN = 3
# With fewer questions than this, a low score may be no more than a bad start.
FEWEST_QUESTIONS = 10


class Level(StrEnum):
    """What a check finds: too little evidence to judge by, or a low score, or a good one."""

    MISSING = "missing"
    LOW = "low"
    GOOD = "good"


class Check(NamedTuple):
    """One sort of evidence, and a sentence or two on what the record has of it."""

    title: str
    finding: Level
    text: str

    @property
    def label(self) -> str:
        return "more is needed" if self.finding is Level.MISSING else self.finding


def several(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _finding(is_enough: bool, is_good: bool) -> Level:
    return Level.MISSING if not is_enough else Level.GOOD if is_good else Level.LOW


@dataclass(frozen=True)
class Readiness:
    standing: Standing

    @cached_property
    def objectives(self) -> list[ObjectiveEvidence]:
        """The evidence on each objective that the learner's route teaches."""
        return [self.standing.evidence[each.id] for each in chosen_route(self.standing.settings).objectives]

    @cached_property
    def coverage(self) -> Check:
        kinds = sum(len(each.kinds) for each in self.objectives)
        untried = sum(len(each.untried) for each in self.objectives)
        text = f"You have tried {kinds - untried} of the {kinds} kinds."
        if untried in (0, kinds):
            text = f"You have tried {'none of the' if untried else 'all'} {kinds}."
        return Check("Kinds of question", _finding(not untried, True), text)

    @cached_property
    def first_tries(self) -> Check:
        on_route = {each.objective.id for each in self.objectives}
        latest = [each for each in self.standing.outcomes if each.question.objective in on_route]
        grades = [outcome.grade.value for outcome in latest[-LATEST_QUESTIONS:]]
        if not grades:
            return Check("First tries", Level.MISSING, "You have not finished a question yet.")
        weak = sum(each.state is State.NEEDS_WORK for each in self.objectives)
        is_good = sum(grades) >= GOOD * len(grades) and not weak
        text = f"You scored {sum(grades):g} out of {len(grades)} on your latest questions."
        if weak:
            text += f" {several(weak, 'objective')} {'needs' if weak == 1 else 'need'} work."
        is_enough = len(grades) >= (LATEST_QUESTIONS if is_good else FEWEST_QUESTIONS)
        if not is_enough:
            text += " That is too few questions to judge by."
        return Check("First tries", _finding(is_enough, is_good), text)

    @cached_property
    def memory(self) -> Check:
        lasted, total = sum(each.state is State.LASTED for each in self.objectives), len(self.objectives)
        text = f"On a later day, you still knew {lasted} of the {total} objectives."
        forgotten = sum(each.has_lasted is False for each in self.objectives)
        if 2 * forgotten > total:
            text += f" On {forgotten}, your first question was not right when you last came back to them."
            return Check("Another day", Level.LOW, text)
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
            return Check("Mock papers", Level.MISSING, text)
        scores = ", then ".join(percent(each.share, 0) for each in recent)
        text = f"On timed papers on the whole course you scored {scores}, apart from the writing."
        is_good = sum(each.share for each in recent) / len(recent) >= GOOD
        return Check("Mock papers", _finding(True, is_good), text)

    @cached_property
    def writing(self) -> Check:
        latest = self.standing.written[-LATEST_WRITTEN:]
        own, assessed = SelfAssessment.of(latest), SelfAssessment.of([each for each in latest if each[0]])
        if not own.answers:
            return Check(
                "Writing", Level.MISSING, "The exam is written, and you have written no answers yet."
            )
        text = (
            f"Your own assessment of your latest {several(own.answers, 'written answer')} is "
            f"{count(own.ticked)} of {count(own.points)} points. Nobody else has checked it."
        )
        is_enough = own.answers >= FEWEST_WRITTEN
        if not is_enough:
            text += f" Write at least {FEWEST_WRITTEN}."
        # An answer with no points may be a poor one, or one that its writer has not assessed.
        if without_points := own.answers - assessed.answers:
            text += (
                f" You have given no points to {without_points} of them. If that is because you have not "
                "assessed them, do so under “Read your earlier work” in lesson 11."
            )
            is_enough = is_enough and (own.is_good or not assessed.is_good)
        return Check("Writing", _finding(is_enough, own.is_good), text)

    @property
    def checks(self) -> tuple[Check, ...]:
        return self.coverage, self.first_tries, self.memory, self.mocks, self.writing

    @property
    def finding(self) -> Level:
        """Low if any check is low. Otherwise missing if any is missing, and good only if all are good."""
        found = {check.finding for check in self.checks}
        return next(each for each in (Level.LOW, Level.MISSING, Level.GOOD) if each in found)

    @property
    def answer(self) -> str:
        """The answer to "Am I ready?", in a line."""
        return {
            Level.MISSING: "Too early to say: some of the evidence is missing.",
            Level.LOW: "Not yet: some of your scores are low.",
            Level.GOOD: "The evidence is good, for the topics of this workbook.",
        }[self.finding]
