"""A question's picture."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import dist, hypot

from markupsafe import Markup

from prevlib.exercises.model.exhibits import Plot
from prevlib.pictures.charts.chart import (
    DASH_DOTTED,
    DASHED,
    DOTTED,
    Chart,
    Dot,
    Label,
    Line,
    Mark,
)
from prevlib.pictures.charts.frames import FRAMES, LEFT, TOP, WIDTH, Point
from prevlib.pictures.charts.lettering import BOLD_LETTER
from prevlib.pictures.palette import GREEN, INK, PURPLE, QUIET

_FRAME = FRAMES["fine-rates"]
_STYLES = (GREEN, ()), (PURPLE, DASHED), (QUIET, DOTTED), (INK, DASH_DOTTED)
_SIDES = (1, 1), (-1, -1), (1, -1), (-1, 1), (1, 0), (-1, 0), (0, 1), (0, -1)
_HALF_HEIGHT, _CLEAR = 7, 5
# A line with more points than this is a smooth curve, and its points mean nothing in themselves.
MOST_MARKED = 15


def _along(pixels: Sequence[Point]) -> Iterator[Point]:
    """Places every few pixels along a line."""
    for (x, y), (next_x, next_y) in pairwise(pixels):
        steps = int(dist((x, y), (next_x, next_y)) / 3) + 1
        for step in range(steps + 1):
            yield x + (next_x - x) * step / steps, y + (next_y - y) * step / steps


def _label(name: str, point: Point, occupied: list[Point]) -> Label:
    """The name, on the side of its point that is clearest. Its place is added to `occupied`."""
    (x, y), half = _FRAME.pixel(*point), BOLD_LETTER * len(name) / 2 + 1

    def clearance(offset: Point) -> float:
        across, down = x + offset[0], y + offset[1]
        if not (LEFT < across - half < WIDTH - 2 * half and TOP < down < _FRAME.pixel(0, 0)[1]):
            return -1
        gaps = (
            hypot(max(abs(a - across) - half, 0), max(abs(b - down) - _HALF_HEIGHT, 0)) for a, b in occupied
        )
        return min(_CLEAR, *gaps)

    offsets = [
        (round(right * (half + _CLEAR + 1)), below * (_HALF_HEIGHT + _CLEAR)) for right, below in _SIDES
    ]
    right, below = max(offsets, key=clearance)
    occupied += _along([(x + right - half, y + below), (x + right + half, y + below)])
    return Label(point, name, (right, below))


def plot(exhibit: Plot) -> Markup:
    """Its lines, which differ in dashes as well as colour. A line of one point is a labelled dot."""
    given = {name: [(float(x), float(y)) for x, y in points] for name, points in exhibit.lines.items()}
    spots = {name: points[0] for name, points in given.items() if len(points) == 1}
    curves = (name for name in given if name not in spots)
    lines = [Line(given[name], *style, name=name) for name, style in zip(curves, cycle(_STYLES))]
    dots = [
        Dot(at, line.colour, 6) for line in lines if len(line.points) <= MOST_MARKED for at in line.points
    ]
    occupied = [_FRAME.pixel(*point) for point in spots.values()]
    occupied += (place for line in lines for place in _along([_FRAME.pixel(*at) for at in line.points]))
    labels = [_label(name, point, occupied) for name, point in spots.items()]
    marks: list[Mark] = [*lines, *dots, *map(Dot, spots.values()), *labels]
    return Chart("fine-rates", exhibit.title, exhibit.across, exhibit.up, marks, exhibit.text).drawn()
