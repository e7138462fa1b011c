"""Opening a file of predictions, from disk or from an upload, by what it holds rather than by its name."""

import gzip
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Self, cast

from prevlib.audit.reading.delimited import TextFile
from prevlib.audit.reading.labels import listed, places_of
from prevlib.audit.reading.sheets import Sheet, has_columns
from prevlib.core.errors import InputError, quoted

LARGEST_FILE = 2 * 10**9
# How xlsx begins, and how xls and a locked xlsx do.
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def _worksheets(name: str, content: bytes, wanted: Sequence[str]) -> dict[str, Sheet]:
    if not find_spec("python_calamine"):
        raise InputError(f"{name} is a workbook, and this Python lacks python-calamine: save it as CSV.")
    from prevlib.audit.reading.workbooks import worksheets

    return worksheets(name, content, wanted)


def _parquet(name: str, content: Path | bytes) -> Sheet:
    if not find_spec("polars"):
        raise InputError(f"{name} is a Parquet file, which only the desktop edition reads: save it as CSV.")
    from prevlib.audit.reading.large import ParquetFile

    return ParquetFile(name, content)


@dataclass(frozen=True)
class File:
    """A file's name, and its path or its bytes."""

    name: str
    content: Path | bytes

    @classmethod
    def at(cls, path: str | PathLike[str]) -> Self:
        """The file at a path, which may be in the quotation marks that Windows copies it with."""
        if not str(path).strip():
            raise InputError("No file was named: give its name or its path.")
        found = Path(str(path).strip().strip('"'))
        # A name too long for the system, or a "~name" with no home, is no file either.
        with suppress(OSError, RuntimeError):
            if (found := found.expanduser().absolute()).is_file():
                return cls(found.name, found)
        raise InputError(f"There is no file at {quoted(found, 300)}.")

    def sheets(self, wanted: Sequence[str] = ()) -> dict[str, Sheet]:
        """Each table by its sheet's title. The wanted column names help to find a header under notes."""
        name = quoted(self.name, 80)
        try:
            size = self._size(name)
            if not size:
                raise InputError(f"{name} is empty.")
            with self._opened() as stream:
                if (mark := stream.read(4)) in _WORKBOOK_MARKS:
                    return _worksheets(name, mark + stream.read(), wanted)
                if mark == b"PAR1" and stream.read(1) < b"\x20":
                    return {
                        self.name: _parquet(name, self._opened().read() if self._packed else self.content)
                    }
            return {self.name: TextFile(name, self._opened, size, wanted)}
        except OSError as error:
            raise InputError(f"{name} cannot be read: {error.strerror}.") from None

    def sheet(self, wanted: Sequence[str], title: str | None = None) -> Sheet:
        """The sheet of that title, or else the only one with the wanted columns."""
        sheets, name = self.sheets(wanted), quoted(self.name, 80)
        titles = list(sheets)
        if title is not None:
            if places := places_of(title, titles):
                return sheets[titles[places[0]]]
            raise InputError(f"{name} has no table on a sheet {quoted(title)}. It has {listed(titles)}.")
        fitting = [each for each in titles if has_columns(sheets[each].columns, wanted)]
        if len(fitting) > 1:
            raise InputError(
                f"{name} has those columns on sheets {listed(fitting)}: say which sheet to read."
            )
        return sheets[(fitting or titles)[0]]

    def _stored(self) -> BinaryIO:
        return BytesIO(self.content) if isinstance(self.content, bytes) else self.content.open("rb")

    @cached_property
    def _packed(self) -> bool:
        with self._stored() as stream:
            return stream.read(2) == b"\x1f\x8b"

    def _opened(self) -> BinaryIO:
        if not self._packed:
            return self._stored()
        return cast(BinaryIO, gzip.open(self.content if isinstance(self.content, Path) else self._stored()))

    def _size(self, name: str) -> int:
        """In bytes, once unpacked. Unpacking it all first also finds any damage."""
        size = len(self.content) if isinstance(self.content, bytes) else self.content.stat().st_size
        if self._packed:
            try:
                with self._opened() as stream:
                    size = stream.seek(LARGEST_FILE + 1)
            except (gzip.BadGzipFile, EOFError, zlib.error):
                raise InputError(f"{name} cannot be unpacked. It may be cut short, or damaged.") from None
        if size > LARGEST_FILE:
            verb = "unpacks to more" if self._packed else "is larger"
            raise InputError(f"{name} {verb} than 2 GB, the most: keep only the columns you need.")
        return size
