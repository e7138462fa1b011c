"""The questions of the "Place me" route. Each asks for one number, which is hard to guess."""

from prevlib.exercises.authoring import scenarios
from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.bank.question import Question
from prevlib.exercises.model.exhibits import Exhibit, Printout
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Term, Unit, amount, rate, step

_NO_HINTS = ("", "")
_CARET = """\
          Reference
Prediction   0   1
         0 870  20
         1  80  30

 'Positive' Class : 0"""


def _asking(
    objective: str, scenario: Scenario, story: str, label: str, unit: Unit, key: Term, *exhibits: Exhibit
) -> Question:
    part = calculation("answer", step(label.lower(), unit, key), [], "", label=label)
    id = "place-" + label.lower().replace(" ", "-")
    return Question(id, None, objective, label, Problem(scenario, story, [part], _NO_HINTS, "", exhibits))


def _counting() -> Question:
    claims, prevalence = amount("claims", 2000), rate("prevalence", "5%")
    story = (
        "There are 2,000 claims, and 5% are fraudulent. The model has sensitivity 70% and specificity 90%. "
        "How many false positives do you expect?"
    )
    key = claims * (1 - prevalence) * (1 - rate("specificity", "90%"))
    return _asking("counts", scenarios.FRAUD, story, "False positives", "count", key)


def _precision(sensitivity: Term, specificity: Term, prevalence: Term) -> Term:
    found = prevalence * sensitivity
    return found / (found + (1 - prevalence) * (1 - specificity))


def _formula() -> Question:
    story = "The test has sensitivity 90% and specificity 85%. The prevalence is 10%. What is its precision?"
    key = _precision(rate("sensitivity", "90%"), rate("specificity", "85%"), rate("prevalence", "10%"))
    return _asking("definitions", scenarios.SCREENING, story, "Precision", "rate", key)


def _shift() -> Question:
    story = (
        "In a study, the test was right about 60 of 100 people with the disease, and 90 of 100 without it. "
        "What accuracy do you expect in a town where 10% have the disease?"
    )
    prevalence = rate("prevalence", "10%")
    key = prevalence * rate("sensitivity", "60%") + (1 - prevalence) * rate("specificity", "90%")
    return _asking("shift", scenarios.SCREENING, story, "Accuracy in the town", "rate", key)


def _baseline() -> Question:
    story = "4% of policies lapse. The model predicts that none will. What is its balanced accuracy?"
    key = (rate("sensitivity", "0%") + rate("specificity", "100%")) / 2
    return _asking("imbalance", scenarios.LAPSE, story, "Balanced accuracy", "rate", key)


def _table() -> Question:
    story = "Fraud is coded 1. R printed this table. What is the model's sensitivity for fraud?"
    found = amount("true positives", 30)
    key = found / (found + amount("false negatives", 20))
    return _asking("definitions", scenarios.FRAUD, story, "Sensitivity", "rate", key, Printout(_CARET))


def _cutoff() -> Question:
    story = (
        "The model's probabilities are well calibrated. A false positive costs $30 and a false negative "
        "costs $170. Which cutoff on the probability gives the lowest expected cost?"
    )
    false_alarm = amount("cost of a false positive", 30)
    key = false_alarm / (false_alarm + amount("cost of a false negative", 170))
    return _asking("cutoffs", scenarios.LAPSE, story, "Best cutoff", "rate", key)


def _pairs() -> Question:
    story = (
        "Two fraudulent claims score 0.9 and 0.4. Four genuine claims score 0.7, 0.5, 0.4 and 0.1. "
        "What is the area under the ROC curve (AUC)?"
    )
    key = (amount("pairs won", 5) + amount("pairs tied", 1) / 2) / amount("pairs", 8)
    return _asking("curves", scenarios.FRAUD, story, "AUC", "area", key)


def _odds() -> Question:
    story = (
        "In a logistic regression, paying monthly has an odds ratio of 3. A policy that pays yearly has a "
        "20% chance of lapsing. What is the chance for the same policy if it pays monthly?"
    )
    yearly = rate("chance when paying yearly", "20%")
    odds = amount("odds ratio", 3) * yearly / (1 - yearly)
    return _asking("validation", scenarios.LAPSE, story, "Chance of lapsing", "rate", odds / (odds + 1))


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
