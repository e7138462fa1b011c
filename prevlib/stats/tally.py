"""One class's scores, sorted once."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prevlib.core.errors import InputError

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]
Order = NDArray[np.intp]
# Whole numbers of cases, or weights.
Amounts = NDArray[Any]

MOST_LANDMARKS = 200


def _finite(scores: ArrayLike) -> Floats:
    try:
        values = np.asarray(scores, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"Scores must be numbers: {error}.") from None
    if values.ndim != 1 or not np.isfinite(values).all():
        raise InputError("Scores must be a list of numbers, with none missing or infinite.")
    return values


def rising_order(values: Floats) -> Order:
    """Like `argsort`, but faster: each index is stored in the last bits of its score before sorting."""
    bits = max(len(values) - 1, 1).bit_length()
    keys = np.ascontiguousarray(values).view(np.int64) >> bits
    np.bitwise_xor(keys, (1 << (63 - bits)) - 1, out=keys, where=keys < 0)
    keys <<= bits
    keys |= np.arange(len(keys), dtype=np.uint32)
    keys.sort()
    keys &= (1 << bits) - 1
    order = keys.astype(np.intp, copy=False)
    # Scores that differ only in those last bits may be out of order. A merge sort corrects them quickly.
    return order.take(values.take(order).argsort(kind="stable"))


@dataclass(frozen=True)
class Tally:
    """The distinct scores in rising order. `below` counts the cases under each, and ends with the total."""

    values: Floats
    below: Amounts

    @classmethod
    def of(cls, scores: ArrayLike, amounts: Amounts | None = None) -> Self:
        """Each score counts as one case, unless `amounts` says otherwise. Sorted input stays as it is."""
        values = _finite(scores)
        if amounts is not None and not amounts.all():
            values, amounts = values[amounts > 0], amounts[amounts > 0]
        if (values[1:] < values[:-1]).any():
            if amounts is None:
                values = np.sort(values)
            else:
                order = rising_order(values)
                values, amounts = values[order], amounts[order]
        first = np.ones(len(values) + 1, dtype=bool)
        np.not_equal(values[1:], values[:-1], out=first[1:-1])
        if amounts is None:
            below = np.arange(len(first), dtype=np.int64)
        else:
            below = np.zeros(len(first), dtype=amounts.dtype)
            np.cumsum(amounts, out=below[1:])
        return cls(values, below) if first.all() else cls(values[first[:-1]], below[first])

    @cached_property
    def size(self) -> float:
        """All the cases. It is an int unless they are weighted."""
        size: float = self.below[-1].item()
        return size

    @cached_property
    def mean(self) -> float:
        """The mean score, or 0 if there are no cases."""
        return float(np.einsum("i,i", self.values, np.diff(self.below))) / (self.size or 1)

    def cleared(self, cutoffs: ArrayLike) -> Amounts:
        """The cases with a score below each cutoff."""
        return self.below[np.searchsorted(self.values, np.asarray(cutoffs, dtype=np.float64))]

    def around(self, scores: Floats) -> tuple[Amounts, Amounts]:
        """The cases below each of these scores, and those below it or level with it."""
        places = np.searchsorted(self.values, scores)
        level = self.values.take(places, mode="clip") == scores if len(self.values) else 0
        return self.below[places], self.below[places + level]

    def landmarks(self) -> Floats:
        """Every score if there are few; otherwise evenly spaced quantiles, with both ends."""
        if len(self.values) <= MOST_LANDMARKS:
            return self.values
        ranks = np.linspace(0, self.size, MOST_LANDMARKS)[:-1].astype(self.below.dtype)
        return self.values.take(np.append(np.searchsorted(self.below, ranks, side="right") - 1, -1))
