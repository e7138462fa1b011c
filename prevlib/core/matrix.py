"""The confusion matrix, its measures, and a classifier that yields one at any prevalence."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import copysign, sqrt
from typing import TypeVar

from prevlib.core import formulas
from prevlib.core.errors import InputError
from prevlib.core.inputs import Number, read_count, read_rate
from prevlib.core.values import Count, Rate, Ratio, Undefined, stated

CELLS = ("tp", "fn", "fp", "tn")

_NO_POSITIVES = "no case is actually positive"
_NO_NEGATIVES = "no case is actually negative"
_NONE_FLAGGED = "nothing is predicted positive"
_NONE_CLEARED = "nothing is predicted negative"

_Kind = TypeVar("_Kind", Rate, Ratio)


def _if_defined(kind: type[_Kind], formula: Callable[[], Fraction], why_not: str) -> _Kind | Undefined:
    try:
        return kind(formula())
    except ZeroDivisionError:
        return Undefined(why_not)


@dataclass(frozen=True, init=False)
class ConfusionMatrix:
    """Four exact counts, observed or expected, and every measure that follows from them."""

    tp: Count
    fn: Count
    fp: Count
    tn: Count

    def __init__(self, *, tp: Number, fn: Number, fp: Number, tn: Number) -> None:
        for name, value in zip(CELLS, (tp, fn, fp, tn), strict=True):
            object.__setattr__(self, name, read_count(value, name))
        if not self.n:
            raise InputError("tp, fn, fp and tn are all zero: a table needs at least one case.")

    def at(self, *, prevalence: Number, n: Number | None = None) -> "ConfusionMatrix":
        """The expected table at another prevalence, if sensitivity and specificity carry over."""
        rates = self._rates()
        if isinstance(rates, Undefined):
            raise InputError(f"This table cannot be moved to another prevalence, because {rates.reason}.")
        classifier = Classifier(sensitivity=rates[0], specificity=rates[1])
        return classifier.at(prevalence=prevalence, n=self.n if n is None else n)

    def swapped(self) -> "ConfusionMatrix":
        """The same cases, with the other class called positive."""
        return ConfusionMatrix(tp=self.tn, fn=self.fp, fp=self.fn, tn=self.tp)

    @cached_property
    def n(self) -> Count:
        """All cases."""
        return Count(self.tp + self.fn + self.fp + self.tn)

    @cached_property
    def positives(self) -> Count:
        """The cases that are actually positive."""
        return Count(self.tp + self.fn)

    @cached_property
    def negatives(self) -> Count:
        """The cases that are actually negative."""
        return Count(self.fp + self.tn)

    @cached_property
    def predicted_positives(self) -> Count:
        """The cases that are flagged."""
        return Count(self.tp + self.fp)

    @cached_property
    def predicted_negatives(self) -> Count:
        """The cases that are not flagged."""
        return Count(self.fn + self.tn)

    @property
    def prevalence(self) -> Rate:
        """The share of all cases that are actually positive."""
        return Rate(formulas.prevalence(self.positives, self.n))

    @property
    def sensitivity(self) -> Rate | Undefined:
        """The share of actual positives that are flagged; undefined without positives."""
        return _if_defined(Rate, lambda: formulas.sensitivity(self.tp, self.positives), _NO_POSITIVES)

    @property
    def specificity(self) -> Rate | Undefined:
        """The share of actual negatives that are cleared; undefined without negatives."""
        return _if_defined(Rate, lambda: formulas.specificity(self.tn, self.negatives), _NO_NEGATIVES)

    @property
    def accuracy(self) -> Rate:
        """The share of all cases that are classified correctly."""
        return Rate(formulas.accuracy(self.tp, self.tn, self.n))

    @property
    def precision(self) -> Rate | Undefined:
        """The share of flagged cases that are positive; undefined when nothing is flagged."""
        return _if_defined(Rate, lambda: formulas.precision(self.tp, self.predicted_positives), _NONE_FLAGGED)

    @property
    def npv(self) -> Rate | Undefined:
        """The share of cleared cases that are negative; undefined when everything is flagged."""
        return _if_defined(Rate, lambda: formulas.npv(self.tn, self.predicted_negatives), _NONE_CLEARED)

    @property
    def balanced_accuracy(self) -> Rate | Undefined:
        """The mean of sensitivity and specificity; undefined when a class is empty."""
        rates = self._rates()
        return rates if isinstance(rates, Undefined) else Rate(formulas.balanced_accuracy(*rates))

    @property
    def youden(self) -> Ratio | Undefined:
        """Sensitivity + specificity − 1; undefined when a class is empty."""
        rates = self._rates()
        return rates if isinstance(rates, Undefined) else Ratio(rates[0] + rates[1] - 1)

    @property
    def f1(self) -> Rate | Undefined:
        """The harmonic mean of precision and sensitivity; undefined with only true negatives."""
        why_not = "no case is positive or predicted positive"
        return _if_defined(Rate, lambda: formulas.f1(self.tp, self.fn, self.fp), why_not)

    @property
    def mcc(self) -> float | Undefined:
        """Matthews's correlation, a float because of its root; undefined with an empty row or column."""
        product = Fraction(1)
        for margin, why_not in (
            (self.positives, _NO_POSITIVES),
            (self.negatives, _NO_NEGATIVES),
            (self.predicted_positives, _NONE_FLAGGED),
            (self.predicted_negatives, _NONE_CLEARED),
        ):
            if not margin:
                return Undefined(why_not)
            product *= margin
        determinant = self.tp * self.tn - self.fp * self.fn
        return copysign(sqrt(determinant**2 / product), determinant)

    @property
    def kappa(self) -> Ratio | Undefined:
        """Cohen's agreement beyond chance; undefined when chance alone would agree every time."""
        flagged = self.predicted_positive_rate
        chance = formulas.weighted_by_class(self.prevalence, flagged, 1 - flagged)
        why_not = "every case and every prediction is in the same class"
        return _if_defined(Ratio, lambda: (self.accuracy - chance) / (1 - chance), why_not)

    @property
    def no_information_rate(self) -> Rate:
        """The accuracy of always predicting the commoner class."""
        return Rate(max(self.positives, self.negatives) / self.n)

    @property
    def predicted_positive_rate(self) -> Rate:
        """The share of all cases that are flagged."""
        return Rate(self.predicted_positives / self.n)

    @property
    def lr_positive(self) -> Ratio | Undefined:
        """What a flag multiplies the odds by; undefined without false positives."""
        rates = self._rates()
        if isinstance(rates, Undefined):
            return rates
        return _if_defined(Ratio, lambda: rates[0] / (1 - rates[1]), "there are no false positives")

    @property
    def lr_negative(self) -> Ratio | Undefined:
        """What being cleared multiplies the odds by; undefined without true negatives."""
        rates = self._rates()
        if isinstance(rates, Undefined):
            return rates
        return _if_defined(Ratio, lambda: (1 - rates[0]) / rates[1], "there are no true negatives")

    def _rates(self) -> tuple[Rate, Rate] | Undefined:
        sensitivity, specificity = self.sensitivity, self.specificity
        if isinstance(sensitivity, Undefined):
            return sensitivity
        return specificity if isinstance(specificity, Undefined) else (sensitivity, specificity)


