"""When the positive class is the common one."""

from fractions import Fraction

from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.patterns import TABLE_METHOD, its_rates
from prevlib.exercises.authoring.scenarios import COMMON_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import measure, wrong_ways
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Calculation, Method
from prevlib.exercises.model.phrases import asks, draw_the_table, mention
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, expected
from prevlib.exercises.model.terms import Given, amount, rate, step


@kind("k-form-2", "majority", "Accuracy from the ratio k")
def _k_form(draw: Draw) -> Problem:
    scenario = draw.pick(COMMON_OUTCOMES)
    sensitivity, specificity = (
        rate("sensitivity", draw.percent(88, 99)),
        rate("specificity", draw.percent(20, 65)),
    )
    k = amount("ratio k", Fraction(draw.whole(8, 30), 100), "k", "number")
    prevalence = step("prevalence", "rate", 1 / (1 + k))
    table = expected(scenario, sensitivity, specificity, prevalence)
    accuracy = step("accuracy", "rate", (sensitivity + k * specificity) / (1 + k))
    as_share = (
        f"This matches taking {mention(k)} as the negatives' share of all the {scenario.cases}. It is their "
        "number for each positive, so the whole is 1 + k."
    )
    hint = (
        f"Imagine 100 {scenario.positives}. How many {scenario.negatives} go with them, and how many "
        f"{scenario.cases} is that in all?"
    )
    shares = [
        Method(
            "gave_complement",
            1 - prevalence,
            f"This matches the share of {scenario.negatives}. {asks('prevalence', scenario)}",
        ),
        Method("k_as_share", 1 - k, as_share),
        Method(
            "k_as_prevalence",
            k,
            f"This matches {mention(k)} itself, which is negatives per positive. "
            f"{asks('prevalence', scenario)}",
        ),
    ]
    weights = [
        *wrong_ways(table, "accuracy"),
        Method("k_as_share", (1 - k) * sensitivity + k * specificity, as_share),
    ]
    parts = [
        calculation("prevalence", prevalence, shares, f"Start the count table from its class sizes. {hint}"),
        calculation(
            "accuracy", accuracy, weights, draw_the_table(table), table=table, routes=[table.accuracy]
        ),
    ]
    story = (
        f"{its_rates(table)} The ratio of {scenario.negatives} to {scenario.positives} is k = {k}. "
        "Find the prevalence and the accuracy."
    )
    hints = (
        hint,
        (
            "For each positive there are 1 + k cases in all, and sensitivity + k × specificity of them are "
            "classified correctly."
        ),
    )
    remark = "With positives in the majority, accuracy lies much nearer to sensitivity than to specificity."
    return Problem(scenario, story, parts, hints, remark)


def _restated(table: Table, name: str, reported: Given) -> Calculation:
    """A part for a rate that the report gives under the other name."""
    term, reminder = getattr(table, name), asks(name, table.scenario)
    methods = [
        Method(
            "swapped_positive_class",
            reported,
            f"This matches {mention(reported)}, for which “{table.scenario.negative}” was the positive "
            f"class. {reminder}",
            throughout=True,
        ),
        Method(
            "gave_complement",
            1 - term,
            f"This matches the share of that class that is classified wrongly. {reminder}",
        ),
        Method(
            "complemented_to_swap",
            1 - reported,
            f"This matches 100% minus {mention(reported)}, which is still about the same class as before. "
            f"{reminder}",
        ),
    ]
    return calculation(name, term, methods, f"{draw_the_table(table)} {reminder}", table=table)


@kind("swap-positive-2", "majority", "Swapping the positive class")
def _swap_positive(draw: Draw) -> Problem:
    scenario = draw.pick(COMMON_OUTCOMES).swapped()
    sensitivity = rate("reported sensitivity", draw.percent(88, 98))
    specificity = rate("reported specificity", draw.percent(25, 70))
    prevalence = rate("reported prevalence", draw.percent(78, 95))
    table = expected(
        scenario,
        step("sensitivity", "rate", specificity),
        step("specificity", "rate", sensitivity),
        step("prevalence", "rate", 1 - prevalence),
    )
    story = (
        f"An earlier report made the opposite choice: its positives were the {scenario.negatives}. It gave"
        f" sensitivity {sensitivity}, specificity {specificity} and prevalence {prevalence}. The predictions"
        " have not changed. Find the four measures below, now that the positives are the"
        f" {scenario.positives}."
    )
    parts = [
        _restated(table, "sensitivity", sensitivity),
        _restated(table, "specificity", specificity),
        measure(table, "precision"),
        measure(table, "accuracy"),
    ]
    hints = (
        (
            "The predictions are the same, and only the names change. Which reported rate is about the"
            f" {scenario.positives}? And what share of the {scenario.cases} are they?"
        ),
        "Sensitivity and specificity are exchanged, and the new prevalence is 100% minus the old."
        f" {TABLE_METHOD}",
    )
    remark = (
        "Swapping the positive class exchanges sensitivity with specificity and precision with NPV."
        " Accuracy does not change."
    )
    return Problem(scenario, story, parts, hints, remark)
