"""Short hashes that tell one question from another, whatever words it is put in."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from prevlib.exercises.bank import released
from prevlib.exercises.bank.released_wording import STORIES
from prevlib.exercises.model.parts import Choice
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Quantity


def _short(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def of_problem(id: str, problem: Problem) -> str:
    """The hash of the givens, parts and keys."""
    content: list[object]
    if id in STORIES:
        content = released.as_hashed(id, problem)
    else:
        parts = [
            (part.id, part.option_ids, part.id_of(part.key))
            if isinstance(part, Choice)
            else (part.id, part.key)
            for part in problem.parts
        ]
        givens = [str(given.value) for given in problem.givens]
        content = [id, problem.scenario.id, givens, dict(problem.facts), parts]
    return _short(json.dumps(content, sort_keys=True))


def of_writing(id: str, scenario: Scenario, givens: Sequence[Quantity], facts: Mapping[str, str]) -> str:
    """The hash of what a writing task states."""
    if id in STORIES:
        return _short(released.text(id, scenario, givens, facts))
    return _short(
        json.dumps([id, scenario.id, [str(given.value) for given in givens], dict(facts)], sort_keys=True)
    )
