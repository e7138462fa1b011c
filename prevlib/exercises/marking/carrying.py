"""Errors carried forward: a later part worked again from the learner's own earlier answers."""

from itertools import product

from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.terms import Term, Value, evaluate, walk

# For each earlier part, the values that the learner may have meant by their answer to it.
Work = dict[Calculation, list[Value]]


def _is_sensible(part: Calculation, value: Value) -> bool:
    """Whether later work could honestly be built on this value for the part."""
    if value is None or value < 0 or (part.form == "rate" and value > 1):
        return value == part.term.value
    return value != 0 or part.term.value == 0


def carried_from(part: Calculation, answer: Value, work: Work) -> list[Calculation]:
    """The earlier parts whose wrong answers lead to this one, if any do."""
    if not _is_sensible(part, answer):
        return []
    sensible = {
        earlier: [value for value in work[earlier] if _is_sensible(earlier, value)] for earlier in work
    }
    if any(earlier.form == "count" and not values for earlier, values in sensible.items()):
        return []
    for route in (part.term, *part.routes):
        nodes = set(walk(route))
        used = [earlier for earlier in work if earlier.term in nodes]
        for values in product(*(sensible[earlier] for earlier in used)):
            theirs: dict[Term, Value] = {
                earlier.term: value for earlier, value in zip(used, values, strict=True)
            }
            wrong = [earlier for earlier in used if theirs[earlier.term] != earlier.term.value]
            if wrong and part.matches(answer, evaluate(route, theirs)):
                return wrong
    return []
