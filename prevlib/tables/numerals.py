"""Scores and cutoffs as people write them: 0.5, 0,5, 50%, $1,250.75 or 1.250,75."""

from contextlib import suppress
from math import isfinite, nan
from typing import NamedTuple

import numpy as np

from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import Number
from prevlib.core.spelling import CURRENCY_SIGNS
from prevlib.tables.cells import Cells, Floats, PlainCells

_SPACES = " \t\n\u00a0\u202f"


class NumberStyle(NamedTuple):
    """The mark before the decimals, and the mark between the thousands."""

    point: str
    gap: str

    def read(self, cells: Cells) -> Floats:
        """The number in each cell, or NaN where there is none in this notation."""
        # Most columns hold bare numbers, which need none of the tidying.
        numbers = self._bare(cells)
        if (doubtful := ~np.isfinite(numbers)).any():
            tidied = self._untidy(cells.only(doubtful))
            numbers[doubtful] = np.where(np.isfinite(tidied), tidied, np.nan)
        return numbers

    def _bare(self, cells: Cells) -> Floats:
        """Numerals with no mark between their thousands."""
        if self == POINT:
            return cells.floats()
        numbers = cells.replaced(self.point, ".").floats()
        numbers[cells.matching(f"[{self.gap}]")] = np.nan
        return numbers

    def _untidy(self, cells: Cells) -> Floats:
        text = cells.replaced(f"[{CURRENCY_SIGNS}]", "")
        text = text.replaced(f'^[{_SPACES}"]+|[{_SPACES}"]+$', "").replaced("−", "-")
        gap = f"[{self.gap}'{_SPACES}]"
        grouped = text.matching(rf"^[+-]?[1-9]\d{{0,2}}({gap}\d{{3}})+([{self.point}]\d*)?\s?%?$")
        # A percentage moves the point in the text, since 1.1 / 100 is not the float 0.011.
        text = text.replaced(r"\s?%$", "e-2")
        numbers = self._bare(text)
        numbers[grouped] = self._bare(text.only(grouped).replaced(gap, ""))
        return numbers


POINT, COMMA = NumberStyle(".", ","), NumberStyle(",", ".")


def notation_of(cells: Cells, name: str) -> NumberStyle:
    """The notation that reads more of these cells; refused if both read them all, and disagree."""
    if not cells.matching(",").any():
        return POINT
    by_point, by_comma = POINT.read(cells), COMMA.read(cells)
    lead = int(np.isnan(by_point).sum()) - int(np.isnan(by_comma).sum())
    doubtful = cells.matching(",") & ((by_point < by_comma) | (by_point > by_comma))
    if not lead and doubtful.any():
        raise InputError(
            f"{name} has {quoted(cells[int(doubtful.argmax())])}, whose comma could mark thousands or "
            "decimals: leave out the marks between thousands, or use a decimal point."
        )
    return COMMA if lead > 0 else POINT


def notation_of_counts(cells: Cells, name: str) -> NumberStyle:
    """Counts are whole, so 7,880 and 7.880 are both thousands. Refused where every count is like 2.000."""
    if not (marked := cells.matching("[.,]")).any():
        return POINT
    by_point, by_comma = (notation.read(cells.only(marked)) for notation in (POINT, COMMA))
    lead = int((by_comma % 1 == 0).sum()) - int((by_point % 1 == 0).sum())
    if not lead and (doubtful := (by_point < by_comma) | (by_point > by_comma)).any():
        if not (cells.matching("[1-9]") & ~marked).any():
            raise InputError(
                f"{name} has {quoted(cells.only(marked)[int(doubtful.argmax())])}, which could be thousands "
                "or have decimals: write the counts in digits alone."
            )
        return COMMA if np.nansum(by_comma) > np.nansum(by_point) else POINT
    return COMMA if lead > 0 else POINT


def read_amounts(cells: Cells) -> Floats:
    """Counts or weights, in the likelier notation. It serves to recognise a column, so it refuses nothing."""
    with suppress(InputError):
        if not np.isnan(numbers := notation_of_counts(cells, "").read(cells)).any():
            return numbers
    return COMMA.read(cells)


def read_cutoff(value: Number) -> float:
    """A cutoff, written in any way that a score may be, or as a fraction."""
    cells = PlainCells(str(value).split("/", 1))
    top, *bottom = notation_of(cells, "The cutoff").read(cells).tolist()
    cutoff: float = top / (bottom[0] or nan) if bottom else top
    if not isfinite(cutoff):
        raise InputError(
            f"The cutoff is {quoted(value)}, which is not a number: write it like 0.5, 50% or 1/2."
        )
    return cutoff
