"""How a cutoff splits each class's scores."""

from fractions import Fraction

import numpy as np

from prevlib.core.matrix import ConfusionMatrix
from prevlib.datasets.examples import ScoreExample
from prevlib.pictures.charts.chart import Area, Chart, Label, Line, Mark, joined
from prevlib.pictures.charts.frames import Point
from prevlib.pictures.counts.table import cells_in_words
from prevlib.pictures.palette import CELL_COLOURS, INK
from prevlib.stats.tally import Floats


def _outline(edges: Floats, heights: Floats) -> list[Point]:
    return joined(edges.repeat(2), [0, *heights.repeat(2), 0])


def scores_chart(example: ScoreExample, cutoff: Fraction, matrix: ConfusionMatrix) -> Chart:
    """Positives above the line and negatives below it, each class scaled to its own tallest bar."""
    half = (example.levels[1] - example.levels[0]) / 2
    edges = np.append(example.levels - half, example.levels[-1] + half)
    split = int(np.searchsorted(example.levels, float(cutoff)))
    marks: list[Mark] = []
    for cleared, flagged, cases, side in (
        ("fn", "tp", example.positives, 1),
        ("tn", "fp", example.negatives, -1),
    ):
        heights = side * cases / cases.max()
        marks += [
            Area(_outline(edges[: split + 1], heights[:split]), CELL_COLOURS[cleared]),
            Area(_outline(edges[split:], heights[split:]), CELL_COLOURS[flagged]),
            Label((float(edges[0]), 1.15 * side), cleared.upper(), (13, 0)),
            Label((float(edges[-1]), 1.15 * side), flagged.upper(), (-13, 0)),
        ]
    marks.append(Line(joined([edges[split]] * 2, [-1.05, 1.05]), INK))
    description = f"The scores of each class, split at {float(cutoff):g}: {cells_in_words(matrix)}."
    return Chart(f"{example.scale}-classes", example.title, example.score_name, "", marks, description)
