"""Scores, cutoffs and what errors cost."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

from prevlib.core.glossary import CELL_NAMES
from prevlib.core.matrix import CELLS
from prevlib.core.values import count
from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import SIZES, rare_table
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
from prevlib.exercises.model.terms import Given, Term, amount, rate, step

_SCORES = ("0.1", "0.2", "0.3", "0.4", "0.5", "0.6")


def _costs(draw: Draw) -> tuple[Given, Given, str]:
    """The cost of a false alarm, the cost of a miss, and a sentence that states them."""
    alarm = amount("cost of a false positive", draw.whole(20, 150, 10), "cost per FP", "number")
    miss = amount("cost of a false negative", draw.whole(400, 2500, 100), "cost per FN", "number")
    return (
        alarm,
        miss,
        f"A false positive costs ${alarm}, a false negative costs ${miss}, and a right decision costs "
        "nothing.",
    )


def _swapped_costs(term: Term) -> Method:
    message = (
        "This matches the two costs exchanged. A false positive is a needless flag; a false negative is a "
        "positive that was missed."
    )
    return Method("swapped_costs", term, message, throughout=True)


@kind("cheapest-cutoff", "cutoffs", "The cheapest cutoff")
def _cheapest_cutoff(draw: Draw) -> Problem:
    scenario, (alarm, miss, costs) = draw.pick(MODELLED_OUTCOMES), _costs(draw)
    chance = rate("probability", draw.percent(3, 35))
    clearing = step("expected cost of clearing it", "number", chance * miss)
    flagging = step("expected cost of flagging it", "number", (1 - chance) * alarm)
    cutoff = step("cheapest cutoff", "rate", alarm / (alarm + miss))
    hint = (
        f"Imagine 100 {scenario.cases} that all score {chance}. How many are positive? Clearing all 100 "
        "makes each of those a false negative; flagging all 100 makes each of the others a false positive."
    )
    tie = (
        "At the cheapest cutoff p the two decisions cost the same: p × cost per FN = (1 − p) × cost per "
        "FP. Solve for p."
    )
    other_way = (
        "This matches weighting the cost by the chance that the decision is right. It is paid only when "
        "the decision is wrong."
    )
    cutoffs = [
        _swapped_costs(miss / (alarm + miss)),
        Method(
            "gave_odds",
            alarm / miss,
            "This matches the ratio of the two costs, which is the cutoff as odds. Turn the odds into a "
            "probability.",
        ),
        Method(
            "kept_default_cutoff",
            Term(Fraction(1, 2)),
            "This matches the usual default, which is cheapest only when the two errors cost the same.",
        ),
    ]
    parts = [
        calculation(id, term, methods, advice, peers=(alarm, miss))
        for id, term, methods, advice in (
            (
                "clearing",
                clearing,
                [_swapped_costs(chance * alarm), Method("used_complement", (1 - chance) * miss, other_way)],
                hint,
            ),
            (
                "flagging",
                flagging,
                [_swapped_costs((1 - chance) * miss), Method("used_complement", chance * alarm, other_way)],
                hint,
            ),
            ("cutoff", cutoff, cutoffs, tie),
        )
    ]
    story = (
        f"The model's scores are calibrated probabilities. {costs} One case has a probability of {chance}. "
        "Find the expected cost of clearing it and of flagging it. Then find the cutoff, as a percentage, "
        "at or above which flagging is the cheaper decision."
    )
    remark = "The dearer a miss is beside a false alarm, the lower the cutoff, even though accuracy suffers."
    return Problem(scenario, story, parts, (hint, tie), remark)


@kind("expected-cost", "cutoffs", "What the errors cost")
def _expected_cost(draw: Draw) -> Problem:
    table, (alarm, miss, costs) = rare_table(draw, draw.pick(SIZES), among=MODELLED_OUTCOMES), _costs(draw)
    scenario = table.scenario
    total = step("total cost with the model", "number", table.fp * alarm + table.fn * miss)
    idle = step("total cost of flagging nothing", "number", table.positives * miss)
    method = (
        "Multiply each kind of error by its own cost, and add. With no flags, every positive is a false "
        "negative."
    )
    per_case = (
        f"This matches the average cost of one case. The question wants the total over all {table.size}."
    )
    with_model = [
        _swapped_costs(table.fp * miss + table.fn * alarm),
        Method(
            "charged_right_decisions",
            table.flagged * alarm + table.fn * miss,
            "This matches charging for every flag. Here a true positive is a right decision, and costs "
            "nothing.",
        ),
        Method("gave_cost_per_case", table.out_of_all(total), per_case),
    ]
    without = [
        _swapped_costs(table.positives * alarm),
        Method(
            "gave_other_table",
            table.fn * miss,
            "This matches the cost of the model's own misses. With no flags at all, how many "
            f"{scenario.positives} are missed?",
        ),
    ]
    unmissed = (
        "This matches counting false alarms alone. Flagging nothing raises none, but what does it miss?"
    )
    rarer = [
        Method("gave_cost_per_case", table.out_of_all(idle), per_case),
        Method("ignored_misses", Term(Fraction(0)) * alarm, unmissed),
    ]
    advice = f"{draw_the_table(table)} {method}"
    parts = [
        cell(table, "fn"),
        cell(table, "fp"),
        calculation("cost", total, with_model, advice, table=table, peers=(alarm, miss)),
        calculation("baseline_cost", idle, without, advice, table=table, peers=(alarm, miss), rarer=rarer),
    ]
    story = (
        f"{its_rates(table)} It is run on {table.size} {scenario.cases}, and the prevalence is "
        f"{table.prevalence}. {costs} Find the expected number of each error, their total cost, and the "
        "total cost of flagging nothing."
    )
    cheaper = "the model" if total.exact < idle.exact else "flagging nothing"
    remark = (
        f"Here {cheaper} is cheaper. Accuracy could not have told you, since it counts both errors alike."
    )
    return Problem(scenario, story, parts, (class_sizes(table), method), remark)


def _cut(scenario: Scenario, positives: Sequence[Term], negatives: Sequence[Term], at: int) -> Table:
    """The table when the scores from position `at` upwards are flagged."""
    groups = positives[at:], positives[:at], negatives[at:], negatives[:at]
    tp, fn, fp, tn = (
        step(CELL_NAMES[name], "count", reduce(Term.__add__, group), name.upper())
        for name, group in zip(CELLS, groups, strict=True)
    )
    return counted(scenario, tp, fn, fp, tn)


@kind("table-at-cutoff", "cutoffs", "The table at a cutoff")
def _table_at_cutoff(draw: Draw) -> Problem:
    scenario, at = draw.pick(MODELLED_OUTCOMES), draw.whole(2, 4)
    positives = [amount(f"positives at {score}", draw.whole(12, 45)) for score in _SCORES]
    negatives = [
        amount(f"negatives at {score}", draw.whole(most // 2, most))
        for score, most in zip(_SCORES, (1800, 700, 260, 100, 44, 18), strict=True)
    ]
    table, strict = (_cut(scenario, positives, negatives, start) for start in (at, at + 1))
    message = (
        f"This matches leaving out the {scenario.cases} that score exactly {_SCORES[at]}. A score equal to "
        "the cutoff is flagged."
    )
    parts = [
        ask(
            table,
            name,
            extra=[Method("excluded_the_cutoff", getattr(strict, name), message, throughout=True)],
        )
        for ask, name in ((cell, "tp"), (cell, "fp"), (measure, "sensitivity"), (measure, "precision"))
    ]
    rows = [
        ("Score", *_SCORES),
        ("Actual positives", *map(str, positives)),
        ("Actual negatives", *map(str, negatives)),
    ]
    story = (
        f"The table counts {count(table.n)} {scenario.cases} by score, with actual classes in rows. Any "
        f"score of {_SCORES[at]} or more is flagged. Find the true and false positives, the sensitivity and "
        "the precision."
    )
    hints = (
        f"Draw a line just to the left of the column for {_SCORES[at]}. Everything to the right of it is "
        "flagged.",
        "Add up each row to the right of the line, for TP and FP. Sensitivity is TP out of the whole row of "
        "positives. Precision is TP out of (TP + FP).",
    )
    remark = (
        "Each cutoff gives its own table. A lower one catches more positives and raises more false alarms."
    )
    facts = {f"count_{place}": str(given) for place, given in enumerate([*positives, *negatives])}
    facts |= {"n": count(table.n), "cutoff": _SCORES[at]}
    return Problem(scenario, story, parts, hints, remark, [Grid(rows)], facts)
