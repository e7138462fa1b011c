"""Columns of large files, held by Polars. Nothing else in the package imports it."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from prevlib.audit.reading.cells import Cells, Codes, Item, Mask
from prevlib.stats.scores import Floats

# Up to this many, comparing the column with each text is quicker than looking each cell up.
_FEW_TEXTS = 8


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
            rows,
            has_header=False,
            separator=separator,
            schema={str(place): pl.String for place in range(max(places) + 1)},
            missing_columns="insert",
            extra_columns="ignore",
            encoding="utf8-lossy",
        )
        return list(map(cls, table.select(pl.nth(place).fill_null("") for place in places).collect()))

    @staticmethod
    def ahead(items: Iterator[Item]) -> Iterator[Item]:
        with ThreadPoolExecutor(1) as pool:
            coming = pool.submit(next, items, None)
            while (item := coming.result()) is not None:
                coming = pool.submit(next, items, None)
                yield item

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, row: int) -> str:
        return str(self._texts[row])

    def only(self, wanted: Mask) -> Self:
        return type(self)(self._texts.filter(wanted))

    def matching(self, pattern: str) -> Mask:
        return self._texts.str.contains(pattern).to_numpy()

    def replaced(self, pattern: str, text: str) -> Self:
        return type(self)(self._texts.str.replace_all(pattern, text))

    def floats(self) -> Floats:
        return self._texts.cast(pl.Float64, strict=False).to_numpy(writable=True)

    def coded(self, most: int) -> tuple[list[str], Codes]:
        distinct = self._texts.unique(maintain_order=True).head(most).to_list()
        if len(distinct) > min(_FEW_TEXTS, most - 1):
            places = self._texts.cast(pl.Enum(distinct), strict=False).to_physical().cast(pl.UInt16)
            return distinct, places.fill_null(most).to_numpy()
        codes = np.zeros(len(self), dtype=np.uint16)
        for code, text in enumerate(distinct[1:], 1):
            codes += (self._texts == text).to_numpy() * np.uint16(code)
        return distinct, codes
