"""Every measure, cost and test that the audit reports for one set of predictions."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple, Self

from prevlib.audit.cost_comparison import CostComparison
from prevlib.audit.doubts.ambiguous import stop_if_ambiguous
from prevlib.audit.doubts.misleading import what_would_mislead
from prevlib.audit.doubts.settling import Assumption, Doubt, Interface
from prevlib.audit.given_cutoff import DEFAULT_CUTOFF, GivenCutoff, on_unit_scale
from prevlib.audit.predictions import Predictions, Results
from prevlib.audit.steadiness import RATES, Steadiness
from prevlib.core.inputs import Number
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Rate
from prevlib.stats.costs import Costs
from prevlib.stats.intervals import read_confidence
from prevlib.stats.summary import Summary, footnotes

CutoffOrigin = Literal["given", "default", "cheapest"]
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
    cutoff_origin: CutoffOrigin
    assumed: Collection[Assumption]
    # The command, Python or the panel: advice spells an option differently in each.
    interface: Interface

    @classmethod
    def of(
        cls,
        predictions: Predictions,
        cutoff: GivenCutoff | None,
        prevalence: Fraction | None,
        confidence: Number,
        costs: Costs | None = None,
        assumed: Collection[Assumption] = (),
        interface: Interface = "python",
    ) -> Self:
        """Raises AmbiguousInput for two meanings. It reads and sorts nothing, so it can follow a slider."""
        stop_if_ambiguous(predictions, cutoff, costs is not None, assumed)
        scores, level = predictions.scores, read_confidence(confidence)
        origin: CutoffOrigin
        if cutoff:
            at, origin = cutoff.value, "given"
        elif scores and costs and not on_unit_scale(scores):
            at, origin = scores.shortened(scores.cheapest_cutoff(costs, prevalence)), "cheapest"
        else:
            at, origin = DEFAULT_CUTOFF, "default"
        of_intervals = None if predictions.weighted else level
        sample = _summary(predictions.results, at, of_intervals)
        target = None if prevalence is None else sample.at(prevalence, of_intervals)
        if target and scores:
            target = target.including(auc=scores.auc, average_precision=scores.average_precision(prevalence))
        return cls(predictions, at, level, sample, target, costs, origin, assumed, interface)

    @cached_property
    def doubts(self) -> list[Doubt]:
        """What would make the figures mislead. While there is any, the report draws no conclusion."""
        target = self.target.matrix.prevalence if self.target else None
        return what_would_mislead(self.predictions, self.sample.matrix, self.cutoff, target, self.assumed)

    @cached_property
    def tables(self) -> list[ConfusionMatrix]:
        """The observed table, and the one expected in a round number of cases at any target prevalence."""
        if not self.target:
            return [self.sample.matrix]
        share = self.target.matrix.prevalence
        size = 10_000 if share >= Fraction(1, 1000) else 1_000_000
        return [self.sample.matrix, self.sample.matrix.at(prevalence=share, n=size)]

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
        return footnotes(self.summaries, self.level)

    @cached_property
    def cost_comparisons(self) -> list[CostComparison]:
        """One for each of the tables, if costs were given."""
        costs, scores = self.costs, self.predictions.scores
        return [
            CostComparison.of(costs, table, scores, bool(at)) for at, table in enumerate(self.tables) if costs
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
