"""A sleep tracker against the laboratory, for one night."""

from fractions import Fraction

from prevlib.core.matrix import Classifier, ConfusionMatrix
from prevlib.core.values import decimal
from prevlib.datasets.sleep import EPOCHS, night
from prevlib.panels.explorers.cases import NIGHT, Case, rates_of
from prevlib.panels.kit.controls import Options, RateDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.epochs import epoch_strips
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import measure_bars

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
    return f"The number of negatives for each positive is k = {k}."


class Night(Explorer):
    """The dials describe the tracker. Which of them is sensitivity depends on the positive class."""

    def __init__(self) -> None:
        controls = {
            "prevalence": RateDial("Time asleep", NIGHT["prevalence"]),
            "positive": Options("Positive class", {"Sleep": "sleep", "Wake": "wake"}, "sleep", wide=False),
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
            f"The tracker is {matrix.accuracy} accurate. You are awake for {sleep.negatives} epochs, and it "
            f"is expected to detect {sleep.tn} of them. {_ratio(matrix)}",
        )
