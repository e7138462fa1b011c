"""Measures plotted against prevalence."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import log10, nan

from prevlib.core.glossary import MEASURE_NAMES
from prevlib.core.matrix import ALWAYS_NEGATIVE, Classifier, ConfusionMatrix
from prevlib.core.values import Undefined, percent, stated
from prevlib.pictures.charts.chart import DASHED, DOTTED, Chart, Dot, Line, Mark, coordinate, joined
from prevlib.pictures.charts.frames import Point
from prevlib.pictures.palette import GREEN, INK, PURPLE, QUIET

RAREST = Fraction(1, 10**6)
# Even in the logarithm, and closer at the common end, where the curves bend fastest.
_GRID = [
    *(Fraction(step, 10**power) for power in range(7, 2, -1) for step in (10, 15, 22, 32, 46, 68)),
    *(Fraction(each, 100) for each in (10, 14, 20, 27, 35, 45, 55, 65, 75, 85, 93, 100)),
]
_ACROSS = [log10(prevalence) for prevalence in _GRID]
_STYLES = {"accuracy": (GREEN, ()), "precision": (PURPLE, DASHED)}


@lru_cache(maxsize=8)
def _along_grid(classifier: Classifier) -> Mapping[str, list[Point]]:
    matrices = [classifier.at(prevalence=prevalence) for prevalence in _GRID]
    return {name: joined(_ACROSS, (coordinate(getattr(each, name)) for each in matrices)) for name in _STYLES}


def measures_chart(classifier: Classifier, matrix: ConfusionMatrix, baseline: bool = False) -> Chart:
    """Accuracy and precision against log prevalence, with the always-negative rule's accuracy if asked."""
    across = log10(matrix.prevalence) if matrix.prevalence >= RAREST else nan
    marks: list[Mark] = [Line([(across, 0), (across, 1)], INK, width=1)]
    marks += (Line(_along_grid(classifier)[name], *_STYLES[name], name=name.capitalize()) for name in _STYLES)
    if baseline:
        marks.append(Line(_along_grid(ALWAYS_NEGATIVE)["accuracy"], QUIET, DOTTED, 1.5, "Baseline"))
    marks += (
        Dot((across, coordinate(getattr(matrix, name))), colour) for name, (colour, _) in _STYLES.items()
    )
    now = " and ".join(f"{MEASURE_NAMES[name]} is {percent(getattr(matrix, name))}" for name in _STYLES)
    description = f"Accuracy and precision against prevalence. At {stated(matrix.prevalence)}, {now}."
    return Chart("log-prevalence", "", "Prevalence (× 10 at each gridline)", "", marks, description)


def flagged_chart(classifier: Classifier, flagged: Fraction, estimate: Fraction | Undefined) -> Chart:
    """The share flagged is a straight line in prevalence. It meets the observed share at the estimate."""
    ends = [classifier.at(prevalence=end).predicted_positive_rate for end in (0, 1)]
    marks = (
        Line(joined([0, 1], map(float, ends)), GREEN, name="Expected"),
        Line(joined([0, 1], [float(flagged)] * 2), PURPLE, DASHED, name="Observed"),
        Dot((coordinate(estimate), float(flagged))),
    )
    description = (
        f"The expected share flagged runs from {ends[0]} with no positives to {ends[1]} with only "
        f"positives. The observed share is {stated(flagged)}, so the estimate is {percent(estimate)}."
    )
    return Chart("tall-rates", "", "Prevalence", "Share flagged", marks, description)
