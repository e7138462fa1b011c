"""Getting back from a resampled data set, or from a share flagged, to the population."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from prevlib.core import formulas
from prevlib.core.values import round_half_up
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import two_rates
from prevlib.exercises.authoring.patterns import its_rates
from prevlib.exercises.authoring.scenarios import RARE_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import gave_share_of_negatives
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Calculation, Choice, Distractor, Method
from prevlib.exercises.model.phrases import mention
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import expected
from prevlib.exercises.model.terms import Given, Quantity, rate, step

IN_ODDS = (
    "Corrected odds = the model's odds × the odds of the true prevalence / the odds of the training "
    "prevalence. Then probability = odds / (1 + odds)."
)
WHAT_HOLDS = "Which of these measures is the same in the resampled data and in the population?"
SAME_AT_ANY_PREVALENCE = {
    "AUC": "AUC compares one positive with one negative at a time",
    "Recall": "Recall is sensitivity, which uses only the actual positives",
    "Sensitivity": "Sensitivity uses only the actual positives",
    "Specificity": "Specificity uses only the actual negatives",
    "Balanced accuracy": "Balanced accuracy averages two rates that each use only one class",
    "The false positive rate": "The false positive rate uses only the actual negatives",
}
CHANGED_BY_PREVALENCE = {
    each.text: each
    for each in (
        Distractor(
            "trusted_sample_npv",
            "NPV",
            "NPV compares true negatives with missed positives, so it changes with the class mix.",
        ),
        Distractor(
            "trusted_sample_accuracy",
            "Accuracy",
            "Accuracy weights each class by its size, and resampling has changed the sizes.",
        ),
        Distractor(
            "trusted_sample_precision",
            "Precision",
            "Precision compares true positives with false positives. Resampling changes the ratio between"
            " them.",
        ),
        Distractor(
            "trusted_sample_f1", "The F1 score", "F1 depends on precision, which changes with the class mix."
        ),
        Distractor(
            "trusted_sample_flags",
            "The share flagged",
            "Positives are flagged more often than negatives, so the share flagged rises with the share of"
            " positives.",
        ),
        Distractor(
            "trusted_sample_baseline",
            "The no-information rate",
            "That is the share of the larger class, which is exactly what resampling changes.",
        ),
    )
}


def what_survives(draw: Draw, label: str) -> Choice:
    """A part that asks for the one figure, of four, that the class mix leaves alone."""
    key = draw.pick(list(SAME_AT_ANY_PREVALENCE))
    others = draw.shuffled(CHANGED_BY_PREVALENCE.values())[:3]
    return draw.choice(
        "survives", label, key, f"{SAME_AT_ANY_PREVALENCE[key]}, so the class mix does not affect it.", others
    )


def corrected_probability(score: Given, trained: Quantity, true: Quantity) -> Calculation:
    """A part that asks for a model's probability, with the resampling undone."""
    model_odds = step("model's odds", "number", formulas.odds(score))
    true_odds = step("odds of the true prevalence", "number", formulas.odds(true), "true odds")
    training_odds = step("odds of the training prevalence", "number", formulas.odds(trained), "training odds")
    odds = step("corrected odds", "number", formulas.corrected_odds(model_odds, true_odds, training_odds))
    corrected = step("corrected probability", "rate", formulas.probability(odds))
    methods = [
        Method(
            "kept_old_prevalence",
            score,
            f"This matches {mention(score)} with no correction, which is right only at {mention(trained)}.",
        ),
        Method(
            "gave_prevalence",
            true,
            f"This matches {mention(true)}: the probability before the model has seen the case. Its score "
            "should still count.",
        ),
        Method(
            "gave_odds",
            odds,
            "This matches the corrected odds. One step is left: turn the odds back into a probability.",
        ),
        Method(
            "scaled_the_probability",
            score * true / trained,
            "This matches scaling the probability by the ratio of the prevalences. Scale the odds, not the"
            " probability.",
        ),
        Method(
            "share_as_odds",
            formulas.probability(model_odds * true / trained),
            "This matches multiplying the odds by the ratio of the prevalences. Turn each prevalence into "
            "odds first.",
        ),
        Method(
            "inverted_correction",
            formulas.probability(model_odds / (true_odds / training_odds)),
            "This matches the correction applied in the wrong direction. Positives are rarer than the model"
            " believes, so the probability must fall.",
        ),
    ]
    advice = (
        "Make a small table of three rows (the model's probability, the training prevalence, the true "
        "prevalence), and turn each into odds."
    )
    return calculation("probability", corrected, methods, advice)


