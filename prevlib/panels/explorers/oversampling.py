"""A resampled data set beside the population that it came from."""

from fractions import Fraction

from prevlib.core.matrix import Classifier
from prevlib.core.values import stated
from prevlib.panels.explorers.cases import MONITORING, case_dials, classifier_of
from prevlib.panels.kit.controls import PrevalenceDial, RateDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.measures.bars import Bar, bars, measure_bars
from prevlib.stats.corrections import corrected_probability

MEASURES = ("sensitivity", "specificity", "balanced_accuracy", "accuracy", "precision", "f1")


class Oversampling(Explorer):
    """Which measures survive resampling, and what a predicted probability means afterwards."""

    def __init__(self) -> None:
        controls = {
            "resampled": PrevalenceDial("Resampled π", "50%"),
            "prevalence": PrevalenceDial("Population π", "1%"),
            **case_dials(classifier_of(MONITORING)),
            "probability": RateDial("Model says", "95%"),
        }
        super().__init__(controls)

    def draw(
        self,
        resampled: Fraction,
        prevalence: Fraction,
        sensitivity: Fraction,
        specificity: Fraction,
        probability: Fraction,
    ) -> Scene:
        corrected = corrected_probability(probability, trained_at=resampled, target=prevalence)
        model = Classifier(sensitivity=sensitivity, specificity=specificity)
        both = {
            "Resampled data": model.at(prevalence=resampled),
            "Population": model.at(prevalence=prevalence),
        }
        one_case = bars(
            {"One case's chance": [Bar(probability), Bar(corrected)]}, ["As the model says", "Corrected"]
        )
        return Scene(
            [measure_bars(both, MEASURES), one_case],
            f"A model fitted where {stated(resampled)} of cases are positive gives one case "
            f"{stated(probability)}. In a population where {stated(prevalence)} are positive, that case's "
            f"chance is {corrected}.",
        )
