"""A sleep tracker against the laboratory, for one night."""

from fractions import Fraction

from prevlib.core.matrix import Classifier, ConfusionMatrix
from prevlib.core.values import decimal
from prevlib.evidence.sleep import EPOCHS, night
from prevlib.panels.cases import NIGHT, Case, rates_of
from prevlib.panels.controls import Choice, RateDial
from prevlib.panels.explorer import Explorer, Scene
from prevlib.pictures.bars import measure_bars
from prevlib.pictures.strip import epoch_strips
from prevlib.pictures.table import count_table

MEASURES = ("accuracy", "balanced_accuracy", "sensitivity", "specificity", "precision", "npv")
PRESETS: dict[str, Case] = {
    "Typical tracker": rates_of(NIGHT),
    "Always “asleep”": {"sensitivity": 1, "specificity": 0},
    "Always “awake”": {"sensitivity": 0, "specificity": 1},
    "Restless tracker": {"sensitivity": "10%", "specificity": "95%"},
}


def _ratio(matrix: ConfusionMatrix) -> str:
    if not matrix.positives:
        return "There are no positives, so k is undefined."
    k = decimal(matrix.negatives / matrix.positives, 4, trim=True)
    return f"There are {k} negatives for each positive, which is k."


class Night(Explorer):
    """The dials describe the tracker. Which of them is sensitivity depends on the positive class."""

    def __init__(self) -> None:
        controls = {
            "prevalence": RateDial("Time asleep", NIGHT["prevalence"]),
            "positive": Choice("Positive class", {"Sleep": "sleep", "Wake": "wake"}, "sleep", wide=False),
            "sensitivity": RateDial("Sleep detected", NIGHT["sensitivity"]),
            "specificity": RateDial("Wake detected", NIGHT["specificity"]),
        }
        super().__init__(controls, PRESETS)

    def draw(
        self, prevalence: Fraction, positive: str, sensitivity: Fraction, specificity: Fraction
    ) -> Scene:
        tracker = Classifier(sensitivity=sensitivity, specificity=specificity)
        sleep = tracker.at(prevalence=prevalence, n=EPOCHS)
        matrix = sleep if positive == "sleep" else sleep.swapped()
        pictures = [
            *epoch_strips(*night(tracker, prevalence), positive == "sleep"),
            count_table(matrix, positive),
            measure_bars({"": matrix}, MEASURES),
        ]
        return Scene(
            pictures,
            f"The tracker is {matrix.accuracy} accurate, and is expected to notice {sleep.tn} of the "
            f"{sleep.negatives} epochs awake. {_ratio(matrix)}",
        )
