"""Errors carried forward: a later part worked again from the learner's own earlier answers."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice, product

from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation, Part
from prevlib.exercises.model.terms import Term, evaluate, walk

# For each earlier part, the values that the learner may have meant by their answer to it.
EarlierAnswers = dict[Calculation, list[Value]]
# Each earlier answer with two readings doubles the ways to read the script.
_MOST_READINGS = 64
# The share by which the rounding of earlier answers may move a later one.
_MOST_FROM_ROUNDING = Fraction(1, 100)


def is_sensible(part: Calculation, value: Value) -> bool:
    """Whether this value is possible for the part, so that later answers may be carried from it."""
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


def own_figures(
    terms: Sequence[Term], work: EarlierAnswers
) -> Iterator[tuple[list[Calculation], dict[Term, Value]]]:
    """Each way to put the learner's answers into these terms, with the parts where they are not the key."""
    if all(values == [earlier.term.value] for earlier, values in work.items()):
        return
    nodes = {node for term in terms for node in walk(term)}
    # Right answers are put in too. Otherwise an earlier error would be carried through a right answer.
    used = [earlier for earlier in work if earlier.term in nodes]
    for values in islice(product(*(work[earlier] for earlier in used)), _MOST_READINGS):
        theirs = dict(zip(used, values, strict=True))
        if sources := [earlier for earlier, value in theirs.items() if value != earlier.term.value]:
            yield sources, {earlier.term: value for earlier, value in theirs.items()}


def _sensible(work: EarlierAnswers) -> EarlierAnswers:
    if is_degenerate(work):
        return {}
    return {earlier: [value for value in work[earlier] if is_sensible(earlier, value)] for earlier in work}


def _follows_unrounded(
    part: Calculation,
    answer: Value,
    route: Term,
    sources: Sequence[Calculation],
    values: Mapping[Term, Value],
) -> bool:
    """Whether the answer follows from wrong figures that kept more digits in Excel than were typed."""
    value = evaluate(route, values)
    if part.matches(answer, value):
        return True
    if answer is None or value is None or abs(answer - value) > abs(value) * _MOST_FROM_ROUNDING:
        return False
    slack = part.tolerance
    for source in sources:
        typed = values[source.term]
        if (
            typed is not None
            and source.rounded(typed) == typed
            and not source.matches(typed, source.term.value)
        ):
            moved = evaluate(route, {**values, source.term: typed + source.tolerance})
            slack += 0 if moved is None else abs(moved - value)
    return abs(answer - value) <= slack


def follows_from(part: Calculation, answer: Value, work: EarlierAnswers) -> list[Calculation]:
    """The earlier parts whose wrong answers lead to this one, if any do."""
    for route in (part.term, *part.routes):
        for sources, values in own_figures([route], work):
            if _follows_unrounded(part, answer, route, sources, values):
                return sources
    return []


def carried_from(part: Calculation, answer: Value, work: EarlierAnswers) -> list[Calculation]:
    """The earlier parts from which this answer follows, if both it and they are sensible."""
    return follows_from(part, answer, _sensible(work)) if is_sensible(part, answer) else []


def named(parts: Sequence[Part]) -> str:
    """Some earlier answers, as a message calls them."""
    *others, last = (f"“{part.label}”" for part in parts)
    return f"your answers for {', '.join(others)} and {last}" if others else f"your answer for {last}"


def carried_message(sources: Sequence[Part]) -> str:
    which = "those" if len(sources) > 1 else "that one"
    return f"This follows from {named(sources)}, so it loses no mark. Correct {which} first."
