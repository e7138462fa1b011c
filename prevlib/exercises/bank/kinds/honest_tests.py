"""Training against test figures, and the ways in which a test can mislead."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from prevlib.exercises.authoring import businesses
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import calculation, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.parts import Calculation, Choice, Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.terms import Given, step

_MODELS = ("Model A", "Model B", "Model C", "Model D")


class _Variables(NamedTuple):
    """When a prediction is made, some things that are known by then, and some that are not."""

    moment: str
    known: tuple[str, ...]
    later: tuple[str, ...]


_VARIABLES = {
    businesses.FRAUD: _Variables(
        "on the day that a claim is reported",
        (
            "The amount claimed",
            "Claims in the past five years",
            "Days from the loss to its report",
            "Whether the cover was raised just before the loss",
            "The policyholder's age",
        ),
        (
            "The amount finally paid",
            "Hours that investigators spent",
            "Whether the insurer later cancelled the policy",
            "The closing status",
        ),
    ),
    businesses.LAPSE: _Variables(
        "at the start of the year",
        (
            "Last year's premium",
            "Late payments in earlier years",
            "Years since the policy was sold",
            "Whether the price has just gone up by a tenth",
            "The sales channel",
        ),
        (
            "Premiums paid this year",
            "The reason given for leaving",
            "Whether a surrender value was paid out this year",
            "Months in force this year",
        ),
    ),
    businesses.READMISSION: _Variables(
        "on the day that a patient goes home",
        (
            "The patient's age",
            "Hospital stays in the year before",
            "The length of the first stay",
            "Whether the patient was admitted as an emergency",
            "The main diagnosis",
        ),
        (
            "Next month's bills",
            "The ward of the second stay",
            "Whether an ambulance was called in the next month",
            "Nights in hospital that quarter",
        ),
    ),
    businesses.DISABILITY: _Variables(
        "in the first week of a claim",
        (
            "The occupation",
            "The doctor's first diagnosis",
            "The monthly benefit in the policy",
            "Whether the claimant has been off work before",
            "The claimant's age",
        ),
        (
            "Total benefit paid",
            "The date of return to work",
            "Whether the twelve-month review was ever held",
            "The number of payments made",
        ),
    ),
    businesses.LITIGATION: _Variables(
        "on the day that an injury is reported",
        (
            "The kind of injury",
            "The worker's years of service",
            "The employer's past lawsuits",
            "Whether anyone else saw the accident happen",
            "The weekly wage",
        ),
        (
            "Legal fees paid",
            "The name of the court",
            "Whether a judge approved the final settlement",
            "Months until the claim closed",
        ),
    ),
}
_SOUND_STEPS = (
    "Stratify the split",
    "Oversample the training data only",
    "Tune the model by cross-validation within the training data",
    "Keep each customer's rows on one side of the split",
    "Report the test AUC",
    "Fill gaps with the training data's medians",
)
_SPOILING_STEPS = {
    "Tune on the test": (
        "Settings that are chosen on the test data fit those data, so the test result is too optimistic."
    ),
    "Oversample, then split": (
        "Copies of one positive go into both sets, so the test data contain cases that the model has seen."
    ),
    "Oversample the test data as well": (
        "The test data then have too many positives, which makes precision look too high."
    ),
    "Pick the threshold that does best on the test data": (
        "The test data have then helped to build the model, so the test result is too optimistic."
    ),
    "Choose the predictors on all the data, and only then split them": (
        "The outcomes in the test data have then helped to choose the predictors."
    ),
}


def two_aucs(name: str, test: int, gap: int) -> tuple[Given, Given]:
    """A model's training and test AUC, from thousandths."""
    training, testing = (
        Given(Fraction(value, 1000), f"{where} AUC of {name}", f"{where} AUC", "rate", f"0.{value}")
        for where, value in (("training", test + gap), ("test", test))
    )
    return training, testing


def auc_grid(aucs: Mapping[str, tuple[Given, Given]]) -> Grid:
    rows = [("", "Training data", "Test data"), *((name, *map(str, two)) for name, two in aucs.items())]
    return Grid(rows, "AUC")


def fall_in_auc(whose: str, aucs: tuple[Given, Given], rival: Given) -> Calculation:
    """A part that asks how far one model's AUC falls. `rival` is another model's, which is easily misread."""
    training, test = aucs
    term = step(f"fall in {whose} AUC, in percentage points", "rate", training - test, "fall")
    method = f"Subtract {whose} test AUC from the training AUC in the same row."
    mistake = wrong("trusted_training_figures", training - rival, f"a comparison of two models. {method}")
    return calculation("fall", term, [mistake], method, is_a_loss=True)


