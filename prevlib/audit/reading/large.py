"""Columns of large files, and Parquet, held by Polars. Nothing else in the package imports it."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from prevlib.audit.reading.cells import Cells, Codes, Item, Mask
from prevlib.audit.reading.sheets import Block, Sheet
from prevlib.core.errors import InputError, quoted
from prevlib.stats.tally import Floats

_GLANCE, _FEW_TEXTS = 4096, 8
_PARQUET_ROWS = 2**19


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
            # Quicker than having Polars mend the text.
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

    def only(self, wanted: Mask) -> Self:
        return type(self)(self._texts.filter(wanted))

    def matching(self, pattern: str) -> Mask:
        return self._texts.str.contains(pattern).to_numpy()

    def replaced(self, pattern: str, text: str) -> Self:
        return type(self)(self._texts.str.replace_all(pattern, text))

    def floats(self) -> Floats:
        return self._texts.cast(pl.Float64, strict=False).to_numpy(writable=True)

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


class ParquetFile(Sheet):
    """A Parquet file, whose values are read as the text that a CSV file would hold."""

    def __init__(self, name: str, content: Path | bytes) -> None:
        self.name = name
        with self._damage_explained():
            self._table = pl.scan_parquet(content, glob=False, hive_partitioning=False)
            self._types = self._table.collect_schema()
            self._rows = self._table.select(pl.len()).collect().item()
        self.columns = self._types.names()

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        for name in (self.columns[place] for place in places):
            if self._types[name].is_nested() or self._types[name] in (pl.Duration, pl.Object):
                raise InputError(f"Column {quoted(name)} of {self.name} must hold one word or number a row.")
        texts = [pl.nth(at).cast(pl.String).fill_null("").alias(str(n)) for n, at in enumerate(places)]
        for start in range(0, self._rows, _PARQUET_ROWS):
            with self._damage_explained():
                table = self._table.slice(start, _PARQUET_ROWS).select(texts).collect()
            yield Block.of(list(map(PolarsCells, table)), start + 1, (start + len(table)) / self._rows)

    @contextmanager
    def _damage_explained(self) -> Iterator[None]:
        try:
            yield
        except (pl.exceptions.PolarsError, pl.exceptions.PanicException):
            raise InputError(
                f"{self.name} cannot be read as Parquet. It may be cut short, or damaged."
            ) from None
