"""Rows of text under a row of column names, wherever they came from."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prevlib.audit.reading.cells import Cells, Mask
from prevlib.audit.reading.labels import listed, places_of
from prevlib.core.errors import InputError, quoted

# The header is looked for among this many rows at the top.
TOP_ROWS = 100

Row = Sequence[str]
Numbering = NDArray[np.intp]


class Block(NamedTuple):
    """Some rows: the columns asked for, a way to get every column of a few, and the share of the sheet done.

    `rows` numbers them as Excel would.
    """

    chosen: Sequence[Cells]
    whole: Callable[[Mask], Sequence[Cells]]
    rows: Numbering
    progress: float

    @classmethod
    def of(cls, chosen: Sequence[Cells], first: int, progress: float) -> "Block":
        """Consecutive rows, whose other columns are not looked at."""
        rows = np.arange(first, first + len(chosen[0]))
        return cls(chosen, lambda wanted: [cells.only(wanted) for cells in chosen], rows, progress)

    def only(self, kept: Mask) -> "Block":
        """The rows that are kept."""

        def whole(wanted: Mask) -> Sequence[Cells]:
            among_all = kept.copy()
            among_all[kept] = wanted
            return self.whole(among_all)

        return Block([cells.only(kept) for cells in self.chosen], whole, self.rows[kept], self.progress)


class Sheet(ABC):
    """A table that is read block by block."""

    name: str
    columns: Row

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
