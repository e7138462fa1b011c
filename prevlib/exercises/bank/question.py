"""A question: a problem as the catalogue hands it out, able to mark itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from prevlib.exercises.bank.fingerprints import of_problem
from prevlib.exercises.marking import marker
from prevlib.exercises.model.exhibits import Exhibit
from prevlib.exercises.model.parts import Part
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.solutions import Solution, solve
from prevlib.exercises.model.verdicts import Verdict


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
        return self._problem.text

    @property
    def exhibits(self) -> tuple[Exhibit, ...]:
        return tuple(self._problem.exhibits)

    @property
    def exhibit(self) -> str:
        """The exhibits as text for a monospaced font, or nothing."""
        return "\n\n".join(exhibit.text for exhibit in self.exhibits)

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
        return {given.label: given.text for given in self._problem.givens}

    @cached_property
    def fingerprint(self) -> str:
        """A short hash that changes with the givens, the parts or a key, and never with the wording."""
        return of_problem(self.id, self._problem)

    def answers_to(self, fingerprint: str) -> bool:
        """Whether work stored under this fingerprint, by any release, was done on this question."""
        return fingerprint == self.fingerprint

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
