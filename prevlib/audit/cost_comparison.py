"""What a model's decisions cost, beside the alternatives, and whether its saving could be chance."""

from fractions import Fraction
from math import hypot, inf
from typing import TYPE_CHECKING, NamedTuple, Self

from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.costs import Costs
from prevlib.stats.intervals import exact_interval

if TYPE_CHECKING:
    from prevlib.stats.scores import Scores

# The cheapest cutoff is the luckiest of many, so it is tested as if it were the best of this many.
CUTOFFS_TRIED = 20


class CheapestCutoff(NamedTuple):
    """The cheapest rule. `cutoff` is the lowest score that it flags, and `typed` is that in few digits."""

    total: Fraction
    matrix: ConfusionMatrix
    cutoff: float | None
    typed: float


class CostComparison(NamedTuple):
    """The total for so many cases under each rule. `best` needs scores."""

    cases: Fraction
    total: Fraction
    flag_nothing: Fraction
    flag_everything: Fraction
    best: CheapestCutoff | None

    @classmethod
    def of(cls, costs: Costs, matrix: ConfusionMatrix, scores: "Scores | None", projected: bool) -> Self:
        """A `projected` table is the scores' own, moved to another prevalence and size."""
        best = None
        if scores:
            cutoff = scores.cheapest_cutoff(costs, matrix.prevalence if projected else None)
            table = scores.table(cutoff)
            if projected:
                table = table.at(prevalence=matrix.prevalence, n=matrix.n)
            lowest_flagged = None if cutoff == inf else cutoff
            best = CheapestCutoff(costs.total(table), table, lowest_flagged, scores.shortened(cutoff))
        totals = costs.total(matrix), costs.flag_nothing(matrix), costs.flag_everything(matrix)
        return cls(matrix.n, *totals, best)

    @property
    def without_model(self) -> tuple[Fraction, str]:
        """The cheaper of the two rules that need no model."""
        if self.flag_nothing <= self.flag_everything:
            return self.flag_nothing, "flagging nothing"
        return self.flag_everything, "flagging everything"


def saving_beats_chance(
    costs: Costs, observed: ConfusionMatrix, prevalence: Fraction, confidence: Fraction, is_cheapest: bool
) -> bool:
    """Whether the model beats both flagging nothing and flagging everything, at the low end of its interval.

    The exact intervals of the two rates are combined by square and add (Zou and Donner's MOVER).
    """
    level = 1 - (1 - confidence) / (CUTOFFS_TRIED if is_cheapest else 1)
    # What flagging a whole class saves, for each case in the population.
    worths = float(prevalence * costs.miss), float((prevalence - 1) * costs.alarm)
    classes = (observed.tp, observed.positives), (observed.fp, observed.negatives)
    saving, margins = 0.0, []
    for worth, (flagged, size) in zip(worths, classes, strict=True):
        saving += (estimate := worth * float(flagged / size))
        margins.append(estimate - min(worth * end for end in exact_interval(flagged, size, level)))
    return saving - hypot(*margins) > max(0, sum(worths))