@dataclass(frozen=True, init=False, repr=False)
class Classifier:
    """A test or model, known by how it treats each class."""

    sensitivity: Rate
    specificity: Rate

    def __init__(self, *, sensitivity: Number, specificity: Number) -> None:
        object.__setattr__(self, "sensitivity", read_rate(sensitivity, "sensitivity"))
        object.__setattr__(self, "specificity", read_rate(specificity, "specificity"))

    def __repr__(self) -> str:
        return f"Classifier(sensitivity={stated(self.sensitivity)}, specificity={stated(self.specificity)})"

    def at(self, *, prevalence: Number, n: Number = 1) -> ConfusionMatrix:
        """The expected table among n cases. Without n, its cells are shares of the population."""
        share, size = read_rate(prevalence, "prevalence"), read_count(n, "n")
        if not size:
            raise InputError("n is zero: a population needs at least one case.")
        tp, fn, fp, tn = formulas.cells(
            *formulas.class_sizes(size, share), self.sensitivity, self.specificity
        )
        return ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=tn)

    @property
    def break_even_prevalence(self) -> Rate | Undefined:
        """The prevalence below which never flagging is more accurate; undefined if it never flags."""
        rates = self.sensitivity, 1 - self.specificity
        why_not = "this classifier is itself the always-negative rule"
        return _if_defined(Rate, lambda: formulas.break_even_prevalence(*rates), why_not)


ALWAYS_NEGATIVE = Classifier(sensitivity=0, specificity=1)
ALWAYS_POSITIVE = Classifier(sensitivity=1, specificity=0)
