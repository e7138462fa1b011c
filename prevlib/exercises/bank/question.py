"""A question: a problem as the catalogue hands it out, able to mark itself."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property, partial
from string import ascii_lowercase

from prevlib.core.glossary import PROPORTIONS
from prevlib.core.matrix import CELLS
from prevlib.exercises.bank.fingerprints import fingerprint_of
from prevlib.exercises.bank.step_boxes import mark_steps, steps_to
from prevlib.exercises.marking import marker, prose
from prevlib.exercises.marking.stated_figures import figures
from prevlib.exercises.model.exam_terms import terms_in
from prevlib.exercises.model.exhibits import Exhibit
from prevlib.exercises.model.parts import Calculation, Part, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.solutions import Solution, solve
from prevlib.exercises.model.terms import Term, walk
from prevlib.exercises.model.verdicts import Verdict


@dataclass(frozen=True)
class Question:
    """A question that can mark itself. `seed` is None for a fixed one."""

    id: str
    seed: int | None
    objective: str
    title: str
    _problem: Problem = field(repr=False, hash=False)
    # Replaces the fingerprint in an assignment, where a student could use a hash to test guesses at the keys.
    seal: str = field(default="", repr=False)
    # A tutor's own question may be asking for a definition, so only the workbook's give any.
    defines_terms: bool = field(default=False, repr=False)
    _fingerprint_of: Callable[[str, Problem], str] = field(default=fingerprint_of, repr=False, compare=False)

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
    def marked_parts(self) -> tuple[Part, ...]:
        """The parts that the machine marks."""
        return tuple(part for part in self.parts if not isinstance(part, Prose))

    @property
    def written_parts(self) -> tuple[Prose, ...]:
        """The parts that a person assesses."""
        return tuple(part for part in self.parts if isinstance(part, Prose))

    @property
    def marks(self) -> int:
        """One for each marked part, and one for each point of a rubric."""
        return sum(part.marks for part in self.parts)

    def letter_of(self, part: Part) -> str:
        """What a printed page calls the part."""
        return ascii_lowercase[[each.id for each in self.parts].index(part.id)]

    @property
    def model_answer(self) -> str:
        """The model answers of the written parts, or nothing."""
        return "\n\n".join(part.model_answer for part in self.written_parts)

    @property
    def rubric(self) -> tuple[str, ...]:
        return tuple(point.text for part in self.written_parts for point in part.rubric)

    @property
    def hints(self) -> tuple[str, str]:
        """A nudge, and then the method."""
        return self._problem.hints

    @property
    def terms(self) -> dict[str, str]:
        """The exam's terms in the question, its hints or its remark, with their meanings."""
        return (
            terms_in(" ".join([str(self), *self.hints, self._problem.remark])) if self.defines_terms else {}
        )

    @property
    def givens(self) -> dict[str, str]:
        """The numbers that the working starts from, by name."""
        return {given.label: given.text for given in self._problem.givens}

    @cached_property
    def fingerprint(self) -> str:
        """A short hash that changes with the givens, the parts or a key, and never with the wording."""
        return self.seal or self._fingerprint_of(self.id, self._problem)

    def answers_to(self, fingerprint: str) -> bool:
        """Whether work stored under this fingerprint, by any release, was done on this question."""
        return fingerprint == self.fingerprint

    @cached_property
    def solution(self) -> Solution:
        return solve(self.parts, self._problem.scenario.positive, self._problem.remark)

    def mark(self, answers: Mapping[str, object]) -> dict[str, Verdict]:
        """A verdict for every part, from answers keyed by part id. Nothing is recorded."""
        return marker.mark(self.parts, answers)

    @cached_property
    def _steps(self) -> Callable[[Calculation], tuple[Calculation, ...]]:
        return cache(partial(steps_to, parts=self.parts))

    def steps(self, part: Part) -> tuple[Calculation, ...]:
        """A numeric part as a box for each step of its calculation. Any other part has none."""
        return self._steps(part) if isinstance(part, Calculation) else ()

    def mark_steps(self, part: Part, answers: Mapping[str, object]) -> dict[str, Verdict]:
        """The verdicts on a part's steps, from answers keyed by the ids of steps and of earlier parts."""
        return mark_steps(self.steps(part), self.parts[: self.parts.index(part)], answers)

    def weigh(
        self, part: Prose, answer: str, cited: Sequence[str], boxes: Mapping[str, str] | None = None
    ) -> list[prose.Claim]:
        """Each point of a rubric, given the sentence cited for it and what stands in the learner's boxes."""
        return prose.weigh(part, answer, cited, cache(lambda: self._facts(boxes or {})))

    def stray_figures(self, part: Prose, answer: str, boxes: Mapping[str, str] | None = None) -> list[str]:
        """The figures in a written answer that match nothing in the question, its working or those boxes."""
        return prose.stray_figures(part, answer, self._facts(boxes or {}))

    def _facts(self, boxes: Mapping[str, str]) -> prose.Facts:
        verdicts = self.mark({part.id: boxes[part.id] for part in self.marked_parts if part.id in boxes})
        in_boxes: dict[Term, Fraction] = {}
        for part in self.parts:
            if isinstance(part, Calculation) and (read := figures(shown := verdicts[part.id].read_as)):
                in_boxes[part.term] = read[-1].meanings[0].value * (-1 if shown.startswith("−") else 1)
        return prose.Facts(self._figures, in_boxes)

    @cached_property
    def _figures(self) -> set[Fraction]:
        # Split at the wide gaps of an exhibit, or two columns could be read as one number.
        pieces = re.split(r"\s{2,}|\n", "\n".join([str(self), self.model_answer, *self.rubric]))
        values = {figure.meanings[0].value for piece in pieces for figure in figures(piece)}
        points = [point for part in self.written_parts for point in part.rubric]
        advised = (
            node for point in points for term in (*point.figures, *(point.both or ())) for node in walk(term)
        )
        values |= {term.value for term in (*self._problem.terms, *advised) if term.value is not None}
        for _, matrix in self.solution.tables:
            measures = (getattr(matrix, name) for name in (*CELLS, *PROPORTIONS, "predicted_positives"))
            values |= {measure for measure in measures if isinstance(measure, Fraction)}
        return values | {1 - value for value in values if 0 < value < 1}

    def __str__(self) -> str:
        lines = [self.text, *filter(None, [self.exhibit])]
        for part in self.parts:
            lines += filter(None, [part.lead, f"{part.id}: {part.label}"])
            lines += (f"  - {option}" for option in part.options)
        return "\n".join(lines)
