"""Which of two models to use and what to promise, for someone who has seen a training figure."""

from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import plain_for, point, written
from prevlib.exercises.bank.kinds.honest_tests import auc_grid, best_on_new_data, fall_in_auc, two_aucs
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import READER_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Given


def _advice(scenario: Scenario, regression: Given, training: Given, forest: Given) -> Prose:
    """`regression` and `forest` are the test AUCs, and `training` is the forest's on its training data."""
    winner, result = (
        ("the forest", forest) if forest.exact > regression.exact else ("the regression", regression)
    )
    return written(
        "In three to five sentences, tell the product manager which to use, what to promise, and why.",
        point(
            f"Recommends {winner}, and advises against promising the {training}.",
            earns=f"We should use {winner}, and expect a result of about {result}, so please do not promise"
            f" the {training}.",
            near_miss=f"We should use {winner}, because it is the better model.",
            why=f"The choice is right, but the manager may still promise the {training}.",
        ),
        point(
            "Explains that a model looks better than it is on its training data.",
            earns=f"The forest scored {training} on the same cases that it learned from, like a student who"
            " has seen the answers.",
            near_miss=f"The forest's {training} is too high to believe.",
            why="It does not say why.",
        ),
        point(
            f"Compares the two on the test data: {forest} and {regression}.",
            both=(forest, regression),
            earns=f"On cases that neither model had seen, the forest scores {forest} and the regression"
            f" {regression}, where higher is better.",
            near_miss=f"The forest falls from {training} to {forest} on new cases, so the regression is"
            " safer.",
            why="It compares the forest with itself. The choice depends on the two test figures.",
        ),
        f"Only those figures tell us how each will do on next year's {scenario.cases}.",
        plain_for(
            "a product manager",
            earns="The forest has partly memorised its examples, so it does less well on new ones.",
            near_miss="The forest is overfitted, so its AUC is lower out of sample.",
        ),
    )


@writing("explain-overfitting", "validation", "Advise a product manager")
def _explain_overfitting(draw: Draw) -> Problem:
    business, complex_wins = draw.pick(BUSINESSES), draw.pick((False, True))
    plain = draw.whole(740, 790)
    aucs = {
        "The regression": two_aucs("the regression", plain, draw.whole(4, 14)),
        "The forest": two_aucs(
            "the forest", plain + draw.whole(30, 50) * (1 if complex_wins else -1), draw.whole(130, 155)
        ),
    }
    (_, simple), (seen, new) = aucs.values()
    gap = fall_in_auc("the forest's", (seen, new), simple)
    story = (
        "There are two candidate models: a logistic regression, and a random forest, which averages many"
        f" decision trees. A product manager has seen the forest's AUC of {seen} below, and wants to promise"
        " that result."
    )
    hints = (
        gap.advice,
        "Compare the models on cases that they have not seen. The size of the fall does not tell you which"
        " will predict better.",
    )
    parts = [gap, best_on_new_data(draw, aucs), _advice(business.scenario, simple, seen, new)]
    return Problem(business.scenario, story, parts, hints, READER_FIRST, [auc_grid(aucs)])
