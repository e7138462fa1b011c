"""A paragraph that reports a validation result for a population with another prevalence."""

from fractions import Fraction

from markupsafe import Markup

from prevlib.core.drift import Drift
from prevlib.core.errors import InputError
from prevlib.core.matrix import Classifier, ConfusionMatrix
from prevlib.core.values import Undefined, percent, stated
from prevlib.pictures.markup import render
from prevlib.pictures.measures.bars import Bar, ranges

RATES = ("sensitivity", "specificity")
OUTCOMES = ("accuracy", "precision")
PER = 10_000


def _validation(model: Classifier, matrix: ConfusionMatrix, positive: str) -> str:
    precision = (
        "Precision was undefined, because nothing was flagged"
        if isinstance(matrix.precision, Undefined)
        else f"Precision, the share of flagged cases that were positive, was {matrix.precision}"
    )
    return (
        f"The positive class is {positive}. The model was validated on {matrix.n} cases, with a prevalence "
        f"of {stated(matrix.prevalence)}. It flagged {stated(model.sensitivity)} of the positives "
        f"(sensitivity) and cleared {stated(model.specificity)} of the negatives (specificity), which "
        f"corresponds to {matrix.tp} caught, {matrix.fn} missed, {matrix.fp} false alarms and {matrix.tn} "
        f"rightly cleared. {precision}. Accuracy was {matrix.accuracy}, against "
        f"{matrix.no_information_rate} for always predicting the commoner class."
    )


def _if_rates_hold(target: ConfusionMatrix) -> str:
    return (
        f"If sensitivity and specificity carry over, we expect accuracy of {target.accuracy} there (against "
        f"{target.no_information_rate} for the commoner class), and precision would be "
        f"{percent(target.precision)}. Every {PER:,} cases would bring {target.tp} caught, {target.fn} "
        f"missed and {target.fp} false alarms. These figures are projections, to be checked on target data."
    )


def _if_rates_move(spans: dict[str, Bar]) -> str:
    def between(measure: str) -> str:
        low, high = spans[measure].low, spans[measure].high
        return (
            "undefined"
            if low is None or high is None
            else f"between {percent(low, 1)} and {percent(high, 1)}"
        )

    return (
        "Sensitivity and specificity may not carry over, so performance there is not established. If "
        f"sensitivity is {between('sensitivity')} and specificity {between('specificity')}, accuracy would "
        f"be {between('accuracy')} and precision {between('precision')}. These ranges are assumptions and "
        "not confidence intervals. We recommend validating on target data before relying on the model."
    )


def report(
    model: Classifier, validation: ConfusionMatrix, prevalence: Fraction, positive: str, drift: Drift | None
) -> list[Markup]:
    """The paragraph, and bars of the measures at the target prevalence."""
    if not 0 < validation.prevalence < 1 or not 0 < prevalence < 1:
        raise InputError(
            "A report needs both classes in both populations: keep each prevalence between 0% and 100%."
        )
    target = model.at(prevalence=prevalence, n=PER)
    spans = {}
    for measure in RATES + OUTCOMES:
        span = drift.range(model, prevalence, measure) if drift else None
        spans[measure] = Bar(getattr(target, measure), *(span if isinstance(span, tuple) else ()))
    paragraph = " ".join(
        [
            _validation(model, validation, positive),
            f"The target population has a prevalence of {stated(prevalence)}.",
            _if_rates_move(spans) if drift else _if_rates_hold(target),
        ]
    )
    pairs = [{measure.capitalize(): spans[measure] for measure in pair} for pair in (RATES, OUTCOMES)]
    return [render("measures/paragraph.html", paragraph=paragraph), *map(ranges, pairs)]
