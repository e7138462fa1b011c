"""The report builder."""

from fractions import Fraction

from prevlib.core.drift import Drift
from prevlib.core.matrix import Classifier
from prevlib.core.values import stated
from prevlib.panels.explorers.cases import MONITORING, case_dials, classifier_of
from prevlib.panels.kit.controls import PercentDial, PrevalenceDial, SizeDial, Switch, Words
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.measures.paragraph import report

DRIFT_STOPS = [Fraction(points, 100) for points in range(31)]


class Report(Explorer):
    """Writes a paragraph about a validation result and a target population."""

    def __init__(self) -> None:
        drifts = {
            "sensitivity_drift": PercentDial("Se may move by", "10%", DRIFT_STOPS),
            "specificity_drift": PercentDial("Sp may move by", "3%", DRIFT_STOPS),
        }
        controls = {
            "positive": Words("Positive class", "a large claim"),
            "n": SizeDial("Validation cases", MONITORING["n"]),
            **case_dials(classifier_of(MONITORING)),
            "prevalence": PrevalenceDial("Validation π", MONITORING["prevalence"]),
            "target": PrevalenceDial("Target π", "0.5%"),
            "may_drift": Switch("Se and Sp may not carry over", enables=list(drifts.values())),
            **drifts,
        }
        super().__init__(controls)

    def draw(
        self,
        positive: str,
        n: Fraction,
        sensitivity: Fraction,
        specificity: Fraction,
        prevalence: Fraction,
        target: Fraction,
        may_drift: bool,
        sensitivity_drift: Fraction,
        specificity_drift: Fraction,
    ) -> Scene:
        model = Classifier(sensitivity=sensitivity, specificity=specificity)
        drift = Drift(sensitivity_drift, specificity_drift) if may_drift else None
        return Scene(
            report(model, model.at(prevalence=prevalence, n=n), target, positive, drift),
            f"The bars are for the target population, where the prevalence is {stated(target)}.",
        )
