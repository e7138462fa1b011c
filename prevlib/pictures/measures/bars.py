"""Proportions as bars on one scale, from 0% to 100%."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from prevlib.core.glossary import MEASURE_NAMES, capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined, percent
from prevlib.pictures.markup import render

Proportion = Fraction | float | Undefined


class Bar(NamedTuple):
    """A value, and the range that it may lie in."""

    value: Proportion
    low: Proportion | None = None
    high: Proportion | None = None

    @property
    def span(self) -> tuple[float, float] | None:
        ends = [float(end) for end in (self.low, self.high) if isinstance(end, Fraction | float)]
        return (ends[0], ends[1]) if len(ends) == 2 else None

    @property
    def length(self) -> float:
        return 0 if isinstance(self.value, Undefined) else float(self.value)

    @property
    def ends(self) -> tuple[str, str] | None:
        """The range's ends, to as many places as tell them apart. None if they round to the same."""
        if not (span := self.span):
            return None
        written = ((percent(span[0], places), percent(span[1], places)) for places in range(1, 5))
        return next(((low, high) for low, high in written if low != high), None)

    def __str__(self) -> str:
        return percent(self.value) + (f" ({' to '.join(self.ends)})" if self.ends else "")


def bars(rows: Mapping[str, Sequence[Bar]], series: Sequence[str] = ()) -> Markup:
    """One bar in each row, or a pair if two series are named."""
    return render("measures/bars.svg", rows=rows, series=series)


def ranges(rows: Mapping[str, Bar]) -> Markup:
    """Each value as a tick, inside its range."""
    return render("measures/ranges.svg", rows=rows)


def measure_bars(matrices: Mapping[str, ConfusionMatrix], measures: Sequence[str]) -> Markup:
    """The same measures of one table, or of two side by side."""
    rows = {
        capital(MEASURE_NAMES[measure]): [Bar(getattr(matrix, measure)) for matrix in matrices.values()]
        for measure in measures
    }
    return bars(rows, list(matrices) if len(matrices) > 1 else ())
