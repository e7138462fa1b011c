"""Reading the `summary()` of a logistic GLM."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import exp, prod

from prevlib.core import formulas
from prevlib.exercises.authoring import logistic, r_output
from prevlib.exercises.authoring.businesses import Business
from prevlib.exercises.authoring.calculations import calculation, total, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING
from prevlib.exercises.authoring.predictors import COLUMNS
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.parts import Calculation, Choice
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.terms import EULER, Given, Term, combine, step

# For each predictor: the percentage of cases that have it, and the size of its effect in hundredths.
# The last is rare, so its estimate can be larger than the second's and still not be significant.
_STRONG, _MODEST, _RARE = ((20, 40), (65, 110)), ((30, 50), (24, 40)), ((2, 4), (15, 45))
_ODDS_RATIO = "An Estimate is a change in the log-odds. Its exponential, EXP(Estimate), is the odds ratio."
_PROBABILITY = (
    "Add the intercept and the Estimate of each predictor that is 1. That gives the log-odds. Then"
    " odds = EXP(log-odds), and probability = odds / (1 + odds)."
)


def _training_data(draw: Draw, business: Business, rare: int) -> list[logistic.Group]:
    """Counts for each combination of the predictors. The one in place `rare` is true of few cases."""
    roles = draw.shuffled([_STRONG, _MODEST])
    roles.insert(rare, _RARE)
    shares = [draw.percent(*share) for share, _ in roles]
    effects = [
        draw.whole(*effect) / (100 if predictor.raises_risk else -100)
        for (_, effect), predictor in zip(roles, COLUMNS[business].predictors, strict=True)
    ]
    size, base_odds, groups = draw.whole(5000, 9500, 100), float(business.prevalence(draw)), []
    for values in product((0, 1), repeat=3):
        cases = int(
            size * prod(share if has else 1 - share for share, has in zip(shares, values, strict=True))
        )
        odds = base_odds * exp(sum(effect for effect, has in zip(effects, values, strict=True) if has))
        positives = round(cases * formulas.probability(odds))
        groups.append(logistic.Group(values, positives, cases - positives))
    return groups


def _exp(term: Term) -> Term:
    return combine(EULER, "^", term)


def _chance(log_odds: Term) -> Term:
    chance: Term = formulas.probability(_exp(log_odds))
    return chance


def _odds_ratio(name: str, estimate: Given, peers: Sequence[Given]) -> Calculation:
    methods = [
        wrong("gave_log_odds", estimate, f"the Estimate itself. {_ODDS_RATIO}"),
        wrong("wrong_sign", _exp(0 - estimate), "the Estimate with the opposite sign. Keep its sign."),
    ]
    rarer = [
        wrong("gave_log_odds", 1 + estimate, f"adding 1 to the Estimate. {_ODDS_RATIO}"),
        wrong(
            "gave_odds",
            _exp(peers[0] + estimate),
            "the odds of a case. An odds ratio does not use the intercept.",
        ),
    ]
    term = step(f"odds ratio for {name}", "number", _exp(estimate), "odds ratio")
    return calculation("odds_ratio", term, methods, _ODDS_RATIO, peers=peers, rarer=rarer)


def _probability(intercept: Given, present: Sequence[Given], absent: Given) -> Calculation:
    log_odds = step("log-odds", "number", total([intercept, *present]))
    odds = step("odds", "number", _exp(log_odds))
    methods = [
        wrong("gave_odds", odds, "the odds. One step is left: probability = odds / (1 + odds)."),
        wrong(
            "left_out_the_intercept", _chance(total(present)), f"leaving out the intercept. {_PROBABILITY}"
        ),
        wrong(
            "used_other_quantity",
            _chance(log_odds + absent),
            "adding all the Estimates. A predictor that is 0 adds nothing.",
        ),
    ]
    term = step("predicted probability for this case", "rate", formulas.probability(odds), "probability")
    return calculation("probability", term, methods, _PROBABILITY, peers=[*present, absent])


def _not_significant(draw: Draw, names: Sequence[str], model: logistic.Fit) -> Choice:
    message = (
        "Its p-value, in the column Pr(>|z|), is below 0.05, so it is significant. The size of an Estimate"
        " does not show that. R writes 0.00002 as 2e-05."
    )
    options = [
        Option(name, NOTHING, "misread_significance", message, (Term(Fraction(each.p_value - 0.05)),))
        for name, each in zip(names, model.coefficients[1:], strict=True)
    ]
    reason = "Its p-value is above 0.05. It may have an effect, but these data do not show one."
    return draw.decision("unproven", "Which predictor is not significant at the 5% level?", reason, options)


@kind(
    "glm-summary",
    "validation",
    "A GLM as summary() prints it",
    mistakes={
        "gave_log_odds": "Gave log-odds without taking the exponential",
        "left_out_the_intercept": "Left the intercept out of the log-odds",
        "misread_significance": "Misread which predictor is significant",
    },
)
def _glm_summary(draw: Draw) -> Problem | None:
    business, rare = draw.pick(list(COLUMNS)), draw.outcome("rare", range(3))
    groups = _training_data(draw, business, rare)
    model = logistic.fit(groups)
    p_values = [each.p_value for each in model.coefficients[1:]]
    if not all(0.12 < p < 0.7 if place == rare else p < 0.03 for place, p in enumerate(p_values)):
        return None
    target, predictors = COLUMNS[business]
    names = [predictor.column for predictor in predictors]
    intercept, *estimates = (
        Given(Fraction(text), f"Estimate for {name}", f"Estimate for {name}", "number", text)
        for name, text in zip(["the intercept", *names], r_output.printed_estimates(model)[0], strict=True)
    )
    # The largest effect is asked for, because an odds ratio near 1 is too easy to guess.
    asked, absent = max(range(3), key=lambda place: abs(estimates[place].exact)), draw.whole(0, 2)
    present = [estimate for place, estimate in enumerate(estimates) if place != absent]
    first, second, third = (f"{name} = {int(place != absent)}" for place, name in enumerate(names))
    meanings = "; ".join(f"{each.column} is {each.meaning}" for each in predictors)
    story = (
        f"The model is a logistic GLM. Its target variable, {target}, is 1 for the positive class. R fitted"
        " it to the training data, and printed the summary below. Each predictor is 1 for yes and 0 for no:"
        f" {meanings}.\n\nOne case has {first}, {second} and {third}."
    )
    parts = [
        _odds_ratio(names[asked], estimates[asked], [intercept, *estimates]),
        _probability(intercept, present, estimates[absent]),
        _not_significant(draw, names, model),
    ]
    remark = (
        "An odds ratio multiplies the odds, not the probability, when the other predictors stay the same."
        " The summary describes the fit to the training data. It does not show how well the model predicts"
        " new cases."
    )
    exhibits, facts = [r_output.glm(target, names, model)], {"groups": str([tuple(each) for each in groups])}
    return Problem(business.scenario, story, parts, (_ODDS_RATIO, _PROBABILITY), remark, exhibits, facts)
