"""A random sample beside the expected counts."""

from fractions import Fraction

from prevlib.core.matrix import Classifier
from prevlib.core.values import percent, stated
from prevlib.datasets.samples import random_sample
from prevlib.panels.explorers.cases import SCREENING, case_dials
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.table import count_table


class Sample(Explorer):
    """Each press of the button draws a new sample."""

    also_kept = ("_draws",)

    def __init__(self) -> None:
        self._draws = 1
        controls = case_dials(SCREENING)
        super().__init__(controls, actions={"Draw another sample": self._draw_again})

    def _draw_again(self) -> None:
        self._draws += 1
        self.redraw()

    def draw(self, n: Fraction, prevalence: Fraction, sensitivity: Fraction, specificity: Fraction) -> Scene:
        expected = Classifier(sensitivity=sensitivity, specificity=specificity).at(prevalence=prevalence, n=n)
        sample = random_sample(expected, seed=self._draws)
        pictures = [
            count_table(expected, "disease", "Expected"),
            count_table(sample, "disease", f"Simulated sample {self._draws}"),
        ]
        return Scene(
            pictures,
            f"This sample has {sample.positives} positives, and the expected number is {expected.positives}. "
            f"Its sensitivity is {percent(sample.sensitivity)} (expected: {stated(sensitivity)}), "
            f"and its specificity is {percent(sample.specificity)} (expected: {stated(specificity)}).",
        )
