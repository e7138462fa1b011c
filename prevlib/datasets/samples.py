"""Whole counts for a made-up study, where the rates give only expected ones."""

from fractions import Fraction

import numpy as np

from prevlib.core.matrix import CELLS, Classifier, ConfusionMatrix
from prevlib.core.values import round_half_up


def random_sample(expected: ConfusionMatrix, seed: int) -> ConfusionMatrix:
    """Whole counts for one sample of the same size, each case falling in a cell by chance."""
    shares = [float(getattr(expected, cell) / expected.n) for cell in CELLS]
    # NumPy promises that this generator, unlike its newer ones, will never change its stream.
    counts = np.random.RandomState(seed).multinomial(int(expected.n), shares)
    return ConfusionMatrix(**dict(zip(CELLS, map(int, counts), strict=True)))


def nearest_sample(classifier: Classifier, positives: Fraction, negatives: Fraction) -> ConfusionMatrix:
    """The whole counts that come closest to the classifier's rates."""
    tp, tn = (
        round_half_up(positives * classifier.sensitivity),
        round_half_up(negatives * classifier.specificity),
    )
    return ConfusionMatrix(tp=tp, fn=positives - tp, fp=negatives - tn, tn=tn)
