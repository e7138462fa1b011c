"""Writing tasks on cutoffs, curves, tests and remedies."""

from fractions import Fraction

from prevlib.core.values import decimal, round_half_up
from prevlib.exercises.authoring.businesses import BUSINESSES, REFUSALS, Business
from prevlib.exercises.authoring.calculations import calculation, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import NOTHING, direction, either, plain_for, point, prose
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, TIE, Action, ErrorCosts, dollars
from prevlib.exercises.authoring.numbers import about
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.kinds.curves import GAIN_AND_LIFT, gain_and_lift, ranked_fifths
from prevlib.exercises.bank.kinds.honest_tests import auc_grid, best_on_new_data, two_aucs
from prevlib.exercises.bank.kinds.resampling import IN_ODDS, corrected_probability
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import from_rates
from prevlib.exercises.model.terms import Given, rate, step

_READER_FIRST = "Say what it means for the reader's decision first, and give the figure that shows it."


@writing("justify-a-cutoff", "cutoffs", "Justify a cutoff")
def _justify_a_cutoff(draw: Draw) -> Problem:
    business, lower = draw.pick((*BUSINESSES, *REFUSALS)), draw.pick((False, True))
    scenario, costs = business.scenario, ErrorCosts.drawn(draw, business)
    cutoff = costs.cutoff()
    best = cutoff.term
    today = rate(
        "cutoff today",
        round_half_up(best.exact * (Fraction(5, 4) if lower else Fraction(1, 2)) + Fraction(lower, 25), 2),
    )
    rule = "Set the cheapest cutoff beside today's."
    move, flags, alarms, misses = (
        ("lower", "more", "more", "fewer") if lower else ("raise", "fewer", "fewer", "more")
    )
    written = prose(
        "In three to five sentences, tell the operations manager what to change and why.",
        f"We should {move} the cutoff from {today} to about {about(best)}. A miss costs us"
        f" {dollars(costs.miss)}, and a needless flag {dollars(costs.alarm)}. At a risk of {about(best)} the"
        " two decisions cost the same on average, so above it a flag is the cheaper one. You will see"
        f" {flags} flags, with {alarms} false alarms and {misses} misses, and the total cost should fall.",
        [
            point(f"Recommends a cutoff of about {about(best)}.", best),
            point(
                "Sets the cost of a miss against the cost of a false alarm.",
                costs.alarm,
                costs.miss,
                costs.miss / costs.alarm,
            ),
            point(f"Says what will change: {alarms} false alarms and {misses} misses."),
            plain_for("a manager"),
        ],
    )
    parts = [
        cutoff,
        direction(draw, "Should the cutoff be higher or lower than today's?", best, today, rule, rule),
        written,
    ]
    story = (
        f"The model's scores are calibrated probabilities, and today it flags any of {today} or more. {costs}"
    )
    return Problem(
        scenario, story, parts, ("When does a flag cost less, on average, than a miss?", TIE), _READER_FIRST
    )


@writing("explain-auc", "curves", "Explain an AUC")
def _explain_auc(draw: Draw) -> Problem:
    business, enough = draw.pick(BUSINESSES), draw.pick((False, True))
    table = from_rates(
        business.scenario, draw.percent(68, 80), draw.percent(84, 90), business.prevalence(draw)
    )
    scenario, area = table.scenario, rate("AUC", draw.percent(86, 90))
    needed = rate(
        "precision needed",
        round_half_up(table.precision.exact * (Fraction(3, 4) if enough else Fraction(7, 5)), 2),
    )
    precision = measure(
        table,
        "precision",
        extra=[
            wrong("auc_as_precision", area, "the AUC, which is about pairs of cases and not about flags.")
        ],
    )
    rule = "Set the precision beside the share that is needed. The AUC does not settle it."
    sides = {"It is good enough": precision.term, "It falls short": needed}
    written = prose(
        "In three to five sentences, put the sponsor right.",
        f"The {decimal(area.exact)} is about ranking: pick one of the {scenario.positives} and one of the"
        f" {scenario.negatives}, and {area} of the time the first has the higher score. It does not say how"
        f" many flags are real, which also depends on how rare the outcome is. With only {table.prevalence}"
        f" to find, about {about(table.precision)} of the flags will be real. That is"
        f" {'above' if enough else 'below'} the {needed} that we need, so at this cutoff the model"
        f" {'pays its way' if enough else 'does not pay its way'}.",
        [
            point("Says what the area measures: how often a positive outranks a negative."),
            point("Says that the share of real flags depends on how rare the outcome is."),
            point(f"Gives that share, about {about(table.precision)}.", table.precision),
            point(f"Concludes that it is {'above' if enough else 'below'} the {needed} needed."),
            plain_for("a sponsor"),
        ],
    )
    story = (
        f"The model's AUC is {decimal(area.exact)}, and the project's sponsor takes that to mean that {area}"
        f" of its flags will be real. At the chosen cutoff it has sensitivity {table.sensitivity} and"
        f" specificity {table.specificity}. The prevalence is {table.prevalence}. To pay its way, {needed} of"
        " its flags must be real."
    )
    parts = [
        precision,
        either(draw, "decision", "Does the model meet that need?", sides, "auc_as_precision", rule, rule),
        written,
    ]
    return Problem(
        scenario, story, parts, (class_sizes(table), TABLE_METHOD), _READER_FIRST, facts={"auc": str(area)}
    )


