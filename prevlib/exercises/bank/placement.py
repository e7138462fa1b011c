"""The questions of the "Place me" route. Each asks for one number, which is hard to guess."""

from prevlib.core import formulas
from prevlib.exercises.authoring import scenarios
from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.authoring.money import ErrorCosts
from prevlib.exercises.bank.question import Question
from prevlib.exercises.model.exhibits import Exhibit, Printout
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import from_rates, observed
from prevlib.exercises.model.terms import Term, Unit, amount, rate, step

_NO_HINTS = ("", "")
_CARET = """\
          Reference
Prediction   0   1
         0 870  20
         1  80  30

 'Positive' Class : 0"""


def _one_part(
    objective: str, scenario: Scenario, story: str, label: str, unit: Unit, key: Term, *exhibits: Exhibit
) -> Question:
    part = calculation("answer", step(label.lower(), unit, key), [], "", label=label)
    id = "place-" + label.lower().replace(" ", "-")
    return Question(id, None, objective, label, Problem(scenario, story, [part], _NO_HINTS, "", exhibits))


def _counting() -> Question:
    story = (
        "There are 2,000 claims, and 5% are fraudulent. The model has sensitivity 70% and specificity 90%. "
        "How many false positives do you expect?"
    )
    key = from_rates(scenarios.FRAUD, "70%", "90%", "5%", 2000).fp
    return _one_part("counts", scenarios.FRAUD, story, "False positives", "count", key)


def _formula() -> Question:
    story = "The test has sensitivity 90% and specificity 85%. The prevalence is 10%. What is its precision?"
    key = from_rates(scenarios.SCREENING, "90%", "85%", "10%").precision
    return _one_part("definitions", scenarios.SCREENING, story, "Precision", "rate", key)


def _shift() -> Question:
    story = (
        "In a study, the test was right about 60 of 100 people with the disease, and 90 of 100 without it. "
        "What accuracy do you expect in a town where 10% have the disease?"
    )
    key = from_rates(scenarios.SCREENING, "60%", "90%", "10%").accuracy
    return _one_part("shift", scenarios.SCREENING, story, "Accuracy in the town", "rate", key)


def _baseline() -> Question:
    story = "4% of policies lapse. The model predicts that none will. What is its balanced accuracy?"
    key = from_rates(scenarios.LAPSE, "0%", "100%", "4%").balanced_accuracy
    return _one_part("imbalance", scenarios.LAPSE, story, "Balanced accuracy", "rate", key)


def _table() -> Question:
    story = "Fraud is coded 1. R printed this table. What is the model's sensitivity for fraud?"
    key = observed(scenarios.FRAUD, tp=30, fn=20, fp=80, tn=870).sensitivity
    return _one_part("definitions", scenarios.FRAUD, story, "Sensitivity", "rate", key, Printout(_CARET))


def _cutoff() -> Question:
    story = (
        "The model's probabilities are well calibrated. A false positive costs $30 and a false negative "
        "costs $170. Which cutoff on the probability gives the lowest expected cost?"
    )
    key = formulas.cheapest_cutoff(*ErrorCosts.of(30, 170).both)
    return _one_part("cutoffs", scenarios.LAPSE, story, "Best cutoff", "rate", key)


def _pairs() -> Question:
    story = (
        "Two fraudulent claims score 0.9 and 0.4. Four genuine claims score 0.7, 0.5, 0.4 and 0.1. "
        "What is the area under the ROC curve (AUC)?"
    )
    key = (amount("pairs won", 5) + amount("pairs tied", 1) / 2) / amount("pairs", 8)
    return _one_part("curves", scenarios.FRAUD, story, "AUC", "area", key)


def _odds() -> Question:
    story = (
        "In a logistic regression, paying monthly has an odds ratio of 3. A policy that pays yearly has a "
        "20% chance of lapsing. What is the chance for the same policy if it pays monthly?"
    )
    yearly = rate("chance when paying yearly", "20%")
    odds = amount("odds ratio", 3) * formulas.odds(yearly)
    return _one_part(
        "validation", scenarios.LAPSE, story, "Chance of lapsing", "rate", formulas.probability(odds)
    )


def placement_questions() -> list[tuple[int, Question]]:
    """Each question, after the number of the lesson that teaches it."""
    return [
        (1, _counting()),
        (2, _formula()),
        (3, _shift()),
        (4, _baseline()),
        (5, _table()),
        (8, _cutoff()),
        (12, _pairs()),
        (12, _odds()),
    ]
