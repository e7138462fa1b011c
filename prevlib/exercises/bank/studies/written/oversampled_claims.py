"""The written parts of the model that was fitted to oversampled claims."""

from prevlib.core.values import percent
from prevlib.exercises.authoring.judgements import plain_for, point, written
from prevlib.exercises.authoring.numbers import about, roughly
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Given, Term
from prevlib.stats.intervals import Interval


def what_was_wrong(oversampled: Table, real: Table) -> Prose:
    """`oversampled` is the oversampled test, and `real` has its rates at the true prevalence."""
    return written(
        "In two to four sentences, tell the analyst what was wrong with the test, and how to fix it.",
        point(
            "Says that the test data no longer have the real class mix.",
            earns="The positives in the test data were copied, so their prevalence is 50% and not"
            f" {real.prevalence}.",
            near_miss="Copies of the same claims ended up in both the training and the test data.",
            why="The data were split first, so that did not happen. The fault is the test's class mix.",
        ),
        point(
            f"Says what that does to precision, which is really about {about(real.precision)}.",
            real.precision,
            oversampled.precision,
            earns="That leaves sensitivity and specificity as they were, but it raises precision from about"
            f" {about(real.precision)} to {about(oversampled.precision)}.",
            near_miss="That raises every measure, so even the sensitivity of"
            f" {about(oversampled.sensitivity)} is too high.",
            why="Sensitivity is counted within one class, so copying does not change it. Precision does"
            " change.",
        ),
        point(
            "Says that only training data should be resampled.",
            earns="Resample the training data alone, and leave the test data unchanged.",
            near_miss="Resample first, and split the data afterwards.",
            why="That is worse: copies of one claim would then be in both sets.",
        ),
        id="why",
    )


def advice(
    oversampled: Table,
    real: Table,
    distinct: int,
    interval: Interval,
    score: Given,
    chance: Term,
    cutoff: Term,
) -> Prose:
    """`interval` is for the sensitivity, `chance` is the corrected `score`, and `cutoff` is the cheapest."""
    positives, found = real.scenario.positives, about(oversampled.sensitivity)
    loses = real.precision.exact < cutoff.exact
    action = "At present its flags cost more than they save, so we must" if loses else "We should"
    return written(
        "In four to six sentences, tell the claims director what the model can do, and how sure we are.",
        point(
            f"Says what share it finds, about {found}.",
            oversampled.sensitivity,
            earns=f"As it was tested, the model finds about {found} of the {positives}.",
            near_miss=f"The model finds about {about(oversampled.specificity)} of the {positives}.",
            why="That is the line called Sensitivity in the printout, which took No as its positive class.",
        ),
        point(
            f"Says that this is uncertain, because it is based on {distinct} cases.",
            earns=f"We tested it on only {distinct} of them, so the true share could be anywhere from"
            f" {percent(interval.low, 1)} to {percent(interval.high, 1)}.",
            near_miss=f"We tested it on {roughly(oversampled.positives)} of them, so that share is"
            " accurate to within a few percentage points.",
            why=f"Those rows are copies of {distinct} claims, and a copy adds no evidence.",
        ),
        point(
            f"Gives the share of flags that will be real, about {about(real.precision)}.",
            real.precision,
            earns=f"About {about(real.precision)} of its flags will be real, and not the"
            f" {about(oversampled.precision)} that the test shows, because the test data included many"
            " copies.",
            near_miss=f"In our test, {about(oversampled.precision)} of its flags were real.",
            why=f"That is true only where half of the claims are {positives}.",
        ),
        point(
            "Warns that the scores are higher than the real chances.",
            earns=f"Its scores are too high for a similar reason: a score of {score} means a real chance of"
            f" about {about(chance)}.",
            near_miss="Its scores are only estimates, so they should be used with care.",
            why="It does not say that they are all too high.",
        ),
        f"{action} correct every score, and flag a claim only if its real chance is at least {about(cutoff)}."
        " That will change both the share found and the share of flags that are real.",
        plain_for(
            "a claims director",
            earns=f"It finds about {found} of the {positives}, but that estimate is very uncertain.",
            near_miss=f"Its sensitivity is {found}, with a wide exact binomial interval.",
        ),
        id="advice",
    )
