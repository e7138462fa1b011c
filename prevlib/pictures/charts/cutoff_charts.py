"""What a cutoff does: how it splits each class's scores, and what its errors cost."""

from fractions import Fraction

import numpy as np
from markupsafe import Markup
from matplotlib.patches import Polygon

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import percent
from prevlib.datasets.examples import ScoreExample
from prevlib.pictures.charts.chart import THIN_DASHES, Chart
from prevlib.pictures.counts.table import cells_in_words
from prevlib.pictures.palette import CELL_COLOURS, GREEN, INK, QUIET
from prevlib.stats.scores import Floats

DEAREST_SHOWN = 2


def _score_axis(chart: Chart, example: ScoreExample, edges: Floats) -> None:
    chart.axes.set_xticks(list(example.ticks), list(example.ticks.values()))
    chart.axes.set_xlim(edges[0], edges[-1])


def _edges(example: ScoreExample) -> Floats:
    """Where the bar of each score starts, and where the last one ends."""
    half = (example.levels[1] - example.levels[0]) / 2
    return np.append(example.levels - half, example.levels[-1] + half)


def _outline(edges: Floats, heights: Floats) -> Floats:
    return np.column_stack([np.repeat(edges, 2), np.concatenate([[0], np.repeat(heights, 2), [0]])])


class ScoresChart(Chart):
    """Positives above the line and negatives below it, each class scaled to its own tallest bar."""

    def __init__(self, example: ScoreExample) -> None:
        super().__init__(example.title, example.score_name, "")
        self._levels, self._edges = example.levels, _edges(example)
        self._above = example.positives / example.positives.max()
        self._below = -example.negatives / example.negatives.max()
        _score_axis(self, example, self._edges)
        self.axes.set_yticks([-0.6, 0.6], ["Negatives", "Positives"], rotation=90, va="center")
        self.axes.set_ylim(-1.25, 1.25)
        self.axes.grid(visible=False)
        for cell, x, y in (("FN", 0.02, 0.93), ("TP", 0.92, 0.93), ("TN", 0.02, 0.01), ("FP", 0.92, 0.01)):
            self.axes.text(
                x, y, cell, transform=self.axes.transAxes, fontsize=11.5, fontweight="bold", color=INK
            )
        self._areas = {
            cell: self.moving(Polygon([(0, 0)], facecolor=colour, linewidth=0))
            for cell, colour in CELL_COLOURS.items()
        }
        self._cutoff = self.line(INK)

    def draw(self, cutoff: Fraction, matrix: ConfusionMatrix) -> Markup:
        split = int(np.searchsorted(self._levels, float(cutoff)))
        for cleared, flagged, heights in (("fn", "tp", self._above), ("tn", "fp", self._below)):
            self._areas[cleared].set_xy(_outline(self._edges[: split + 1], heights[:split]))
            self._areas[flagged].set_xy(_outline(self._edges[split:], heights[split:]))
        self._cutoff.set_data([self._edges[split]] * 2, [-1.05, 1.05])
        return self.drawn(f"The scores of each class, split at {float(cutoff):g}: {cells_in_words(matrix)}.")


class CostChart(Chart):
    """Expected cost at each cutoff, as a share of the cost of flagging nothing."""

    def __init__(self, example: ScoreExample) -> None:
        super().__init__("Expected cost", "Cutoff", "Against flagging nothing")
        self._cutoffs = np.array(example.cutoffs, dtype=float)
        _score_axis(self, example, self._cutoffs)
        self.axes.set_yticks([0, 0.5, 1, 1.5, DEAREST_SHOWN], ["0%", "50%", "100%", "150%", "200%"])
        self.axes.axhline(1, color=QUIET, **THIN_DASHES)
        self._curve, self._here = self.line(GREEN), self.dot(INK)

    def draw(self, costs: Floats, cutoff: Fraction, cost: Fraction) -> Markup:
        self._curve.set_data(self._cutoffs, np.where(costs <= DEAREST_SHOWN, costs, np.nan))
        self._here.set_data([float(cutoff)], [min(float(cost), DEAREST_SHOWN)])
        self._here.set_marker("^" if cost > DEAREST_SHOWN else "o")
        return self.drawn(
            f"Expected cost against the cutoff. This one costs {percent(cost, 0)} of what flagging nothing "
            "does.",
            note=f"This cutoff: {percent(cost, 0)}",
        )
