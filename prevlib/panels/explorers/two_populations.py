"""One classifier in two populations."""

from fractions import Fraction

from prevlib.core.matrix import Classifier
from prevlib.core.values import percent
from prevlib.panels.explorers.cases import Case, case_dials, classifier_of
from prevlib.panels.kit.controls import PrevalenceDial, RateDial, Switch
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.population import icon_array
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import measure_bars

CLINIC: Case = {"in_a": "8%", "in_b": "1%", "sensitivity": "90%", "specificity": "96%"}
SIZE = 1000


class TwoPopulations(Explorer):
    """With the switch on, sensitivity and specificity differ between the populations too."""

    def __init__(self) -> None:
        in_b = {
            "sensitivity_b": RateDial("Sensitivity in B", "70%"),
            "specificity_b": RateDial("Specificity in B", "92%"),
        }
        controls = {
            "in_a": PrevalenceDial("Prevalence in A", "8%"),
            "in_b": PrevalenceDial("Prevalence in B", "1%"),
            **case_dials(classifier_of(CLINIC)),
            "drifts": Switch("Give B its own sensitivity and specificity", enables=list(in_b.values())),
            **in_b,
        }
        super().__init__(
            controls, {"Clinic and community": CLINIC, "Case-control study": CLINIC | {"in_a": "50%"}}
        )

    def draw(
        self,
        in_a: Fraction,
        in_b: Fraction,
        sensitivity: Fraction,
        specificity: Fraction,
        drifts: bool,
        sensitivity_b: Fraction,
        specificity_b: Fraction,
    ) -> Scene:
        model = Classifier(sensitivity=sensitivity, specificity=specificity)
        drifted = Classifier(sensitivity=sensitivity_b, specificity=specificity_b) if drifts else model
        a, b = model.at(prevalence=in_a, n=SIZE), drifted.at(prevalence=in_b, n=SIZE)
        both = {"Population A": a, "Population B": b}
        pictures = [
            measure_bars(both, ("sensitivity", "specificity")),
            measure_bars(both, ("accuracy", "precision")),
            *(
                count_table(matrix, "the condition", name) + icon_array(matrix)
                for name, matrix in both.items()
            ),
        ]
        sentence = (
            f"From A to B, accuracy goes from {a.accuracy} to {b.accuracy}, and precision from "
            f"{percent(a.precision)} to {percent(b.precision)}."
        )
        if drifts:
            held = model.at(prevalence=in_b)
            sentence += (
                f" With A's sensitivity and specificity, B would have accuracy {held.accuracy} and precision "
                f"{percent(held.precision)}."
            )
        return Scene(pictures, sentence)
