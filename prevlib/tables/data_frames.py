"""Columns that are already in memory."""

from collections.abc import Iterator, Mapping, Sequence
from operator import length_hint
from typing import Any

import numpy as np

from prevlib.core.errors import InputError, quoted
from prevlib.tables.cells import Cells
from prevlib.tables.engines import BYTES_IN_A_ROW, cells_for
from prevlib.tables.source_table import SMALL_CELLS, Block, SourceTable


def _pairing_is_unclear(one: Any, other: Any) -> bool:
    """Whether two pandas indexes pair the cases in one way, and their positions in another."""
    if one.equals(other):
        return False
    one, other = one.to_flat_index(), other.to_flat_index()
    shared = one.isin(other)
    # An index of 0, 1, 2… may only be what pandas gave to a plain array.
    if any(np.array_equal(index, np.arange(len(index))) for index in (one, other)):
        return bool(shared.all())
    return bool((shared & (one.to_numpy() != other.to_numpy())).any())


class DataFrameTable(SourceTable):
    """A data frame of pandas or Polars, or a dictionary of columns."""

    blanks = frozenset({"", "NA", "nan", "NaN", "<NA>"})

    def __init__(self, frame: Any) -> None:
        if type(frame).__name__ == "LazyFrame":
            raise InputError("The data is a LazyFrame: call .collect() on it first.")
        if not hasattr(frame, "columns") and not isinstance(frame, Mapping):
            raise InputError(
                "The data must be a path, a data frame or a ConfusionMatrix. Pass arrays as truth=."
            )
        self._frame = frame
        self._keys = list(frame.columns if hasattr(frame, "columns") else frame)
        self.name, self.columns = "The data", [str(key) for key in self._keys]
        first = frame[self._keys[0]] if self._keys else ()
        self.is_small = length_hint(first) * len(self._keys) <= SMALL_CELLS

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        chosen = [self._as_text(place) for place in places]
        if len({len(cells) for cells in chosen}) > 1:
            lengths = (
                f"{quoted(self.columns[at])} has {len(cells):,}"
                for at, cells in zip(places, chosen, strict=True)
            )
            raise InputError(f"Each case needs one value in each column, but {' and '.join(lengths)}.")
        self._check_order(places)
        yield Block.of(chosen, 1, 1)

    def _check_order(self, places: Sequence[int]) -> None:
        indexes = ((self.columns[at], getattr(self._frame[self._keys[at]], "index", None)) for at in places)
        indexed = [(name, index) for name, index in indexes if hasattr(index, "equals")]
        for name, index in indexed[1:]:
            first, first_index = indexed[0]
            if _pairing_is_unclear(first_index, index):
                raise InputError(
                    f"The indexes of {quoted(first)} and {quoted(name)} have the same labels in different "
                    f"orders. To pair the cases by index, pass {name}.reindex({first}.index). To pair them "
                    f"by position, pass {name}.to_numpy()."
                )

    def _as_text(self, place: int) -> Cells:
        rule = f"{quoted(self.columns[place])} must hold one value for each case"
        try:
            values = np.asarray(self._frame[self._keys[place]])
        except ValueError:
            raise InputError(f"{rule}, but it holds lists of different lengths.") from None
        if values.shape[1:] == (1,):  # As from frame[["truth"]], or a neural network's one output.
            values = values[:, 0]
        if values.ndim != 1:
            raise InputError(
                f"{rule}, but its shape is {values.shape}. "
                "From predict_proba, take the positive class's column: [:, 1]."
            )
        kind = cells_for(BYTES_IN_A_ROW * len(values))
        if values.dtype.kind in "biuf":
            return kind.of_numbers(values)
        return kind.of(["NA" if value is None else str(value) for value in values.tolist()])
