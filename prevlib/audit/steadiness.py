"""The course's central assumption, tested: do sensitivity and specificity hold from segment to segment?"""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, Self

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Rate
from prevlib.stats.segments import homogeneity

# The cell that each rate counts, and the class that it is counted in.
RATES = {"sensitivity": ("tp", "positives"), "specificity": ("tn", "negatives")}


class Steadiness(NamedTuple):
    """A rate in each segment that has one, lowest first. `steady` is None where no test can be made."""

    rate: str
    values: list[tuple[Rate, str]]
    p_value: float | None
    steady: bool | None

    @classmethod
    def of(cls, rate: str, tables: Mapping[str, ConfusionMatrix], confidence: Fraction | None) -> Self:
        """Without a confidence level the cells are weights, and are not tested."""
        hits, trials = RATES[rate]
        groups = {name: (getattr(table, hits), getattr(table, trials)) for name, table in tables.items()}
        values = sorted((Rate(some / whole), name) for name, (some, whole) in groups.items() if whole)
        if confidence is None or (p_value := homogeneity(list(groups.values()))) is None:
            return cls(rate, values, None, None)
        return cls(rate, values, p_value, p_value >= 1 - confidence)
