"""Quantiles of the beta distribution, for parameters from 1 up to the largest count.

The usual continued fraction takes more terms as the parameters grow. On the scale of the log odds the
density is one smooth hump at any size, so a fixed quadrature rule gives its tails.
"""

from math import exp, log, log1p, sqrt
from statistics import NormalDist

import numpy as np

# A double-exponential rule, for integrating from 0 to infinity what decays over a length of about 1.
_STEP = 1 / 16
_GRID = np.arange(-4, 5, _STEP)
_NODES = np.exp(_GRID - np.exp(-_GRID))
_WEIGHTS = _STEP * _NODES * (1 + np.exp(-_GRID))
_LARGEST_POWER = 300
_MOST_STEPS = 50


def share(log_odds: float) -> float:
    """The proportion that has these log odds."""
    odds = exp(-abs(log_odds))
    return (1 if log_odds > 0 else odds) / (1 + odds)


def _lower_tail(a: int, b: int, offset: float) -> tuple[float, float]:
    """The log density at this offset from the mode, where it is 0, and the area below over that density."""
    log_odds = log(a / b) + offset
    slope = a * share(-log_odds) - b * share(log_odds)
    length = 1 / (max(slope, 0) + sqrt(a * b / (a + b)))
    offsets = np.append(offset - length * _NODES, offset)
    # Written for the rarer outcome, so that two huge terms do not cancel.
    rarer, offsets = (a, offsets) if a <= b else (b, -offsets)
    capped = np.minimum(offsets, _LARGEST_POWER)
    growth = np.log1p(rarer / (a + b) * np.expm1(capped)) + (offsets - capped)
    heights = float(rarer) * offsets - float(a + b) * growth
    return float(heights[-1]), length * float(_WEIGHTS @ np.exp(heights[:-1] - heights[-1]))


def quantile_log_odds(a: int, b: int, tail: float) -> float:
    """The log odds of the value below which Beta(a, b) has this chance, of one half or less."""
    whole = _lower_tail(a, b, 0)[1] + _lower_tail(b, a, 0)[1]
    spread = sqrt(1 / a + 1 / b)
    offset = -log1p(-NormalDist().inv_cdf(tail) * spread)
    for _ in range(_MOST_STEPS):
        height, reach = _lower_tail(a, b, offset)
        log_chance = height + log(reach / whole)
        # Newton's method on log(−log chance), which stays nearly straight in the steepest tails.
        step = log(log_chance / log(tail)) * log_chance * reach
        offset -= step
        if abs(step) < 1e-7 * spread:
            break
    return log(a / b) + offset
