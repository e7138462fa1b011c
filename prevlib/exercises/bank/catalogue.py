"""Questions and writing tasks by id."""

from prevlib.core.errors import InputError, quoted
from prevlib.exercises.authoring.draws import Draw, read_seed
from prevlib.exercises.bank import fixed as _fixed  # noqa: F401 (importing a module files its questions)
from prevlib.exercises.bank import kinds as _kinds  # noqa: F401
from prevlib.exercises.bank.prompts import WritingTask, writing_task, writing_tasks
from prevlib.exercises.bank.registry import fixed, kind
from prevlib.exercises.model.objectives import OBJECTIVES
from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.question import Question

Task = Question | WritingTask

_MOST_DRAWS = 500


def kinds(objective: str | None = None) -> tuple[str, ...]:
    """The ids of the generated kinds, in the order of the objectives; or those of one objective."""
    if objective is not None and objective not in OBJECTIVES:
        raise InputError(
            f"There is no objective {quoted(objective)}. The objectives are: {', '.join(OBJECTIVES)}."
        )
    wanted = OBJECTIVES if objective is None else [objective]
    return tuple(id for name in wanted for id, entry in kind.items() if entry.objective == name)


def question(id: str, seed: int | None = None) -> Question:
    """A fixed question, or the one that a kind and a seed always give. No seed means seed 0."""
    if id in fixed:
        return Question(id, None, fixed[id].objective, fixed[id].title, fixed[id].build())
    if id not in kind:
        raise InputError(f"There is no question {quoted(id)}. The ids are: {', '.join([*fixed, *kinds()])}.")
    seed = read_seed(seed)
    draw = Draw(f"{id} {seed}")
    for _ in range(_MOST_DRAWS):
        problem = kind[id].build(draw)
        if problem and all(part.is_fair() for part in problem.parts if isinstance(part, Calculation)):
            return Question(id, seed, kind[id].objective, kind[id].title, problem)
    raise RuntimeError(f"The kind {id} gave no fair question in {_MOST_DRAWS} draws.")


def make_task(id: str, seed: int | None) -> Task:
    """The question or the writing task of that id. No id is both."""
    return writing_task(id, seed or 0) if id in writing_tasks() else question(id, seed)
