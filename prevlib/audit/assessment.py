"""The whole course's questions, asked of one set of predictions."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from prevlib.audit.cost_comparison import CostComparison
from prevlib.audit.predictions import Predictions, Results
from prevlib.audit.steadiness import RATES, Steadiness
from prevlib.core.inputs import Number
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Rate
from prevlib.stats.costs import Costs
from prevlib.stats.intervals import read_confidence
from prevlib.stats.summary import Summary, small_print

USUAL_CUTOFF = 0.5
TENTHS = [tenth / 10 for tenth in range(1, 11)]


class Gain(NamedTuple):
    """The top share of the cases by score, the share of all positives in it, and the ratio of the two."""

    share: float
    gain: float
    lift: float


def _summary(results: Results, cutoff: float, level: Rate | None) -> Summary:
    if isinstance(results, ConfusionMatrix):
        return Summary.of(results, level)
    summary = Summary.of(results.table(cutoff), level)
    summary = summary.including(auc=results.auc, average_precision=results.average_precision())
    from prevlib.stats.delong import auc_interval

    if level is not None and (interval := auc_interval(results, level)):
        return replace(summary, intervals=summary.intervals | {"auc": interval})
    return summary


@dataclass(frozen=True)
class Assessment:
    """Predictions measured as they stand and, if one is given, at a target prevalence."""

    predictions: Predictions
    cutoff: float
    confidence: Rate
    sample: Summary
    target: Summary | None
    costs: Costs | None
    cutoff_chosen: bool

    @classmethod
    def of(
        cls,
        predictions: Predictions,
        cutoff: float | None,
        prevalence: Number | None,
        confidence: Number,
        costs: Costs | None = None,
    ) -> Self:
        """Nothing is read or sorted here, so it can follow a slider. Only scores use the cutoff."""
        at, level = USUAL_CUTOFF if cutoff is None else cutoff, read_confidence(confidence)
        of_intervals = None if predictions.weighted else level
        sample = _summary(predictions.results, at, of_intervals)
        target = None if prevalence is None else sample.at(prevalence, of_intervals)
        if target and (scores := predictions.scores):
            target = target.including(auc=scores.auc, average_precision=scores.average_precision(prevalence))
        return cls(predictions, at, level, sample, target, costs, cutoff is not None)

    @property
    def level(self) -> Rate | None:
        """The confidence of the intervals. Weighted cases have none."""
        return None if self.predictions.weighted else self.confidence

    @property
    def summaries(self) -> list[Summary]:
        """The sample's summary, then the target's if there is one."""
        return [self.sample, self.target] if self.target else [self.sample]

    @property
    def has_both_classes(self) -> bool:
        return bool(self.sample.matrix.positives and self.sample.matrix.negatives)

    @property
    def notes(self) -> list[str]:
        """The small print under the measures."""
        return small_print(self.summaries, self.level)

    @cached_property
    def cost_comparisons(self) -> list[CostComparison]:
        """One for each summary, if costs were given."""
        costs, scores = self.costs, self.predictions.scores
        return [
            CostComparison.of(costs, each.matrix, scores, each is self.target)
            for each in self.summaries
            if costs
        ]

    @cached_property
    def gains(self) -> list[list[Gain]]:
        """Ten cumulative tenths for each summary. They need scores, and both classes."""
        if not (self.has_both_classes and (scores := self.predictions.scores)):
            return []
        found = (scores.gains(TENTHS, each.matrix.prevalence).tolist() for each in self.summaries)
        return [[Gain(at, gain, gain / at) for at, gain in zip(TENTHS, each, strict=True)] for each in found]

    @cached_property
    def segments(self) -> dict[str, Summary]:
        """Each segment's own summary, at the same cutoff."""
        return {
            name: _summary(each, self.cutoff, self.level) for name, each in self.predictions.segments.items()
        }

    @cached_property
    def steadiness(self) -> list[Steadiness]:
        """Whether sensitivity, and then specificity, holds across the segments."""
        tables = {name: summary.matrix for name, summary in self.segments.items()}
        return [Steadiness.of(rate, tables, self.level) for rate in RATES if tables]
