"""Whether a model treats the segments of a population alike, and why their measures differ."""

from collections.abc import Sequence
from fractions import Fraction
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined

# Pearson's test raises too many alarms where a segment expects fewer hits, or fewer misses, than this.
FEWEST_EXPECTED = 2


class Gap(NamedTuple):
    """How far a segment's measure is from the whole sample's, split into prevalence and the rest."""

    total: Fraction
    prevalence: Fraction
    rates: Fraction


def gap(whole: ConfusionMatrix, segment: ConfusionMatrix, measure: str) -> Gap | None:
    """Prevalence's part uses the whole sample's rates at the segment's prevalence. None if undefined."""
    if not (whole.positives and whole.negatives):
        return None
    tables = (whole, whole.at(prevalence=segment.prevalence), segment)
    overall, expected, seen = values = [getattr(table, measure) for table in tables]
    if any(isinstance(value, Undefined) for value in values):
        return None
    return Gap(seen - overall, expected - overall, seen - expected)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The chance of a value this large or larger. Whole degrees of freedom give a finite sum."""
    if not (half := statistic / 2):
        return 1.0
    powers = (step + freedom % 2 / 2 for step in range(freedom // 2))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(terms + freedom % 2 * erfc(sqrt(half)), 1.0)


def homogeneity(groups: Sequence[tuple[Fraction, Fraction]]) -> float | None:
    """From each group's hits and trials, the p-value of Pearson's test that they share one rate.

    The smallest groups are pooled until each is large enough for the test. None if only one is left.
    """
    pooled = sorted((trials, hits) for hits, trials in groups if trials)
    if len(pooled) < 2:
        return None
    rate = sum(hits for _, hits in pooled) / sum(trials for trials, _ in pooled)
    if rate in (0, 1):
        return 1.0
    while len(pooled) > 1 and pooled[0][0] * min(rate, 1 - rate) < FEWEST_EXPECTED:
        least, next_least, *rest = pooled
        pooled = sorted([(least[0] + next_least[0], least[1] + next_least[1]), *rest])
    if len(pooled) < 2:
        return None
    statistic = sum(
        float((hits - trials * rate) ** 2 / (trials * rate * (1 - rate))) for trials, hits in pooled
    )
    return chi_squared_tail(statistic, len(pooled) - 1)
