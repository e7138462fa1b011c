"""A file from disk or from an upload. Its format is told from what it holds, and not from its name."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Literal, Self, cast

from prevlib.core.errors import InputError, quoted

# How xlsx begins, and how xls and a locked xlsx do.
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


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

    @property
    def label(self) -> str:
        """Its name, as a message gives it."""
        return quoted(self.name, 80)

    def size(self, largest: int, advice: str = "") -> int:
        """In bytes, once unpacked from any gzip. One that is too large or damaged is refused."""
        with self.errors_explained():
            size = len(self.content) if isinstance(self.content, bytes) else self.content.stat().st_size
            if self.is_gzipped:
                with self.open() as stream:
                    size = stream.seek(largest + 1)
        if size > largest:
            verb = "unpacks to more" if self.is_gzipped else "is larger"
            most = f"{largest // 10**9} GB" if largest >= 10**9 else f"{largest / 10**6:g} MB"
            raise InputError(f"{self.label} {verb} than {most}, the most{advice}.")
        return size

    @cached_property
    def format(self) -> Literal["workbook", "parquet", "text"]:
        with self.open() as stream:
            start = stream.read(5)
        if start.startswith(_WORKBOOK_MARKS):
            return "workbook"
        return "parquet" if start.startswith(b"PAR1") and start[4:] < b"\x20" else "text"

    def read(self) -> bytes:
        """All of it, unpacked."""
        with self.open() as stream:
            return stream.read()

    @contextmanager
    def errors_explained(self) -> Iterator[None]:
        """Turns a failure to read it into a message."""
        try:
            yield
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise InputError(f"{self.label} cannot be unpacked. It may be cut short, or damaged.") from None
        except OSError as error:
            raise InputError(f"{self.label} cannot be read: {error.strerror}.") from None

    def check_readable(self) -> None:
        """Refuse a format whose library this Python lacks."""
        if self.format == "workbook" and not find_spec("python_calamine"):
            raise InputError(
                f"{self.label} is a workbook, and this Python lacks python-calamine: save it as CSV."
            )
        if self.format == "parquet" and not find_spec("polars"):
            raise InputError(
                f"{self.label} is a Parquet file, which only the desktop edition reads: save it as CSV."
            )

    def _stored(self) -> BinaryIO:
        return BytesIO(self.content) if isinstance(self.content, bytes) else self.content.open("rb")

    @cached_property
    def is_gzipped(self) -> bool:
        with self._stored() as stream:
            return stream.read(2) == b"\x1f\x8b"

    def open(self) -> BinaryIO:
        if not self.is_gzipped:
            return self._stored()
        return cast(BinaryIO, gzip.open(self.content if isinstance(self.content, Path) else self._stored()))
