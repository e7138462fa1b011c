"""Columns that are already in memory."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from prevlib.core.errors import InputError, quoted
from prevlib.tables.cells import Cells
from prevlib.tables.engines import BYTES_IN_A_ROW, cells_for
from prevlib.tables.table import Block, Table


class Frame(Table):
    """A data frame of pandas or Polars, or a dictionary of columns."""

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

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        chosen = [self._as_text(place) for place in places]
        if len({len(cells) for cells in chosen}) > 1:
            lengths = (
                f"{quoted(self.columns[at])} has {len(cells):,}"
                for at, cells in zip(places, chosen, strict=True)
            )
            raise InputError(f"Each case needs one value in each column, but {' and '.join(lengths)}.")
        yield Block.of(chosen, 1, 1)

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
