"""Parquet files, which only the desktop edition reads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import polars as pl

from prevlib.core.errors import InputError, quoted
from prevlib.tables.polars_cells import PolarsCells
from prevlib.tables.source_table import Block, SourceTable

_BLOCK_ROWS = 2**19


class ParquetFile(SourceTable):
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
        for start in range(0, self._rows, _BLOCK_ROWS):
            with self._damage_explained():
                table = self._table.slice(start, _BLOCK_ROWS).select(texts).collect()
            yield Block.of(list(map(PolarsCells, table)), start + 1, (start + len(table)) / self._rows)

    @contextmanager
    def _damage_explained(self) -> Iterator[None]:
        try:
            yield
        except (pl.exceptions.PolarsError, pl.exceptions.PanicException):
            raise InputError(
                f"{self.name} cannot be read as Parquet. It may be cut short, or damaged."
            ) from None
