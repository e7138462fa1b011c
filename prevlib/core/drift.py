"""How far a measure can move if sensitivity and specificity do not carry over."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from prevlib.core.matrix import Classifier
from prevlib.core.values import Undefined


def _ends(rate: Fraction, change: Fraction) -> tuple[Fraction, Fraction]:
    return max(rate - change, Fraction(0)), min(rate + change, Fraction(1))


@dataclass(frozen=True)
class Drift:
    """The most that each rate may move, up or down."""

    sensitivity: Fraction
    specificity: Fraction

    def range(
        self, classifier: Classifier, prevalence: Fraction, measure: str
    ) -> tuple[Fraction, Fraction] | Undefined:
        """The least and greatest values of a measure that never falls as either rate rises."""
        corners = product(
            _ends(classifier.sensitivity, self.sensitivity), _ends(classifier.specificity, self.specificity)
        )
        values = [
            getattr(
                Classifier(sensitivity=sensitivity, specificity=specificity).at(prevalence=prevalence),
                measure,
            )
            for sensitivity, specificity in corners
        ]
        defined = [value for value in values if not isinstance(value, Undefined)]
        return (min(defined), max(defined)) if defined else values[0]
