"""Whole counts for a made-up study, where the rates give only expected ones."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from operator import mul
from random import Random

from prevlib.core import formulas
from prevlib.core.matrix import Classifier, ConfusionMatrix
from prevlib.core.values import round_half_up


def _binomial(trials: int, chance: float, draw: Random) -> int:
    """A number of successes, from among those within ten standard deviations or so of the mean."""
    if chance > 0.5:
        return trials - _binomial(trials, 1 - chance, draw)
    if not chance:
        return 0
    mean, reach = round(trials * chance), 10 + round(10 * sqrt(trials * chance * (1 - chance)))
    counts = range(max(mean - reach, 0), min(mean + reach, trials) + 1)
    odds = formulas.odds(chance)
    # Each count's chance follows from the one before.
    chances = accumulate(((trials - hits) / (hits + 1) * odds for hits in counts[:-1]), mul, initial=1.0)
    below = list(accumulate(chances))
    # `random()` is the only method whose results Python keeps the same from version to version.
    return counts[bisect_left(below, draw.random() * below[-1])]


def random_sample(expected: ConfusionMatrix, seed: int) -> ConfusionMatrix:
    """Whole counts for one sample of the same size, each case falling in a cell by chance."""
    draw, size = Random(seed), int(expected.n)
    positives = _binomial(size, float(expected.prevalence), draw)
    tp = positives and _binomial(positives, float(expected.tp / expected.positives), draw)
    fp = (negatives := size - positives) and _binomial(
        negatives, float(expected.fp / expected.negatives), draw
    )
    return ConfusionMatrix(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp)


def nearest_sample(classifier: Classifier, positives: Fraction, negatives: Fraction) -> ConfusionMatrix:
    """The whole counts that come closest to the classifier's rates."""
    tp, tn = (
        round_half_up(positives * classifier.sensitivity),
        round_half_up(negatives * classifier.specificity),
    )
    return ConfusionMatrix(tp=tp, fn=positives - tp, fp=negatives - tn, tn=tn)
