"""CSV and TSV files, read a block at a time so that memory follows the rows and not the file."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import TextIOWrapper
from itertools import chain
from typing import BinaryIO

import numpy as np

from prevlib.core.errors import InputError, quoted
from prevlib.tables.cells import Cells, Mask
from prevlib.tables.engines import cells_for
from prevlib.tables.header import TOP_ROWS
from prevlib.tables.layouts import layout_of
from prevlib.tables.quoting import Quoting
from prevlib.tables.source_table import SMALL_BYTES, Block, SourceTable
from prevlib.tables.text import encoding_of
from prevlib.tables.truncation import check_whole

BLOCK_SIZE = 2**22
MOST_COLUMNS = 16_384


def _sample(stream: BinaryIO) -> bytes:
    """The first block that tells encodings apart, as plain ASCII cannot. It ends on a whole character."""
    blocks = iter(lambda: stream.read(BLOCK_SIZE), b"")
    sample = next((block for block in blocks if not block.isascii()), b"") + stream.readline(BLOCK_SIZE)
    return sample + b"\n" * (len(sample) % 2)


class TextFile(SourceTable):
    """Cells separated by commas, semicolons, tabs, bars or spaces."""

    def __init__(self, name: str, opened: Callable[[], BinaryIO], size: int, wanted: Sequence[str]) -> None:
        self.name, self._opened, self._size = name, opened, size
        with opened() as stream:
            self._encoding = encoding_of(name, _sample(stream))
        top = next(self._lines(), (b"", 1))[0].removeprefix(BOM_UTF8)
        check_whole(name, top)
        self._layout = layout = layout_of(top, wanted)
        if (header := layout.header(wanted)) is None:
            raise InputError(
                f"{name} has no table in its first {TOP_ROWS} rows. It needs a row of column names, and at "
                "least two columns, saved as CSV, TSV or xlsx."
            )
        self.columns, self._first_row, self._lines_above = (
            layout.rows[header],
            header + 2,
            layout.lines[header],
        )
        if len(self.columns) > MOST_COLUMNS:
            raise InputError(f"{name} has more than {MOST_COLUMNS:,} columns, which is the most.")
        self.above, self.is_small = layout.rows[header - 1] if header else (), size <= SMALL_BYTES
        self._separator = layout.separator
        self._quoting = Quoting(layout.separator, layout.rows[header + 1 :])

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        kind = cells_for(self._size)
        split_next = partial(next, self._blocks(kind, places), None)
        coming = kind.soon(split_next)
        while (block := coming()) is not None:
            coming = kind.soon(split_next)
            yield block

    def _blocks(self, kind: type[Cells], places: Sequence[int]) -> Iterator[Block]:
        width, row = len(self.columns), self._first_row
        for rows, progress in self._regular(kind):
            # One column more than the header has, to catch a row that has been split too often.
            *chosen, surplus = kind.split(rows, self._separator, [*places, width])
            self._check_surplus(surplus, row)
            yield Block(
                chosen, partial(self._whole, kind, rows), np.arange(row, row + len(surplus)), progress
            )
            row += len(surplus)

    def _whole(self, kind: type[Cells], rows: bytes, wanted: Mask) -> list[Cells]:
        return [cells.only(wanted) for cells in kind.split(rows, self._separator, range(len(self.columns)))]

    def _lines(self) -> Iterator[tuple[bytes, float]]:
        """Whole lines in UTF-8, each ending in a line feed, and the share of the file that has been read."""
        with self._opened() as stream, TextIOWrapper(stream, self._encoding, errors="replace") as text:
            while lines := (
                stream.read(BLOCK_SIZE) + stream.readline()
                if self._encoding == "utf_8"
                else (text.read(BLOCK_SIZE) + text.readline()).encode()
            ):
                if b"\r" in lines:
                    lines = lines.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
                yield lines if lines.endswith(b"\n") else lines + b"\n", stream.tell() / self._size

    def _regular(self, kind: type[Cells]) -> Iterator[tuple[bytes, float]]:
        """Like `_lines`, for the rows under the header, with their quoting made regular CSV."""
        waiting, above = b"", self._lines_above
        for lines, progress in chain(self._lines(), [(b"", 1)]):
            rows, waiting, above = (
                waiting + self._layout.tidy(lines.split(b"\n", above)[-1].removeprefix(BOM_UTF8)),
                b"",
                0,
            )
            if b'"' in rows:
                text = rows.decode(errors="replace")
                if not kind.of([text]).matching(self._quoting.regular)[0]:
                    rows, waiting = map(str.encode, self._quoting.mended(text, more_follows=bool(lines)))
            if rows:
                yield rows, progress

    def _check_surplus(self, surplus: Cells, row: int) -> None:
        if any(map(str.strip, surplus.coded[0])):
            first = int(surplus.matching(r"\S").argmax())
            separator = {"\t": "a tab", " ": "a space"}.get(self._separator, quoted(self._separator))
            raise InputError(
                f"Row {row + first:,} of {self.name} has more cells than there are column names: "
                f"{quoted(surplus[first])} is left over. A cell that holds {separator} "
                "needs quotation marks around it."
            )
