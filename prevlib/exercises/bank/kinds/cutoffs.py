"""Scores, cutoffs and what errors cost."""

from collections.abc import Sequence
from fractions import Fraction

from prevlib.core.glossary import CELL_NAMES
from prevlib.core.matrix import CELLS
from prevlib.core.values import count
from prevlib.exercises.authoring.businesses import BUSINESSES, REFUSALS
from prevlib.exercises.authoring.calculations import also, calculation, misread, total, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import NOTHING
from prevlib.exercises.authoring.money import ERROR_COST_METHOD, TIE, ErrorCosts, per_case, swapped_costs
from prevlib.exercises.authoring.numbers import SIZES, business_table
from prevlib.exercises.authoring.patterns import class_sizes, its_rates
from prevlib.exercises.authoring.scenarios import MODELLED_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.parts import Method
from prevlib.exercises.model.phrases import draw_the_table
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import Table, counted
from prevlib.exercises.model.terms import Term, amount, rate, step

_SCORES = ("0.1", "0.2", "0.3", "0.4", "0.5", "0.6")


@kind("cutoff-by-cost-2", "cutoffs", "The cheapest threshold")
def _cutoff_by_cost(draw: Draw) -> Problem:
    business = draw.pick(draw.pick((BUSINESSES, REFUSALS)))
    return cheapest_cutoff(business.scenario, ErrorCosts.drawn(draw, business), draw.percent(3, 75))


def cheapest_cutoff(scenario: Scenario, costs: ErrorCosts, probability: Fraction) -> Problem:
    (alarm, miss), chance = costs.both, rate("probability", probability)
    hint = (
        f"Imagine 100 {scenario.cases} that all score {chance}. How many are positive? If you clear all"
        " 100, each positive is a false negative. If you flag all 100, each negative is a false positive."
    )
    other_way = (
        "multiplying the cost by the chance that the decision is right. The cost is paid only when the"
        " decision is wrong."
    )
    parts = [
        calculation(
            id,
            step(f"expected cost of {id} it", "money", erring * cost),
            [swapped_costs(erring * other), wrong("used_complement", right * cost, other_way)],
            hint,
            peers=costs.both,
            is_a_loss=True,
        )
        for id, erring, right, cost, other in (
            ("clearing", chance, 1 - chance, miss, alarm),
            ("flagging", 1 - chance, chance, alarm, miss),
        )
    ]
    story = (
        f"The model's scores are calibrated probabilities. {costs} One case has a probability of {chance}."
        " Find the expected cost of clearing it (predicting negative) and of flagging it (predicting"
        " positive). The cheapest threshold is the probability at which those two costs are equal. Find that"
        " threshold too."
    )
    expensive, side = ("A miss", "below") if miss.exact > alarm.exact else ("A false alarm", "above")
    remark = f"{expensive} is the more expensive error here, so the cheapest threshold is {side} 50%."
    return Problem(scenario, story, [*parts, costs.cutoff()], (hint, TIE), remark)


