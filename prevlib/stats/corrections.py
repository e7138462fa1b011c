"""Corrections for resampled training data, and for the errors of a test that estimates prevalence."""

from prevlib.core import formulas
from prevlib.core.errors import InputError
from prevlib.core.inputs import Number, read_rate
from prevlib.core.matrix import Classifier
from prevlib.core.values import Rate, stated


def _mixed(prevalence: Number, name: str) -> Rate:
    share = read_rate(prevalence, name)
    if share in (0, 1):
        raise InputError(f"{name} is {stated(share)}, but the correction needs both classes to occur.")
    return share


def corrected_probability(probability: Number, *, trained_at: Number, target: Number) -> Rate:
    """A probability from a model trained at one prevalence, moved through the odds to another."""
    given = read_rate(probability, "probability")
    before, after = _mixed(trained_at, "the training prevalence"), _mixed(target, "the target prevalence")
    if given == 1:
        return given
    return Rate(formulas.probability(formulas.corrected_odds(*map(formulas.odds, (given, after, before)))))


def estimated_prevalence(classifier: Classifier, flagged: Number) -> Rate:
    """The prevalence at which this share is flagged (Rogan and Gladen 1978); refused if there is none."""
    share = read_rate(flagged, "the share flagged")
    sensitivity, false_alarms = classifier.sensitivity, 1 - classifier.specificity
    if sensitivity == false_alarms:
        raise InputError(
            f"Sensitivity and specificity add up to 100%, so {stated(sensitivity)} of cases are flagged "
            "at every prevalence, and the share flagged cannot tell you which it is."
        )
    estimate = formulas.estimated_prevalence(share, sensitivity, false_alarms)
    if 0 <= estimate <= 1:
        return Rate(estimate)
    if estimate < 0:
        limit = f"a specificity of {stated(classifier.specificity)} flags {stated(false_alarms)} when no case"
    else:
        limit = f"a sensitivity of {stated(sensitivity)} flags {stated(sensitivity)} when every case"
    raise InputError(
        f"No prevalence gives {stated(share)} flagged: {limit} is positive, and that is the "
        f"{'least' if share < sensitivity else 'most'} this classifier can flag. Either chance moved the "
        "share in a small sample, or the stated sensitivity and specificity do not hold in this population."
    )