@writing("spend-a-budget", "payoffs", "Make the case for a budget")
def _spend_a_budget(draw: Draw) -> Problem:
    def make() -> tuple[Business, Action, Given, list[Given], Grid]:
        business = draw.pick(BUSINESSES)
        return business, Action.of(draw, business), *ranked_fifths(draw, business)

    pays = draw.pick((False, True))
    business, action, each, positives, grid = draw.until(
        make,
        lambda d: (
            (d[3][1].exact / d[2].exact > d[1].break_even) == pays
            and d[3][0].exact / d[2].exact > d[1].break_even
        ),
    )
    first, second = (
        action.net_saving(id, positives[at], each, f" in fifth {at + 1}")
        for at, id in enumerate(("first", "second"))
    )
    _, its_lift = gain_and_lift(each, positives, 1)
    rule = "Judge the extra spending by the extra saving alone: that of fifth 2."
    sides = {"Extend it": second.term, "Keep to the top fifth": NOTHING}
    scenario = business.scenario
    written = prose(
        "In four to six sentences, advise the finance director.",
        f"I recommend that we {'extend the work to the second fifth' if pays else 'keep to the top fifth'}."
        f" The top fifth holds {positives[0]} {scenario.positives}, which is"
        f" {decimal(its_lift.term.exact, 1)} times as many as a fifth chosen at random, and it gains us"
        f" {dollars(first.term)}. The second holds only {positives[1]}, and costs just as much to work"
        f" through. By itself it would {'add' if pays else 'lose'} {dollars(second.term).lstrip('−')}. Each"
        " further fifth should be judged like that, on its own result.",
        [
            point(f"Recommends {'extending the work' if pays else 'keeping to the top fifth'}."),
            point(
                "Says what the top fifth achieves, in cases, in dollars or against chance.",
                positives[0],
                first.term,
                its_lift.term,
            ),
            point(f"Judges the second fifth on its own result, {dollars(second.term)}.", second.term),
            plain_for("a finance director"),
        ],
    )
    story = (
        f"{action} Today the top fifth by score is flagged. The finance director asks whether to flag the"
        " second too."
    )
    parts = [
        its_lift,
        first,
        second,
        either(draw, "decision", "What do you recommend?", sides, "chose_a_worse_rule", rule, rule),
        written,
    ]
    return Problem(
        scenario, story, parts, (GAIN_AND_LIFT[1], f"{NET_SAVING_METHOD} {rule}"), _READER_FIRST, [grid]
    )


@writing("explain-overfitting", "validation", "Explain why the test decides")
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
    fall = step("fall in the forest's AUC, in percentage points", "rate", seen - new, "fall")
    meaning = "Take the forest's test figure from its training figure."
    gap = calculation(
        "fall",
        fall,
        [wrong("trusted_training_figures", seen - simple, f"a comparison of two models. {meaning}")],
        meaning,
    )
    winner = "the forest" if complex_wins else "the regression"
    written = prose(
        "In three to five sentences, tell the product manager which to use and why.",
        f"We should use {winner}. The forest's {seen} was earned on the very cases that it learnt from, like"
        f" a student who has seen the answers. On cases kept back from both models, it scores {new} and the"
        f" regression {simple}, where higher is better. Only those figures tell us how each will do on next"
        f" year's {business.scenario.cases}{', and the forest still leads' if complex_wins else ''}.",
        [
            point(f"Recommends {winner}."),
            point("Explains that a model flatters itself on the data that it learnt from."),
            point(f"Compares the two on the test data: {new} and {simple}.", new, simple),
            plain_for("a product manager"),
        ],
    )
    story = (
        f"A product manager has seen the {seen} below, and wants to promise that result from the random"
        " forest."
    )
    hints = (
        meaning,
        "A model is chosen for how it does on cases that it has not seen, however large its fall.",
    )
    parts = [gap, best_on_new_data(draw, aucs), written]
    return Problem(business.scenario, story, parts, hints, _READER_FIRST, [auc_grid(aucs)])


@writing("explain-resampling", "remedies", "Explain an inflated score")
def _explain_resampling(draw: Draw) -> Problem:
    business, acts = draw.pick(BUSINESSES), draw.pick((False, True))
    scenario, score = business.scenario, rate("model's probability", draw.percent(60, 88))
    trained, true = rate("training prevalence", "50%"), rate("true prevalence", business.prevalence(draw))
    corrected = corrected_probability(score, trained, true)
    risk = corrected.term
    bar = rate(
        "risk at which acting pays",
        round_half_up(risk.exact * (Fraction(2, 3) if acts else Fraction(4, 3)) + Fraction(not acts, 100), 2),
    )
    rule = "Set the corrected probability, and not the score, beside the risk at which acting pays."
    sides = {"Act on it": risk, "Leave it alone": bar}
    written = prose(
        "In three to five sentences, answer the case handler.",
        f"The {score} is not this case's real chance. To help the model learn, we showed it data in which"
        f" half of the {scenario.cases} {scenario.are_positive}, where in truth the share is {true}, so all"
        f" its scores run high. Allowing for that, the chance is about {about(risk)}. That is"
        f" {'above' if acts else 'below'} the {bar} at which acting pays, so"
        f" {'go ahead' if acts else 'leave this one alone'}. The scores still put cases in a useful order.",
        [
            point("Explains that the model learnt from data with far more positives than real life has."),
            point(f"Gives the real chance, about {about(risk)}.", risk),
            point(f"Advises {'acting' if acts else 'leaving the case alone'}, by comparing that with {bar}."),
            plain_for("a case handler"),
        ],
    )
    story = (
        f"The model was fitted to data oversampled to a prevalence of {trained}. The true prevalence is"
        f" {true}. A case handler sees a score of {score}, and asks whether the case is really that likely to"
        f" be positive. Acting pays at a risk of {bar} or more."
    )
    parts = [
        corrected,
        either(draw, "decision", "What should the handler do?", sides, "trusted_the_raw_score", rule, rule),
        written,
    ]
    return Problem(
        scenario, story, parts, ("Undo the resampling in odds: p / (1 − p).", IN_ODDS), _READER_FIRST
    )
