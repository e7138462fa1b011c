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
            {"Probability": [Bar(probability), Bar(corrected)]}, ["As the model says", "Corrected"]
        )
        return Scene(
            [measure_bars(both, MEASURES), one_case],
            f"The model was trained on data that are {stated(resampled)} positive, and gives a case a "
            f"probability of {stated(probability)}. In a population that is {stated(prevalence)} positive, "
            f"the corrected probability is {corrected}.",
        )
