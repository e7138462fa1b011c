"""A model against the rule that never flags anything."""

from fractions import Fraction

from prevlib.core.break_even import why_no_break_even
from prevlib.core.matrix import ALWAYS_NEGATIVE, Classifier, ConfusionMatrix
from prevlib.panels.explorers.cases import FRAUD, MONITORING, SCREENING, case_dials
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.charts.prevalence_charts import measures_chart
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import measure_bars

MEASURES = ("accuracy", "balanced_accuracy", "sensitivity", "specificity", "precision", "npv")


def _contest(model: Classifier, matrix: ConfusionMatrix, baseline: ConfusionMatrix) -> str:
    lead = matrix.accuracy - baseline.accuracy
    result = "The two are level" if not lead else "The model wins" if lead > 0 else "The baseline wins"
    if reason := why_no_break_even(model.sensitivity, model.specificity):
        return f"{result} on accuracy. No break-even point exists: {reason}."
    return (
        f"{result} on accuracy: the model catches {matrix.tp} positives at the price of {matrix.fp} false "
        f"alarms. They break even at a prevalence of {model.break_even_prevalence}."
    )


class Baseline(Explorer):
    """Both on every measure, and the prevalence at which their accuracies cross."""

    def __init__(self) -> None:
        controls = case_dials(MONITORING)
        super().__init__(controls, {"Monitoring": MONITORING, "Screening": SCREENING, "Fraud model": FRAUD})

    def draw(self, n: Fraction, prevalence: Fraction, sensitivity: Fraction, specificity: Fraction) -> Scene:
        model = Classifier(sensitivity=sensitivity, specificity=specificity)
        matrix, baseline = (rule.at(prevalence=prevalence, n=n) for rule in (model, ALWAYS_NEGATIVE))
        both = {"Model": matrix, "Always-negative baseline": baseline}
        pictures = [
            measure_bars(both, MEASURES),
            measures_chart(model, matrix, baseline=True).drawn(),
            *(count_table(table, "the event sought", name) for name, table in both.items()),
        ]
        return Scene(pictures, _contest(model, matrix, baseline))
