"""The ROC and precision-recall curves of a score, with a dot at the current cutoff."""

from typing import TYPE_CHECKING

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import percent, shown
from prevlib.pictures.charts.chart import Chart, Dot, Line, coordinate, guide, joined
from prevlib.pictures.palette import GREEN, PURPLE
from prevlib.stats.summary import Value

if TYPE_CHECKING:
    from prevlib.stats.scores import Curve


def roc_chart(curve: "Curve", matrix: ConfusionMatrix, auc: Value) -> Chart:
    """Sensitivity against the false positive rate. The dashed diagonal is a score that knows nothing."""
    marks = (
        guide((0, 0), (1, 1)),
        Line(joined(curve.false_positive_rate, curve.sensitivity), GREEN),
        Dot((1 - coordinate(matrix.specificity), coordinate(matrix.sensitivity))),
    )
    return Chart(
        "rates",
        "ROC curve",
        "False positive rate (1 − specificity)",
        "Sensitivity",
        marks,
        f"ROC curve with area {shown(auc)}. At this cutoff sensitivity is {percent(matrix.sensitivity)} "
        f"and specificity is {percent(matrix.specificity)}.",
        note=f"Area {shown(auc)}",
    )


def precision_recall_chart(curve: "Curve", matrix: ConfusionMatrix, average_precision: Value) -> Chart:
    """Precision against sensitivity, at the table's prevalence. The dashed line is that prevalence."""
    chance = float(matrix.prevalence)
    marks = (
        guide((0, chance), (1, chance)),
        # Steps, because the area under them is the average precision. Straight joins would overstate it.
        Line(joined(curve.sensitivity.repeat(2)[:-1], curve.precision.repeat(2)[1:]), PURPLE),
        Dot((coordinate(matrix.sensitivity), coordinate(matrix.precision))),
    )
    return Chart(
        "rates",
        "Precision-recall curve",
        "Sensitivity (recall)",
        "Precision",
        marks,
        f"Precision-recall curve with area {shown(average_precision)} at prevalence {matrix.prevalence}. "
        f"At this cutoff precision is {percent(matrix.precision)}.",
        note=f"Area {shown(average_precision)}",
    )
