"""Prevalence, estimated from the share that an imperfect classifier flags."""

from fractions import Fraction

from prevlib.core.errors import InputError
from prevlib.core.matrix import Classifier
from prevlib.core.values import Undefined, stated
from prevlib.panels.explorers.cases import MONITORING, case_dials, classifier_of
from prevlib.panels.kit.controls import RateDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.panels.kit.panel import styled
from prevlib.pictures.charts.prevalence_charts import flagged_chart
from prevlib.pictures.measures.bars import Bar, bars
from prevlib.stats.corrections import estimated_prevalence


class HiddenPrevalence(Explorer):
    """Where there is no estimate, the chart shows two lines that never meet and the sentence says why."""

    def __init__(self) -> None:
        super().__init__(
            {"flagged": RateDial("Share flagged", "17%"), **case_dials(classifier_of(MONITORING))}
        )
        styled(self.widget, "pv-wordy")

    def draw(self, flagged: Fraction, sensitivity: Fraction, specificity: Fraction) -> Scene:
        model = Classifier(sensitivity=sensitivity, specificity=specificity)
        estimate: Fraction | Undefined
        try:
            estimate = estimated_prevalence(model, flagged)
            sentence = (
                f"This model flags {stated(flagged)} of claims when the prevalence of fraud is {estimate}."
            )
        except InputError as refusal:
            estimate = Undefined(sentence := str(refusal))
        rows = {"Share flagged": [Bar(flagged)], "Prevalence": [Bar(estimate)]}
        return Scene([flagged_chart(model, flagged, estimate).drawn(), bars(rows)], sentence)
