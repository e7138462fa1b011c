"""One population as icons, a tree and a table, with a measure lit up."""

from fractions import Fraction

from prevlib.core.glossary import MEASURE_NAMES, capital
from prevlib.core.matrix import Classifier
from prevlib.panels.explorers.cases import NAMED_CASES, named_case_controls
from prevlib.panels.kit.controls import Options
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.population import frequency_tree, icon_array
from prevlib.pictures.counts.table import count_table, measure_as_fraction, measure_in_words

MEASURES = ("prevalence", "sensitivity", "specificity", "accuracy", "precision")


class Population(Explorer):
    """Choose a measure to see its numerator and its denominator."""

    def __init__(self) -> None:
        controls = {
            **named_case_controls("Fraud model"),
            "measure": Options("Light up", {capital(MEASURE_NAMES[m]): m for m in MEASURES}, "precision"),
        }
        super().__init__(controls, NAMED_CASES | {"Flag nothing": {"sensitivity": 0, "specificity": 1}})

    def draw(
        self,
        positive: str,
        n: Fraction,
        prevalence: Fraction,
        sensitivity: Fraction,
        specificity: Fraction,
        measure: str,
    ) -> Scene:
        matrix = Classifier(sensitivity=sensitivity, specificity=specificity).at(prevalence=prevalence, n=n)
        pictures = [
            icon_array(matrix, measure),
            frequency_tree(matrix, measure),
            count_table(matrix, positive, lit=measure),
            measure_as_fraction(matrix, measure),
        ]
        return Scene(pictures, measure_in_words(matrix, measure))
