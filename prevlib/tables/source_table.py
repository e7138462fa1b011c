"""Rows of text under a row of column names, wherever they came from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prevlib.core.errors import InputError, quoted
from prevlib.tables.cells import Cells, Mask
from prevlib.tables.header import Row
from prevlib.tables.names import listed, places_of

Numbering = NDArray[np.intp]

SMALL_CELLS, SMALL_BYTES = 100_000, 500_000


class Block(NamedTuple):
    """Some rows: the columns asked for, a way to get every column of a few, and the share of the table read.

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


class SourceTable(ABC):
    """A table that is read block by block."""

    name: str
    columns: Row
    # The row above the column names.
    above: Row = ()
    # Whether all of it can be looked at in a moment, to see if it is a pivot table.
    is_small = False
    # How many of its rows a workbook hides, as a filter does. They are read like the others.
    hidden_rows = 0
    # What an empty cell is read as.
    blanks = frozenset({""})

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
