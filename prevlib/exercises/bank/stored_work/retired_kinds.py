"""The retired short questions: their own numbers, put through their successors' words where they can be."""

from fractions import Fraction

from prevlib.core.glossary import capital
from prevlib.core.values import stated
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.money import ErrorCosts
from prevlib.exercises.authoring.numbers import SIZES, rare, rare_table, sample, two_rates
from prevlib.exercises.authoring.patterns import NEVER_FLAGGING_METHOD, NO_VALUE
from prevlib.exercises.authoring.scenarios import MODELLED_OUTCOMES, RARE_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.kinds import claims, cutoffs, drift, imbalance, payoffs, resampling, shifts
from prevlib.exercises.bank.registry import retired
from prevlib.exercises.model.parts import Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import from_rates, never_flagging
from prevlib.exercises.model.terms import amount, rate


@retired("shift", successor="validation-to-target-2")
def _shift(draw: Draw) -> Problem:
    before, after = draw.shuffled([draw.percent(8, 25), rare(draw)])
    return shifts.to_the_target(draw.pick(RARE_OUTCOMES), two_rates(draw), before, after)


@retired("baseline", successor="against-baseline-2")
def _baseline(draw: Draw) -> Problem:
    return imbalance.beside_the_baseline(rare_table(draw, where=" for the model", among=MODELLED_OUTCOMES))


@retired("undefined-precision", successor="all-or-nothing-2")
def _undefined_precision(draw: Draw) -> Problem:
    scenario = draw.pick(MODELLED_OUTCOMES)
    size = amount(f"number of {scenario.cases}", draw.pick(SIZES), "N")
    table = never_flagging(scenario, rate("prevalence", rare(draw)), size)
    highest = f"0.{draw.whole(21, 48)}"
    story = (
        f"The model flags any score of 0.5 or more. Among {size} {scenario.cases}, with prevalence "
        f"{table.prevalence}, the highest score is {highest}. Find the four measures below. "
        f"{NO_VALUE}"
    )
    parts = [measure(table, name) for name in ("accuracy", "sensitivity", "specificity", "precision")]
    hints = (
        f"Compare the highest score with the threshold. How many {scenario.cases} are flagged?",
        NEVER_FLAGGING_METHOD,
    )
    remark = (
        "With a rare outcome, few scores reach 0.5. The model may still rank well: try a lower threshold."
    )
    return Problem(scenario, story, parts, hints, remark, facts={"highest": highest})


@retired("claim", successor="what-follows")
def _claim(draw: Draw) -> Problem:
    return claims.what_follows(draw, draw.pick(MODELLED_OUTCOMES))


@retired("rates-drift", successor="did-rates-hold-2")
def _rates_drift(draw: Draw) -> Problem:
    scenario, rates, prevalence = draw.pick(MODELLED_OUTCOMES), two_rates(draw), draw.pick((4, 6, 8, 10))
    projected = from_rates(scenario, *rates, Fraction(prevalence, 100), where=" as projected")
    moved, held = draw.shuffled(["sensitivity", "specificity"])
    fall = draw.percent(12, 25)
    now = (rates[0] - fall, rates[1]) if moved == "sensitivity" else (rates[0], rates[1] - fall)
    actual = sample(scenario, now, 50 * prevalence, 50 * (100 - prevalence), " as observed")
    verdict = draw.choice(
        "cause",
        "Why do the two differ?",
        f"The {moved} did not carry over.",
        f"The {moved} fell from {getattr(projected, moved)} to {stated(getattr(actual, moved).exact)}, while"
        f" the {held} stayed the same.",
        [
            Distractor(
                "blamed_wrong_rate",
                f"The {held} did not carry over.",
                f"Work out the {held} from the region's counts, and compare it with the"
                f" {getattr(projected, held)} from validation.",
            ),
            Distractor(
                "blamed_prevalence",
                "The prevalence is different there.",
                f"The projection already uses the region's prevalence of {projected.prevalence}, so that "
                "cannot explain the gap. What else did it assume?",
            ),
        ],
    )
    return drift.against_the_projection(projected, actual, verdict, {"moved": moved, "held": held})


def _costs(draw: Draw) -> ErrorCosts:
    return ErrorCosts.of(draw.whole(20, 150, 10), draw.whole(400, 2500, 100))


@retired("cheapest-cutoff", successor="cutoff-by-cost-2")
def _cheapest_cutoff(draw: Draw) -> Problem:
    return cutoffs.cheapest_cutoff(draw.pick(MODELLED_OUTCOMES), _costs(draw), draw.percent(3, 35))


@retired("expected-cost", successor="cost-of-errors-2")
def _expected_cost(draw: Draw) -> Problem:
    return cutoffs.cost_of_errors(rare_table(draw, draw.pick(SIZES), among=MODELLED_OUTCOMES), _costs(draw))


@retired("odds-correction", successor="corrected-probability-2")
def _odds_correction(draw: Draw) -> Problem:
    scenario = draw.pick(MODELLED_OUTCOMES)
    rates = draw.percent(55, 95), draw.pick(("20%", "25%", "40%", "50%")), rare(draw)
    resampled, key = draw.pick(("oversampled", "undersampled")), draw.pick(("sensitivity", "specificity"))
    others = [resampling.CHANGED_BY_PREVALENCE[text] for text in ("Precision", "Accuracy", "NPV")]
    reason = f"{resampling.SAME_AT_ANY_PREVALENCE[capital(key)]}, so the class mix does not affect it."
    survives = draw.choice("survives", resampling.WHAT_HOLDS, capital(key), reason, others)
    return resampling.after_resampling(scenario, rates, survives, {"resampled": resampled, "survives": key})


@retired("limited-flags", successor="limited-flags-2")
def _limited_flags(draw: Draw) -> Problem:
    (business, bands, action), fits = payoffs.bands_with_best(draw, 1), draw.whole(0, 2)
    limit = payoffs.within_limit(draw, bands.cuts(), fits)
    return payoffs.under_a_limit(draw, business, bands, action, limit)
