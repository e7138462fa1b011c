"""What each cutoff costs, on a scale that suits any costs."""

from collections.abc import Iterable
from itertools import pairwise
from math import nan

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import percent
from prevlib.pictures.charts.chart import Chart, Dot, Label, Line, guide, joined
from prevlib.pictures.charts.frames import FRAMES, Point
from prevlib.pictures.palette import GREEN
from prevlib.stats.costs import Costs

_TITLE, _UP = "Cost of errors", "Against flagging nothing"


def _within(points: list[Point], top: float) -> list[Point]:
    """The line, broken off where it leaves the frame."""
    shown = []
    for (x, y), (next_x, next_y) in pairwise([*points, points[-1]]):
        shown.append((x, y if 0 <= y <= top else nan))
        if min(y, next_y) < top < max(y, next_y):
            shown.append((x + (next_x - x) * (top - y) / (next_y - y), top))
    return shown


def cost_chart(
    frame: str,
    across: str,
    places: Iterable[float],
    here: float,
    rates: tuple[Iterable[float], Iterable[float]],
    matrix: ConfusionMatrix,
    costs: Costs,
) -> Chart:
    """The cost of errors at each cutoff, as a share of the cost of flagging nothing.

    `places` are the cutoffs' positions on the axis, and `rates` their sensitivities and false positive rates.
    The dot at `here` shows `matrix`.
    """
    (left, right, *_), top = FRAMES[frame].across, FRAMES[frame].up.high
    if (all_misses := costs.miss * matrix.positives) <= 0:
        reason = "Missing every positive costs 0 extra, or less"
        return Chart(
            frame, _TITLE, across, _UP, [Label(((left + right) / 2, 1.25), "Misses cost no extra")], reason
        )
    all_alarms = float(costs.alarm * matrix.negatives / all_misses)
    heights = (1 - found + all_alarms * alarms for found, alarms in zip(*rates, strict=True))
    cost = (costs.miss * matrix.fn + costs.alarm * matrix.fp) / all_misses
    marks = (
        guide((left, 1), (right, 1)),
        Line(_within(joined(places, heights), top), GREEN),
        Dot((here, min(float(cost), top) if cost >= 0 else nan), beyond=cost > top),
    )
    description = (
        f"The cost of errors at each cutoff. This one costs {percent(cost, 0)} of what flagging nothing does."
    )
    return Chart(frame, _TITLE, across, _UP, marks, description, note=f"This cutoff: {percent(cost, 0)}")
