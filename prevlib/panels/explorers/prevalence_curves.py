"""Accuracy and precision against prevalence."""

from fractions import Fraction

from prevlib.core.matrix import Classifier
from prevlib.core.values import percent, stated
from prevlib.panels.explorers.cases import NAMED_CASES, named_case_controls, rates_of
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.charts.prevalence_charts import measures_chart
from prevlib.pictures.measures.bars import measure_bars

MEASURES = ("prevalence", "sensitivity", "specificity", "accuracy", "precision", "npv")


def _trend(model: Classifier) -> str:
    if model.sensitivity == model.specificity:
        return "Sensitivity equals specificity, so accuracy is the same at every prevalence."
    way, side = ("rises", "above") if model.specificity > model.sensitivity else ("falls", "below")
    return f"Specificity is {side} sensitivity, so accuracy {way} as positives get rarer."


class PrevalenceCurves(Explorer):
    """One classifier at every prevalence."""

    def __init__(self) -> None:
        controls = named_case_controls("Screening")
        del controls["n"]
        super().__init__(controls, {label: rates_of(case) for label, case in NAMED_CASES.items()})

    def draw(
        self, positive: str, prevalence: Fraction, sensitivity: Fraction, specificity: Fraction
    ) -> Scene:
        model = Classifier(sensitivity=sensitivity, specificity=specificity)
        matrix = model.at(prevalence=prevalence)
        return Scene(
            [measures_chart(model, matrix).drawn(), measure_bars({"": matrix}, MEASURES)],
            f"The positive class is “{positive}”. At a prevalence of {stated(prevalence)}, accuracy is "
            f"{matrix.accuracy} and precision is {percent(matrix.precision)}. {_trend(model)}",
        )
