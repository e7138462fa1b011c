"""Errors carried forward: a later part worked again from the learner's own earlier answers."""

from collections.abc import Mapping, Sequence
from itertools import product

from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.terms import Term, Value, evaluate, walk

# For each earlier part, the values that the learner may have meant by their answer to it.
Work = dict[Calculation, list[Value]]


def is_sensible(part: Calculation, value: Value) -> bool:
    """Whether later work could honestly be built on this value for the part."""
    if value is None or value < 0 or (part.form == "rate" and value > 1):
        return value == part.term.value
    return value != 0 or part.term.value == 0


def is_degenerate(work: Mapping[Calculation, Sequence[Value]]) -> bool:
    """Whether some count is one that no later work could be built on."""
    return any(
        part.form == "count" and not any(is_sensible(part, value) for value in values)
        for part, values in work.items()
    )


def follows_from(part: Calculation, answer: Value, work: Work) -> list[Calculation]:
    """The earlier parts whose wrong answers lead to this one, if any do."""
    wrong = [earlier for earlier, values in work.items() if values != [earlier.term.value]]
    for route in (part.term, *part.routes) if wrong else ():
        nodes = set(walk(route))
        # A right answer stands too, or an error before it would be carried through it.
        used = [earlier for earlier in work if earlier.term in nodes]
        sources = [earlier for earlier in used if earlier in wrong]
        for values in product(*(work[earlier] for earlier in used)) if sources else ():
            theirs: dict[Term, Value] = {
                earlier.term: value for earlier, value in zip(used, values, strict=True)
            }
            if part.matches(answer, evaluate(route, theirs)):
                return sources
    return []


def carried_from(part: Calculation, answer: Value, work: Work) -> list[Calculation]:
    """The earlier parts from which this answer follows, if both it and they are sensible."""
    if not is_sensible(part, answer) or is_degenerate(work):
        return []
    sensible = {
        earlier: [value for value in work[earlier] if is_sensible(earlier, value)] for earlier in work
    }
    return follows_from(part, answer, sensible)
