"""Errors carried forward: a later part worked again from the learner's own earlier answers."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice, product

from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation, Choice
from prevlib.exercises.model.terms import Term, evaluate, walk

# For each earlier part, the values that the learner may have meant by their answer to it.
Work = dict[Calculation, list[Value]]
# Each earlier answer with two readings doubles the ways to read the script.
_MOST_READINGS = 64


def is_sensible(part: Calculation, value: Value) -> bool:
    """Whether later work could honestly be built on this value for the part."""
    if part.is_signed and value is not None:
        return value != 0 or part.term.value == 0
    if value is None or value < 0 or (part.form == "rate" and value > 1):
        return value == part.term.value
    return value != 0 or part.term.value == 0


def is_degenerate(work: Mapping[Calculation, Sequence[Value]]) -> bool:
    """Whether some count is one that no later work could be built on."""
    return any(
        part.form == "count" and not any(is_sensible(part, value) for value in values)
        for part, values in work.items()
    )


def _sources(
    terms: Sequence[Term], work: Work, leads_there: Callable[[list[Value]], bool]
) -> list[Calculation]:
    """The earlier parts whose wrong answers give these terms the values wanted, if any do."""
    if all(values == [earlier.term.value] for earlier, values in work.items()):
        return []
    nodes = {node for term in terms for node in walk(term)}
    # A right answer stands too, or an error before it would be carried through it.
    used = [earlier for earlier in work if earlier.term in nodes]
    sources = [earlier for earlier in used if work[earlier] != [earlier.term.value]]
    for values in islice(product(*(work[earlier] for earlier in used)), _MOST_READINGS) if sources else ():
        theirs: dict[Term, Value] = {earlier.term: value for earlier, value in zip(used, values, strict=True)}
        if leads_there([evaluate(term, theirs) for term in terms]):
            return sources
    return []


def _sensible(work: Work) -> Work:
    if is_degenerate(work):
        return {}
    return {earlier: [value for value in work[earlier] if is_sensible(earlier, value)] for earlier in work}


def follows_from(part: Calculation, answer: Value, work: Work) -> list[Calculation]:
    """The earlier parts whose wrong answers lead to this one, if any do."""
    routes = (part.term, *part.routes)
    found = (_sources([route], work, lambda values: part.matches(answer, values[0])) for route in routes)
    return next(filter(None, found), [])


def carried_from(part: Calculation, answer: Value, work: Work) -> list[Calculation]:
    """The earlier parts from which this answer follows, if both it and they are sensible."""
    return follows_from(part, answer, _sensible(work)) if is_sensible(part, answer) else []


def decided_from(part: Choice, option: str, work: Work) -> list[Calculation]:
    """The earlier parts whose wrong but sensible answers make this option the best."""

    def is_best(values: list[Value]) -> bool:
        own = values.pop(part.options.index(option))
        return own is not None and all(other is not None and own > other for other in values)

    return _sources(part.worths, _sensible(work), is_best) if part.worths else []
