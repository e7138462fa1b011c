"""The worked solution that a question's parts yield."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeGuard

from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part
from prevlib.exercises.model.tables import IMAGINED, Table, expected
from prevlib.exercises.model.terms import (
    Named,
    Operation,
    Quantity,
    Term,
    amount,
    figure,
    in_givens,
    in_numbers,
    in_words,
    walk,
)

_CELLS = ("TP", "FN", "FP", "TN")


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


def _in_counts(table: Table) -> Table:
    """The table as the hints build it: where no total is given, 10,000 cases are imagined."""
    if table.size:
        return table
    size = amount(f"number of {table.scenario.cases}", IMAGINED, "N")
    return expected(table.scenario, table.sensitivity, table.specificity, table.prevalence, size, table.where)


def _needed(term: Term) -> Iterator[Named]:
    """The steps that lead to a term, in order. A cell of a rule that never varies needs none."""
    if isinstance(term, Operation):
        yield from _needed(term.left)
        yield from _needed(term.right)
    elif isinstance(term, Named):
        if _by_rule(term):
            yield from (node for node in walk(term) if term.value and _is_class_size(node))
        else:
            yield from _needed(term.term)
        yield term


def _is_class_size(node: Term) -> TypeGuard[Named]:
    return isinstance(node, Named) and node.symbol in ("positives", "negatives")


def _by_rule(node: Named) -> str:
    """Why a rate of a rule that flags all or nothing is 0% or 100%, or a cell is none or all of its class."""
    if type(node.term) is Term and node.symbol in ("sensitivity", "specificity"):
        flags_all = bool(node.value) == (node.symbol == "sensitivity")
    elif node.symbol in _CELLS and any(
        isinstance(each, Named) and type(each.term) is Term for each in walk(node)
    ):
        flags_all = bool(node.value) == (node.symbol in ("TP", "FP"))
    else:
        return ""
    return "every case is flagged" if flags_all else "no case is flagged"


def _step(node: Quantity, part: Part, keys: dict[Term, str]) -> Step:
    label = capital(node.label) + (f" ({node.symbol})" if node.symbol in _CELLS else "")
    if not isinstance(node, Named):
        return Step(label, "read from the exhibit", keys[node])
    if isinstance(part, Formula):
        return Step(label, in_words(node.term), in_givens(node))
    line = _by_rule(node) or in_words(node.term)
    if isinstance(node.term, Operation) and not _by_rule(node):
        line += f" = {in_numbers(node.term)}"
    return Step(label, line, keys.get(node) or figure(node.value, node.unit))


def solve(parts: Sequence[Part], positive: str, remark: str) -> Solution:
    """The steps that each key needs, each shown once, and then the tables in full."""
    own = {part.table: None for part in parts if part.table and not isinstance(part, Formula)}
    tables = {table: _in_counts(table) for table in own}
    measures: dict[Term, Named] = {
        getattr(table, name): getattr(counts, name)
        for table, counts in tables.items()
        for name in ("accuracy", "precision", "npv")
    }
    keys: dict[Term, str] = {
        measures.get(part.term, part.term): part.key for part in parts if isinstance(part, Calculation)
    }
    worked = {
        part.id: measures.get(part.term, part.term)
        for part in parts
        if isinstance(part, Calculation | Formula)
    }
    needed = {node for term in worked.values() for node in _needed(term)}
    steps: dict[object, Step] = {}
    for part in parts:
        if term := worked.get(part.id):
            # Class sizes come first, as they do by hand.
            table = tables.get(part.table) if part.table else None
            sizes = [size for size in (table.positives, table.negatives) if size in needed] if table else []
            for node in (*(step for each in (*sizes, term) for step in _needed(each)), term):
                steps.setdefault(node, _step(node, part, keys))
        elif isinstance(part, Choice):
            steps[part] = Step(part.label, part.reason, part.key)
    shown = tuple(counts.shown(imagined=counts is not table) for table, counts in tables.items())
    return Solution(tuple(steps.values()), shown, positive, remark)
