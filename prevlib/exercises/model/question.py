"""A question: what its author writes, and what the catalogue makes of that."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from prevlib.exercises.marking import marker
from prevlib.exercises.model.parts import Part, Verdict
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.solutions import Solution, solve, working
from prevlib.exercises.model.terms import (
    Given,
)


@dataclass(frozen=True)
class Problem:
    """What the author of a question writes. The catalogue adds its id, title and objective."""

    scenario: Scenario
    story: str
    parts: Sequence[Part]
    hints: tuple[str, str]
    remark: str
    exhibit: str = ""


def _precision_wanted(parts: Sequence[Part]) -> str:
    forms = {part.form for part in parts}
    if all(part.table and part.table.is_observed for part in parts):
        forms.discard("count")  # Observed counts are whole.
    nouns = {"rate": "percentages", "count": "expected counts", "number": "amounts"}
    wanted = [noun for form, noun in nouns.items() if form in forms]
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
        return f"{self._problem.scenario.opening} {self._problem.story}{_precision_wanted(self.parts)}"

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
            node.label: node.text for part in self.parts for node in working(part) if isinstance(node, Given)
        }

    @cached_property
    def fingerprint(self) -> str:
        """A short hash that changes when the wording, the parts or a key does."""
        content = [self.text, self.exhibit, [(part.id, part.options, part.key) for part in self.parts]]
        return hashlib.sha256(json.dumps(content).encode("ascii")).hexdigest()[:12]

    @cached_property
    def solution(self) -> Solution:
        return solve(self.parts, self._problem.scenario.positive, self._problem.remark)

    def mark(self, answers: Mapping[str, object]) -> dict[str, Verdict]:
        """A verdict for every part, from answers keyed by part id. Nothing is recorded."""
        return marker.mark(self.parts, answers)

    def __str__(self) -> str:
        lines = [self.text, *filter(None, [self.exhibit])]
        for part in self.parts:
            lines += [f"{part.id}: {part.label}", *(f"  - {option}" for option in part.options)]
        return "\n".join(lines)
