"""The workbook's questions and writing tasks: by id, or by a mistake to try again."""

from random import Random

from prevlib.exercises.bank import fixed as _fixed  # noqa: F401 (importing a module files its questions)
from prevlib.exercises.bank import kinds as _kinds  # noqa: F401
from prevlib.exercises.bank.prompts import WritingTask, writing_task, writing_tasks
from prevlib.exercises.bank.question import Question
from prevlib.exercises.bank.registry import CATALOGUE
from prevlib.exercises.marking.diagnosis import open_mistakes

Task = Question | WritingTask

kinds, question = CATALOGUE.kinds, CATALOGUE.question

# A kind with variants leaves a mistake open in only some of its draws.
_DRAWS_NEARBY, _DRAWS_ELSEWHERE = 12, 2


def make_task(id: str, seed: int | None) -> Task:
    """The question or the writing task of that id. No id is both."""
    return writing_task(id, seed or 0) if id in writing_tasks() else question(id, seed)


def one_like(asked: Question, mistake: str, chance: Random) -> Question | None:
    """A new question on which that mistake can be made: of the same kind or objective if possible."""
    nearby = kinds(asked.objective)
    asks_for = {part.id for part in asked.parts}

    def distance(id: str) -> tuple[bool, bool, int]:
        shared = len(asks_for & {part.id for part in question(id).parts}) if id in nearby else 0
        return id != asked.id, id not in nearby, -shared

    for id in sorted(chance.sample(kinds(), len(kinds())), key=distance):
        for _ in range(_DRAWS_NEARBY if id in nearby else _DRAWS_ELSEWHERE):
            drawn = question(id, chance.randrange(10**9))
            if drawn.text != asked.text and mistake in open_mistakes(drawn.parts):
                return drawn
    return None
