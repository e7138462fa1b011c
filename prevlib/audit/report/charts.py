"""An audit's charts, for its page and for matplotlib."""

from prevlib.audit.assessment import Assessment
from prevlib.audit.report.sections import CALIBRATION, COSTS, GAINS, MODELS
from prevlib.core.matrix import Classifier
from prevlib.core.values import stated
from prevlib.pictures.charts.chart import Chart
from prevlib.pictures.charts.cost_chart import cost_chart
from prevlib.pictures.charts.curves import precision_recall_chart, rival_chart, roc_chart
from prevlib.pictures.charts.prevalence_charts import measures_chart
from prevlib.pictures.charts.ranking_charts import calibration_chart, gains_chart, lift_chart

CURVES = "Curves"


def charts(audit: Assessment, on_scores: bool = True) -> dict[str, list[Chart]]:
    """Each section's charts, at any target prevalence. They need scores, and both classes."""
    predictions, shown = audit.predictions, audit.summaries[-1]
    if not (predictions.scores and audit.has_both_classes):
        return {}
    matrix, auc = shown.matrix, shown.measures["auc"]
    curve = predictions.scores.curve(matrix.prevalence)
    found = {
        CURVES: [
            roc_chart(curve, audit.sample.matrix, auc),
            precision_recall_chart(curve, matrix, shown.measures["average_precision"]),
        ]
    }
    if audit.costs:
        place = curve.flagged, float(matrix.predicted_positive_rate)
        across = f"Share flagged, at {stated(matrix.prevalence)} prevalence"
        rates = curve.sensitivity, curve.false_positive_rate
        found[COSTS] = [cost_chart("flagged-cost", across, *place, rates, matrix, audit.costs)]
    if comparison := predictions.comparison:
        found[MODELS] = [rival_chart(curve, auc, comparison.rival.curve(), comparison.rival.auc)]
    if not on_scores:
        return found
    where = f"At {stated(matrix.prevalence)}" if audit.target else ""
    found[GAINS] = [
        gains_chart(curve, matrix, where),
        lift_chart([each.lift for each in audit.gains[-1]], where),
    ]
    if predictions.calibration:
        found[CALIBRATION] = [calibration_chart(predictions.calibration)]
    return found


def charts_to_plot(audit: Assessment) -> list[Chart]:
    """Every chart. Predicted classes have no curves, so their measures are drawn against prevalence."""
    if audit.predictions.scores:
        return [chart for some in charts(audit).values() for chart in some]
    matrix = audit.sample.matrix
    rates = Classifier(sensitivity=matrix.tp / matrix.positives, specificity=matrix.tn / matrix.negatives)
    return [measures_chart(rates, audit.summaries[-1].matrix, baseline=True)]
