"""The worked examples and check questions of the lessons, whose numbers never change."""

from prevlib.exercises.authoring import scenarios
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.patterns import (
    NEVER_FLAGGING_METHOD,
    NO_VALUE,
    TABLE_METHOD,
    class_sizes,
    full_table,
    its_rates,
    moving_to,
    shift_problem,
)
from prevlib.exercises.authoring.usual_mistakes import formula, measure
from prevlib.exercises.bank.registry import fixed
from prevlib.exercises.model.parts import Distractor, Method
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import from_rates, never_flagging, populations
from prevlib.exercises.model.terms import rate


@fixed("count-1", "counts", "Count the four groups")
def _count_1() -> Problem:
    return full_table(from_rates(scenarios.FRAUD, "75%", "90%", "4%", 1000))


@fixed("example-1", "counts", "Screening for a rare disease")
def _example_1() -> Problem:
    return full_table(from_rates(scenarios.SCREENING, "75%", "99%", "0.5%", 8000))


def _formula(name: str, hint: str, remark: str) -> Problem:
    story = (
        f"Write its {name} as a formula in the prevalence π, the sensitivity Se and the specificity Sp."
        " You may type p for π, and any equivalent formula is right."
    )
    cells = "As shares of all cases, the positives are π and the negatives 1 − π. What share is in each cell?"
    return Problem(scenarios.ANY_CLASSIFIER, story, [formula(name)], (cells, hint), remark)


@fixed("formula-accuracy", "definitions", "The formula for accuracy")
def _formula_accuracy() -> Problem:
    return _formula(
        "accuracy",
        "True positives are π × Se of all cases. Write the true negatives in the same way, and add the two.",
        "Accuracy is an average of the two rates, each weighted by the size of its class.",
    )


@fixed("formula-precision", "definitions", "The formula for precision")
def _formula_precision() -> Problem:
    return _formula(
        "precision",
        "Precision is TP / (TP + FP). TP is π × Se, and FP is the negatives that are not cleared.",
        "When π falls, there are fewer true positives but no fewer false positives, so precision falls.",
    )


def _two_populations(
    scenario: Scenario, sensitivity: str, specificity: str, first: str, second: str
) -> Problem:
    a, b = populations(scenario, sensitivity, specificity, population_A=first, population_B=second)
    story = (
        f"The prevalence is {a.prevalence} in population A and {b.prevalence} in population B. Assume"
        " that sensitivity and specificity are the same in both. Find the accuracy and the precision in each"
        " population."
    )
    parts = [
        measure(table, name, f"{name}_{letter}", beside=other)
        for letter, table, other in (("a", a, b), ("b", b, a))
        for name in ("accuracy", "precision")
    ]
    return shift_problem(a, b, story, parts)


@fixed("example-2", "shift", "One test, two populations")
def _example_2() -> Problem:
    return _two_populations(scenarios.SCREENING, "90%", "96%", "8%", "1%")


@fixed("example-3", "imbalance", "A model against doing nothing")
def _example_3() -> Problem:
    model = from_rates(scenarios.MONITORING, "80%", "90%", "2%", 5000, " for the model")
    baseline = never_flagging(model.scenario, model.prevalence, model.size, " for the baseline")
    story = (
        f"Among {model.size} machines the prevalence is {model.prevalence}. The baseline rule flags nothing. "
        f"{its_rates(model)} Find the accuracy, balanced accuracy and precision of each. {NO_VALUE}"
    )
    parts = [
        measure(table, name, prefix + name, beside=other)
        for prefix, table, other in (("baseline_", baseline, model), ("", model, baseline))
        for name in ("accuracy", "balanced_accuracy", "precision")
    ]
    hints = f"Each rule needs its own table. {class_sizes(model)}", f"{NEVER_FLAGGING_METHOD} {TABLE_METHOD}"
    remark = (
        "The baseline has the higher accuracy, but it finds no failures. Balanced accuracy shows the"
        " difference."
    )
    return Problem(model.scenario, story, parts, hints, remark)


