"""A made-up night's sleep, and what a tracker makes of it."""

from collections.abc import Sequence
from fractions import Fraction
from math import exp
from random import Random
from statistics import NormalDist

from prevlib.core.matrix import Classifier
from prevlib.core.values import round_half_up

Flags = list[bool]

EPOCHS_PER_HOUR = 120
EPOCHS = 8 * EPOCHS_PER_HOUR
_SPELLS = ((0, 0.4, 3), (1.6, 0.07, 2), (3.3, 0.14, 2.4), (5.4, 0.1, 2.2), (6.5, 0.06, 2), (8, 0.3, 2.6))


def _restlessness(epoch: int) -> float:
    """Highest on going to bed, towards morning and in a few awakenings."""
    return sum(
        height * exp(-abs(epoch / EPOCHS_PER_HOUR - hour) / length) for hour, length, height in _SPELLS
    )


def _calmest_first(noise: float) -> list[int]:
    # `random()` is the only method whose results Python keeps the same from version to version.
    draw, error = Random(7), NormalDist()
    return sorted(
        range(EPOCHS), key=lambda epoch: _restlessness(epoch) + noise * error.inv_cdf(draw.random())
    )


_TRUE_ORDER, _SENSED_ORDER = _calmest_first(0), _calmest_first(0.6)


def _first(epochs: Sequence[int], share: Fraction) -> set[int]:
    return set(epochs[: int(round_half_up(share * len(epochs)))])


def night(tracker: Classifier, asleep: Fraction) -> tuple[Flags, Flags]:
    """For each epoch, whether it is sleep and whether the tracker says so, to the nearest whole epoch."""
    sleep = _first(_TRUE_ORDER, asleep)
    scored = _first([epoch for epoch in _SENSED_ORDER if epoch in sleep], tracker.sensitivity)
    scored |= _first([epoch for epoch in _SENSED_ORDER if epoch not in sleep], 1 - tracker.specificity)
    return [epoch in sleep for epoch in range(EPOCHS)], [epoch in scored for epoch in range(EPOCHS)]
