"""Questions that mark themselves and name the mistake. All text is plain Unicode; nothing is stored."""

from prevlib.exercises.bank.lookup import (
    case_studies,
    kinds,
    mistake_title,
    one_like,
    question,
    writing_task,
    writing_tasks,
)
from prevlib.exercises.bank.question import Question
from prevlib.exercises.bank.registry import CATALOGUE
from prevlib.exercises.model.objectives import OBJECTIVES, Objective
from prevlib.exercises.model.parts import Part, Prose
from prevlib.exercises.model.solutions import Solution, Step
from prevlib.exercises.model.verdicts import Verdict

__all__ = [
    "CATALOGUE",
    "OBJECTIVES",
    "Objective",
    "Part",
    "Prose",
    "Question",
    "Solution",
    "Step",
    "Verdict",
    "case_studies",
    "kinds",
    "mistake_title",
    "one_like",
    "question",
    "writing_task",
    "writing_tasks",
]
