"""Problems and sentences that fixed and generated questions share."""

from collections.abc import Sequence
from dataclasses import replace

from prevlib.core.values import count
from prevlib.exercises.authoring.usual_mistakes import cells, measure
from prevlib.exercises.model.parts import Part
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import IMAGINED, Table

NO_VALUE = "If a measure has no value, write “undefined”."
TABLE_METHOD = (
    "TP = positives × sensitivity and TN = negatives × specificity; FN and FP are the rest of each class. "
    "Accuracy is (TP + TN) out of everyone. Precision is TP out of (TP + FP)."
)
NEVER_FLAGGING_METHOD = (
    "A rule that flags nothing has TP = 0 and FP = 0: every positive is a false negative and every negative "
    "a true negative. Put those cells into each definition, and look at the denominator before you divide."
)


def not_yet_in_use(scenario: Scenario) -> Scenario:
    """The scenario, for a question that asks whether to use a model at all."""
    return replace(scenario, story=scenario.story.replace(" uses a model ", " is considering a model "))


def its_rates(table: Table) -> str:
    """The sentence that states a classifier's two rates."""
    return (
        f"The {table.scenario.tool} has sensitivity {table.sensitivity} and specificity {table.specificity}."
    )


def class_sizes(table: Table) -> str:
    """The first hint for any table: how the cases split before a prediction is made."""
    scenario, size = table.scenario, table.size.exact if table.size else IMAGINED
    start = "Start with the class sizes. Of" if table.size else "No total is given, so imagine one. Of"
    return (
        f"{start} {count(size)} {scenario.cases}, {table.prevalence} {scenario.are_positive}. "
        "How many is that, and how many are left? Sensitivity applies only to the first group, and "
        "specificity only to the second."
    )


def flags_remark(table: Table) -> str:
    """A closing remark that compares a table's accuracy with its precision."""
    scenario = table.scenario
    right, real = (count(100 * rate.exact, 0) for rate in (table.accuracy, table.precision))
    return (
        f"The {scenario.tool} is right about {right} times in 100, and about {real} in 100 of its flags are "
        f"real. Accuracy mostly reflects the {scenario.negatives}, because there are so many of them."
    )


def full_table(table: Table) -> Problem:
    """Four expected counts, then accuracy and precision."""
    scenario = table.scenario
    story = (
        f"{its_rates(table)} It is run on {table.size} {scenario.cases}, and the prevalence is "
        f"{table.prevalence}. Find the four expected counts, the accuracy and the precision."
    )
    parts = [*cells(table), measure(table, "accuracy"), measure(table, "precision")]
    return Problem(scenario, story, parts, (class_sizes(table), TABLE_METHOD), flags_remark(table))


def moving_to(validation: Table, target: Table) -> str:
    """The sentences that set up a move from validation data to a target population."""
    return (
        f"The prevalence was {validation.prevalence} in the validation data, and is {target.prevalence}"
        " in the target population where it will be used. Assume that sensitivity and specificity stay the"
        " same."
    )


def shift_problem(first: Table, second: Table, story: str, parts: Sequence[Part]) -> Problem:
    """A problem about one classifier at two prevalences."""

    def moves(measure: str) -> str:
        return "rises" if getattr(second, measure).exact > getattr(first, measure).exact else "falls"

    better = "specificity" if first.specificity.exact > first.sensitivity.exact else "sensitivity"
    remark = (
        f"The {first.scenario.tool} is the same in both. As prevalence {moves('prevalence')} from "
        f"{first.prevalence} to {second.prevalence}, precision {moves('precision')}. Accuracy "
        f"{moves('accuracy')}, because {better} is the higher rate."
    )
    hints = f"Each population needs its own table. {class_sizes(second)}", TABLE_METHOD
    return Problem(first.scenario, f"{its_rates(first)} {story}", parts, hints, remark)
