"""The ROC and precision-recall curves of a score, with a dot at the current cutoff."""

from fractions import Fraction

from markupsafe import Markup
from matplotlib.lines import Line2D

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined, percent, shown
from prevlib.pictures.charts.chart import THIN_DASHES, Chart
from prevlib.pictures.palette import GREEN, INK, PURPLE, QUIET
from prevlib.stats.scores import Curve

Measure = Fraction | float | Undefined


def _place(dot: Line2D, x: Measure, y: Measure) -> None:
    if isinstance(x, Undefined) or isinstance(y, Undefined):
        dot.set_data([], [])
    else:
        dot.set_data([float(x)], [float(y)])


class RocChart(Chart):
    """Sensitivity against the false positive rate. The dashed diagonal is a score that knows nothing."""

    def __init__(self) -> None:
        super().__init__("ROC curve", "False positive rate (1 − specificity)", "Sensitivity")
        self.in_percent(self.axes.xaxis, self.axes.yaxis)
        self.axes.plot([0, 1], [0, 1], color=QUIET, **THIN_DASHES)
        self._curve, self._cutoff = self.line(GREEN), self.dot(INK)

    def draw(self, curve: Curve, matrix: ConfusionMatrix, auc: Measure) -> Markup:
        self._curve.set_data(curve.false_positive_rate, curve.sensitivity)
        specificity = matrix.specificity
        _place(
            self._cutoff,
            specificity if isinstance(specificity, Undefined) else 1 - specificity,
            matrix.sensitivity,
        )
        return self.drawn(
            f"ROC curve with area {shown(auc)}. At this cutoff sensitivity is {percent(matrix.sensitivity)} "
            f"and specificity is {percent(specificity)}.",
            note=f"Area {shown(auc)}",
        )


class PrecisionRecallChart(Chart):
    """Precision against sensitivity, at the table's prevalence. The dashed line is that prevalence."""

    def __init__(self) -> None:
        super().__init__("Precision-recall curve", "Sensitivity (recall)", "Precision")
        self.in_percent(self.axes.xaxis, self.axes.yaxis)
        self._chance = self.line(QUIET, **THIN_DASHES)
        # Steps, because the area under them is the average precision. Straight joins would overstate it.
        self._curve, self._cutoff = self.line(PURPLE, drawstyle="steps-pre"), self.dot(INK)

    def draw(self, curve: Curve, matrix: ConfusionMatrix, average_precision: Measure) -> Markup:
        self._curve.set_data(curve.sensitivity, curve.precision)
        self._chance.set_data([0, 1], [float(matrix.prevalence)] * 2)
        _place(self._cutoff, matrix.sensitivity, matrix.precision)
        return self.drawn(
            f"Precision-recall curve with area {shown(average_precision)} at prevalence {matrix.prevalence}. "
            f"At this cutoff precision is {percent(matrix.precision)}.",
            note=f"Area {shown(average_precision)}",
        )