@kind("cost-of-errors-2", "cutoffs", "What the errors cost")
def _cost_of_errors(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    return cost_of_errors(business_table(draw, business, draw.pick(SIZES)), ErrorCosts.drawn(draw, business))


def cost_of_errors(table: Table, costs: ErrorCosts) -> Problem:
    scenario, (alarm, miss) = table.scenario, costs.both
    with_model = costs.total("cost", table, "total cost with the model")
    idle = step("total cost of flagging nothing", "money", table.positives * miss)
    method = f"{ERROR_COST_METHOD} With no flags, every positive is a false negative."
    without = [
        swapped_costs(table.positives * alarm),
        wrong(
            "gave_other_table",
            table.fn * miss,
            f"the cost of the model's own misses. With no flags at all, how many {scenario.positives} are "
            "missed?",
        ),
    ]
    unmissed = "counting false alarms alone. Flagging nothing gives no false alarms, but what does it miss?"
    rarer = [per_case(table, idle), wrong("ignored_misses", NOTHING * alarm, unmissed)]
    advice = f"{draw_the_table(table)} {method}"
    parts = [
        cell(table, "fn"),
        cell(table, "fp"),
        with_model,
        calculation(
            "baseline_cost",
            idle,
            without,
            advice,
            table=table,
            peers=costs.both,
            rarer=rarer,
            is_a_loss=True,
        ),
    ]
    story = (
        f"{its_rates(table)} It is run on {table.size} {scenario.cases}, and the prevalence is "
        f"{table.prevalence}. {costs} Find the expected number of each error, their total cost, and the "
        "total cost of flagging nothing."
    )
    gap = idle.exact - with_model.term.exact
    verdict = (
        f"{'the model' if gap > 0 else 'flagging nothing'} is cheaper" if gap else "the two cost the same"
    )
    remark = (
        f"Here {verdict}. The misclassification rate cannot tell you that, because it treats both"
        " errors as equally bad."
    )
    return Problem(scenario, story, parts, (class_sizes(table), method), remark)


def _cut(scenario: Scenario, positives: Sequence[Term], negatives: Sequence[Term], at: int) -> Table:
    """The table when the scores from position `at` upwards are flagged."""
    groups = positives[at:], positives[:at], negatives[at:], negatives[:at]
    tp, fn, fp, tn = (
        step(CELL_NAMES[name], "count", total(group), name.upper())
        for name, group in zip(CELLS, groups, strict=True)
    )
    return counted(scenario, tp, fn, fp, tn)


@kind("table-at-cutoff-2", "cutoffs", "The table at a threshold")
def _table_at_cutoff(draw: Draw) -> Problem:
    scenario, at = draw.pick(MODELLED_OUTCOMES), draw.whole(2, 4)
    positives = [amount(f"positives at {score}", draw.whole(12, 45)) for score in _SCORES]
    negatives = [
        amount(f"negatives at {score}", draw.whole(most // 2, most))
        for score, most in zip(_SCORES, (1800, 700, 260, 100, 44, 18), strict=True)
    ]
    table, strict = (_cut(scenario, positives, negatives, start) for start in (at, at + 1))
    message = (
        f"This matches leaving out the {scenario.cases} that score exactly {_SCORES[at]}. A score"
        " equal to the threshold is flagged."
    )
    parts = [
        ask(
            table,
            name,
            extra=[Method("excluded_the_cutoff", getattr(strict, name), message, throughout=True)],
        )
        for ask, name in ((cell, "tp"), (cell, "fp"), (measure, "sensitivity"), (measure, "precision"))
    ]
    other_cutoffs = (
        misread(
            "used_another_cutoff",
            dict(zip(table.cells, _cut(scenario, positives, negatives, other).cells, strict=True)),
            f"flagging every score of {_SCORES[other]} or more. The threshold here is {_SCORES[at]}.",
        )
        for other in range(1, len(_SCORES))
        if other not in (at, at + 1)
    )
    one_column = misread(
        "gave_one_band",
        {table.tp: positives[at], table.fp: negatives[at], table.positives: total(positives)},
        f"flagging the column for {_SCORES[at]} alone. Every higher score is flagged too.",
    )
    parts[0] = also(parts[0], *other_cutoffs, one_column)
    rows = [
        ("Score", *_SCORES),
        ("Actual positives", *map(str, positives)),
        ("Actual negatives", *map(str, negatives)),
    ]
    story = (
        f"The table counts {count(table.n)} {scenario.cases} by score, with actual classes in rows. The"
        f" threshold is {_SCORES[at]}: a case with a score of {_SCORES[at]} or more is predicted positive."
        " Find the true and false positives, the sensitivity and the precision."
    )
    hints = (
        f"Draw a line just to the left of the column for {_SCORES[at]}. Everything to the right of it is "
        "flagged.",
        "Add up each row to the right of the line, for TP and FP. Sensitivity is TP out of the whole row of "
        "positives. Precision is TP out of (TP + FP).",
    )
    remark = (
        "Each threshold gives its own table. A lower one catches more positives and raises more false alarms."
    )
    facts = {f"count_{place}": str(given) for place, given in enumerate([*positives, *negatives])}
    facts |= {"n": count(table.n), "cutoff": _SCORES[at]}
    return Problem(scenario, story, parts, hints, remark, [Grid(rows)], facts)
