"""Whether sensitivity and specificity carried over to a new population."""

from collections.abc import Mapping
from fractions import Fraction

from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.numbers import about, its_counts, sample
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Choice
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, from_rates
from prevlib.exercises.model.terms import Term

# A smaller fall than this counts as no change. We draw noise far below it, and a real fall far above.
_ALLOWANCE = Term(Fraction(5, 100))


def drifted(draw: Draw, expected: Table, positives: int, negatives: int, where: str) -> Table:
    """New counts in which one rate has fallen, or neither has. No rate repeats exactly."""
    fallen = draw.outcome("fallen", ("sensitivity", "specificity", ""))
    sensitivity, specificity = (
        getattr(expected, name).exact
        - (draw.percent(*fall) if name == fallen else Fraction(draw.pick((-1, 1)) * draw.whole(*noise), 1000))
        for name, fall, noise in (("sensitivity", (18, 30), (8, 20)), ("specificity", (9, 15), (2, 4)))
    )
    return sample(expected.scenario, (sensitivity, specificity), positives, negatives, where)


def which_rate_fell(draw: Draw, expected: Table, actual: Table) -> Choice:
    """A part that asks which rate, if either, has fallen."""
    check = "Work out both rates from the new counts, and compare each with its old value."
    options = [
        Option(text, getattr(expected, name) - getattr(actual, name), "blamed_wrong_rate", check)
        for name, text in (
            ("sensitivity", "Sensitivity fell sharply."),
            ("specificity", "Specificity fell sharply."),
        )
    ]
    options.append(Option("Both stayed close to their old values.", _ALLOWANCE, "missed_the_drift", check))
    reason = (
        f"Sensitivity went from {about(expected.sensitivity)} to {about(actual.sensitivity)}, and "
        f"specificity from {about(expected.specificity)} to {about(actual.specificity)}."
    )
    return draw.decision("cause", "Did the two rates stay the same?", reason, options)


@kind("did-rates-hold-2", "transfer", "Did the rates carry over?")
def _did_rates_hold(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    rates, prevalence = (draw.percent(65, 90), draw.percent(88, 97)), business.prevalence(draw)
    projected = from_rates(business.scenario, *rates, prevalence, where=" as projected")
    size = 10_000 if prevalence > Fraction(1, 50) else 20_000
    actual = drifted(draw, projected, int(size * prevalence), int(size * (1 - prevalence)), " as observed")
    return against_the_projection(projected, actual, which_rate_fell(draw, projected, actual), {})


def against_the_projection(
    projected: Table, actual: Table, verdict: Choice, facts: Mapping[str, str]
) -> Problem:
    story = (
        f"On the validation data, the model had sensitivity {projected.sensitivity} and specificity"
        f" {projected.specificity}. It was then used in a new region, where the prevalence is"
        f" {projected.prevalence}. There, {its_counts(actual)}. First find the projected"
        " precision: the one to expect in the region if both rates stay the same. Then find the precision"
        " that was observed there."
    )
    gave_observed = wrong(
        "gave_other_table",
        actual.precision,
        "the precision that was observed. Use the rates from the validation data instead.",
    )
    gave_projected = wrong(
        "gave_other_table", projected.precision, "the projection. Use the region's own counts here."
    )
    parts = [
        measure(projected, "precision", "projected_precision", extra=[gave_observed]),
        measure(actual, "precision", "observed_precision", extra=[gave_projected]),
        verdict,
    ]
    hints = (
        f"The projection needs a table of its own. {class_sizes(projected)}",
        f"{TABLE_METHOD} Then work out both rates from the region's counts.",
    )
    remark = (
        "Recomputing at a new prevalence corrects only for the class mix. You must still check that"
        " the two rates stay the same."
    )
    return Problem(projected.scenario, story, parts, hints, remark, facts=facts)
