"""How long reading and work take. These are allowances for a careful reader, and not measurements."""

import re
from collections.abc import Iterable
from math import ceil

from prevlib.exercises import Question, question
from prevlib.practice.course import Cell, Lesson

# Slow, for technical prose in a second language.
WORDS_A_MINUTE = 130
# For each guess, table, derivation or explorer; each thing to try; and each box to fill.
MINUTES_AN_ACTIVITY = 1
MINUTES_A_FORMULA = 3
# For each point of a rubric: to write its sentence, and to compare that with the two examples.
MINUTES_A_WRITTEN_POINT = 2.5
# For a question that is not yet drawn. A test keeps each near the average of such questions.
MINUTES_A_QUESTION = 5
MINUTES_A_WRITING_TASK = 15


def _reading(text: str) -> float:
    return len(re.findall(r"\S*\w\S*", text)) / WORDS_A_MINUTE


def _answering(asked: Question) -> float:
    boxes = (
        MINUTES_A_FORMULA if part.form == "formula" else MINUTES_AN_ACTIVITY for part in asked.marked_parts
    )
    writing = MINUTES_A_WRITTEN_POINT * len(asked.rubric)
    return _reading(f"{asked.text} {asked.exhibit}") + sum(boxes) + writing


def question_minutes(questions: Iterable[Question]) -> int:
    return ceil(sum(map(_answering, questions)))


def _cell_minutes(cell: Cell) -> float:
    if cell.cell_type == "markdown":
        to_try = re.findall(r"(?s)\*\*Try this\*\*(.*?)(?:<details>|\n#|\Z)", cell.text)
        return _reading(cell.text) + MINUTES_AN_ACTIVITY * len(re.findall(r"(?m)^\d+\. ", "".join(to_try)))
    if cell.questions:
        return sum(_answering(question(id)) for id in cell.questions)
    is_only_read = re.search(r"^from |answer=|Signpost\(", cell.text)
    return 0 if is_only_read else MINUTES_AN_ACTIVITY


def lesson_minutes(lesson: Lesson) -> int:
    """The time to read all of its cells, try everything, and answer its questions."""
    return ceil(sum(map(_cell_minutes, lesson.cells)))
