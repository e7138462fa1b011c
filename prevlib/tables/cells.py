"""A column of text, and the few things that the rules of reading ask of one."""

import csv
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from io import StringIO
from math import nan
from typing import Any, Self, TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Codes = NDArray[np.uint16]
Item = TypeVar("Item")

MOST_TEXTS = 1000
_NUMERAL = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)


class Cells(ABC):
    """Operations only: the rules of reading are elsewhere.

    A pattern must mean the same to Python's `re` and to Rust's `regex`.
    """

    @classmethod
    @abstractmethod
    def of(cls, texts: Sequence[str]) -> Self:
        """A column of these texts."""

    @classmethod
    @abstractmethod
    def of_numbers(cls, values: NDArray[Any]) -> Self:
        """Each number in the fewest digits that give it back, or "true" and "false"."""

    @classmethod
    @abstractmethod
    def split(cls, rows: bytes, separator: str, places: Sequence[int]) -> list[Self]:
        """Some columns of regular CSV in UTF-8. A row that is too short has empty cells."""

    @staticmethod
    def soon(work: Callable[[], Item]) -> Callable[[], Item]:
        """A function that returns the work's result. With threads, the work may start in the background."""
        return work

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def __getitem__(self, row: int) -> str: ...

    @abstractmethod
    def texts(self) -> Sequence[str]:
        """Every cell."""

    @abstractmethod
    def only(self, wanted: Mask) -> Self:
        """The cells that are wanted."""

    @abstractmethod
    def matching(self, pattern: str) -> Mask:
        """Which cells hold a match."""

    @abstractmethod
    def replaced(self, pattern: str, text: str) -> Self:
        """With this text in place of every match."""

    @abstractmethod
    def floats(self) -> Floats:
        """A new array of the cells as numbers. A cell that is not a bare numeral gives NaN or infinity."""

    @abstractmethod
    def hashes(self) -> NDArray[np.uint64]:
        """A number for each cell, which is the same for the same text on every run."""

    @cached_property
    def coded(self) -> tuple[list[str], Codes]:
        """The first thousand distinct texts, and each cell's index in them. Others get the next index."""
        return self._coded(MOST_TEXTS)

    @abstractmethod
    def _coded(self, most: int) -> tuple[list[str], Codes]: ...


class PlainCells(Cells):
    """A list of strings."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts

    @classmethod
    def of(cls, texts: Sequence[str]) -> Self:
        return cls(texts)

    @classmethod
    def of_numbers(cls, values: NDArray[Any]) -> Self:
        return cls([str(value).lower() for value in values])

    @classmethod
    def split(cls, rows: bytes, separator: str, places: Sequence[int]) -> list[Self]:
        csv.field_size_limit(max(csv.field_size_limit(), len(rows)))
        table = list(csv.reader(StringIO(rows.decode(errors="replace")), delimiter=separator))
        return [cls([row[place] if place < len(row) else "" for row in table]) for place in places]

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, row: int) -> str:
        return self._texts[row]

    def texts(self) -> Sequence[str]:
        return self._texts

    def only(self, wanted: Mask) -> Self:
        return self.of([self._texts[row] for row in np.flatnonzero(wanted).tolist()])

    def matching(self, pattern: str) -> Mask:
        return np.fromiter(map(bool, map(re.compile(pattern).search, self._texts)), bool, len(self))

    def replaced(self, pattern: str, text: str) -> Self:
        replace = re.compile(pattern).sub
        return self.of([replace(text, cell) for cell in self._texts])

    def floats(self) -> Floats:
        return np.array([float(cell) if _NUMERAL.fullmatch(cell) else nan for cell in self._texts])

    def hashes(self) -> NDArray[np.uint64]:
        return np.fromiter(
            (crc32(text.encode(errors="replace")) for text in self._texts), np.uint64, len(self)
        )

    def _coded(self, most: int) -> tuple[list[str], Codes]:
        distinct = list(dict.fromkeys(self._texts))[:most]
        codes = {text: code for code, text in enumerate(distinct)}
        return distinct, np.array([codes.get(text, most) for text in self._texts], dtype=np.uint16)
