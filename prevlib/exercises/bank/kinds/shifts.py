"""One classifier at another prevalence, forwards and backwards."""

from dataclasses import replace
from fractions import Fraction

from prevlib.core import formulas
from prevlib.core.values import count
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import (
    SIZES,
    about,
    its_counts,
    rare,
    rare_table,
    sample,
    two_prevalences,
    two_rates,
)
from prevlib.exercises.authoring.patterns import (
    its_rates,
    moving_to,
    shift_problem,
)
from prevlib.exercises.authoring.scenarios import RARE_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import gave_share_of_negatives, measure
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Method
from prevlib.exercises.model.phrases import draw_the_table, mention
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import expected, populations
from prevlib.exercises.model.terms import Given, Term, rate, step


@kind("validation-to-target-2", "shift", "From validation to the target")
def _validation_to_target(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    return to_the_target(business.scenario, two_rates(draw), *two_prevalences(draw, business))


def to_the_target(
    scenario: Scenario, rates: tuple[Fraction, Fraction], before: Fraction, after: Fraction
) -> Problem:
    validation, target = populations(
        scenario, *rates, the_validation_data=before, the_target_population=after
    )
    story = f"{moving_to(validation, target)} Find the three figures below."
    parts = [
        measure(validation, "precision", "validation_precision", beside=target),
        measure(target, "accuracy", "target_accuracy", beside=validation),
        measure(target, "precision", "target_precision", beside=validation),
    ]
    return shift_problem(validation, target, story, parts)


@kind("case-control-2", "shift", "A case-control sample")
def _case_control(draw: Draw) -> Problem:
    scenario, positives = draw.pick(RARE_OUTCOMES), draw.pick((100, 200))
    study = sample(scenario, two_rates(draw), positives, positives * draw.pick((2, 4)), " in the sample")
    prevalence = rate("prevalence in the population", rare(draw), "prevalence")
    population = expected(
        scenario, study.sensitivity, study.specificity, prevalence, where=" in the population"
    )
    story = (
        "A case-control study chose in advance how many of each class to include. In it,"
        f" {its_counts(study)}. The prevalence in the population is {prevalence}. Find the sample's"
        " sensitivity, specificity and precision. Then find the precision in the population, assuming that"
        " sensitivity and specificity are the same there."
    )
    parts = [
        measure(study, "sensitivity"),
        measure(study, "specificity"),
        measure(study, "precision", "sample_precision", beside=population),
        measure(population, "precision", "population_precision", beside=study),
    ]
    hints = (
        (
            "Sensitivity and specificity each use only one class, so the study's choice of class sizes"
            " cannot affect them. Precision uses both classes."
        ),
        (
            f"Take the two rates from the sample. Then build a new table for 10,000 {scenario.cases} at "
            f"prevalence {prevalence}, and work out TP out of (TP + FP) in each table."
        ),
    )
    remark = (
        "The sample's precision describes the class mix that the study chose, not the class mix of a"
        " real population."
    )
    return Problem(scenario, story, parts, hints, remark)


def _gave_the_goal(goal: Given) -> Method:
    message = (
        f"This matches {mention(goal)}. That is a share of the flags; work back from it to the two classes."
    )
    return Method("gave_precision", goal, message)


@kind("needed-prevalence-2", "shift", "Find the prevalence from the precision")
def _needed_prevalence(draw: Draw) -> Problem:
    scenario, (caught, cleared) = draw.pick(RARE_OUTCOMES), two_rates(draw)
    sensitivity, specificity = rate("sensitivity", caught), rate("specificity", cleared)
    goal, flags = rate("precision wanted", draw.percent(25, 80, 5)), Term(Fraction(100))
    positives = step("positives needed for 100 flags", "count", flags * goal / sensitivity, "positives")
    negatives = step(
        "negatives needed for 100 flags", "count", flags * (1 - goal) / (1 - specificity), "negatives"
    )
    prevalence = step("prevalence needed", "rate", positives / (positives + negatives), "prevalence")
    table = expected(scenario, sensitivity, specificity, prevalence, where=" at that prevalence")
    methods = [
        _gave_the_goal(goal),
        gave_share_of_negatives(prevalence),
        Method(
            "gave_odds",
            positives / negatives,
            "This matches the odds: positives per negative. Prevalence is positives out of both classes "
            "together.",
        ),
        Method(
            "worked_forwards",
            expected(scenario, sensitivity, specificity, goal).precision,
            f"This matches the precision at a prevalence of {goal}. Here {goal} is the precision, and the "
            "prevalence is the unknown.",
        ),
    ]
    hints = (
        (
            f"Work backwards from 100 flags. For a precision of {goal}, how many must be real, and how many "
            "false?"
        ),
        (
            f"The real flags are {sensitivity} of the positives, so divide to find the positives. The false "
            "flags are (1 − specificity) of the negatives, so divide again. Prevalence is positives out of "
            "both together."
        ),
    )
    part = calculation(
        "prevalence",
        prevalence,
        methods,
        f"Fill in the count table, starting from the flags. {hints[0]}",
        table=table,
    )
    story = f"{its_rates(table)} At what prevalence would its precision be exactly {goal}?"
    remark = f"In any population where the outcome is rarer than that, precision is below {goal}."
    return Problem(scenario, story, [part], hints, remark)


@kind("needed-specificity-2", "choosing", "Find the specificity from the precision")
def _needed_specificity(draw: Draw) -> Problem:
    start = rare_table(draw, draw.pick(SIZES[4:]))
    scenario, goal = (
        start.scenario,
        rate("precision wanted", draw.pick(("20%", "25%", "40%", "60%", "75%", "80%"))),
    )
    flags = step("flags allowed", "count", start.tp / goal)
    fp = step("false positives allowed", "count", flags - start.tp, "FP")
    tn = step("true negatives", "count", start.negatives - fp, "TN")
    table = replace(
        start,
        fp=fp,
        tn=tn,
        specificity=step("specificity needed", "rate", formulas.specificity(tn, start.negatives)),
    )
    hints = (
        f"First count the true positives. They must make up {goal} of all the flags: how many flags is that?",
        (
            "The flags that are not true positives are false positives. The rest of the negatives are true "
            "negatives, and specificity is TN out of the negatives."
        ),
    )
    allowed = [
        Method(
            "gave_all_flags",
            flags,
            "This matches all the flags allowed. Some of those are the true positives.",
        ),
        Method(
            "share_of_wrong_group",
            table.tp * (1 - goal),
            f"This matches 100% minus {mention(goal)} applied to the true positives. It is a share of all "
            "the flags, so find their number first.",
        ),
    ]
    everyone = Method(
        "rate_applied_to_everyone",
        1 - table.out_of_all(fp),
        f"This matches the false positives taken as a share of all {table.size} {scenario.cases}. "
        f"Specificity is a share of the {scenario.negatives} alone.",
    )
    parts = [
        calculation("fp", fp, allowed, f"{draw_the_table(table)} {hints[0]}", table=table),
        measure(table, "specificity", extra=[_gave_the_goal(goal), everyone]),
    ]
    story = (
        f"The {scenario.tool} will be run on {table.size} {scenario.cases} with prevalence "
        f"{table.prevalence}, and its sensitivity is {table.sensitivity}. The aim is a precision of {goal}. "
        "Find the expected number of false positives that gives exactly this precision. Then find the "
        "specificity that gives that number."
    )
    remark = (
        f"There are about {count(table.negatives.exact / table.positives.exact, 0)} negatives to each"
        f" positive. So with a precision of {goal}, only {about(1 - table.specificity)} of them may be"
        " flagged."
    )
    return Problem(scenario, story, parts, hints, remark)
