"""A chart is some marks on a fixed frame. The frame's axes are stored, and the marks are plain SVG."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import starmap
from math import isnan, nan
from typing import NamedTuple

from markupsafe import Markup

from prevlib.core.values import Undefined
from prevlib.pictures.charts.frames import FRAMES, WIDTH, Point
from prevlib.pictures.charts.lettering import lay_out
from prevlib.pictures.markup import render
from prevlib.pictures.palette import INK, QUIET

# Lengths of dash and gap, as multiples of the line's width.
DASHED, DOTTED, DASH_DOTTED = (5, 1.5), (1, 1.65), (5, 1.5, 1, 1.5)


class Line(NamedTuple):
    """Joined points, with a gap at any that is NaN. A line with a name is listed in the key."""

    points: Sequence[Point]
    colour: str
    dashes: tuple[float, ...] = ()
    width: float = 2
    name: str = ""


class Area(NamedTuple):
    """A filled outline."""

    points: Sequence[Point]
    colour: str


class Dot(NamedTuple):
    """A point, unless it is NaN. With `beyond`, it is a triangle: the value is above the frame."""

    point: Point
    colour: str = INK
    size: float = 9
    beyond: bool = False


class Label(NamedTuple):
    """Bold text, centred a few pixels to the right of a point and below it."""

    point: Point
    text: str
    offset: Point = (0, 0)


Mark = Line | Area | Dot | Label


def guide(*points: Point) -> Line:
    """A quiet line to compare with, such as what guessing would give."""
    return Line(points, QUIET, (4, 3), 1)


def coordinate(measure: Fraction | float | Undefined) -> float:
    """A measure as a chart places it. An undefined one is not drawn."""
    return nan if isinstance(measure, Undefined) else float(measure)


def joined(across: Iterable[float], up: Iterable[float]) -> list[Point]:
    """Two lists of coordinates as one of points."""
    return list(zip(map(float, across), map(float, up), strict=True))


# A slider usually moves a dot, and leaves the curves as they were.
@lru_cache(maxsize=64)
def _path(frame: str, points: tuple[Point, ...]) -> str:
    steps, pen, last = [], "M", ""
    for x, y in starmap(FRAMES[frame].pixel, points):
        if isnan(x + y):
            pen, last = "M", ""
        elif (here := f"{x:.1f} {y:.1f}") != last:
            steps.append(pen + here)
            pen, last = "L", here
    return "".join(steps)


@dataclass(frozen=True)
class Chart:
    """`description` is the text alternative, and `note` goes opposite the title."""

    frame: str
    title: str
    across: str
    up: str
    marks: Sequence[Mark]
    description: str
    note: str = ""

    def drawn(self) -> Markup:
        """The chart as SVG."""
        named = [mark for mark in self.marks if isinstance(mark, Line) and mark.name]
        names = tuple(line.name for line in named)
        layout = lay_out(FRAMES[self.frame].height, self.title, self.note, self.across, self.up, names)
        shapes = [(type(mark).__name__, mark, place) for mark in self.marks if (place := self._place(mark))]
        key = zip(named, layout.swatches, strict=True)
        return render("charts/chart.svg", chart=self, width=WIDTH, layout=layout, shapes=shapes, key=key)

    def _place(self, mark: Mark) -> str | Point | None:
        """A mark's path or its point, in pixels."""
        if isinstance(mark, Dot | Label):
            x, y = FRAMES[self.frame].pixel(*mark.point)
            return None if isnan(x + y) else (round(x, 1), round(y, 1))
        return _path(self.frame, tuple(mark.points))
