"""A model's scores, sorted once, so that the table at any cutoff is a binary search."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import inf, isnan
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prevlib.core.errors import InputError
from prevlib.core.inputs import Number, read_count, read_rate
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Ratio, Undefined

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

CURVE_POINTS_PER_CLASS = 200


@dataclass(frozen=True)
class _Tally:
    """One class: its distinct scores, rising, and how many cases lie below each, then the total."""

    values: Floats
    below: Counts

    @classmethod
    def of(cls, values: Floats, counts: Counts) -> Self:
        below = np.zeros(len(values) + 1, dtype=np.int64)
        np.cumsum(counts, out=below[1:])
        return cls(values, below)

    @property
    def size(self) -> int:
        return int(self.below[-1])

    def flagged(self, cutoffs: Floats) -> Counts:
        return self.size - self.below[np.searchsorted(self.values, cutoffs)]

    def landmarks(self) -> Floats:
        """Every score if there are few; otherwise evenly spaced quantiles, with both ends."""
        if len(self.values) <= CURVE_POINTS_PER_CLASS:
            return self.values
        ranks = np.linspace(0, self.size - 1, CURVE_POINTS_PER_CLASS).astype(np.int64)
        return self.values[np.searchsorted(self.below, ranks, side="right") - 1]


@dataclass(frozen=True)
class Curve:
    """Points of the ROC and precision-recall curves, from flagging nothing down to flagging everything.

    The first cutoff is infinite. Precision is undefined there, so it repeats the next point's, for drawing.
    """

    cutoffs: Floats
    sensitivity: Floats
    false_positive_rate: Floats
    precision: Floats


def _finite(scores: ArrayLike) -> Floats:
    try:
        values = np.asarray(scores, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"Scores must be numbers: {error}.") from None
    if values.ndim != 1 or not np.isfinite(values).all():
        raise InputError("Scores must be a list of numbers, with none missing or infinite.")
    return values


def _precision(sensitivity: Floats, false_positive_rate: Floats, prevalence: Fraction) -> Floats:
    found = float(prevalence) * sensitivity
    flagged = found + float(1 - prevalence) * false_positive_rate
    # At a prevalence of 0 or 1 a cutoff can flag nothing. The limit stands in, so that a curve has no gap.
    return np.divide(found, flagged, out=np.sign(sensitivity), where=flagged > 0)


def expected_cost(
    matrix: ConfusionMatrix, *, false_positive_cost: Number, false_negative_cost: Number
) -> Fraction:
    """What the table's errors cost, on average, for each case."""
    alarms = matrix.fp * read_count(false_positive_cost, "the cost of a false positive")
    misses = matrix.fn * read_count(false_negative_cost, "the cost of a false negative")
    return (alarms + misses) / matrix.n


