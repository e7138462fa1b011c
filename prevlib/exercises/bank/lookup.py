"""The workbook's questions: by id, or by a mistake to try again."""

from importlib import import_module
from pkgutil import iter_modules
from random import Random

from prevlib.core.errors import InputError, quoted
from prevlib.exercises.bank.question import Question
from prevlib.exercises.bank.registry import CATALOGUE
from prevlib.exercises.marking.diagnosis import open_mistakes


def _file_every_question() -> None:
    """Importing a module files its questions. A retired question comes after the one that replaced it."""
    import_module(f"{__package__}.fixed")
    for folder in ("kinds", "writing_tasks", "studies", "stored_work"):
        package = import_module(f"{__package__}.{folder}")
        for module in iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")


_file_every_question()
kinds, question, mistake_title = CATALOGUE.kinds, CATALOGUE.question, CATALOGUE.mistake_title

# How many draws to try. Some mistakes can be made in only some draws of a kind.
_DRAWS_NEARBY, _DRAWS_ELSEWHERE = 12, 2


def writing_tasks() -> tuple[str, ...]:
    """The ids of the questions that lead up to one written answer."""
    return CATALOGUE.offered("writing")


def case_studies() -> tuple[str, ...]:
    """The ids of the case studies."""
    return CATALOGUE.offered("study")


def writing_task(id: str, seed: int = 0) -> Question:
    """The writing task that an id and a seed always give."""
    if CATALOGUE.current(id) not in writing_tasks():
        raise InputError(f"There is no writing task {quoted(id)}. The ids are: {', '.join(writing_tasks())}.")
    return question(id, seed)


def one_like(asked: Question, mistake: str, chance: Random) -> Question | None:
    """A new question on which that mistake can be made: of the same kind or objective if possible."""
    nearby = kinds(asked.objective)
    asks_for = {part.id for part in asked.parts}

    def distance(id: str) -> tuple[bool, bool, int]:
        shared = len(asks_for & {part.id for part in question(id).parts}) if id in nearby else 0
        return id != CATALOGUE.current(asked.id), id not in nearby, -shared

    for id in sorted(chance.sample(kinds(), len(kinds())), key=distance):
        for _ in range(_DRAWS_NEARBY if id in nearby else _DRAWS_ELSEWHERE):
            drawn = question(id, chance.randrange(10**9))
            if str(drawn) != str(asked) and mistake in open_mistakes(drawn.parts):
                return drawn
    return None
