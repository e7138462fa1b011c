"""Scores to try cutoffs on: one set simulated, and one real."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from prevlib.stats.costs import Costs
from prevlib.stats.scores import Cases, Scores, scores_of
from prevlib.stats.tally import Counts, Floats


@dataclass(frozen=True)
class ScoreExample:
    """How many positives and negatives have each of some evenly spaced scores."""

    title: str
    positive: str
    score_name: str
    levels: Floats
    positives: Counts
    negatives: Counts
    cutoffs: list[Fraction]
    scale: str

    @cached_property
    def scores(self) -> Scores:
        return scores_of(Cases(self.levels, self.positives), Cases(self.levels, self.negatives))

    def cheapest(self, prevalence: Fraction, costs: Costs) -> Fraction:
        """The one of `cutoffs` that costs least."""
        score = self.scores.cheapest_cutoff(costs, prevalence)
        return self.cutoffs[bisect_right(self.cutoffs, score) - 1]


def _calibrated() -> ScoreExample:
    # Of every 200 cases with the score 0.305, exactly 61 are positive. About a tenth of all cases are.
    in_200 = np.arange(1, 200, 2)
    levels = in_200 / 200
    batches = np.ceil(1000 * levels**-0.46 * (1 - levels) ** 4.23).astype(np.int64)
    return ScoreExample(
        title="Simulated scores",
        positive="lapse",
        score_name="Predicted probability of lapse",
        levels=levels,
        positives=batches * in_200,
        negatives=batches * (200 - in_200),
        cutoffs=[Fraction(hundredths, 100) for hundredths in range(101)],
        scale="probability",
    )


SIMULATED = _calibrated()
# Counted from UCI Default of Credit Card Clients (Yeh, doi:10.24432/C55S3H).
CARDS = ScoreExample(
    title="Real scores",
    positive="default",
    score_name="Months late with the latest payment",
    levels=np.arange(5.0),
    positives=np.array([3207, 1252, 1844, 244, 89]),
    negatives=np.array([19975, 2436, 823, 78, 52]),
    cutoffs=[Fraction(months) for months in range(6)],
    scale="months",
)