class Scores:
    """The scores of the actual positives and of the actual negatives. Score ≥ cutoff predicts positive."""

    def __init__(self, *, positives: ArrayLike, negatives: ArrayLike) -> None:
        self._positives = _Tally.of(*np.unique(_finite(positives), return_counts=True))
        self._negatives = _Tally.of(*np.unique(_finite(negatives), return_counts=True))

    @classmethod
    def from_counts(cls, levels: Floats, positives: Counts, negatives: Counts) -> Self:
        """From distinct scores, rising, and how many actual positives and negatives have each."""
        scores = cls.__new__(cls)
        scores._positives = _Tally.of(levels[positives > 0], positives[positives > 0])
        scores._negatives = _Tally.of(levels[negatives > 0], negatives[negatives > 0])
        return scores

    def __repr__(self) -> str:
        return f"Scores of {self._positives.size:,} positives and {self._negatives.size:,} negatives"

    def flagged(self, cutoffs: ArrayLike) -> tuple[Counts, Counts]:
        """The true positives and the false positives at each of many cutoffs."""
        at = np.asarray(cutoffs, dtype=np.float64)
        return self._positives.flagged(at), self._negatives.flagged(at)

    def table(self, cutoff: float | Fraction) -> ConfusionMatrix:
        """The observed table when every score at or above the cutoff is flagged."""
        if isnan(cutoff):
            raise InputError("The cutoff is not a number.")
        tp, fp = map(int, self.flagged(float(cutoff)))
        return ConfusionMatrix(tp=tp, fn=self._positives.size - tp, fp=fp, tn=self._negatives.size - fp)

    @cached_property
    def cutoffs(self) -> Floats:
        """A few hundred scores at most, rising from the lowest to the highest, that trace the curves."""
        return np.union1d(self._positives.landmarks(), self._negatives.landmarks())

    @cached_property
    def auc(self) -> Ratio | Undefined:
        """The chance that a positive outscores a negative, a tie counting half; needs both classes."""
        if empty := self._empty_class():
            return empty
        positives, negatives = self._positives, self._negatives
        beaten = negatives.below[np.searchsorted(negatives.values, positives.values, side="left")]
        beaten_or_tied = negatives.below[np.searchsorted(negatives.values, positives.values, side="right")]
        half_points = int(np.diff(positives.below) @ (beaten + beaten_or_tied))
        return Ratio(half_points, 2 * positives.size * negatives.size)

    def average_precision(self, prevalence: Number | None = None) -> float | Undefined:
        """The mean, over the positives, of precision at each one's score; needs both classes."""
        if empty := self._empty_class():
            return empty
        share = self._prevalence(prevalence)
        if not share:
            return Undefined("no case is actually positive")
        precision = _precision(*self._rates_at_positives, share)
        return float(np.average(precision, weights=np.diff(self._positives.below)))

    def curve(self, prevalence: Number | None = None) -> Curve:
        """Both curves, thinned for drawing. Only precision depends on the prevalence."""
        cutoffs = np.append(inf, self.cutoffs[::-1])
        sensitivity, false_positive_rate = self._rates(cutoffs)
        precision = _precision(sensitivity, false_positive_rate, self._prevalence(prevalence))
        precision[0] = precision[1]
        return Curve(cutoffs, sensitivity, false_positive_rate, precision)

    def cheapest_cutoff(
        self, *, false_positive_cost: Number, false_negative_cost: Number, prevalence: Number | None = None
    ) -> float:
        """The highest cutoff with the least expected cost; infinite if that means flagging nothing."""
        sensitivity, false_positive_rate = self._rates_at_positives
        share = self._prevalence(prevalence)
        all_alarms = (1 - share) * read_count(false_positive_cost, "the cost of a false positive")
        all_misses = share * read_count(false_negative_cost, "the cost of a false negative")
        # Lowering the cutoff pays only on reaching a positive's score, so those are the candidates.
        cutoffs = np.append(self._positives.values, inf)
        savings = np.append(float(all_misses) * sensitivity - float(all_alarms) * false_positive_rate, 0)
        # Floats make the shortlist, and fractions settle it.
        shortlist = cutoffs[savings >= savings.max() - 1e-12 * float(all_misses + all_alarms)]
        per_tp, per_fp = all_misses / self._positives.size, all_alarms / self._negatives.size
        tp, fp = (counts.astype(object) for counts in self.flagged(shortlist))
        exact = tp * per_tp - fp * per_fp
        return float(shortlist[exact == exact.max()][-1])

    def _empty_class(self) -> Undefined | None:
        if not self._positives.size:
            return Undefined("no case is actually positive")
        return None if self._negatives.size else Undefined("no case is actually negative")

    def _prevalence(self, prevalence: Number | None) -> Fraction:
        if prevalence is None:
            return Fraction(self._positives.size, self._positives.size + self._negatives.size)
        return read_rate(prevalence, "prevalence")

    def _rates(self, cutoffs: Floats) -> tuple[Floats, Floats]:
        if empty := self._empty_class():
            raise InputError(f"Cutoffs cannot be compared, because {empty.reason}.")
        tp, fp = self.flagged(cutoffs)
        return tp / self._positives.size, fp / self._negatives.size

    @cached_property
    def _rates_at_positives(self) -> tuple[Floats, Floats]:
        return self._rates(self._positives.values)
