"""Quantiles of the beta distribution, for parameters from 1 up to the largest count.

The usual continued fraction takes more terms as the parameters grow. On the scale of the log odds the
density is one smooth hump at any size, so a fixed quadrature rule gives its tails.
"""

from functools import lru_cache
from math import exp, expm1, log, log1p, sqrt
from statistics import NormalDist

# A double-exponential rule, for integrating from 0 to infinity what decays over a length of about 1.
_STEP = 1 / 16
_GRID = [step * _STEP for step in range(-64, 80)]
_NODES = [exp(place - exp(-place)) for place in _GRID]
_RULE = [(node, _STEP * node * (1 + exp(-place))) for place, node in zip(_GRID, _NODES, strict=True)]
_NEGLIGIBLE = -45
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
    # Written for the rarer outcome, so that two huge terms do not cancel.
    rarer, sign = (float(a), 1) if a <= b else (float(b), -1)
    cases = float(a + b)

    def height(at: float) -> float:
        capped = at if at < _LARGEST_POWER else _LARGEST_POWER
        return rarer * at - cases * (log1p(rarer / cases * expm1(capped)) + (at - capped))

    top, area = height(sign * offset), 0.0
    for node, weight in _RULE:
        if (drop := height(sign * (offset - length * node)) - top) < _NEGLIGIBLE:
            break
        area += weight * exp(drop)
    return top, length * area


@lru_cache(maxsize=4096)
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
