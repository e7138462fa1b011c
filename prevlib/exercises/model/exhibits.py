"""What a question shows beside its words. Each exhibit has a text form, for the record and plain output."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from prevlib.core.values import stated


@dataclass(frozen=True)
class Printout:
    """What a program printed, character for character."""

    text: str


@dataclass(frozen=True)
class Grid:
    """A table. Its first row and its first column are headings."""

    rows: Sequence[Sequence[str]]
    caption: str = ""

    @property
    def text(self) -> str:
        margin = max(len(row[0]) for row in self.rows)
        width = max(len(entry) for row in self.rows for entry in row[1:]) + 2
        lines = (
            name.ljust(margin) + "".join(entry.rjust(width) for entry in entries)
            for name, *entries in self.rows
        )
        return "\n".join(filter(None, [self.caption, *lines]))


@dataclass(frozen=True)
class Plot:
    """A picture of named lines, with both axes from 0 to 1: a ROC curve, say."""

    title: str
    across: str
    up: str
    lines: Mapping[str, Sequence[tuple[Fraction, Fraction]]]

    @property
    def text(self) -> str:
        lines = (
            f"{name}: " + ", ".join(f"({stated(x)}, {stated(y)})" for x, y in points)
            for name, points in self.lines.items()
        )
        return "\n".join([f"{self.title}. Each point is ({self.across}, {self.up}).", *lines])


Exhibit = Printout | Grid | Plot
