"""Scores and cutoffs as people write them: 0.5, 0,5, 50%, 1,250.75 or 1.250,75."""

from math import isfinite
from typing import NamedTuple

import polars as pl

from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import Number

_SPACES = " \t\u00a0\u202f"


class NumberStyle(NamedTuple):
    """The mark before the decimals, and the mark between the thousands."""

    point: str
    gap: str

    def read(self, cells: pl.Series) -> pl.Series:
        """The number in each cell, or null where there is none in this notation."""
        # Most columns hold bare numbers, which need none of the tidying.
        bare = cells if self == POINT else self._with_points(cells)
        numbers = bare.cast(pl.Float64, strict=False)
        if (doubtful := numbers.is_null() & cells.is_not_null()).any():
            numbers.scatter(
                doubtful.arg_true(), self._tidied(cells.filter(doubtful)).cast(pl.Float64, strict=False)
            )
        return numbers

    def _with_points(self, text: pl.Series) -> pl.Series:
        """With a decimal point, and spoilt if it still has a mark between thousands."""
        return text.str.replace(self.gap, "?", literal=True).str.replace(self.point, ".", literal=True)

    def _tidied(self, cells: pl.Series) -> pl.Series:
        text = cells.str.strip_chars(_SPACES + '"').str.replace("−", "-", literal=True)
        gap = f"[{self.gap}'{_SPACES}]"
        grouped = text.str.contains(rf"^[+-]?[1-9]\d{{0,2}}({gap}\d{{3}})+([{self.point}]\d*)?\s?%?$")
        if grouped.any():
            text = text.str.replace_all(gap, "").zip_with(grouped, text)
        # A percentage moves the point in the text, since 1.1 / 100 is not the float 0.011.
        return self._with_points(text).str.replace(r"\s?%$", "e-2")


POINT, COMMA = NumberStyle(".", ","), NumberStyle(",", ".")


def notation_of(cells: pl.Series, name: str) -> NumberStyle:
    """The notation that reads more of these cells; refused if both read them all, and disagree."""
    with_commas = cells.filter(cells.str.contains(",", literal=True))
    if with_commas.is_empty():
        return POINT
    by_point, by_comma = (notation.read(cells).count() for notation in (POINT, COMMA))
    doubtful = with_commas.filter(POINT.read(with_commas) != COMMA.read(with_commas))
    if by_point == by_comma and len(doubtful):
        raise InputError(
            f"{name} has {quoted(doubtful[0])}, whose comma could mark thousands or decimals: "
            "leave out the marks between thousands, or use a decimal point."
        )
    return COMMA if by_comma > by_point else POINT


def read_cutoff(value: Number) -> float:
    """A cutoff, written in any way that a score may be."""
    cell = pl.Series([str(value)])
    cutoff = notation_of(cell, "The cutoff").read(cell)[0]
    if cutoff is None or not isfinite(cutoff):
        raise InputError(f"The cutoff is {quoted(value)}, which is not a number: write it like 0.5 or 50%.")
    return float(cutoff)
