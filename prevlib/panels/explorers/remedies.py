"""What resampling, weights and a lower cutoff do to a model that flags too little."""

from fractions import Fraction
from math import exp, log, sqrt
from statistics import NormalDist, fmean

from prevlib.core import formulas
from prevlib.core.errors import InputError
from prevlib.core.matrix import Classifier
from prevlib.core.values import percent, stated
from prevlib.panels.kit.controls import Options, PercentDial, RateDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.measures.bars import Bar, Proportion, bars

# Simulated: one predictor, normal in each class, with means this far apart. A logistic model fits it exactly.
SEPARATION = 1.8
_NORMAL = NormalDist()
_GRID = [place / 5 for place in range(-35, 36)]
_WEIGHTS = [_NORMAL.pdf(each) for each in _GRID]
_MIXES = {"Unchanged": 0, "Made 20% positive": Fraction(1, 5), "Balanced": Fraction(1, 2)}
_STOPS = [Fraction(each, 100) for each in range(1, 100)]


def _log_odds(share: Fraction) -> float:
    return log(formulas.odds(share))


def figures(prevalence: Fraction, trained_at: Fraction, cutoff: Fraction) -> dict[str, Proportion]:
    """The test results of a model whose training data had that share of positives."""
    intercept = _log_odds(trained_at) - SEPARATION**2 / 2
    line = (_log_odds(cutoff) - intercept) / SEPARATION
    sensitivity, alarms = _NORMAL.cdf(SEPARATION - line), _NORMAL.cdf(-line)
    positive, negative = (
        fmean([formulas.probability(exp(intercept + SEPARATION * (mean + each))) for each in _GRID], _WEIGHTS)
        for mean in (SEPARATION, 0)
    )
    model = Classifier(sensitivity=Fraction(sensitivity), specificity=1 - Fraction(alarms))
    matrix = model.at(prevalence=prevalence)
    return {
        "Sensitivity": matrix.sensitivity,
        "Specificity": matrix.specificity,
        "Precision": matrix.precision,
        "Accuracy": matrix.accuracy,
        "AUC": _NORMAL.cdf(SEPARATION / sqrt(2)),
        "Mean probability": formulas.weighted_by_class(prevalence, positive, negative),
    }


class Remedies(Explorer):
    """A simulated logistic model on untouched test data, with and without a remedy."""

    def __init__(self) -> None:
        controls = {
            "mix": Options("Training data", _MIXES, _MIXES["Balanced"]),
            "cutoff": RateDial("Cutoff", "50%", _STOPS),
            "prevalence": PercentDial("Prevalence", "5%", _STOPS[:50]),
        }
        super().__init__(controls)

    def draw(self, mix: Fraction, cutoff: Fraction, prevalence: Fraction) -> Scene:
        for name, value in (("cutoff", cutoff), ("prevalence", prevalence)):
            if not Fraction(1, 1000) <= value <= Fraction(99, 100):
                raise InputError(f"The {name} is {stated(value)}, but here it must be from 0.1% to 99%.")
        plain, remedied = (
            figures(prevalence, prevalence, Fraction(1, 2)),
            figures(prevalence, mix or prevalence, cutoff),
        )
        rows = {name: [Bar(plain[name]), Bar(remedied[name])] for name in plain}
        is_calibrated = mix in (0, prevalence)
        return Scene(
            [bars(rows, ["No remedy", "Your remedy"])],
            f"This simulated model finds {percent(remedied['Sensitivity'], 0)} of the frauds, and "
            f"would find {percent(plain['Sensitivity'], 0)} with no remedy. Its probabilities average "
            f"{percent(remedied['Mean probability'], 0)} and the prevalence is {stated(prevalence)}, so "
            f"they are {'' if is_calibrated else 'not '}calibrated.",
        )
