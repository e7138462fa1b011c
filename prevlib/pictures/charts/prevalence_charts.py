"""Measures plotted against prevalence."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import log10, nan

from markupsafe import Markup

from prevlib.core.glossary import MEASURE_NAMES
from prevlib.core.matrix import ALWAYS_NEGATIVE, Classifier, ConfusionMatrix
from prevlib.core.values import Undefined, percent, stated
from prevlib.pictures.charts.chart import Chart
from prevlib.pictures.palette import GREEN, INK, PURPLE, QUIET

RAREST = Fraction(1, 10**6)
# Even in the logarithm, and closer at the common end, where the curves bend fastest.
_GRID = [
    *(Fraction(step, 10**power) for power in range(7, 2, -1) for step in (10, 15, 22, 32, 46, 68)),
    *(Fraction(each, 100) for each in (10, 14, 20, 27, 35, 45, 55, 65, 75, 85, 93, 100)),
]
_ACROSS = [log10(prevalence) for prevalence in _GRID]
_STYLES = {"accuracy": (GREEN, "solid"), "precision": (PURPLE, (0, (5, 1.5)))}


def _height(value: Fraction | Undefined) -> float:
    return nan if isinstance(value, Undefined) else float(value)


@lru_cache(maxsize=8)
def _along_grid(classifier: Classifier) -> Mapping[str, list[float]]:
    matrices = [classifier.at(prevalence=prevalence) for prevalence in _GRID]
    return {measure: [_height(getattr(matrix, measure)) for matrix in matrices] for measure in _STYLES}


class MeasuresChart(Chart):
    """Accuracy and precision against log prevalence, with the always-negative rule's accuracy if asked."""

    def __init__(self, baseline: bool = False) -> None:
        super().__init__("", "Prevalence (each gridline is ten times the last)", "", height=260)
        self.in_percent(self.axes.yaxis)
        labels = ["" if power % 2 else stated(Fraction(10) ** power) for power in range(-6, 1)]
        self.axes.set_xticks(range(-6, 1), labels)
        self.axes.set_xlim(-6, 0)
        self._here = self.line(INK, linewidth=1)
        self._curves = {
            measure: self.line(colour, linestyle=dashes, label=measure.capitalize())
            for measure, (colour, dashes) in _STYLES.items()
        }
        self._dots = {measure: self.dot(colour) for measure, (colour, _) in _STYLES.items()}
        if baseline:
            self.axes.plot(
                _ACROSS, _along_grid(ALWAYS_NEGATIVE)["accuracy"], ":", color=QUIET, label="Baseline"
            )
        self.key()

    def draw(self, classifier: Classifier, matrix: ConfusionMatrix) -> Markup:
        across = log10(matrix.prevalence) if matrix.prevalence >= RAREST else nan
        self._here.set_data([across, across], [0, 1])
        for measure, heights in _along_grid(classifier).items():
            self._curves[measure].set_data(_ACROSS, heights)
            self._dots[measure].set_data([across], [_height(getattr(matrix, measure))])
        now = " and ".join(f"{MEASURE_NAMES[name]} is {percent(getattr(matrix, name))}" for name in _STYLES)
        return self.drawn(
            f"Accuracy and precision against prevalence. At {stated(matrix.prevalence)}, {now}."
        )


class FlaggedChart(Chart):
    """The share flagged is a straight line in prevalence. It meets the observed share at the estimate."""

    def __init__(self) -> None:
        super().__init__("", "Prevalence", "Share flagged", height=260)
        self.in_percent(self.axes.xaxis, self.axes.yaxis)
        self._expected = self.line(GREEN, label="Expected")
        self._observed = self.line(PURPLE, linestyle=(0, (5, 1.5)), label="Observed")
        self._meeting = self.dot(INK)
        self.key()

    def draw(self, classifier: Classifier, flagged: Fraction, estimate: Fraction | Undefined) -> Markup:
        ends = [classifier.at(prevalence=end).predicted_positive_rate for end in (0, 1)]
        self._expected.set_data([0, 1], list(map(float, ends)))
        self._observed.set_data([0, 1], [float(flagged)] * 2)
        self._meeting.set_data([_height(estimate)], [float(flagged)])
        return self.drawn(
            f"The expected share flagged runs from {ends[0]} with no positives to {ends[1]} with only "
            f"positives. The observed share is {stated(flagged)}, so the estimate is {percent(estimate)}."
        )
