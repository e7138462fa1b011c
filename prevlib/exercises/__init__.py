"""Questions that mark themselves and name the mistake. All text is plain Unicode; nothing is stored."""

from prevlib.exercises.catalogue import Task, kinds, make_task, question
from prevlib.exercises.objectives import OBJECTIVES, Objective
from prevlib.exercises.parts import Part, Verdict
from prevlib.exercises.questions import Question
from prevlib.exercises.solutions import Solution, Step
from prevlib.exercises.titles import mistake_title
from prevlib.exercises.writing import WritingTask, writing_task, writing_tasks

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
