"""Questions that mark themselves and name the mistake. All text is plain Unicode; nothing is stored."""

from prevlib.exercises.authoring.mistake_names import mistake_title
from prevlib.exercises.bank.asking import Task, kinds, make_task, one_like, question
from prevlib.exercises.bank.prompts import WritingTask, writing_task, writing_tasks
from prevlib.exercises.bank.question import Question
from prevlib.exercises.bank.registry import CATALOGUE
from prevlib.exercises.bank.released import RELEASED_KINDS
from prevlib.exercises.model.objectives import OBJECTIVES, Objective
from prevlib.exercises.model.parts import Part
from prevlib.exercises.model.solutions import Solution, Step
from prevlib.exercises.model.verdicts import Verdict

__all__ = [
    "CATALOGUE",
    "OBJECTIVES",
    "RELEASED_KINDS",
    "Objective",
    "Part",
    "Question",
    "Solution",
    "Step",
    "Task",
    "Verdict",
    "WritingTask",
    "kinds",
    "make_task",
    "mistake_title",
    "one_like",
    "question",
    "writing_task",
    "writing_tasks",
]
