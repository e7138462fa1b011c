"""How sure an area under the ROC curve is, and whether two differ (DeLong, DeLong and Clarke-Pearson 1988).

A case's placement is the share of the other class that it outscores. Sorting gives them all in n log n time.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, sqrt
from typing import Self

import numpy as np

from prevlib.core.inputs import Number
from prevlib.core.values import Ratio, Undefined
from prevlib.stats.intervals import AreaInterval, normal_reach
from prevlib.stats.scores import Cases, Scores, scores_of
from prevlib.stats.tally import Amounts, Floats, Tally


def _variance_of_mean(placements: Floats, amounts: Amounts | None, cases: float) -> float:
    weights = np.ones(len(placements)) if amounts is None else amounts.astype(np.float64)
    deviations = placements - weights @ placements / cases
    return float(weights @ np.square(deviations, out=deviations)) / (cases - 1) / cases


def _has_variance(scores: Scores) -> bool:
    return min(scores.positives.size, scores.negatives.size) > 1


def _interval(estimate: float, error: float, confidence: Number, lowest: float) -> AreaInterval:
    reach = normal_reach(confidence) * error
    return AreaInterval(max(estimate - reach, lowest), min(estimate + reach, 1.0))


def auc_interval(scores: Scores, confidence: Number) -> AreaInterval | None:
    """A normal interval, cut off at 0 and 1. None unless each class has two cases or more."""
    if isinstance(scores.auc, Undefined) or not _has_variance(scores):
        return None
    positives, negatives, (below, level) = scores.positives, scores.negatives, scores.beaten
    of_positives = (below + level) / (2 * negatives.size)
    # The negatives fall into runs with one placement: those level with a positive, and those between two.
    runs = np.diff(np.column_stack([below, level]).ravel(), prepend=0, append=negatives.size)
    twice = positives.below.repeat(2)
    of_runs = (twice[:-1] + twice[1:]) / (2 * positives.size)
    variance = _variance_of_mean(of_positives, np.diff(positives.below), positives.size)
    variance += _variance_of_mean(of_runs, runs, negatives.size)
    return _interval(float(scores.auc), sqrt(variance), confidence, lowest=0.0)


def _placements(scores: Floats, others: Tally) -> Floats:
    below, level = others.around(scores)
    placements: Floats = np.add(below, level, out=below) / (2 * others.size)
    return placements


@dataclass(frozen=True)
class Comparison:
    """A second model's scores for the same cases, the first's lead in area, and its standard error."""

    rival: Scores
    difference: Ratio | Undefined
    error: float | None

    @classmethod
    def of(cls, first: Scores, classes: Sequence[Cases], seconds: Sequence[Floats], weighted: bool) -> Self:
        """From the positives and the negatives, and their second scores. Weights give no standard error."""
        orders = [second.argsort() for second in seconds]
        turned = [
            Cases(second[order], None if cases.amounts is None else cases.amounts[order])
            for cases, second, order in zip(classes, seconds, orders, strict=True)
        ]
        rival = scores_of(*turned)
        if isinstance(first.auc, Undefined) or isinstance(rival.auc, Undefined):
            return cls(rival, Undefined("one class has no cases"), None)
        if weighted or not _has_variance(first):
            return cls(rival, Ratio(first.auc - rival.auc), None)
        variance, ours, theirs = 0.0, (first.positives, first.negatives), (rival.positives, rival.negatives)
        for side, other in ((0, 1), (1, 0)):
            gaps = _placements(classes[side].scores, ours[other])[orders[side]]
            gaps -= _placements(turned[side].scores, theirs[other])
            variance += _variance_of_mean(gaps, turned[side].amounts, ours[side].size)
        return cls(rival, Ratio(first.auc - rival.auc), sqrt(variance))

    def interval(self, confidence: Number) -> AreaInterval | None:
        """For the difference, if it has a standard error."""
        if self.error is None or isinstance(self.difference, Undefined):
            return None
        return _interval(float(self.difference), self.error, confidence, lowest=-1.0)

    @property
    def p_value(self) -> float | None:
        """The chance of so large a lead, either way, between two equally good models."""
        if self.error is None or isinstance(self.difference, Undefined):
            return None
        if not self.error:
            return 0.0 if self.difference else 1.0
        return erfc(abs(self.difference) / self.error / sqrt(2))
