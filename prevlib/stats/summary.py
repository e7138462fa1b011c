"""Every measure of one table, with the intervals that the data support."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from prevlib.core.glossary import MEASURE_NAMES
from prevlib.core.inputs import Number, read_rate
from prevlib.core.matrix import CELLS, ConfusionMatrix
from prevlib.core.values import Undefined, stated
from prevlib.stats.intervals import Interval, observed_intervals, target_intervals

NAMES = MEASURE_NAMES | {"auc": "area under the ROC curve", "average_precision": "average precision"}

_CARRIED = ("sensitivity", "specificity", "auc")

Value = Fraction | float | Undefined


def plain_number(value: Value) -> float | None:
    """A measure as JSON holds it."""
    return None if isinstance(value, Undefined) else float(value)


@dataclass(frozen=True)
class Summary:
    """A table, its measures by name, and intervals for some of them."""

    matrix: ConfusionMatrix
    measures: dict[str, Value]
    intervals: dict[str, Interval]

    @classmethod
    def of(cls, matrix: ConfusionMatrix, confidence: Number | None) -> Self:
        """The table as it stands. A table that was not observed has no confidence level, and no intervals."""
        intervals = {} if confidence is None else observed_intervals(matrix, confidence)
        return cls(matrix, {name: getattr(matrix, name) for name in MEASURE_NAMES}, intervals)

    def at(self, prevalence: Number, confidence: Number | None) -> "Summary":
        """The table at a target prevalence. Sensitivity and specificity keep their intervals."""
        share = read_rate(prevalence, "target prevalence")
        moved = Summary.of(self.matrix.at(prevalence=share), None)
        if confidence is None:
            return moved
        carried = {name: self.intervals[name] for name in _CARRIED if name in self.intervals}
        return replace(moved, intervals=carried | target_intervals(self.matrix, share, confidence))

    def including(self, **measures: Value) -> Self:
        """The same summary with further measures."""
        return replace(self, measures=self.measures | measures)

    def as_json(self) -> dict[str, object]:
        """Plain numbers, and None where a measure is undefined."""
        values = {cell: getattr(self.matrix, cell) for cell in CELLS} | self.measures
        numbers = {name: plain_number(value) for name, value in values.items()}
        return {"measures": numbers, "intervals": self.intervals}


def _undefined_notes(summaries: Sequence[Summary]) -> list[str]:
    """A sentence for each reason that some measure has no value."""
    names: dict[str, dict[str, None]] = {}
    for summary in summaries:
        for name, value in summary.measures.items():
            if isinstance(value, Undefined):
                names.setdefault(value.reason, {})[NAMES[name]] = None
    return [f"Undefined because {reason}: {', '.join(measures)}." for reason, measures in names.items()]


def _interval_note(
    confidence: Fraction, observed: ConfusionMatrix, with_target: bool, with_area: bool
) -> str:
    """How the intervals were made."""
    note = f"Intervals are exact {stated(confidence)} intervals (Clopper-Pearson)"
    if with_target:
        note += "; those for precision and NPV at the target prevalence are Mercaldo's logit intervals"
        if not all(getattr(observed, cell) for cell in CELLS):
            note += ", adjusted because a cell of the table is empty"
    if with_area:
        note += "; that for the area under the ROC curve is DeLong's"
    return note + ". They allow for chance in the sample, and for nothing else."


def footnotes(summaries: Sequence[Summary], confidence: Fraction | None) -> list[str]:
    """What a reader of a summary, and of its target if there is one, needs to know about the figures."""
    notes, sample = _undefined_notes(summaries), summaries[0]
    if confidence is not None:
        notes.append(_interval_note(confidence, sample.matrix, len(summaries) > 1, "auc" in sample.intervals))
    return notes