@fixed("check-1", "counts", "Counts, accuracy and precision")
def _check_1() -> Problem:
    return full_table(from_rates(scenarios.FRAUD, "80%", "95%", "2%", 10_000))


@fixed("check-2", "counts", "A very rare outcome")
def _check_2() -> Problem:
    return full_table(from_rates(scenarios.SCREENING, "70%", "99.5%", "0.2%", 50_000))


@fixed("check-3", "imbalance", "A rule that flags nothing")
def _check_3() -> Problem:
    table = never_flagging(scenarios.LAPSE, rate("prevalence", "3%"))
    story = (
        f"The prevalence is {table.prevalence}, and the model predicts “no lapse” for every policy. "
        f"Find the five measures below. {NO_VALUE}"
    )
    names = "accuracy", "sensitivity", "specificity", "balanced_accuracy", "precision"
    hints = (
        "Imagine 100 policies. How many lapse, and what does the model say about each?",
        NEVER_FLAGGING_METHOD,
    )
    remark = "The accuracy is high only because lapses are rare: the model finds none of them."
    return Problem(table.scenario, story, [measure(table, name) for name in names], hints, remark)


@fixed("check-4", "shift", "The same model at two prevalences")
def _check_4() -> Problem:
    return _two_populations(scenarios.UNDERWRITING, "85%", "97%", "10%", "2%")


@fixed("check-5", "transfer", "From validation to the target")
def _check_5() -> Problem:
    validation, target = populations(
        scenarios.LARGE_CLAIM, "80%", "90%", the_validation_data="2%", the_target_population="5%"
    )
    story = (
        f"{moving_to(validation, target)} Find the accuracy and precision in the target population, and "
        "then the accuracy in the validation data."
    )
    parts = [
        measure(target, "accuracy", "target_accuracy", beside=validation),
        measure(target, "precision", "target_precision", beside=validation),
        measure(validation, "accuracy", "validation_accuracy", beside=target),
    ]
    return shift_problem(validation, target, story, parts)


@fixed("find-the-error", "majority", "Find the error")
def _find_the_error() -> Problem:
    table = from_rates(scenarios.SLEEP, "97%", "0%", "90%")
    sensitivity, specificity, prevalence = table.rates
    story = (
        "An article says: “The night is 90% sleep and 10% wake, so k = 0.1. A tracker with sensitivity 97% "
        "and specificity 0% then has accuracy (Se + k × Sp) / (1 + k) = 88.2%.” Here k is negatives per "
        "positive. Find the error, and the right accuracy."
    )
    error = Draw("find-the-error").choice(
        "error",
        "What is wrong?",
        "For this night k is 10/90, not 0.1.",
        "k compares wake with sleep, not with the whole night: 10 epochs awake for every 90 asleep is 1/9.",
        [
            Distractor(
                "k_upside_down",
                "For this night k is 90/10, not 0.1.",
                "90/10 is positives per negative. Sleep is the positive class, so it is the denominator.",
            ),
            Distractor(
                "gave_balanced_accuracy",
                "The formula should be (Se + Sp) / 2.",
                "That is balanced accuracy. The article's formula is right for accuracy; check the numbers "
                "that it uses.",
            ),
            Distractor(
                "zero_as_undefined",
                "With specificity 0%, accuracy is undefined.",
                "A specificity of 0% only means that no waking epoch is caught. Nothing is divided by zero.",
            ),
        ],
    )
    share = 1 - prevalence
    copied = Method(
        "k_as_share",
        (sensitivity + share * specificity) / (1 + share),
        "This matches the article's own figure, with k = 0.1. That is wake as a share of the whole night; "
        "k is wake divided by sleep.",
    )
    hints = (
        "Take a night of 100 epochs. How many are asleep, how many awake, and how many are scored correctly?",
        "Work out k as waking epochs divided by sleeping epochs, and compare it with the article's.",
    )
    remark = (
        "k = 0.1 describes a night that is 9.09% wake. A small ratio is close to the share, but it is"
        " not equal to it."
    )
    return Problem(table.scenario, story, [error, measure(table, "accuracy", extra=[copied])], hints, remark)