@kind("corrected-probability-2", "resampling", "Correct a probability after resampling")
def _corrected_probability(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    rates = draw.percent(35, 95), draw.pick(("25%", "30%", "40%", "50%")), business.prevalence(draw)
    facts = {"resampled": draw.pick(("oversampled", "undersampled"))}
    return after_resampling(business.scenario, rates, what_survives(draw, WHAT_HOLDS), facts)


def after_resampling(
    scenario: Scenario, rates: Sequence[Fraction | str], survives: Choice, facts: Mapping[str, str]
) -> Problem:
    score, trained, true = map(rate, ("model's probability", "training prevalence", "true prevalence"), rates)
    story = (
        f"The data are unbalanced: the true prevalence is {true}. So the training data were"
        f" {facts['resampled']} to a prevalence of {trained}, and the model is calibrated for those data. It"
        f" gives one case a probability of {score}. Correct that probability for the population."
    )
    hints = (
        "Resampling multiplies the odds of every case by one factor, so make the correction in odds: p / (1"
        " − p).",
        IN_ODDS,
    )
    remark = (
        "The correction lowers every probability and keeps their order, so the ranking of cases is unchanged."
    )
    parts = [corrected_probability(score, trained, true), survives]
    return Problem(scenario, story, parts, hints, remark, facts=facts)


@kind("estimate-prevalence-2", "resampling", "Prevalence from the share flagged")
def _estimate_prevalence(draw: Draw) -> Problem:
    scenario, (caught, cleared), truth = draw.pick(RARE_OUTCOMES), two_rates(draw), draw.percent(2, 15)
    sensitivity, specificity = rate("sensitivity", caught), rate("specificity", cleared)
    flagged = rate("share flagged", round_half_up(formulas.weighted_by_class(truth, caught, 1 - cleared), 3))
    alarms = step("false positive rate", "rate", 1 - specificity)
    prevalence = step(
        "estimated prevalence",
        "rate",
        formulas.estimated_prevalence(flagged, sensitivity, alarms),
        "prevalence",
    )
    table = expected(scenario, sensitivity, specificity, prevalence, where=" at that prevalence")
    methods = [
        Method(
            "gave_share_flagged",
            flagged,
            f"This matches {mention(flagged)}. That includes false alarms, and leaves out the positives "
            "that were missed.",
        ),
        gave_share_of_negatives(prevalence),
        Method(
            "ignored_misses",
            flagged - alarms,
            "This matches subtracting the false positive rate and stopping there. Some positives are also"
            f" missed, so you need {mention(sensitivity)}.",
        ),
        Method(
            "ignored_false_alarms",
            flagged / sensitivity,
            f"This matches treating every flag as real. With {mention(specificity)}, some negatives are "
            "flagged too.",
        ),
        Method(
            "rate_applied_to_everyone",
            (flagged - alarms) / sensitivity,
            "This matches applying the false positive rate to everyone. It applies only to the negatives, "
            "a share of 1 − π.",
        ),
    ]
    hints = (
        "What share would be flagged if no case were positive? And if every case were? The share you see "
        "lies between those two.",
        "Share flagged = π × sensitivity + (1 − π) × (1 − specificity). Solve that for π.",
    )
    advice = (
        "Draw the count table in shares, with π for the unknown prevalence. The two flagged cells must add "
        "up to the share flagged."
    )
    story = (
        f"{its_rates(table)} In a new population, both rates stay the same, and {flagged} of the"
        f" {scenario.cases} are predicted positive. Estimate the prevalence there."
    )
    remark = (
        f"As a check, the two flagged cells add up to {flagged}. This method comes from Rogan and"
        " Gladen (1978)."
    )
    return Problem(
        scenario, story, [calculation("prevalence", prevalence, methods, advice, table=table)], hints, remark
    )
