"""The columns of large files, held by Polars."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from prevlib.tables.cells import Cells, Codes, Floats, Item, Mask

_GLANCE, _FEW_TEXTS = 4096, 8


class PolarsCells(Cells):
    """A series of strings, with no nulls."""

    def __init__(self, texts: pl.Series) -> None:
        self._texts = texts

    @classmethod
    def of(cls, texts: Sequence[str]) -> Self:
        return cls(pl.Series(texts, dtype=pl.String))

    @classmethod
    def of_numbers(cls, values: NDArray[Any]) -> Self:
        return cls(pl.Series(values).cast(pl.String))

    @classmethod
    def split(cls, rows: bytes, separator: str, places: Sequence[int]) -> list[Self]:
        table = pl.scan_csv(
            # Python replaces invalid bytes faster than Polars does.
            rows if rows.isascii() else rows.decode(errors="replace").encode(),
            has_header=False,
            separator=separator,
            schema={str(place): pl.String for place in range(max(places) + 1)},
            missing_columns="insert",
            extra_columns="ignore",
        )
        chosen = (pl.nth(place).fill_null("").alias(str(number)) for number, place in enumerate(places))
        return list(map(cls, table.select(chosen).collect()))

    @staticmethod
    def soon(work: Callable[[], Item]) -> Callable[[], Item]:
        pool = ThreadPoolExecutor(1)
        coming = pool.submit(work)
        pool.shutdown(wait=False)
        return coming.result

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, row: int) -> str:
        return str(self._texts[row])

    def texts(self) -> Sequence[str]:
        return self._texts.to_list()

    def only(self, wanted: Mask) -> Self:
        return type(self)(self._texts.filter(wanted))

    def matching(self, pattern: str) -> Mask:
        return self._texts.str.contains(pattern).to_numpy()

    def replaced(self, pattern: str, text: str) -> Self:
        return type(self)(self._texts.str.replace_all(pattern, text))

    def floats(self) -> Floats:
        return self._texts.cast(pl.Float64, strict=False).to_numpy(writable=True)

    def hashes(self) -> NDArray[np.uint64]:
        return self._texts.hash(seed=0).to_numpy()

    def _coded(self, most: int) -> tuple[list[str], Codes]:
        # The top of a column of labels usually shows them all, and comparing is quicker than looking up.
        distinct = self._texts.head(_GLANCE).unique(maintain_order=True).to_list()
        if len(distinct) <= _FEW_TEXTS:
            codes, found = np.zeros(len(self), dtype=np.uint16), 0
            for code, text in enumerate(distinct):
                same = self._texts == text
                found += int(same.sum())
                if code:
                    codes += same.to_numpy() * np.uint16(code)
            if found == len(self):
                return distinct, codes
        distinct = self._texts.unique(maintain_order=True).head(most).to_list()
        places = self._texts.cast(pl.Enum(distinct), strict=False).to_physical().cast(pl.UInt16)
        return distinct, places.fill_null(most).to_numpy()
