"""How well scores rank cases, and whether they can be read as probabilities."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import decimal, percent
from prevlib.pictures.charts.chart import Area, Chart, Dot, Line, Mark, coordinate, guide, joined
from prevlib.pictures.charts.frames import FRAMES, smallest_frame
from prevlib.pictures.palette import GREEN, PALE_GREEN, PURPLE

if TYPE_CHECKING:
    from prevlib.stats.calibration import Band
    from prevlib.stats.scores import Curve

_TOP_SHARE = "Share of cases, highest scores first"


def gains_chart(curve: "Curve", matrix: ConfusionMatrix, note: str) -> Chart:
    """The share of positives found against the share of cases flagged. The diagonal is a random choice."""
    marks = (
        guide((0, 0), (1, 1)),
        Line(joined(curve.flagged, curve.sensitivity), GREEN),
        Dot((float(matrix.predicted_positive_rate), coordinate(matrix.sensitivity))),
    )
    description = (
        f"Gains chart. This cutoff flags {matrix.predicted_positive_rate} of the cases, and finds "
        f"{percent(matrix.sensitivity)} of the positives."
    )
    return Chart("rates", "Gains", _TOP_SHARE, "Share of positives found", marks, description, note)


def lift_chart(lifts: Sequence[float], note: str) -> Chart:
    """The cumulative lift at each tenth of the cases. The dashed line is a random choice."""
    marks: list[Mark] = []
    for tenth, lift in enumerate(lifts, 1):
        left, right = (tenth - 0.38) / 10, (tenth + 0.38) / 10
        marks.append(Area([(left, 0), (left, lift), (right, lift), (right, 0)], PALE_GREEN))
    marks += (
        guide((0.05, 1), (1.05, 1)),
        *(Dot((n / 10, lift), GREEN, 7) for n, lift in enumerate(lifts, 1)),
    )
    description = f"Cumulative lift by tenths: {', '.join(map(decimal, lifts))}."
    return Chart(
        smallest_frame("lift", max(lifts)),
        "Lift",
        _TOP_SHARE,
        "Times a random choice",
        marks,
        description,
        note,
    )


def calibration_chart(bands: "Sequence[Band]") -> Chart:
    """Each band's share of positives against its mean score. Calibrated scores lie on the diagonal."""
    points = [(band.predicted, float(band.observed)) for band in bands]
    frame = smallest_frame("calibration", max(map(max, points)))
    top = FRAMES[frame].up.high
    marks: tuple[Mark, ...] = (
        guide((0, 0), (top, top)),
        Line(points, PURPLE),
        *(Dot(point, PURPLE, 7) for point in points),
    )
    pairs = ", ".join(f"{percent(observed, 1)} at {percent(mean, 1)}" for mean, observed in points)
    description = f"Calibration. The share that were positive, at each mean score: {pairs}."
    return Chart(frame, "Calibration", "Mean score", "Were positive", marks, description)
