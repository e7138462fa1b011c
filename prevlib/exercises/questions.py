"""A question, and the worked solution that its parts yield."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.exercises import marking
from prevlib.exercises.parts import Calculation, Choice, Formula, Part, Verdict
from prevlib.exercises.settings import Setting
from prevlib.exercises.terms import (
    Given,
    Named,
    Quantity,
    Term,
    figure,
    in_givens,
    in_numbers,
    in_words,
    walk,
)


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


@dataclass(frozen=True)
class Problem:
    """What the author of a question writes. The catalogue adds its id, title and objective."""

    setting: Setting
    story: str
    parts: Sequence[Part]
    hints: tuple[str, str]
    remark: str
    exhibit: str = ""


def _terms(part: Part) -> Iterator[Term]:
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
        working = "no case is flagged" if node.value == 0 else "every case is cleared"
    elif isinstance(node.term, Quantity):
        working = in_words(node.term)
    else:
        working = f"{in_words(node.term)} = {in_numbers(node.term)}"
    return Step(label, working, keys.get(node) or figure(node.value, node.unit))


def _precision_wanted(parts: Sequence[Part]) -> str:
    forms = {part.form for part in parts}
    rates, counts, numbers = ("rate" in forms), ("count" in forms), ("number" in forms)
    fractional = counts and not all(part.table and part.table.is_observed for part in parts)
    wanted = ["percentages"] * rates + ["expected counts"] * fractional + ["amounts"] * numbers
    return f" Give {' and '.join(wanted)} to two decimal places." if wanted else ""


@dataclass(frozen=True)
class Question:
    """A question that can mark itself. `seed` is None for a fixed one."""

    id: str
    seed: int | None
    objective: str
    title: str
    _problem: Problem = field(repr=False, hash=False)

    @property
    def text(self) -> str:
        """The question in words. It names the positive class and the precision wanted."""
        return f"{self._problem.setting.opening} {self._problem.story}{_precision_wanted(self.parts)}"

    @property
    def exhibit(self) -> str:
        """A block to show in a monospaced font, or nothing."""
        return self._problem.exhibit

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(self._problem.parts)

    @property
    def hints(self) -> tuple[str, str]:
        """A nudge, and then the method."""
        return self._problem.hints

    @property
    def givens(self) -> dict[str, str]:
        """The numbers that the working starts from, by name."""
        return {
            node.label: node.text for part in self.parts for node in _terms(part) if isinstance(node, Given)
        }

    @cached_property
    def fingerprint(self) -> str:
        """A short hash that changes when the wording, the parts or a key does."""
        content = [self.text, self.exhibit, [(part.id, part.options, part.key) for part in self.parts]]
        return hashlib.sha256(json.dumps(content).encode("ascii")).hexdigest()[:12]

    @cached_property
    def solution(self) -> Solution:
        """Every step to every key, each shown once."""
        keys: dict[Term, str] = {part.term: part.key for part in self.parts if isinstance(part, Calculation)}
        steps: dict[object, Step] = {}
        for part in self.parts:
            for node in _terms(part):
                if (
                    isinstance(node, Quantity)
                    and node not in steps
                    and (isinstance(node, Named) or node in keys)
                ):
                    steps[node] = _step(node, part, keys)
            if isinstance(part, Choice):
                steps[part] = Step(part.label, part.reason, part.key)
        tables = {part.table: None for part in self.parts if part.table and not isinstance(part, Formula)}
        shown = tuple(table.shown() for table in tables)
        return Solution(tuple(steps.values()), shown, self._problem.setting.positive, self._problem.remark)

    def mark(self, answers: Mapping[str, object]) -> dict[str, Verdict]:
        """A verdict for every part, from answers keyed by part id. Nothing is recorded."""
        return marking.mark(self.parts, answers)

    def __str__(self) -> str:
        lines = [self.text, *filter(None, [self.exhibit])]
        for part in self.parts:
            lines += [f"{part.id}: {part.label}", *(f"  - {option}" for option in part.options)]
        return "\n".join(lines)
