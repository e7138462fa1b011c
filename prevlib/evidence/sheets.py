"""Rows of text under a row of column names, wherever they came from."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from prevlib.core.errors import InputError, quoted
from prevlib.evidence.names import listed, places_of

# The header is looked for among this many rows at the top.
TOP_ROWS = 100

Row = Sequence[str]


class Block(NamedTuple):
    """Some consecutive rows: the columns asked for, every column unread, and the share of the sheet done."""

    chosen: list[pl.Series]
    whole: pl.LazyFrame
    progress: float


class Sheet(ABC):
    """A table that is read block by block. `first_row` numbers its first row of data, as Excel would."""

    name: str
    columns: Row
    first_row: int

    @abstractmethod
    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        """The rows in order, with the columns at these places read as text."""

    def place(self, column: str) -> int:
        """Where the one column of that name is."""
        places = places_of(column, self.columns)
        if not places:
            raise InputError(
                f"{self.name} has no column {quoted(column)}. Its columns are {listed(self.columns)}."
            )
        if len(places) > 1:
            raise InputError(f"{self.name} has {len(places)} columns called {quoted(column)}: rename one.")
        return places[0]


def has_columns(row: Row, wanted: Sequence[str]) -> bool:
    """Whether every wanted name is in the row."""
    return all(places_of(name, row) for name in wanted)


def _reach(row: Row) -> int:
    """How far across the row has something in it; 0 for a title or an empty row."""
    filled = [place for place, cell in enumerate(row) if cell]
    return filled[-1] if len(filled) > 1 else 0


def header_place(rows: Sequence[Row], wanted: Sequence[str]) -> int | None:
    """The first row with the wanted names, or else the first as wide as the table; None without a table."""
    reaches = {place: reach for place, row in enumerate(rows) if (reach := _reach(row))}
    if not reaches:
        return None
    usual = Counter(reversed(reaches.values())).most_common(1)[0][0]
    wide = [place for place, reach in reaches.items() if reach >= usual]
    named = (place for place in reaches if wanted and has_columns(rows[place], wanted))
    return next(named, wide[0])


class Frame(Sheet):
    """A data frame of pandas or Polars, or a dictionary of columns."""

    def __init__(self, frame: Any) -> None:
        if not hasattr(frame, "columns") and not isinstance(frame, Mapping):
            raise InputError(
                "The data must be a path, a data frame or a ConfusionMatrix. Pass arrays as truth=."
            )
        self._frame = frame
        self._keys = list(frame.columns if hasattr(frame, "columns") else frame)
        self.name, self.columns, self.first_row = "The data", [str(key) for key in self._keys], 1

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        chosen = [self._as_text(place) for place in places]
        if len({len(cells) for cells in chosen}) > 1:
            lengths = (
                f"{quoted(self.columns[at])} has {len(cells):,}"
                for at, cells in zip(places, chosen, strict=True)
            )
            raise InputError(f"Each case needs one value in each column, but {' and '.join(lengths)}.")
        yield Block(chosen, chosen[0].to_frame().lazy(), 1)

    def _as_text(self, place: int) -> pl.Series:
        values = np.asarray(self._frame[self._keys[place]])
        if values.ndim != 1:
            raise InputError(
                f"{quoted(self.columns[place])} must hold one value for each case, but its shape is "
                f"{values.shape}. From predict_proba, take the positive class's column: [:, 1]."
            )
        if values.dtype.kind in "biuf":
            return pl.Series(values).cast(pl.String)
        return pl.Series(
            ["NA" if value is None else str(value) for value in values.tolist()], dtype=pl.String
        )
