"""Short hashes that tell one question from another, whatever words it is put in."""

import json
from hashlib import sha256

from prevlib.exercises.model.problem import Problem


def short_hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def fingerprint_of(id: str, problem: Problem) -> str:
    """The hash of the givens, parts and keys."""
    parts = [
        (part.id, len(part.options), part.options.index(part.key))
        if part.options
        else (part.id, part.bare_key)
        for part in problem.parts
    ]
    givens = [str(given.value) for given in problem.givens]
    return short_hash(
        json.dumps([id, problem.scenario.id, givens, dict(problem.facts), parts], sort_keys=True)
    )
