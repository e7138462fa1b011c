"""The ROC and precision-recall curves of a score, with a dot at the current cutoff."""

from typing import TYPE_CHECKING

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import percent, shown
from prevlib.pictures.charts.chart import DASHED, Chart, Dot, Line, coordinate, guide, joined
from prevlib.pictures.palette import GREEN, PURPLE
from prevlib.stats.summary import Value

if TYPE_CHECKING:
    from prevlib.stats.scores import Curve

_FALSE_POSITIVE_RATE = "False positive rate (1 − specificity)"


def roc_chart(curve: "Curve", matrix: ConfusionMatrix, auc: Value) -> Chart:
    """Sensitivity against the false positive rate. The dashed diagonal is random guessing."""
    marks = (
        guide((0, 0), (1, 1)),
        Line(joined(curve.false_positive_rate, curve.sensitivity), GREEN),
        Dot((1 - coordinate(matrix.specificity), coordinate(matrix.sensitivity))),
    )
    return Chart(
        "rates",
        "ROC curve",
        _FALSE_POSITIVE_RATE,
        "Sensitivity",
        marks,
        f"ROC curve with area {shown(auc)}. At this cutoff sensitivity is {percent(matrix.sensitivity)} "
        f"and specificity is {percent(matrix.specificity)}.",
        note=f"Area {shown(auc)}",
    )


def rival_chart(first: "Curve", auc: Value, second: "Curve", second_auc: Value) -> Chart:
    """The ROC curves of two models."""
    marks = (
        guide((0, 0), (1, 1)),
        Line(joined(first.false_positive_rate, first.sensitivity), GREEN, name="First model"),
        Line(joined(second.false_positive_rate, second.sensitivity), PURPLE, DASHED, name="Second model"),
    )
    description = f"Two ROC curves. The first has area {shown(auc)}, and the second {shown(second_auc)}."
    return Chart("rates", "", _FALSE_POSITIVE_RATE, "Sensitivity", marks, description)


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
