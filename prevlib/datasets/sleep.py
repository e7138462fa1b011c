"""A made-up night's sleep, and what a tracker makes of it."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from prevlib.core.matrix import Classifier
from prevlib.core.values import round_half_up

Flags = NDArray[np.bool_]

EPOCHS_PER_HOUR = 120
EPOCHS = 8 * EPOCHS_PER_HOUR


def _restlessness() -> NDArray[np.float64]:
    """A score for each epoch: highest on going to bed, towards morning and in a few awakenings."""
    hours = np.arange(EPOCHS) / EPOCHS_PER_HOUR
    spells = ((0, 0.4, 3), (1.6, 0.07, 2), (3.3, 0.14, 2.4), (5.4, 0.1, 2.2), (6.5, 0.06, 2), (8, 0.3, 2.6))
    scores: NDArray[np.float64] = np.sum(
        [height * np.exp(-abs(hours - hour) / length) for hour, length, height in spells], axis=0
    )
    return scores


_TRUE_RESTLESSNESS = _restlessness()
_SENSED_RESTLESSNESS = _TRUE_RESTLESSNESS + np.random.RandomState(7).normal(0, 0.6, EPOCHS)


def _calmest(
    epochs: NDArray[np.intp], restlessness: NDArray[np.float64], share: Fraction
) -> NDArray[np.intp]:
    in_order = epochs[np.argsort(restlessness[epochs], kind="stable")]
    return in_order[: int(round_half_up(share * len(epochs)))]


def night(tracker: Classifier, asleep: Fraction) -> tuple[Flags, Flags]:
    """For each epoch, whether it is sleep and whether the tracker says so, to the nearest whole epoch."""
    truth, scored = np.zeros((2, EPOCHS), dtype=bool)
    truth[_calmest(np.arange(EPOCHS), _TRUE_RESTLESSNESS, asleep)] = True
    for epochs, scored_asleep in ((truth, tracker.sensitivity), (~truth, 1 - tracker.specificity)):
        scored[_calmest(np.flatnonzero(epochs), _SENSED_RESTLESSNESS, scored_asleep)] = True
    return truth, scored
