"""A learner's likely working, written out from the tree that reproduces their answer."""

from collections.abc import Collection, Iterator, Sequence

from prevlib.core.glossary import capital
from prevlib.exercises.marking.slips import WorkedPart
from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.terms import (
    Named,
    Operation,
    Quantity,
    Term,
    figure,
    in_numbers,
    in_words,
    walk,
    written,
)
from prevlib.exercises.model.verdicts import WorkingLine


def _leaves(term: Term) -> Iterator[Quantity]:
    """The quantities that one step is worked from."""
    if isinstance(term, Quantity):
        yield term
    elif isinstance(term, Operation):
        yield from _leaves(term.left)
        yield from _leaves(term.right)


def _steps(term: Term, closed: Collection[Term], found: dict[Named, None]) -> dict[Named, None]:
    """Add to `found` the steps that lead to a term, in order, but not those inside `closed`."""
    for leaf in _leaves(term):
        if isinstance(leaf, Named) and leaf not in closed and leaf not in found:
            _steps(leaf.term, closed, found)[leaf] = None
    return found


def _in_labels(term: Term) -> str:
    return written(term, lambda quantity: quantity.label)


def _line(label: str, term: Term, result: str, unearned: Sequence[Calculation]) -> str:
    """One step in words, then in numbers unless that would show a key."""
    if type(term) is Term:
        return f"{label} = {result}" if result else label
    leaves = set(_leaves(term))
    is_clear = isinstance(term, Operation) and len({leaf.symbol for leaf in leaves}) == len(leaves)
    words = in_words(term) if is_clear else _in_labels(term)
    shown = (
        result and isinstance(term, Operation) and not any(_is_key(leaf, unearned) for leaf in _leaves(term))
    )
    return " = ".join(dict.fromkeys(filter(None, [label, words, in_numbers(term) if shown else "", result])))


def _is_key(term: Term, unearned: Sequence[Calculation]) -> bool:
    return any(part.matches(term.value, part.term.value) for part in unearned)


def working(
    part: WorkedPart, theirs: Term, answer: str, unearned: Sequence[Calculation]
) -> tuple[WorkingLine, ...]:
    """The steps of `theirs`, ending in the answer as it was read. The keys of `unearned` are left out."""
    right = {node: None for node in walk(part.term) if isinstance(node, Named)}
    method = {step.label: _in_labels(step.term) for step in right}
    # A step that only renames a given, or states a constant, would say its value in other words.
    closed = {part.term, *(step for step in right if not isinstance(step.term, Operation))}
    steps = [*_steps(theirs, closed, {})]
    lines = []
    for step in steps:
        words = _in_labels(step.term)
        follows = any(isinstance(leaf, Named) and leaf.is_entered for leaf in _leaves(step.term))
        slipped = step.is_entered or (method.get(step.label, words) != words and not follows)
        result = "" if part.form == "formula" or _is_key(step, unearned) else figure(step.value, step.unit)
        if step is theirs and (step.is_entered or step.label == part.term.label):
            result = answer
        if result or type(step.term) is not Term or slipped:
            lines.append(WorkingLine(_line(capital(step.label), step.term, result, unearned), slipped))
    if not (steps and steps[-1] is theirs and any(line.slipped for line in lines)):
        last = _line("Your answer", theirs, "" if part.form == "formula" else answer, unearned)
        lines.append(WorkingLine(last, not any(line.slipped for line in lines)))
    # For a formula, showing the right steps would give away the key.
    return tuple(line for line in lines if line.slipped or part.form != "formula")
