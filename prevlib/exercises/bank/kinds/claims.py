"""What someone else's figures do and do not establish."""

from typing import NamedTuple

from prevlib.core.values import stated
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import about, rare
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import from_rates


class _Claim(NamedTuple):
    facts: dict[str, str]
    told: str
    established: str
    reason: str
    wrong: list[Distractor]


def _accuracy_alone(draw: Draw, scenario: Scenario) -> _Claim:
    prevalence = draw.percent(1, 4)
    accuracy, baseline = stated(1 - prevalence - draw.percent(0, 2)), stated(1 - prevalence)
    return _Claim(
        {"variant": "accuracy alone", "accuracy": accuracy, "prevalence": stated(prevalence)},
        f"The model is {accuracy} accurate on data with a prevalence of {stated(prevalence)}.",
        "It is no more accurate than flagging nothing.",
        f"Flagging nothing scores {baseline}. Accuracy alone does not say how many positives are found.",
        [
            Distractor(
                "accuracy_as_detection",
                "It finds most of the positives.",
                f"The {scenario.positives} are only {stated(prevalence)} of the data, so a model could miss"
                f" every one and still be {accuracy} accurate.",
            ),
            Distractor(
                "accuracy_as_precision",
                "Most of its flags turn out to be real.",
                "That would be precision. Accuracy is a share of all cases, and nearly all of those are "
                "never flagged.",
            ),
            Distractor(
                "dismissed_on_accuracy",
                "It is of no use for finding positives.",
                f"A model can find many {scenario.positives} and still have this accuracy. You would need "
                "its sensitivity to tell.",
            ),
        ],
    )


def _specificity_alone(draw: Draw, scenario: Scenario) -> _Claim:
    specificity = draw.percent(95, 99)
    alarms, prevalence = stated(1 - specificity), stated(rare(draw))
    return _Claim(
        {
            "variant": "specificity alone",
            "specificity": stated(specificity),
            "alarms": alarms,
            "prevalence": prevalence,
        },
        f"The model has a specificity of {stated(specificity)}, and the prevalence is {prevalence}.",
        f"It flags {alarms} of the actual negatives.",
        "Specificity is about the actual negatives, and nothing else.",
        [
            Distractor(
                "specificity_as_precision",
                f"Only {alarms} of its flags are false alarms.",
                "That starts from the flags, so it is about precision. A small share of a very large class "
                "can outnumber the true positives.",
            ),
            Distractor(
                "gave_sensitivity",
                f"It misses {alarms} of the actual positives.",
                "That starts from the actual positives, so it is about sensitivity, which you have not "
                "been told.",
            ),
            Distractor(
                "gave_accuracy",
                f"It is wrong about {alarms} of all cases.",
                "That is about accuracy, which also depends on how the positives are treated.",
            ),
        ],
    )


def _two_accuracies(draw: Draw, scenario: Scenario) -> _Claim:
    ours, theirs = stated(draw.percent(86, 92)), stated(draw.percent(94, 97))
    here, there = stated(draw.percent(25, 40, 5)), stated(draw.percent(1, 2))
    return _Claim(
        {"variant": "two accuracies", "ours": ours, "theirs": theirs, "here": here, "there": there},
        f"Our model is {ours} accurate on {scenario.cases} with a prevalence of {here}. A rival company's"
        f" model is {theirs} accurate on other {scenario.cases}, with a prevalence of {there}.",
        "Neither is shown to be better.",
        "Each accuracy weights the two rates by its own prevalence. Compare the rates, or both models on "
        "the same data.",
        [
            Distractor(
                "compared_across_prevalences",
                "The rival's model is the better one.",
                f"At its prevalence, even flagging nothing would score above {theirs}. Were the two"
                " accuracies measured at the same prevalence?",
            ),
            Distractor(
                "accuracy_as_detection",
                "The rival's model has higher sensitivity.",
                "At so low a prevalence, accuracy is almost all specificity. It says almost nothing about"
                " sensitivity.",
            ),
            Distractor(
                "assumed_same_rates",
                "Both would score alike on the same data.",
                "They might, but that needs the sensitivity and specificity of each, and you have neither.",
            ),
        ],
    )


def _balanced_sample(draw: Draw, scenario: Scenario) -> _Claim:
    table = from_rates(scenario, draw.percent(70, 84), draw.percent(88, 95), "50%")
    precision, accuracy, prevalence = about(table.precision), about(table.accuracy), stated(rare(draw))
    rates = {"sensitivity": str(table.sensitivity), "specificity": str(table.specificity)}
    return _Claim(
        {
            "variant": "balanced sample",
            "precision": precision,
            "accuracy": accuracy,
            "prevalence": prevalence,
            **rates,
        },
        f"On a sample with equal numbers of each class, the model has sensitivity {table.sensitivity}, "
        f"specificity {table.specificity}, accuracy {accuracy} and precision {precision}. Sensitivity "
        f"and specificity are the same in the population, where the prevalence is {prevalence}.",
        f"In the population, precision is below {precision}.",
        "With the same rates and fewer positives, there are fewer true positives and more false positives.",
        [
            Distractor(
                "trusted_sample_precision",
                f"In the population, precision is also about {precision}.",
                "That figure belongs to a prevalence of 50%. What happens to the true positives when it "
                f"drops to {prevalence}?",
            ),
            Distractor(
                "trusted_sample_accuracy",
                f"In the population, accuracy is also {accuracy}.",
                "Accuracy weights the two rates by the class sizes, and the sample's are not the "
                "population's.",
            ),
            Distractor(
                "wrong_direction",
                f"In the population, accuracy is below {accuracy}.",
                "As positives get rarer, accuracy moves towards specificity. Which of the two rates is the "
                "higher here?",
            ),
        ],
    )


@kind("what-follows", "transfer", "What follows from the claim?")
def _what_follows(draw: Draw) -> Problem:
    return what_follows(
        draw, draw.pick([each for each in BUSINESSES if each.percent_positive[0] < 3]).scenario
    )


def what_follows(draw: Draw, scenario: Scenario) -> Problem:
    claim = draw.pick((_accuracy_alone, _specificity_alone, _two_accuracies, _balanced_sample))(
        draw, scenario
    )
    part = draw.choice("established", "What follows?", claim.established, claim.reason, claim.wrong)
    hints = (
        "For each figure, ask “out of whom?” and “at what prevalence?”.",
        (
            "For each statement, try to make a table of 1,000 cases that fits the facts but makes the"
            " statement false. For one statement, that is impossible."
        ),
    )
    remark = "A figure tells you only about its own group, at its own prevalence."
    story = (
        f"You are told: “{claim.told}” Assume that the figures are true. Which statement follows from them?"
    )
    return Problem(scenario, story, [part], hints, remark, facts=claim.facts)
