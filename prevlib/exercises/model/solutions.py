"""The worked solution that a question's parts yield."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeGuard

from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import ends_within
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part
from prevlib.exercises.model.tables import IMAGINED, Table, expected
from prevlib.exercises.model.terms import (
    Named,
    Operation,
    Quantity,
    Term,
    amount,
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
    is_rounded: bool = False  # Whether a step that later ones build on is shown to fewer places than it has.


@lru_cache(maxsize=64)
def _in_counts(table: Table) -> Table:
    """The table as the hints build it: where no total is given, 10,000 cases are imagined."""
    if table.size:
        return table
    size = amount(f"number of {table.scenario.cases}", IMAGINED, f"{IMAGINED:,}")
    return expected(table.scenario, table.sensitivity, table.specificity, table.prevalence, size, table.where)


def as_taught(part: Calculation) -> Quantity:
    """A part's term. Where no total is given, a measure is worked from the counts of 10,000 cases."""
    for name in ("accuracy", "precision", "npv") if part.table else ():
        if getattr(part.table, name) is part.term:
            taught: Quantity = getattr(_in_counts(part.table), name)
            return taught
    return part.term


def _needed(term: Term, found: dict[Named, str]) -> dict[Named, str]:
    """Add to `found` the steps that lead to a term, in order, each with its `_by_rule` reason if any."""
    if isinstance(term, Operation):
        _needed(term.right, _needed(term.left, found))
    elif isinstance(term, Named) and term not in found:
        rule = _by_rule(term)
        for earlier in filter(_is_class_size, walk(term) if term.value else ()) if rule else [term.term]:
            _needed(earlier, found)
        found[term] = rule
    return found


def _is_class_size(node: Term) -> TypeGuard[Named]:
    return isinstance(node, Named) and node.symbol in ("positives", "negatives")


def _by_rule(node: Named) -> str:
    """Why a rate of a rule that flags all or nothing is 0% or 100%, or a cell is none or all of its class."""
    if type(node.term) is Term and node.symbol in ("sensitivity", "specificity"):
        flags_all = bool(node.value) == (node.symbol == "sensitivity")
    elif node.symbol in _CELLS and any(type(getattr(each, "term", None)) is Term for each in walk(node)):
        flags_all = bool(node.value) == (node.symbol in ("TP", "FP"))
    else:
        return ""
    return "every case is flagged" if flags_all else "no case is flagged"


def _step(node: Quantity, rule: str, part: Part, keys: dict[Term, str]) -> Step:
    label = capital(node.label) + (f" ({node.symbol})" if node.symbol in _CELLS else "")
    if not isinstance(node, Named):
        return Step(label, "read from the exhibit", keys[node])
    if isinstance(part, Formula):
        return Step(label, in_words(node.term), in_givens(node))
    line = rule or in_words(node.term)
    if isinstance(node.term, Operation) and not rule:
        line += f" = {in_numbers(node.term)}"
    return Step(label, line, keys.get(node) or node.figure)


def solve(parts: Sequence[Part], positive: str, remark: str) -> Solution:
    """The steps that each key needs, each shown once, and then the tables in full."""
    counted = {part.table: None for part in parts if part.table and not isinstance(part, Formula)}
    tables = {table: _in_counts(table) for table in counted}
    keys: dict[Term, str] = {as_taught(part): part.key for part in parts if isinstance(part, Calculation)}
    worked = {
        part.id: as_taught(part) if isinstance(part, Calculation) else part.term
        for part in parts
        if isinstance(part, Calculation | Formula)
    }
    needed: dict[Named, str] = {}
    for each in worked.values():
        _needed(each, needed)
    steps: dict[object, Step] = {}
    for part in parts:
        if term := worked.get(part.id):
            # Class sizes come first, as they do by hand.
            table, own = tables.get(part.table) if part.table else None, dict[Named, str]()
            for size in (table.positives, table.negatives) if table else ():
                _needed(size, own if size in needed else {})
            for node, rule in (*_needed(term, own).items(), (term, "")):
                if node not in steps:
                    steps[node] = _step(node, rule, part, keys)
        elif isinstance(part, Choice):
            steps[part] = Step(part.label, part.reason, part.key)
    is_symbolic = any(isinstance(part, Formula) for part in parts)
    shown = tuple(counts.shown(imagined=counts is not table) for table, counts in tables.items())
    inputs = {node for each in needed for node in each.below if isinstance(node, Named) and node.value}
    is_rounded = not all(ends_within(node.exact, 8) for node in inputs)
    return Solution(tuple(steps.values()), shown, positive, remark, is_rounded and not is_symbolic)
