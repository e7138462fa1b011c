"""The cutoff that an audit is given, and the scale of the scores that it cuts."""

from typing import TYPE_CHECKING, NamedTuple, Self

from prevlib.core.inputs import Number
from prevlib.core.spelling import LONGEST_TEXT, plain

if TYPE_CHECKING:
    from prevlib.stats.scores import Scores

DEFAULT_CUTOFF = 0.5
_USUAL_SHARE_IN_RANGE, _LOWEST_STRAY, _HIGHEST_STRAY = 0.9, -0.5, 3


class GivenCutoff(NamedTuple):
    """Its value, and what is known about its scale."""

    value: float
    is_percentage: bool = False
    # Picked from among the scores, as with a slider.
    is_from_scores: bool = False

    @classmethod
    def read(cls, given: Number) -> Self:
        from prevlib.tables.numerals import read_cutoff

        return cls(read_cutoff(given), "%" in plain(str(given)[:LONGEST_TEXT]))


def on_unit_scale(scores: "Scores") -> bool:
    """Whether they run from 0 to 1. One in ten of a class may stray a little, as in a linear regression."""
    if scores.lowest >= 0 and scores.highest <= 1:
        return True
    if scores.lowest < _LOWEST_STRAY or scores.highest > _HIGHEST_STRAY:
        return False
    for tally in (scores.positives, scores.negatives):
        below_0, below_1 = tally.cleared([0, 1]).tolist()
        if below_1 - below_0 < _USUAL_SHARE_IN_RANGE * tally.size:
            return False
    # The chance of a rare event is mostly under 1 even in per cent, but it averages 100 times the prevalence.
    return scores.mean() < 10 * scores.prevalence
