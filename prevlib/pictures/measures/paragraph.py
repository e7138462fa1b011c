"""A paragraph that reports a validation result for a population with another prevalence."""

from fractions import Fraction

from markupsafe import Markup

from prevlib.core.drift import Drift
from prevlib.core.errors import InputError
from prevlib.core.matrix import Classifier, ConfusionMatrix
from prevlib.core.values import Undefined, decimal, percent, stated
from prevlib.pictures.markup import render
from prevlib.pictures.measures.bars import Bar, ranges

RATES = ("sensitivity", "specificity")
OUTCOMES = ("accuracy", "precision")
RAREST = Fraction(1, 10**8)
# The target's counts are for the first of these sizes at which its rarer class has enough cases to count.
SIZES = [10**power for power in range(4, 10)]
ENOUGH = 10


def _cases(number: Fraction, one: str, many: str = "") -> str:
    """An expected count, in the whole cases that a reader can picture."""
    if 0 < number < 1:
        return f"fewer than one {one}"
    whole = decimal(number, 0)
    return f"{'' if number.denominator == 1 else 'about '}{whole} {one if whole == '1' else many or one}"


def _cells(matrix: ConfusionMatrix) -> list[str]:
    return [
        _cases(matrix.tp, "caught"),
        _cases(matrix.fn, "missed"),
        _cases(matrix.fp, "false alarm", "false alarms"),
        _cases(matrix.tn, "correctly cleared"),
    ]


def _listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}"


def _baseline(matrix: ConfusionMatrix) -> str:
    which = "either class" if matrix.positives == matrix.negatives else "the more common class"
    return f"{matrix.no_information_rate} for always predicting {which}"


def _validation(model: Classifier, matrix: ConfusionMatrix, positive: str) -> str:
    precision = (
        "Precision was undefined, because nothing was flagged"
        if isinstance(matrix.precision, Undefined)
        else f"Precision, the share of flagged cases that were positive, was {matrix.precision}"
    )
    return (
        f"The positive class is {positive.rstrip(' .,;:')}. The model was validated on {matrix.n} cases, "
        f"with a prevalence of {stated(matrix.prevalence)}. It flagged {stated(model.sensitivity)} of the "
        f"positives (sensitivity) and cleared {stated(model.specificity)} of the negatives (specificity). "
        f"In cases, that is {_listed(_cells(matrix))}. {precision}. Accuracy was {matrix.accuracy}, "
        f"compared with {_baseline(matrix)}."
    )


def _precision(figure: str | None) -> str:
    return f"precision would be {figure}" if figure else "nothing would be flagged"


def _if_rates_hold(target: ConfusionMatrix) -> str:
    precision = None if isinstance(target.precision, Undefined) else percent(target.precision)
    return (
        f"If sensitivity and specificity carry over, we expect accuracy of {target.accuracy} there "
        f"(compared with {_baseline(target)}), and {_precision(precision)}. Every {target.n} cases would "
        f"give {_listed(_cells(target)[:3])}. These figures are estimates, and should be checked on data "
        "from the target population."
    )


def _span(bar: Bar) -> str | None:
    """A range in words, or one figure where its ends would read the same. None if it is undefined."""
    if bar.ends:
        return f"between {' and '.join(bar.ends)}"
    return percent(bar.span[0], 1) if bar.span else None


def _if_rates_move(target: ConfusionMatrix, spans: dict[str, Bar]) -> str:
    sensitivity, specificity, accuracy, precision = (_span(spans[measure]) for measure in RATES + OUTCOMES)
    return (
        "Sensitivity and specificity may not carry over, so the results there are uncertain. If "
        f"sensitivity is {sensitivity} and specificity is {specificity}, accuracy would be {accuracy} "
        f"(compared with {_baseline(target)}), and {_precision(precision)}. These ranges are assumed, and "
        "were not measured. We recommend validating the model on the target population before relying on it."
    )


def report(
    model: Classifier, validation: ConfusionMatrix, prevalence: Fraction, positive: str, drift: Drift | None
) -> list[Markup]:
    """The paragraph, and bars of the measures at the target prevalence."""
    rarer = min(prevalence, 1 - prevalence)
    if rarer < RAREST or not 0 < validation.prevalence < 1:
        raise InputError(
            "A report needs both classes in both populations: keep each prevalence above 0% and below 100%."
        )
    if (fewest := min(validation.positives, validation.negatives)) < 1:
        missing = "positive" if fewest == validation.positives else "negative"
        raise InputError(
            f"At a prevalence of {stated(validation.prevalence)}, the validation data would have fewer "
            f"than one {missing}, so there is nothing to report. Add more cases."
        )
    target = model.at(prevalence=prevalence, n=next(size for size in SIZES if size * rarer >= ENOUGH))
    spans = {}
    for measure in RATES + OUTCOMES:
        span = drift.range(model, prevalence, measure) if drift else None
        spans[measure] = Bar(getattr(target, measure), *(span if isinstance(span, tuple) else ()))
    paragraph = " ".join(
        [
            _validation(model, validation, positive),
            f"The target population has a prevalence of {stated(prevalence)}.",
            _if_rates_move(target, spans) if drift else _if_rates_hold(target),
        ]
    )
    pairs = [{measure.capitalize(): spans[measure] for measure in pair} for pair in (RATES, OUTCOMES)]
    return [render("measures/paragraph.html", paragraph=paragraph), *map(ranges, pairs)]
