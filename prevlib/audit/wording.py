"""Numbers as the audit's sentences give them."""

from fractions import Fraction
from typing import TYPE_CHECKING

from prevlib.core.values import Undefined, decimal, percent

if TYPE_CHECKING:
    from prevlib.stats.scores import Scores


def score_text(score: float, digits: int = 12) -> str:
    """A score or cutoff, without the noise at the end of a float."""
    return f"{float(f'{score:.{digits}g}'):.12g}".replace("-", "−")


def score_range(scores: "Scores") -> str:
    """As in "from 0.03 to 2.07", with enough digits to tell the ends apart."""
    ends = scores.lowest, scores.highest
    written = ([score_text(end, digits) for end in ends] for digits in range(4, 13))
    low, high = next((pair for pair in written if pair[0] != pair[1]), map(score_text, ends))
    return f"from {low} to {high}"


def counted(number: Fraction | int, noun: str) -> str:
    """As in "1 case" or "1,200 cases"."""
    return f"{int(number):,} {noun}{'' if number == 1 else 's'}"


def roughly(share: Fraction | float | Undefined) -> str:
    """A whole percentage, with one decimal place under 5%."""
    is_small = not isinstance(share, Undefined) and share < 0.05
    return percent(share, int(is_small), trim=True)


def area_text(area: Fraction) -> str:
    """An area under the ROC curve, as in "AUC 0.87"."""
    return f"AUC {decimal(area, 3 if 0.995 <= area < 1 else 2)}"
