"""The placement: a few quick questions, whose results say which lessons a learner can skip."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from prevlib.exercises import Question
from prevlib.exercises.bank.placement import placement_questions
from prevlib.record.settings import remember

_RIGHT, _WRONG = "right", "wrong"

questions = cache(placement_questions)


def _setting(question: Question) -> str:
    return f"placement/{question.id}"


def keep_result(question: Question, *, is_right: bool) -> None:
    """Store it as a setting and not an attempt, so that it changes the route but not "Am I ready?"."""
    remember(_setting(question), _RIGHT if is_right else _WRONG)


@dataclass(frozen=True)
class Placement:
    """The questions still to ask, and the numbers of the lessons whose questions were all right."""

    waiting: tuple[Question, ...]
    known: frozenset[int]

    @classmethod
    def of(cls, settings: Mapping[str, str]) -> "Placement":
        results = [(lesson, question, settings.get(_setting(question))) for lesson, question in questions()]
        unknown = {lesson for lesson, _, result in results if result != _RIGHT}
        waiting = tuple(question for _, question, result in results if not result)
        return cls(waiting, frozenset(lesson for lesson, _ in questions()) - unknown)
