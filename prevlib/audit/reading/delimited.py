"""CSV and TSV files, read a block at a time so that memory follows the rows and not the file."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import TextIOWrapper
from itertools import chain, groupby, islice
from typing import BinaryIO

from charset_normalizer import from_bytes

from prevlib.audit.reading.cells import Cells, cells_for
from prevlib.audit.reading.quoting import Quoting
from prevlib.audit.reading.sheets import TOP_ROWS, Block, Row, Sheet, has_columns, header_place
from prevlib.core.errors import InputError, quoted

# What Excel saves text in. The other code pages are read as one of these, which harms only accented letters.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman"]
# The comma is last because it loses a tie: it also turns up in titles and in decimals.
SEPARATORS = "\t;|,"
BLOCK_SIZE = 2**22
MOST_COLUMNS = 16_384


def _sample(stream: BinaryIO) -> bytes:
    """The first block that tells encodings apart, as plain ASCII cannot. It ends on a whole character."""
    blocks = iter(lambda: stream.read(BLOCK_SIZE) + stream.readline(BLOCK_SIZE), b"")
    sample = next((block for block in blocks if not block.isascii()), b"")
    return sample + b"\n" * (len(sample) % 2)


def _rows(text: str, separator: str) -> list[Row]:
    rows = islice(Quoting(separator).rows(text), TOP_ROWS)
    cells = [[cell.strip().strip('"') for cell in row] for row, _ in rows]
    # R's write.table begins each row with its number, in quotation marks, and gives that column no name.
    if re.match(r'".*\n"\d+"', text) and {len(row) - len(cells[0]) for row in cells[1:] if any(row)} == {1}:
        cells[0].insert(0, "")
    return [*cells]


def _fit(rows: Sequence[Row], wanted: Sequence[str]) -> tuple[bool, int]:
    """Whether a row has the wanted names, then the longest run of rows with the same number of cells."""
    runs = groupby(len(row) for row in rows if any(row))
    longest = max((len(list(run)) for width, run in runs if width > 1), default=0)
    return any(has_columns(row, wanted) for row in rows), longest


class TextFile(Sheet):
    """Cells parted by commas, semicolons, tabs or bars."""

    def __init__(self, name: str, opened: Callable[[], BinaryIO], size: int, wanted: Sequence[str]) -> None:
        self.name, self._opened, self._size = name, opened, size
        with opened() as stream:
            # The library favours what reads like prose, and so mistakes UTF-8 that is mostly digits and
            # commas. Given no text to judge, it settles on the first encoding in which every byte is valid.
            guess = from_bytes(_sample(stream), steps=1, chunk_size=0, cp_isolation=ENCODINGS).best()
        if guess is None:
            raise InputError(f"{name} is not text in a known encoding: save it as “CSV UTF-8” or as xlsx.")
        self._encoding = guess.encoding
        top = next(self._lines(), (b"", 1))[0].decode("utf_8_sig", "replace")
        splits = {separator: _rows(top, separator) for separator in SEPARATORS}
        self._separator = max(splits, key=lambda separator: _fit(splits[separator], wanted))
        header = header_place(splits[self._separator], wanted)
        if header is None or "\0" in "".join(splits[self._separator][header]):
            raise InputError(
                f"{name} has no table in its first {TOP_ROWS} rows. It needs a row of column names, and at "
                "least two columns, saved as CSV, TSV or xlsx."
            )
        self.columns, self.first_row = splits[self._separator][header], header + 2
        if len(self.columns) > MOST_COLUMNS:
            raise InputError(f"{name} has more than {MOST_COLUMNS:,} columns, which is the most.")
        self._quoting = Quoting(self._separator, splits[self._separator][header + 1 :])
        _, start = next(islice(Quoting(self._separator).rows(top), header, None))
        self._lines_above = top.count("\n", 0, start)

    def blocks(self, places: Sequence[int]) -> Iterator[Block]:
        kind = cells_for(self._size)
        return kind.ahead(self._blocks(kind, places))

    def _blocks(self, kind: type[Cells], places: Sequence[int]) -> Iterator[Block]:
        width, row = len(self.columns), self.first_row
        for rows, progress in self._regular(kind):
            split = partial(kind.split, rows, self._separator)
            # One column more than the header has, to catch a row that has been split too often.
            *chosen, surplus = split([*places, width])
            self._check_surplus(surplus, row)
            yield Block(chosen, partial(split, range(width)), progress)
            row += len(surplus)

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
        """The same for the rows under the header, with their quotation marks in order."""
        waiting, above = b"", self._lines_above
        for lines, progress in chain(self._lines(), [(b"", 1)]):
            rows, waiting, above = waiting + lines.split(b"\n", above)[-1], b"", 0
            if b'"' in rows:
                text = rows.decode(errors="replace")
                if not kind.of([text]).matching(self._quoting.regular)[0]:
                    rows, waiting = map(str.encode, self._quoting.mended(text, more_follows=bool(lines)))
            if rows:
                yield rows, progress

    def _check_surplus(self, surplus: Cells, row: int) -> None:
        if (overfull := surplus.matching(r"\S")).any():
            first = int(overfull.argmax())
            separator = "a tab" if self._separator == "\t" else quoted(self._separator)
            raise InputError(
                f"Row {row + first:,} of {self.name} has more cells than there are column names: "
                f"{quoted(surplus[first])} is left over. A cell that holds {separator} "
                "needs quotation marks around it."
            )