def best_on_new_data(draw: Draw, aucs: Mapping[str, tuple[Given, Given]]) -> Choice:
    """A part that asks which model should rank new cases best."""
    trap = (
        "trusted_training_figures",
        (
            "That model has the highest AUC on the training data. Only the test data are new to a model, so "
            "compare the figures in that column."
        ),
    )
    other = "misread_the_aucs", "Another model has a higher AUC on the test data, and a higher AUC is better."
    highest = max(seen.exact for seen, _ in aucs.values())
    options = [
        Option(name, new, *(trap if seen.exact == highest else other)) for name, (seen, new) in aucs.items()
    ]
    label = "Which model should rank new cases best?"
    return draw.decision("best", label, "It has the highest AUC on the test data.", options, in_order=True)


def most_overfitted(draw: Draw, aucs: Mapping[str, tuple[Given, Given]]) -> Choice:
    """A part that asks which model's AUC falls most from the training data to the test data."""
    message = "Overfitting shows in the fall from training to test, and not in either figure alone."
    options = [
        Option(name, seen - new, "misjudged_overfitting", message) for name, (seen, new) in aucs.items()
    ]
    label = "Which model is the most overfitted?"
    return draw.decision(
        "overfitted", label, "Its AUC falls furthest from training to test.", options, in_order=True
    )


@kind("train-and-test-2", "validation", "Training and test results")
def _train_and_test(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    # The best model in training is never the best in the test. The worst in the test is not overfitted.
    ranges = (((790, 830), (15, 35)), ((740, 775), (130, 200)), ((640, 700), (3, 12)), ((745, 780), (40, 70)))
    figures = draw.shuffled((draw.whole(*test), draw.whole(*gap)) for test, gap in ranges)
    aucs = {name: two_aucs(name, *own) for name, own in zip(_MODELS, figures, strict=True)}
    message = "A model that is too simple does badly on both sets of data, with little gap between them."
    options = [Option(name, 1 - seen, "misjudged_overfitting", message) for name, (seen, _) in aucs.items()]
    simple = draw.decision(
        "underfitted", "Which model is probably too simple?", message, options, in_order=True
    )
    story = (
        "Four models were fitted to the same training data, and then scored on test data that none"
        " of them had seen."
    )
    hints = (
        "A model is chosen for how it does on cases that it has not seen.",
        "Subtract each test AUC from its training AUC. A large gap means that the model has learned noise.",
    )
    remark = (
        "If you choose a model on the test data, its test result is slightly too optimistic. To avoid"
        " that, choose on validation data or by cross-validation."
    )
    parts = [best_on_new_data(draw, aucs), most_overfitted(draw, aucs), simple]
    return Problem(business.scenario, story, parts, hints, remark, [auc_grid(aucs)])


@kind("leakage", "validation", "What makes a test misleading?")
def _leakage(draw: Draw) -> Problem:
    business = draw.pick(list(_VARIABLES))
    moment, known, later = _VARIABLES[business]
    timing = f"That is already known {moment}, so the model may use it, however well it predicts."
    variable = draw.choice(
        "variable",
        "Which of its predictors causes leakage, by revealing the target variable?",
        draw.pick(later),
        f"It is not known {moment}, and it depends on the outcome.",
        [Distractor("missed_the_leak", text, timing) for text in draw.shuffled(known)[:3]],
    )
    spoiling = draw.pick(list(_SPOILING_STEPS))
    sound = "That is good practice. Look for a step that changes the test data, or learns from them."
    plan = draw.choice(
        "step",
        "The model will be fitted and tested again. Which step would make the new test misleading?",
        spoiling,
        _SPOILING_STEPS[spoiling],
        [Distractor("missed_the_spoilt_test", text, sound) for text in draw.shuffled(_SOUND_STEPS)[:3]],
    )
    seen, live = f"0.{draw.whole(95, 99)}", f"0.{draw.whole(58, 72)}"
    story = (
        f"The model must score each case {moment}. Its AUC was {seen} on historical test data, but only"
        f" {live} in use."
    )
    hints = (
        f"For each predictor, ask whether anyone could have written it down {moment}.",
        (
            "Test data must be like future data. They must have the real class mix, and must not be used to"
            " build the model."
        ),
    )
    remark = "Test data cannot reveal a leaking predictor, because it leaks in the test data too."
    return Problem(
        business.scenario, story, [variable, plan], hints, remark, facts={"aucs": f"{seen} {live}"}
    )
