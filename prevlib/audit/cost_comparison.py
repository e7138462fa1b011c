"""What a model's decisions cost, beside the alternatives."""

from fractions import Fraction
from math import inf
from typing import TYPE_CHECKING, NamedTuple, Self

from prevlib.core.matrix import ConfusionMatrix
from prevlib.stats.costs import Costs

if TYPE_CHECKING:
    from prevlib.stats.scores import Scores


class CheapestCutoff(NamedTuple):
    """The cheapest rule. `cutoff` is the lowest score that it flags, and `typed` is that in few digits."""

    total: Fraction
    matrix: ConfusionMatrix
    cutoff: float | None
    typed: float


class CostComparison(NamedTuple):
    """The total for one table's cases under each rule. Only scores have a best."""

    total: Fraction
    flag_nothing: Fraction
    flag_everything: Fraction
    best: CheapestCutoff | None

    @classmethod
    def of(cls, costs: Costs, matrix: ConfusionMatrix, scores: "Scores | None", projected: bool) -> Self:
        """A `projected` table is the scores' own, moved to another prevalence."""
        best = None
        if scores:
            cutoff = scores.cheapest_cutoff(costs, matrix.prevalence if projected else None)
            table = (
                scores.table(cutoff).at(prevalence=matrix.prevalence) if projected else scores.table(cutoff)
            )
            best = CheapestCutoff(
                costs.total(table), table, None if cutoff == inf else cutoff, scores.shortened(cutoff)
            )
        return cls(costs.total(matrix), costs.flag_nothing(matrix), costs.flag_everything(matrix), best)

    @property
    def without_model(self) -> tuple[Fraction, str]:
        """The cheaper of the two rules that need no model."""
        if self.flag_nothing <= self.flag_everything:
            return self.flag_nothing, "flagging nothing"
        return self.flag_everything, "flagging everything"
