"""Whom to call before they lapse: four payoffs, several cutoffs, and a limit on calls."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil

from prevlib.core import formulas
from prevlib.exercises.authoring import businesses
from prevlib.exercises.authoring.bands import Bands, Cut, lift, wrong_column
from prevlib.exercises.authoring.calculations import also, calculation, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import begins_task
from prevlib.exercises.authoring.money import Payoffs
from prevlib.exercises.bank.registry import study
from prevlib.exercises.bank.studies.written.lapse_calls import advice, why_not_a_half
from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.terms import Given, Named, Term, amount, step


def numbers(draw: Draw, best: int, cutoffs: int) -> tuple[Bands, Payoffs]:
    """Numbers for which cutoff number `best`, counting from the lowest, gains most."""
    return draw.until(
        lambda: (Bands.of(draw, businesses.LAPSE, cutoffs), Payoffs.of(draw, businesses.LAPSE)),
        lambda drawn: drawn[0].best(drawn[1].catch.exact, drawn[1].alarm.exact) == best + 1,
    )


def _gain(
    id: str, cut: Cut, cuts: Sequence[Cut], payoffs: Payoffs, classes: tuple[Term, Term]
) -> Calculation:
    def gain(at: Cut) -> Term:
        return payoffs.gain(at.tp, at.fp)

    term = step(f"gain compared with calling nobody, at {cut.name}", "money", gain(cut), "gain")
    method = "Each true positive adds the gain from one call, and each false positive subtracts the loss."
    methods = [
        wrong(
            "gave_gross_saving",
            cut.tp * payoffs.catch,
            f"the true positives alone. {method}",
            throughout=True,
        ),
        wrong(
            "ignored_the_alternative",
            cut.tp * payoffs.tp + cut.fp * payoffs.fp,
            f"the value of the policies that are called. The question asks how much the calls add. {method}",
            throughout=True,
        ),
    ]
    positives, negatives = classes
    whole_book = wrong(
        "gave_total_for_gain",
        payoffs.value(cut.tp, positives - cut.tp, cut.fp, negatives - cut.fp),
        "what the whole book is worth at that threshold. Subtract what it is worth with no calls.",
        throughout=True,
    )
    misses = wrong(
        "charged_for_misses",
        term - (positives - cut.tp) * payoffs.catch,
        "also charging for each lapse that is not called. Calling nobody would lose those too.",
        throughout=True,
    )
    rarer = [
        whole_book,
        misses,
        *(wrong_column(gain(other), other, cut) for other in cuts if other is not cut),
    ]
    peers = payoffs.catch, payoffs.alarm
    return calculation(id, term, methods, method, peers=peers, rarer=rarer, is_signed=True)


def _one_call(id: str, term: Named, flagged: Given, cleared: Given, label: str) -> Calculation:
    method = "Compare the two payoffs in that row of Exhibit 1: with a call, and without."
    methods = [
        wrong("ignored_the_alternative", flagged, f"one payoff by itself. {method}"),
        wrong("wrong_sign", flagged + cleared, f"the two payoffs added. {method}"),
    ]
    return calculation(id, term, methods, method, label=label, peers=(flagged, cleared))


def whom_to_call(
    draw: Draw, bands: Bands, payoffs: Payoffs, limit: Given, ids: Sequence[str]
) -> Problem | None:
    """The study on these numbers. `ids` names the part that prices each cutoff."""
    scenario, cuts = businesses.LAPSE.scenario, bands.cuts()
    size, lapses = (
        amount("number of policies", bands.size, "N"),
        amount("actual positives", sum(bands.positives), "positives"),
    )
    classes = lapses, step("actual negatives", "count", size - lapses, "negatives")
    gains = [_gain(id, cut, cuts, payoffs, classes) for id, cut in zip(ids, cuts, strict=True)]
    largest, over = (
        "Take the largest of the gains.",
        "Count all the calls at that threshold, and compare that with the limit.",
    )
    unlimited = [
        Option(f"Cut at {cut.name}", gain.term, "chose_a_worse_rule", largest)
        for cut, gain in zip(cuts, gains, strict=True)
    ]
    limited = [
        option._replace(needs=(limit - cut.flags,))
        if cut.flags.exact <= limit.exact
        else option._replace(needs=(limit - cut.flags,), name="ignored_the_limit", message=over)
        for cut, option in zip(cuts, unlimited, strict=True)
    ]
    cutoff, middle = payoffs.cutoff(), cuts[1]
    precision = step(
        f"precision at {middle.name}", "rate", formulas.precision(middle.tp, middle.flags), "precision"
    )
    prevalence = step("prevalence", "rate", lapses / size)
    its_lift = lift(
        precision,
        prevalence,
        step("gain", "rate", middle.tp / lapses),
        where=f" at {middle.name}",
    )
    other_columns = (
        wrong_column(cut.tp / cut.flags / prevalence, cut, middle) for cut in cuts if cut is not middle
    )
    best = draw.decision(
        "unlimited",
        "With no limit on calls, which threshold is best?",
        "Its gain is the largest.",
        unlimited,
        in_order=True,
    )
    decision = draw.decision(
        "decision",
        f"With at most {limit} calls, which do you recommend?",
        "Of those within the limit, its gain is the largest.",
        limited,
        in_order=True,
    )
    # If the learner's best cutoff with no limit is within the limit, recommending it follows from that.
    same = {option.text: option.text for option in limited if option.is_allowed and option.text != best.key}
    alarm = _one_call(
        "alarm", payoffs.alarm, payoffs.fp, payoffs.tn, "Loss from calling a customer who would stay ($)"
    )
    parts = [
        begins_task(
            "Task 1. Find what one call is worth, from Exhibit 1.",
            _one_call(
                "catch",
                payoffs.catch,
                payoffs.tp,
                payoffs.fn,
                "Gain from calling a customer who would lapse ($)",
            ),
        ),
        replace(alarm, is_a_loss=True),
        cutoff,
        why_not_a_half(payoffs, cutoff.term),
        begins_task("Task 2. Find the gain at each threshold in Exhibit 2.", gains[0]),
        *gains[1:],
        also(its_lift, *other_columns),
        begins_task("Task 3. Decide.", best),
        replace(decision, after=(best, same)),
        advice({cut: gain.term for cut, gain in zip(cuts, gains, strict=True)}, limit, lapses),
    ]
    story = (
        "A flagged customer gets a call with a loyalty offer, which keeps some customers who would have"
        " left. A lapse is a loss, because the cost of the sale is never recovered. The scores are"
        f" calibrated probabilities.\n\nThe book has {size} policies, of which {lapses} would lapse without"
        f" a call. The retention team can make at most {limit} calls, and its system offers only the"
        " thresholds in Exhibit 2."
    )
    hints = (
        "Compare everything with calling nobody. Within each row of Exhibit 1, what does a call change?",
        (
            "A call is worth its cost above a probability of loss / (loss + gain). At each threshold, the"
            " gain compared with calling nobody is TP × gain − FP × loss, and the calls are TP + FP. Lift"
            " is precision divided by prevalence."
        ),
    )
    remark = "The payoffs say which calls are worth making. The limit says how many of those can be made."
    exhibits = [
        payoffs.grid(scenario, "Exhibit 1. What one policy is worth, in dollars"),
        bands.grid("Exhibit 2. Who is called at each threshold"),
    ]
    problem = Problem(scenario, story, parts, hints, remark, exhibits, bands.facts | {"limit": str(limit)})
    pays = any(option.is_allowed and option.worth.exact > 0 for option in limited)
    return problem if pays and payoffs.tp.value else None


@study("lapse-calls-2", "payoffs", "Whom to call before they lapse")
def _lapse_calls(draw: Draw) -> Problem | None:
    # The best cutoff, and the lowest that the limit allows, which is always a higher one.
    best, fits = draw.outcome("cutoffs", ((0, 1),) * 4 + ((1, 2),) * 5 + ((2, 3),) * 4 + ((0, 2), (1, 3)))
    bands, payoffs = numbers(draw, best, cutoffs=4)
    too_many, allowed = (cut.flags.exact for cut in bands.cuts()[fits - 1 : fits + 1])
    limit = amount("limit on flags", ceil(allowed * draw.percent(108, 120) / 50) * 50, "limit")
    is_mirrored = payoffs.tp.exact == -payoffs.fp.exact
    if is_mirrored or too_many < limit.exact * Fraction(11, 10):
        return None
    return whom_to_call(draw, bands, payoffs, limit, ("lowest", "low", "high", "highest"))
