"""How sure an area under the ROC curve is, and whether two differ (DeLong, DeLong and Clarke-Pearson 1988).

A case's placement is the share of the other class that it outscores. Sorting gives them all in n log n time.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, sqrt
from typing import NamedTuple, Self

import numpy as np

from prevlib.core.inputs import Number
from prevlib.core.values import Ratio, Undefined
from prevlib.stats.areas import normal_interval, variance_of_mean
from prevlib.stats.intervals import AreaInterval
from prevlib.stats.scores import Cases, Scores, scores_of
from prevlib.stats.tally import Amounts, Floats, Order, Tally, rising_order


def _variance_of_mean(placements: Floats, amounts: Amounts | None, cases: float) -> float:
    weights = np.ones(len(placements)) if amounts is None else amounts.astype(np.float64)
    deviations = placements - np.einsum("i,i", weights, placements) / cases
    return variance_of_mean(float(np.einsum("i,i,i", weights, deviations, deviations)), cases)


def _has_variance(scores: Scores) -> bool:
    return min(scores.positives.size, scores.negatives.size) > 1


def _runs(others: Tally, starts: Amounts, ends: Amounts, size: float) -> tuple[Floats, Amounts]:
    """Sorted cases fall into runs with one placement: those level with one of the others, and those between.

    From where the level runs start and end, each run's placement and length.
    """
    twice = others.below.repeat(2)
    lengths = np.diff(np.column_stack([starts, ends]).ravel(), prepend=0, append=size)
    return (twice[:-1] + twice[1:]) / (2 * others.size), lengths


def auc_interval(scores: Scores, confidence: Number) -> AreaInterval | None:
    """A normal interval, cut off at 0 and 1. None unless each class has two cases or more."""
    if isinstance(scores.auc, Undefined) or not _has_variance(scores):
        return None
    positives, negatives, (below, level) = scores.positives, scores.negatives, scores.beaten
    of_positives = (below + level) / (2 * negatives.size)
    of_runs, runs = _runs(positives, below, level, negatives.size)
    variance = _variance_of_mean(of_positives, np.diff(positives.below), positives.size)
    variance += _variance_of_mean(of_runs, runs, negatives.size)
    return normal_interval(float(scores.auc), sqrt(variance), confidence)


def _placements(rising: Floats, others: Tally) -> Floats:
    # The shorter list is looked up in the longer.
    if len(rising) < len(others.values):
        below, level = others.around(rising)
        return np.asarray((below + level) / (2 * others.size))
    starts, ends = np.searchsorted(rising, others.values), np.searchsorted(rising, others.values, "right")
    return np.repeat(*_runs(others, starts, ends, len(rising)))


class Placed(NamedTuple):
    """A model's scores, with the placement of each positive and each negative in the order given."""

    scores: Scores
    placements: Sequence[Floats]

    @classmethod
    def of(cls, classes: Sequence[Cases]) -> Self:
        """From the positives and the negatives, in any order."""
        orders = [rising_order(cases.scores) for cases in classes]
        rising = [cases.take(order) for cases, order in zip(classes, orders, strict=True)]
        return cls.of_sorted(scores_of(*rising), rising, orders)

    @classmethod
    def of_sorted(cls, scores: Scores, rising: Sequence[Cases], orders: Sequence[Order]) -> Self:
        """From cases that these orders have sorted already. An empty class leaves nothing to place."""
        if isinstance(scores.auc, Undefined):
            return cls(scores, [])
        placements = [np.empty(len(order)) for order in orders]
        for side, others in enumerate((scores.negatives, scores.positives)):
            placements[side][orders[side]] = _placements(rising[side].scores, others)
        return cls(scores, placements)


@dataclass(frozen=True)
class Comparison:
    """A second model's scores for the same cases, the first's lead in area, and its standard error."""

    rival: Scores
    difference: Ratio | Undefined
    error: float | None

    @classmethod
    def of(cls, first: Placed, second: Placed, amounts: Sequence[Amounts | None], weighted: bool) -> Self:
        """`amounts` are those of each class, in the order given. Weights give no standard error."""
        ours, rival = first.scores, second.scores
        if isinstance(ours.auc, Undefined) or isinstance(rival.auc, Undefined):
            return cls(rival, Undefined("one class has no cases"), None)
        if weighted or not _has_variance(ours):
            return cls(rival, Ratio(ours.auc - rival.auc), None)
        gaps = map(np.subtract, first.placements, second.placements)
        variances = map(_variance_of_mean, gaps, amounts, (ours.positives.size, ours.negatives.size))
        return cls(rival, Ratio(ours.auc - rival.auc), sqrt(sum(variances)))

    def interval(self, confidence: Number) -> AreaInterval | None:
        """For the difference, if it has a standard error."""
        if self.error is None or isinstance(self.difference, Undefined):
            return None
        return normal_interval(float(self.difference), self.error, confidence, lowest=-1.0)

    @property
    def p_value(self) -> float | None:
        """The chance of so large a lead, either way, between two equally good models."""
        if self.error is None or isinstance(self.difference, Undefined):
            return None
        if not self.error:
            return 0.0 if self.difference else 1.0
        return erfc(abs(self.difference) / self.error / sqrt(2))
