"""Decisions by money: four payoffs, several cutoffs, and a limit on the flags."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from prevlib.core import formulas
from prevlib.core.values import count, percent
from prevlib.exercises.authoring import businesses
from prevlib.exercises.authoring.bands import Bands, Cut, wrong_column
from prevlib.exercises.authoring.businesses import BUSINESSES, Business
from prevlib.exercises.authoring.calculations import also, calculation, misread, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, either
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, Payoffs, per_case
from prevlib.exercises.authoring.numbers import counts_grid, sample
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import (
    Table,
)
from prevlib.exercises.model.terms import Given, amount, step

_EARNING = (businesses.LAPSE, businesses.ARREARS, businesses.SMOKING, businesses.LEAK, businesses.BREACH)
_COMPARE = "Compare the totals, and choose the largest. A smaller loss is a larger total."


@kind("four-payoffs-2", "payoffs", "A payoff for every cell")
def _four_payoffs(draw: Draw) -> Problem:
    def make() -> tuple[Table, Payoffs]:
        business = draw.pick(_EARNING)
        positives = int(4000 * business.prevalence(draw))
        rates = draw.percent(40, 85), draw.percent(75, 95)
        return sample(business.scenario, rates, positives, 4000 - positives), Payoffs.of(draw, business)

    def best(table: Table, payoffs: Payoffs) -> str:
        flagged = {"none": (NOTHING, NOTHING), "model": (table.tp, table.fp), "all": table.margins[:2]}
        gains = {rule: payoffs.gain(tp, fp).exact for rule, (tp, fp) in flagged.items()}
        return max(gains, key=gains.__getitem__)

    # Flagging everything is seldom best when positives are rare.
    wanted = draw.outcome("best", ("none", "model") * 3 + ("all",) * 2)
    table, payoffs = draw.until(make, lambda drawn: best(*drawn) == wanted)
    tp, fn, fp, tn = table.cells
    worth = step("total payoff with the model", "money", payoffs.value(*table.cells))
    methods = [
        wrong("swapped_costs", payoffs.value(tp, fp, fn, tn), "the payoffs of the two errors exchanged."),
        wrong(
            "left_out_a_cell",
            tp * payoffs.tp + fn * payoffs.fn + fp * payoffs.fp,
            "leaving out the true negatives. They have a payoff too.",
        ),
        wrong(
            "left_out_a_cell",
            fn * payoffs.fn + fp * payoffs.fp,
            "the two errors alone. All four cells count.",
        ),
        per_case(table, worth),
    ]
    model = payoffs.part("model", worth, methods)
    nobody, everybody = (payoffs.of_one_answer(*table.margins[:2], flags=flags) for flags in (False, True))
    column = "the model's own column of the table. A rule that needs no model puts every case in that column."
    nobody = also(nobody, wrong("gave_other_table", fn * payoffs.fn + tn * payoffs.tn, column))
    everybody = also(everybody, wrong("gave_other_table", tp * payoffs.tp + fp * payoffs.fp, column))
    rules = {"Flag nothing": nobody.term, "Use the model": model.term, "Flag every case": everybody.term}
    choice = either(
        draw,
        "best",
        "Which rule has the highest total payoff?",
        rules,
        "chose_a_worse_rule",
        _COMPARE,
        "Its total is the largest.",
    )
    scenario = table.scenario
    story = (
        f"The first table counts {count(table.n)} {scenario.cases}. The second gives the payoff: what one"
        " case is worth to the insurer, after the cost of any action and any loss. Compare the model with"
        " two simple rules: flag every case, and flag none. Then find the best threshold for calibrated"
        " probabilities."
    )
    hints = (
        (
            "Multiply each count by the payoff in the same place, and add. A rule that flags nothing puts"
            " every case in the right-hand column."
        ),
        (
            "A flag gains (TP payoff − FN payoff) on a positive, and loses (TN payoff − FP payoff) on a"
            " negative. The best threshold is loss / (loss + gain)."
        ),
    )
    remark = "Only the difference between the two payoffs in each row can change a decision."
    exhibits = [
        counts_grid(table, "Test results"),
        payoffs.grid(scenario, "Payoff for each case, in dollars"),
    ]
    return Problem(
        scenario, story, [model, nobody, everybody, choice, payoffs.cutoff()], hints, remark, exhibits
    )


def bands_with_best(draw: Draw, wanted: int, cutoffs: int = 3) -> tuple[Business, Bands, Action]:
    """Numbers for which rule number `wanted` saves most. Rule 0 flags all, and the last rule flags none."""

    def make() -> tuple[Business, Bands, Action]:
        business = draw.pick(BUSINESSES)
        return business, Bands.of(draw, business, cutoffs), Action.of(draw, business)

    return draw.until(
        make, lambda drawn: drawn[1].best(1 - drawn[2].break_even, drawn[2].break_even) == wanted
    )


@kind("best-cutoff-2", "payoffs", "The best of several thresholds")
def _best_cutoff(draw: Draw) -> Problem:
    business, bands, action = bands_with_best(draw, draw.outcome("best", range(5)))
    scenario, cuts = business.scenario, bands.cuts()
    size, positives = (
        amount(f"number of {scenario.cases}", bands.size, "N"),
        amount("actual positives", sum(bands.positives), "positives"),
    )
    all_false = wrong(
        "charged_twice",
        action.saving(positives, size + positives),
        f"taking all {size} {scenario.cases} for false positives, and then adding the true positives.",
    )
    savings = [also(action.net_saving("flag_all", positives, size, " from flagging all"), all_false)]
    savings += [
        also(
            action.net_saving(id, cut.tp, cut.flags, f" at {cut.name}"),
            action.charging_for_misses(cut.tp, cut.flags, positives),
            *(
                wrong_column(action.saving(other.tp, other.flags), other, cut)
                for other in cuts
                if other is not cut
            ),
        )
        for id, cut in zip(("low", "middle", "high"), cuts, strict=True)
    ]
    texts = ("Flag every case", *(f"Cut at {cut.name}" for cut in cuts), "Flag none")
    worths = (*(part.term for part in savings), NOTHING)
    message = "Compare the net savings, and remember that flagging none saves exactly 0."
    options = [
        Option(text, worth, "chose_a_worse_rule", message) for text, worth in zip(texts, worths, strict=True)
    ]
    choice = draw.decision(
        "best", "Which rule saves most?", "It has the largest net saving.", options, in_order=True
    )
    story = (
        f"Of {size} {scenario.cases} in the test data, {positives} {scenario.are_positive}. {action}"
        " Find the net saving of each rule, compared with flagging none. Write a loss with a minus sign."
    )
    hints = (
        "At each threshold the flags are TP + FP. Flagging all makes every positive a TP.",
        NET_SAVING_METHOD,
    )
    remark = (
        f"A group of cases is worth flagging only if more than {percent(action.break_even, 1)} of them"
        " are positive: the cost of a flag divided by the saving on a true positive."
    )
    grid = bands.grid("Predicted positives at each threshold")
    return Problem(scenario, story, [*savings, choice], hints, remark, [grid], bands.facts)


def within_limit(draw: Draw, cuts: Sequence[Cut], fits: int) -> Given:
    """A round limit, a little above the number of flags at `cuts[fits]`."""
    flags = int(cuts[fits].flags.exact)
    return amount("limit on flags", (flags // 50 + draw.whole(1, 3)) * 50, "limit")


@kind("limited-flags-2", "payoffs", "A limit on how many can be flagged")
def _limited_flags(draw: Draw) -> Problem | None:
    # The limit always rules out the cutoff that would save most.
    fits = draw.outcome("fits", (1, 2, 3))
    business, bands, action = bands_with_best(draw, draw.whole(1, fits), cutoffs=4)
    cuts = bands.cuts()
    limit = within_limit(draw, cuts, fits)
    is_clear = cuts[fits - 1].flags.exact > limit.exact * Fraction(11, 10)
    return under_a_limit(draw, business, bands, action, limit) if is_clear else None


def under_a_limit(draw: Draw, business: Business, bands: Bands, action: Action, limit: Given) -> Problem:
    """The question on these numbers. Of the cutoffs within the limit, the lowest must save most."""
    scenario, cuts = business.scenario, bands.cuts()
    chosen = next(cut for cut in cuts if cut.flags.exact <= limit.exact)
    over = (
        "ignored_the_limit",
        "Count all the flags at that threshold, real and false. Are they within the limit?",
    )
    under = (
        "chose_a_worse_rule",
        "That is within the limit, but so is a lower threshold. Does that one save more?",
    )
    options = [
        Option(
            f"Cut at {cut.name}",
            NOTHING - place,
            *(over if cut.flags.exact > limit.exact else under),
            needs=(limit - cut.flags,),
        )
        for place, cut in enumerate(cuts)
    ]
    choice = draw.decision(
        "cutoff",
        "Which threshold saves most within the limit?",
        f"It raises {count(chosen.flags.exact)} flags, and no other threshold within the limit saves as"
        " much.",
        options,
        in_order=True,
    )
    saving = action.net_saving("saving", chosen.tp, chosen.flags, " at that threshold")
    positives = amount("actual positives", sum(bands.positives), "positives")
    found = step(
        "sensitivity at that threshold", "rate", formulas.sensitivity(chosen.tp, positives), "sensitivity"
    )
    meaning = f"Sensitivity is TP out of all the {scenario.positives}."
    sensitivity = calculation(
        "sensitivity",
        found,
        [wrong("gave_precision", chosen.tp / chosen.flags, f"the precision. {meaning}")],
        meaning,
    )
    others = [cut for cut in cuts if cut is not chosen]
    saving = also(
        saving,
        action.charging_for_misses(chosen.tp, chosen.flags, positives),
        wrong(
            "charged_for_the_limit",
            action.saving(chosen.tp, limit),
            f"paying for all {limit} flags that the staff could handle. Only the flags raised are paid for.",
        ),
        *(
            misread(
                "used_another_cutoff",
                {chosen.tp: cut.tp, chosen.fp: cut.fp},
                f"the column for {cut.name}. Work from the threshold that saves most within the limit.",
            )
            for cut in others
        ),
    )
    parts = [
        choice,
        replace(
            saving, after=(choice, {f"Cut at {cut.name}": action.saving(cut.tp, cut.flags) for cut in others})
        ),
        replace(sensitivity, after=(choice, {f"Cut at {cut.name}": cut.tp / positives for cut in others})),
    ]
    story = (
        f"Of {count(bands.size)} {scenario.cases}, {positives} {scenario.are_positive}. {action} The staff"
        f" can handle at most {limit} flags. Choose one of the thresholds below, and find its net saving"
        " (compared with flagging none) and its sensitivity."
    )
    hints = (
        "The flags at a threshold are TP + FP. First cross out each threshold that has too many.",
        NET_SAVING_METHOD,
    )
    remark = "When staff are limited, the best threshold depends on that limit as well as on the costs."
    grid = bands.grid("Predicted positives at each threshold")
    return Problem(scenario, story, parts, hints, remark, [grid], bands.facts | {"limit": str(limit)})
