"""Confidence intervals for the measures of an observed table."""

from fractions import Fraction
from math import exp, sqrt
from statistics import NormalDist
from typing import NamedTuple

from prevlib.core.errors import InputError
from prevlib.core.glossary import PROPORTIONS
from prevlib.core.inputs import Number, read_rate
from prevlib.core.matrix import CELLS, ConfusionMatrix
from prevlib.core.values import Rate, Undefined, decimal, percent, stated
from prevlib.stats.beta import quantile_log_odds, share

USUAL_CONFIDENCE = "95%"


class Interval(NamedTuple):
    """The values of a proportion that the data leave plausible."""

    low: float
    high: float

    def __repr__(self) -> str:
        return f"{percent(self.low)} to {percent(self.high)}"


class AreaInterval(Interval):
    """An interval for an AUC, or for the difference of two. It is written as a decimal."""

    def __repr__(self) -> str:
        return f"{decimal(self.low, 4)} to {decimal(self.high, 4)}"


def read_confidence(confidence: Number) -> Rate:
    """A confidence level, which lies strictly between 0% and 100%."""
    level = read_rate(confidence, "confidence")
    if not 0 < float(1 - level) < 1:
        raise InputError(f"confidence is {stated(level)}, but must be above 0% and below 100%: try 95%.")
    return level


def has_whole_counts(matrix: ConfusionMatrix) -> bool:
    """Whether the table could have been observed. Expected counts have no sampling error to measure."""
    return all(getattr(matrix, cell).denominator == 1 for cell in CELLS)


def _whole_cells(matrix: ConfusionMatrix) -> dict[str, int]:
    for cell in CELLS:
        if (number := getattr(matrix, cell)).denominator != 1:
            raise InputError(f"{cell} is {number}, but an interval needs whole counts that were observed.")
    return {cell: int(getattr(matrix, cell)) for cell in CELLS}


def _tail(confidence: Number) -> float:
    """The chance that an interval leaves out at each end."""
    return float((1 - read_confidence(confidence)) / 2)


def critical_value(confidence: Number) -> float:
    """How many standard errors a normal interval reaches to each side."""
    return -NormalDist().inv_cdf(_tail(confidence))


def exact_interval(
    successes: Fraction | int, trials: Fraction | int, confidence: Number = USUAL_CONFIDENCE
) -> Interval:
    """Clopper and Pearson's interval for a proportion. With no trials it is 0% to 100%."""
    hits, misses, tail = int(successes), int(trials - successes), _tail(confidence)
    return Interval(
        low=share(quantile_log_odds(hits, misses + 1, tail)) if hits else 0.0,
        high=share(-quantile_log_odds(misses, hits + 1, tail)) if misses else 1.0,
    )


def observed_intervals(matrix: ConfusionMatrix, confidence: Number = USUAL_CONFIDENCE) -> dict[str, Interval]:
    """An exact interval for each proportion of the table, by name. Undefined ones are left out."""
    cells = _whole_cells(matrix)
    shares = {name: (share.counted, share.among) for name, share in PROPORTIONS.items()}
    shares["predicted_positive_rate"] = (("tp", "fp"), CELLS)
    return {
        name: exact_interval(sum(cells[cell] for cell in counted), trials, confidence)
        for name, (counted, among) in shares.items()
        if (trials := sum(cells[cell] for cell in among))
    }


def _logit_interval(matrix: ConfusionMatrix, prevalence: Fraction, z: float) -> Interval:
    """Mercaldo's interval for precision: normal on the scale of the log odds."""
    cells = [float(cell) for cell in _whole_cells(matrix).values()]
    tp, fn, fp, tn = cells if all(cells) else [cell + z * z / 2 for cell in cells]
    likelihood_ratio = (tp / (tp + fn)) / (fp / (fp + tn))
    margin = exp(z * sqrt(fn / (tp * (tp + fn)) + tn / (fp * (fp + tn))))
    for_it = (prevalence * likelihood_ratio / margin, prevalence * likelihood_ratio * margin)
    return Interval(*(weight / (weight + (1 - prevalence)) for weight in for_it))


def target_intervals(
    matrix: ConfusionMatrix, prevalence: Number, confidence: Number = USUAL_CONFIDENCE
) -> dict[str, Interval]:
    """Logit intervals for precision and NPV at a known prevalence (Mercaldo, Lau and Zhou 2007).

    An empty cell would make the variance infinite, or a rate look certain. Then z²/2 is added to all four
    cells, their adjusted method, and the interval is stretched if need be to hold the unadjusted estimate.
    An undefined measure is left out.
    """
    target = matrix.at(prevalence=prevalence)
    z = critical_value(confidence)
    intervals = {}
    for name, table, class_share in (
        ("precision", matrix, target.prevalence),
        ("npv", matrix.swapped(), 1 - target.prevalence),
    ):
        low, high = _logit_interval(table, class_share, z)
        estimate = getattr(target, name)
        if not isinstance(estimate, Undefined):
            intervals[name] = Interval(min(low, float(estimate)), max(high, float(estimate)))
    return intervals
