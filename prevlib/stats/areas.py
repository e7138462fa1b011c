"""DeLong's interval for an area under the ROC curve, without NumPy, which most lessons do not load.

A case's placement is the share of the other class that it is ranked correctly against. Here the placements
come from a short table of counts. `delong.py` finds them for millions of scores, and uses these formulas.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import fsum, sqrt

from prevlib.core.inputs import Number
from prevlib.stats.intervals import USUAL_CONFIDENCE, AreaInterval, critical_value


def variance_of_mean(squared_deviations: float, cases: float) -> float:
    """One class's part of the variance of an area, from its placements' sum of squared deviations."""
    return squared_deviations / (cases - 1) / cases


def normal_interval(estimate: float, error: float, confidence: Number, lowest: float = 0.0) -> AreaInterval:
    """The normal interval for an area or a difference of areas, cut off at `lowest` and at 1."""
    margin = critical_value(confidence) * error
    return AreaInterval(max(estimate - margin, lowest), min(estimate + margin, 1.0))


def auc_of_counts(positives: Sequence[int], negatives: Sequence[int]) -> tuple[float, AreaInterval]:
    """The area and its 95% interval, from each class's count at each score, lowest score first."""
    variance = area = 0.0
    for own, other in ((negatives[::-1], positives[::-1]), (positives, negatives)):
        placements = [
            (upto - tied / 2) / sum(other) for upto, tied in zip(accumulate(other), other, strict=True)
        ]
        counted = list(zip(own, placements, strict=True))
        area = fsum(cases * each for cases, each in counted) / sum(own)
        variance += variance_of_mean(fsum(cases * (each - area) ** 2 for cases, each in counted), sum(own))
    return area, normal_interval(area, sqrt(variance), USUAL_CONFIDENCE)
