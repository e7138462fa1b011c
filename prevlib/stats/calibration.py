"""Calibration: whether scores that are meant as probabilities match the observed rates."""

from bisect import bisect_left
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from prevlib.core.values import Count, Rate
from prevlib.stats.scores import Scores, exactly

BANDS = 10


class Band(NamedTuple):
    """The cases with scores from `lowest` to `highest`, and what the scores claim for them."""

    lowest: float
    highest: float
    cases: Count
    positives: Count
    predicted: float

    @property
    def observed(self) -> Rate:
        return Rate(self.positives / self.cases)


def _edge(scores: Scores, share: Fraction) -> float:
    """The lowest score that has this share of the cases below it."""
    tallies = scores.positives, scores.negatives
    wanted = share * sum(exactly(tally.size) for tally in tallies)

    def reaches(score: float) -> bool:
        return sum(exactly(tally.cleared(score).item()) for tally in tallies) >= wanted

    places = ((tally.values, bisect_left(tally.values, True, key=reaches)) for tally in tallies)
    return min((float(values[place]) for values, place in places if place < len(values)), default=inf)


def _band(scores: Scores, start: float, end: float) -> Band:
    ends, amounts, claimed = [], [], 0.0
    for tally in (scores.positives, scores.negatives):
        first, after = np.searchsorted(tally.values, [start, end])
        values = tally.values[first:after]
        ends += [*values[:1].tolist(), *values[-1:].tolist()]
        amounts.append(exactly(tally.below[after].item()) - exactly(tally.below[first].item()))
        claimed += float((values * np.diff(tally.below[first : after + 1])).sum())
    cases = Count(amounts[0] + amounts[1])
    return Band(min(ends), max(ends), cases, Count(amounts[0]), claimed / float(cases or 1))


def calibration(scores: Scores) -> list[Band]:
    """Up to ten bands of similar size, keeping equal scores together. None for scores outside 0 to 1."""
    if scores.lowest < 0 or scores.highest > 1:
        return []
    if len(scores.cutoffs) <= BANDS:
        edges = set(scores.cutoffs.tolist())
    else:
        edges = {_edge(scores, Fraction(band, BANDS)) for band in range(BANDS)}
    bands = (_band(scores, *ends) for ends in pairwise(sorted({*edges, inf})))
    return [band for band in bands if band.cases]
