"""A model's scores, sorted once, so that the table at any cutoff is a binary search."""

from dataclasses import dataclass
from decimal import ROUND_FLOOR, Context, Decimal
from fractions import Fraction
from functools import cached_property
from math import inf, isnan
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from prevlib.core import formulas
from prevlib.core.errors import InputError
from prevlib.core.inputs import Number, read_rate
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Ratio, Undefined
from prevlib.stats.costs import Costs
from prevlib.stats.tally import Amounts, Floats, Order, Tally


@dataclass(frozen=True)
class Curve:
    """Points of the ROC, precision-recall and gains curves, from flagging nothing to flagging everything.

    The first cutoff is infinite. Precision is undefined there, so it repeats the next point's, for drawing.
    """

    cutoffs: Floats
    sensitivity: Floats
    false_positive_rate: Floats
    precision: Floats
    flagged: Floats


def exactly(amount: float) -> Fraction:
    """A count as it is, or a sum of weights without the noise at the end of a float."""
    return Fraction(f"{amount:.13g}") if isinstance(amount, float) else Fraction(int(amount))


def _precision(sensitivity: Floats, false_positive_rate: Floats, prevalence: Fraction) -> Floats:
    found = float(prevalence) * sensitivity
    flagged = formulas.weighted_by_class(float(prevalence), sensitivity, false_positive_rate)
    # At a prevalence of 0 or 1 a cutoff can flag nothing. The limit is used, so that a curve has no gap.
    return np.divide(found, flagged, out=np.sign(sensitivity), where=flagged > 0)


