"""The ROC curve or the precision-recall curve of the card holders' score, beside the table of one point."""

from fractions import Fraction

from prevlib.core.errors import InputError, quoted
from prevlib.core.values import percent
from prevlib.datasets.examples import CARDS
from prevlib.panels.explorers.cutoff import CutoffDial, lift_in_words, require_both_classes
from prevlib.panels.kit.controls import PrevalenceDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.charts.curves import precision_recall_chart, roc_chart
from prevlib.pictures.counts.table import count_table

KINDS = ("ROC", "precision-recall")


class Curve(Explorer):
    """The "ROC" curve or the "precision-recall" curve, with a dot at the chosen cutoff."""

    def __init__(self, kind: str) -> None:
        if kind not in KINDS:
            raise InputError(f"There is no curve {quoted(kind)}. The curves are {', '.join(KINDS)}.")
        self._kind = kind
        super().__init__(
            {
                "cutoff": CutoffDial(2, CARDS.cutoffs),
                "prevalence": PrevalenceDial("Prevalence", CARDS.scores.table(0).prevalence),
            }
        )

    def draw(self, cutoff: Fraction, prevalence: Fraction) -> Scene:
        require_both_classes(prevalence)
        scores = CARDS.scores
        matrix = scores.table(cutoff).at(prevalence=prevalence)
        if self._kind == "ROC":
            chart = roc_chart(scores.curve(prevalence), matrix, scores.auc)
            place = (
                f"the false positive rate is {percent(matrix.fp / matrix.negatives)} and sensitivity is "
                f"{matrix.sensitivity}"
            )
        else:
            area = scores.average_precision(prevalence)
            chart = precision_recall_chart(scores.curve(prevalence), matrix, area)
            place = (
                f"recall is {matrix.sensitivity}, precision is {percent(matrix.precision)} and F1 is "
                f"{percent(matrix.f1)}"
            )
        sentence = f"At this cutoff, {place}." + ("" if self._kind == "ROC" else f" {lift_in_words(matrix)}")
        return Scene([chart.drawn(), count_table(matrix, CARDS.positive)], sentence)
