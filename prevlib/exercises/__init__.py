"""Questions that mark themselves and name the mistake. All text is plain Unicode; nothing is stored."""

from prevlib.exercises.authoring.mistake_names import mistake_title
from prevlib.exercises.bank.catalogue import Task, kinds, make_task, question
from prevlib.exercises.bank.prompts import WritingTask, writing_task, writing_tasks
from prevlib.exercises.model.objectives import OBJECTIVES, Objective
from prevlib.exercises.model.parts import Part, Verdict
from prevlib.exercises.model.question import Question
from prevlib.exercises.model.solutions import Solution, Step

__all__ = [
    "OBJECTIVES",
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
    "question",
    "writing_task",
    "writing_tasks",
]