class Scores:
    """The scores of the actual positives and of the actual negatives. Score ≥ cutoff predicts positive."""

    def __init__(self, *, positives: ArrayLike | Tally, negatives: ArrayLike | Tally) -> None:
        self.positives = positives if isinstance(positives, Tally) else Tally.of(positives)
        self.negatives = negatives if isinstance(negatives, Tally) else Tally.of(negatives)

    def __repr__(self) -> str:
        return f"Scores of {self.positives.size:,} positives and {self.negatives.size:,} negatives"

    def table(self, cutoff: float | Fraction) -> ConfusionMatrix:
        """The observed table when every score at or above the cutoff is flagged."""
        if isnan(cutoff):
            raise InputError("The cutoff is not a number.")
        fn, tn = (exactly(tally.cleared(float(cutoff)).item()) for tally in (self.positives, self.negatives))
        tp, fp = exactly(self.positives.size) - fn, exactly(self.negatives.size) - tn
        return ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=tn)

    @cached_property
    def cutoffs(self) -> Floats:
        """A few hundred scores at most, rising from the lowest to the highest, that trace the curves."""
        return np.array(sorted({*self.positives.landmarks().tolist(), *self.negatives.landmarks().tolist()}))

    @property
    def lowest(self) -> float:
        return float(self.cutoffs[0])

    @property
    def highest(self) -> float:
        return float(self.cutoffs[-1])

    @property
    def prevalence(self) -> float:
        return float(self._prevalence(None))

    def mean(self, prevalence: Number | None = None) -> float:
        """The mean score, in the sample or at another prevalence."""
        share = float(self._prevalence(prevalence))
        return float(formulas.weighted_by_class(share, self.positives.mean, self.negatives.mean))

    @cached_property
    def beaten(self) -> tuple[Amounts, Amounts]:
        """For each distinct score of a positive, the negatives below it, and those below it or level."""
        return self.negatives.around(self.positives.values)

    @cached_property
    def auc(self) -> Ratio | Undefined:
        """The chance that a positive outscores a negative, a tie counting half; needs both classes."""
        if empty := self._empty_class():
            return empty
        pairs, positives = 2 * self.positives.size * self.negatives.size, np.diff(self.positives.below)
        half_points = self.beaten[0] + self.beaten[1]
        if isinstance(pairs, float):
            share = np.average(half_points / self.negatives.size, weights=positives) / 2
            return Ratio(exactly(float(share)))
        # Counts can be so large that the sum would overflow.
        return Ratio(
            int((positives if pairs < 2**63 else positives.astype(object)) @ half_points), int(pairs)
        )

    def average_precision(self, prevalence: Number | None = None) -> float | Undefined:
        """The mean, over the positives, of precision at each one's score; needs both classes."""
        if empty := self._empty_class():
            return empty
        share = self._prevalence(prevalence)
        if not share:
            return Undefined("no case is actually positive")
        precision = _precision(*self._rates_at_positives, share)
        return float(np.average(precision, weights=np.diff(self.positives.below)))

    def curve(self, prevalence: Number | None = None) -> Curve:
        """The curves, thinned for drawing. Precision and the share flagged depend on the prevalence."""
        cutoffs = np.append(inf, self.cutoffs[::-1])
        sensitivity, false_positive_rate = self.rates(cutoffs)
        share = self._prevalence(prevalence)
        precision = _precision(sensitivity, false_positive_rate, share)
        precision[0] = precision[1]
        flagged = formulas.weighted_by_class(float(share), sensitivity, false_positive_rate)
        return Curve(cutoffs, sensitivity, false_positive_rate, precision, flagged)

    def gains(self, shares: ArrayLike, prevalence: Number | None = None) -> Floats:
        """The share of all positives that is found in each top share of the cases. Ties are shared out."""
        share = float(self._prevalence(prevalence))
        sensitivity, false_positive_rate = (rates[::-1] for rates in self._rates_at_positives)
        # The curve bends only where a positive's score begins and ends, and is straight across the tie.
        found = np.concatenate([[0, 0], sensitivity.repeat(2)])
        alarms = np.ones(len(found))
        alarms[0], alarms[1:-1:2] = 0, 1 - self.beaten[1][::-1] / self.negatives.size
        alarms[2::2] = false_positive_rate
        gains: Floats = np.interp(np.asarray(shares), formulas.weighted_by_class(share, found, alarms), found)
        return gains

    def cheapest_cutoff(self, costs: Costs, prevalence: Number | None = None) -> float:
        """The highest score to flag from that costs least; infinite if that means flagging nothing."""
        per_tp, per_fp = costs.miss, costs.alarm
        if prevalence is not None:
            share = self._prevalence(prevalence)
            per_tp *= share * exactly(self.negatives.size)
            per_fp *= (1 - share) * exactly(self.positives.size)
        if per_tp <= 0 <= per_fp:
            return inf
        # Unless a false alarm is a gain, lowering the cutoff pays only on reaching a positive's score.
        cutoffs, fn, tn = self.positives.values, self.positives.below[:-1], self.beaten[0]
        if per_fp < 0:
            cutoffs = np.union1d(cutoffs, self.negatives.values)
            fn, tn = self.positives.cleared(cutoffs), self.negatives.cleared(cutoffs)
        cutoffs = np.append(cutoffs, inf)
        fn, tn = np.append(fn, self.positives.size), np.append(tn, self.negatives.size)
        # Floats find the few cheapest cutoffs quickly, and exact fractions then choose among them.
        rough = float(per_tp) * fn - float(per_fp) * tn
        slack = 1e-12 * float(abs(per_tp) * self.positives.size + abs(per_fp) * self.negatives.size)
        shortlist = np.flatnonzero(rough <= rough.min() + slack)[::-1]
        return float(
            cutoffs[min(shortlist, key=lambda at: per_tp * exactly(fn[at]) - per_fp * exactly(tn[at]))]
        )

    def shortened(self, cutoff: float) -> float:
        """A cutoff of four digits or more that flags just the same cases. Infinity gives a finite one."""
        if cutoff == inf:
            return float(Decimal(repr(self.highest)).next_plus(Context(4))) if self.highest else 1.0
        shorter = (
            float(Context(digits, ROUND_FLOOR).create_decimal(repr(cutoff))) for digits in range(4, 18)
        )
        return next(each for each in shorter if self.table(each) == self.table(cutoff))

    def rates(self, cutoffs: ArrayLike) -> tuple[Floats, Floats]:
        """Sensitivity and the false positive rate at each of many cutoffs."""
        return self._rates(self.positives.cleared(cutoffs), self.negatives.cleared(cutoffs))

    def _empty_class(self) -> Undefined | None:
        if not self.positives.size:
            return Undefined("no case is actually positive")
        return None if self.negatives.size else Undefined("no case is actually negative")

    def _prevalence(self, prevalence: Number | None) -> Fraction:
        if prevalence is None:
            return exactly(self.positives.size) / (
                exactly(self.positives.size) + exactly(self.negatives.size)
            )
        return read_rate(prevalence, "prevalence")

    def _rates(self, fn: Amounts, tn: Amounts) -> tuple[Floats, Floats]:
        if empty := self._empty_class():
            raise InputError(f"Cutoffs cannot be compared, because {empty.reason}.")
        positives, negatives = self.positives.size, self.negatives.size
        return (positives - fn) / positives, (negatives - tn) / negatives

    @cached_property
    def _rates_at_positives(self) -> tuple[Floats, Floats]:
        return self._rates(self.positives.below[:-1], self.beaten[0])


class Cases(NamedTuple):
    """The rows of one class: each one's score, and the cases or the weight that it stands for."""

    scores: Floats
    amounts: Amounts | None = None

    def take(self, rows: Order) -> "Cases":
        """Those rows, in that order."""
        return Cases(self.scores.take(rows), None if self.amounts is None else self.amounts.take(rows))


def scores_of(positives: Cases, negatives: Cases) -> Scores:
    """Both classes, tallied."""
    return Scores(positives=Tally.of(*positives), negatives=Tally.of(*negatives))
