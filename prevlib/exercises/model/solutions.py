"""The worked solution that a question's parts yield."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part
from prevlib.exercises.model.terms import Named, Quantity, Term, figure, in_givens, in_numbers, in_words, walk


@dataclass(frozen=True)
class Step:
    """One line of a worked solution."""

    label: str
    working: str
    result: str


@dataclass(frozen=True)
class Solution:
    """The steps, the count tables they fill in, and what to take away."""

    steps: tuple[Step, ...]
    tables: tuple[tuple[str, ConfusionMatrix], ...]
    positive: str
    remark: str


def working(part: Part) -> Iterator[Term]:
    """The nodes of a part's working: its table first, so that a solution fills in all four cells."""
    table = part.table
    for term in (table.positives, table.negatives, *table.cells) if table else ():
        yield from walk(term)
    if isinstance(part, Calculation | Formula):
        yield from walk(part.term)


def _step(node: Quantity, part: Part, keys: dict[Term, str]) -> Step:
    label = capital(node.label) + (f" ({node.symbol})" if node.symbol in ("TP", "FN", "FP", "TN") else "")
    if not isinstance(node, Named):
        return Step(label, "read from the table", str(node))
    if isinstance(part, Formula):
        return Step(label, in_words(node.term), in_givens(node))
    if type(node.term) is Term:
        line = "no case is flagged" if node.value == 0 else "every case is cleared"
    elif isinstance(node.term, Quantity):
        line = in_words(node.term)
    else:
        line = f"{in_words(node.term)} = {in_numbers(node.term)}"
    return Step(label, line, keys.get(node) or figure(node.value, node.unit))


def solve(parts: Sequence[Part], positive: str, remark: str) -> Solution:
    """Every step to every key, each shown once."""
    keys: dict[Term, str] = {part.term: part.key for part in parts if isinstance(part, Calculation)}
    steps: dict[object, Step] = {}
    for part in parts:
        for node in working(part):
            if isinstance(node, Quantity) and node not in steps and (isinstance(node, Named) or node in keys):
                steps[node] = _step(node, part, keys)
        if isinstance(part, Choice):
            steps[part] = Step(part.label, part.reason, part.key)
    tables = {part.table: None for part in parts if part.table and not isinstance(part, Formula)}
    return Solution(tuple(steps.values()), tuple(table.shown() for table in tables), positive, remark)
