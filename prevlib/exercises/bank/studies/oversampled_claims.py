"""A model fitted to oversampled claims: what survives, corrected probabilities, and intervals."""

from fractions import Fraction

from prevlib.core import formulas
from prevlib.core.values import count, percent, round_half_up
from prevlib.exercises.authoring import businesses, r_output
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, begins_task, either
from prevlib.exercises.authoring.money import ErrorCosts
from prevlib.exercises.authoring.usual_mistakes import measure, under_caret
from prevlib.exercises.bank.kinds.resampling import IN_ODDS, corrected_probability, what_survives
from prevlib.exercises.bank.registry import study
from prevlib.exercises.bank.studies.written.oversampled_claims import advice, what_was_wrong
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import expected, observed
from prevlib.exercises.model.terms import Given, Term, rate
from prevlib.stats.intervals import exact_interval

_BUSINESSES = (businesses.LARGE_LOSS, businesses.DISABILITY, businesses.RECOVERY, businesses.LITIGATION)


@study("oversampled-claims-2", "remedies", "A model fitted to oversampled claims")
def _oversampled_claims(draw: Draw) -> Problem:
    business, acts, safe = (
        draw.pick(_BUSINESSES),
        draw.outcome("acts", (False, True)),
        draw.outcome("safe", (False, True)),
    )
    scenario, distinct = business.scenario, draw.whole(40, 70)
    low, high = business.percent_positive
    copies, found = draw.whole(100 // high, min(100 // low - 1, 30)), int(distinct * draw.percent(68, 84))
    rows, cleared = distinct * copies, draw.percent(80, 92)
    oversampled = observed(
        scenario,
        found * copies,
        rows - found * copies,
        rows - int(rows * cleared),
        int(rows * cleared),
        " in the oversampled data",
    )
    true = rate("true prevalence", round_half_up(Fraction(1, copies + 1), 3), "prevalence")
    real = expected(scenario, oversampled.sensitivity, oversampled.specificity, true, where=" on real claims")

    def one_claim() -> tuple[Given, ErrorCosts]:
        return rate("model's probability", draw.percent(55, 95)), ErrorCosts.drawn(draw, business)

    def suits(score: Given, costs: ErrorCosts) -> bool:
        odds = formulas.corrected_odds(formulas.odds(score.exact), formulas.odds(true.exact), 1)
        margin = odds * costs.miss.exact / costs.alarm.exact
        return bool(margin > Fraction(5, 4) if acts else margin < Fraction(4, 5))

    score, costs = draw.until(one_claim, lambda drawn: suits(*drawn))
    corrected, cutoff = corrected_probability(score, rate("training prevalence", "50%"), true), costs.cutoff()
    interval, too_narrow = exact_interval(found, distinct), exact_interval(found * copies, rows)
    promise = f"{interval.low - 0.04 if safe else (interval.low + too_narrow.low) / 2:.0%}"
    intervals = Grid(
        [
            ("Counted over", "From", "To"),
            (f"All {count(rows)} positive rows", percent(too_narrow.low, 1), percent(too_narrow.high, 1)),
            (f"The {distinct} distinct positives", percent(interval.low, 1), percent(interval.high, 1)),
        ],
        "Exhibit 2. Exact 95% intervals for the sensitivity",
    )
    copying = (
        "A copy adds no evidence, so only the distinct positives count. Is their whole interval above"
        " the promised figure?"
    )
    to_spare = Term(Fraction(interval.low) - Fraction(promise.rstrip("%")) / 100)
    supported = draw.decision(
        "promise",
        f"The claims director wants to promise a sensitivity of at least {promise}. Do the data support"
        " that, with 95% confidence?",
        f"The interval for the distinct positives starts at {percent(interval.low, 1)}.",
        [
            Option("The data support that", NOTHING, "counted_the_copies", copying, needs=(to_spare,)),
            Option(
                "The data do not support that",
                NOTHING,
                "ignored_the_interval",
                copying,
                needs=(0 - to_spare,),
            ),
        ],
    )
    rule = "Compare the corrected probability, not the score, with the cheapest threshold."
    sides = {"Flag it": corrected.term, "Do not flag it": cutoff.term}
    parts = [
        begins_task(
            "Task 1. Read the printout, and find what it means for real claims.",
            under_caret(measure(oversampled, "sensitivity"), "No"),
        ),
        under_caret(measure(oversampled, "specificity"), "No"),
        measure(real, "precision"),
        what_survives(
            draw, "Which of these measures is the same in the oversampled data and in real claims?"
        ),
        what_was_wrong(oversampled, real),
        begins_task(f"Task 2. Decide on the claim that scores {score}.", corrected),
        cutoff,
        either(
            draw,
            "decision",
            "What do you recommend for that claim?",
            sides,
            "trusted_the_raw_score",
            rule,
            rule,
        ),
        begins_task("Task 3. Say how sure we can be, from Exhibit 2.", supported),
        advice(oversampled, real, distinct, interval, score, corrected.term, cutoff.term),
    ]
    story = (
        f"The target variable is Yes for that class, and the true prevalence is {true}. The data are"
        " unbalanced, so an analyst oversampled them. The analyst first split them into training and test"
        " data, and then copied the positives in both sets until each had a prevalence of 50%. The model is"
        " calibrated for the oversampled training data.\n\nThe printout, Exhibit 1, is from R's caret"
        f" package on the oversampled test data, which contain {distinct} distinct positives (not counting"
        f" the copies). One new claim scores {score}. {costs}"
    )
    hints = (
        "Read the printout's last line first. Then use the two rates to build a table at the true"
        " prevalence.",
        f"{IN_ODDS} The cheapest threshold is the cost of a false positive divided by the sum of the two"
        " costs.",
    )
    remark = (
        "Copying rows changes the class mix, so correct for that. It adds no evidence, so do not count"
        " the copies."
    )
    exhibits = r_output.caret(oversampled.matrix, "No", "Yes", told=False), intervals
    return Problem(
        scenario, story, parts, hints, remark, exhibits, {"promise": promise, "distinct": str(distinct)}
    )
