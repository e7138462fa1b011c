"""One case's real chance, for a handler who has seen the score of an oversampled model."""

from fractions import Fraction

from prevlib.core.values import round_half_up
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import either, plain_for, point, written
from prevlib.exercises.authoring.numbers import about
from prevlib.exercises.bank.kinds.resampling import IN_ODDS, corrected_probability
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import READER_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Given, Term, rate


def _answer(scenario: Scenario, score: Given, true: Given, risk: Term, bar: Given) -> Prose:
    acts = risk.exact > bar.exact
    return written(
        "In three to five sentences, answer the case handler.",
        f"The {score} is not this case's real chance.",
        point(
            "Explains that the model learned from data with far more positives than real life has.",
            earns=f"To help the model learn, we showed it data in which half of the {scenario.cases}"
            f" {scenario.are_positive}, although the real share is {true}, so all its scores are too high.",
            near_miss="No model is perfect, so its scores can be too high.",
            why="It does not give the cause, which makes every score too high.",
        ),
        point(
            f"Gives the real chance, about {about(risk)}.",
            risk,
            earns=f"After correcting for that, the chance is about {about(risk)}.",
            near_miss=f"The real chance is {true}, as it is for any of the {scenario.cases}.",
            why="That ignores the score. This case is riskier than the average one.",
        ),
        point(
            f"Advises {'acting' if acts else 'not acting'}, by comparing that with {bar}.",
            earns=f"That is {'above' if acts else 'below'} the {bar} at which acting is worth its cost, so"
            f" {'please act on this case' if acts else 'do not act on this case'}.",
            near_miss=f"Act, because the score of {score} is above {bar}."
            if acts
            else f"Do not act, because {about(risk)} is far below the score of {score}.",
            why=f"The advice is right by luck. It must come from comparing the real chance with {bar}.",
        ),
        "The scores still put cases in a useful order.",
        plain_for(
            "a case handler",
            earns=f"The model learned from far more {scenario.positives} than we really see, so its scores"
            " are too high.",
            near_miss="The model was fitted to oversampled data, so it is not calibrated to the true"
            " prevalence.",
        ),
    )


@writing("explain-resampling-2", "remedies", "Answer a case handler")
def _explain_resampling(draw: Draw) -> Problem:
    business, acts = draw.pick(BUSINESSES), draw.outcome("acts", (False, True))
    scenario, score = business.scenario, rate("model's probability", draw.percent(60, 88))
    trained, true = rate("training prevalence", "50%"), rate("true prevalence", business.prevalence(draw))
    corrected = corrected_probability(score, trained, true)
    risk = corrected.term
    bar = rate(
        "risk at which acting pays",
        round_half_up(risk.exact * (Fraction(2, 3) if acts else Fraction(4, 3)) + Fraction(not acts, 100), 2),
    )
    rule = (
        "Compare the corrected probability, not the score, with the risk at which acting is worth its cost."
    )
    sides = {"Act on it": risk, "Leave it alone": bar}
    story = (
        f"The model's training data were unbalanced, so they were oversampled to a prevalence of {trained}."
        f" The true prevalence is {true}. A case handler sees a score of {score}, and asks whether the case"
        f" is really that likely to be positive. Acting is worth its cost at a risk of {bar} or more."
    )
    parts = [
        corrected,
        either(draw, "decision", "What should the handler do?", sides, "trusted_the_raw_score", rule, rule),
        _answer(scenario, score, true, risk, bar),
    ]
    return Problem(
        scenario, story, parts, ("Correct for the resampling in odds: p / (1 − p).", IN_ODDS), READER_FIRST
    )
