"""A model against the rule that never flags anything."""

from fractions import Fraction

from prevlib.core.break_even import why_no_break_even
from prevlib.core.matrix import ALWAYS_NEGATIVE, Classifier, ConfusionMatrix
from prevlib.panels.explorers.cases import NAMED_CASES, named_case_controls
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.charts.prevalence_charts import measures_chart
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import measure_bars

MEASURES = ("accuracy", "balanced_accuracy", "sensitivity", "specificity", "precision", "npv")


def _comparison(model: Classifier, matrix: ConfusionMatrix, baseline: ConfusionMatrix) -> str:
    lead = matrix.accuracy - baseline.accuracy
    winner = "model" if lead > 0 else "baseline"
    result = f"The {winner} is more accurate." if lead else "The two are equally accurate."
    if reason := why_no_break_even(model.sensitivity, model.specificity):
        return f"{result} No break-even point exists: {reason}."
    return (
        f"{result} The model catches {matrix.tp} positives, and raises {matrix.fp} false alarms. "
        f"The break-even prevalence is {model.break_even_prevalence}."
    )


class Baseline(Explorer):
    """The model and the baseline on every measure, and the prevalence at which their accuracies cross."""

    def __init__(self) -> None:
        super().__init__(named_case_controls("Monitoring"), NAMED_CASES)

    def draw(
        self, positive: str, n: Fraction, prevalence: Fraction, sensitivity: Fraction, specificity: Fraction
    ) -> Scene:
        model = Classifier(sensitivity=sensitivity, specificity=specificity)
        matrix, baseline = (rule.at(prevalence=prevalence, n=n) for rule in (model, ALWAYS_NEGATIVE))
        both = {"Model": matrix, "Always-negative baseline": baseline}
        pictures = [
            measure_bars(both, MEASURES),
            measures_chart(model, matrix, baseline=True).drawn(),
            *(count_table(table, positive, name) for name, table in both.items()),
        ]
        return Scene(pictures, _comparison(model, matrix, baseline))
