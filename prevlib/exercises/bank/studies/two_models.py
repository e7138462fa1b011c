"""Two models and a colleague's draft: training against test, AUC against precision, and finding faults."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from prevlib.exercises.authoring.businesses import BUSINESSES, Business
from prevlib.exercises.authoring.calculations import wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, begins_task, either
from prevlib.exercises.authoring.money import ErrorCosts
from prevlib.exercises.authoring.numbers import counts_grid, sample
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.kinds.honest_tests import auc_grid, best_on_new_data, fall_in_auc, two_aucs
from prevlib.exercises.bank.registry import study
from prevlib.exercises.bank.studies.written.two_models import advice, correction, draft_claims
from prevlib.exercises.model.parts import Choice, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Given, Term

_NAMES = ("The GLM", "The boosted trees")
# A sentence is false if its figure is further than this from the true one.
_ROUNDING = Term(Fraction(1, 1000))


def _numbers(draw: Draw) -> tuple[Business, list[Table], ErrorCosts]:
    business = draw.pick(BUSINESSES)
    size = draw.whole(5000, 9000, 500)
    positives = int(size * business.prevalence(draw)) + draw.whole(20, 29)
    rates = draw.shuffled(
        [(draw.percent(48, 58), draw.percent(92, 95)), (draw.percent(68, 76), draw.percent(80, 86))]
    )
    tables = [
        sample(business.scenario, own, positives, size - positives, f" for t{name[1:]}")
        for name, own in zip(_NAMES, rates, strict=True)
    ]
    return business, tables, ErrorCosts.drawn(draw, business)


def _draft(
    draw: Draw, glm: Table, trees: Table, aucs: Mapping[str, tuple[Given, Given]]
) -> tuple[str, Choice, Prose]:
    """A draft of four numbered sentences, and the parts that ask which is false and why."""
    claims = draw.shuffled(draft_claims(glm, trees, aucs[_NAMES[0]][1], *aucs[_NAMES[1]]))
    false, names = draw.outcome("false", range(4)), [f"Sentence {number}" for number in (1, 2, 3, 4)]
    sentences = [claim.false if place == false else claim.true for place, claim in enumerate(claims)]
    check = (
        "That one is true. Find each figure in the exhibits, and ask out of whom it is counted, and on which"
        " data."
    )
    gaps = (sentence.quoted - sentence.actual for sentence in sentences)
    options = [
        Option(name, NOTHING, "missed_the_flaw", check, needs=(gap * gap - _ROUNDING * _ROUNDING,))
        for name, gap in zip(names, gaps, strict=True)
    ]
    truth = f"It {claims[false].fault}. {claims[false].correction}"
    return (
        " ".join(f"({number}) {sentence.text}" for number, sentence in enumerate(sentences, 1)),
        draw.decision("fault", "Which sentence is false?", truth, options, in_order=True),
        correction(names[false], claims[false]),
    )


@study("two-models-2", "validation", "Two models, and a colleague's draft")
def _two_models(draw: Draw) -> Problem:
    def costs_of(tables: Sequence[Table], costs: ErrorCosts) -> list[Fraction]:
        return [costs.of_table(table).exact for table in tables]

    def suits(business: Business, tables: Sequence[Table], costs: ErrorCosts) -> bool:
        totals = costs_of(tables, costs)
        idle = tables[0].positives.exact * costs.miss.exact
        return totals[cheaper] < min(totals[1 - cheaper] * Fraction(19, 20), idle)

    def is_clear(business: Business, tables: Sequence[Table], costs: ErrorCosts) -> bool:
        flag_all = tables[0].negatives.exact * costs.alarm.exact
        _, trees = tables
        is_far_from_accuracy = trees.accuracy.exact - trees.sensitivity.exact > Fraction(5, 100)
        return is_far_from_accuracy and costs_of(tables, costs)[cheaper] < flag_all * Fraction(9, 10)

    cheaper = draw.outcome("cheaper", range(2))
    business, tables, costs = draw.credible(
        lambda: draw.until(lambda: _numbers(draw), lambda drawn: suits(*drawn)),
        lambda drawn: is_clear(*drawn),
    )
    (glm, trees), scenario, plain = tables, business.scenario, draw.whole(815, 840)
    aucs = {
        _NAMES[0]: two_aucs("the GLM", plain, draw.whole(4, 12)),
        _NAMES[1]: two_aucs(
            "the boosted trees",
            plain + draw.whole(12, 25) * draw.outcome("ranks better", (-1, 1)),
            draw.whole(80, 125),
        ),
    }
    fall = fall_in_auc("the boosted trees'", aucs[_NAMES[1]], aucs[_NAMES[0]][0])
    totals = [
        costs.total(id, table, f"cost of errors{table.where}")
        for id, table in zip(("glm_cost", "trees_cost"), tables, strict=True)
    ]
    rule = (
        "At the available thresholds, the better model is the one whose errors cost less, whatever its AUC."
    )
    cost_of = {name: part.term for name, part in zip(_NAMES, totals, strict=True)}
    sides = {name: 0 - cost for name, cost in cost_of.items()}
    draft, fault, what_is_wrong = _draft(draw, glm, trees, aucs)
    best = best_on_new_data(draw, aucs)
    parts = [
        begins_task("Task 1. Compare how they rank cases, from Exhibit 1.", fall),
        best,
        begins_task(
            "Task 2. Compare them at their thresholds, from Exhibits 2 and 3.",
            measure(
                glm,
                "precision",
                "glm_precision",
                extra=[
                    wrong(
                        "auc_as_precision",
                        aucs[_NAMES[0]][1],
                        "the AUC, which is about pairs of cases and not about flags.",
                    )
                ],
            ),
        ),
        measure(trees, "sensitivity", "trees_sensitivity"),
        *totals,
        either(
            draw,
            "decision",
            "Which do you recommend, at those thresholds?",
            sides,
            "chose_a_worse_rule",
            rule,
            rule,
        ),
        begins_task("Task 3. Review your colleague's draft.", fault),
        what_is_wrong,
        begins_task(
            "Task 4. Advise.", advice(dict(zip(_NAMES, tables, strict=True)), cost_of, costs, best.key)
        ),
    ]
    story = (
        "There are two candidate models. A generalised linear model (GLM) multiplies each predictor by a"
        " coefficient, adds the results, and turns the sum into a probability. Boosted trees are many small"
        " decision trees added together, each fitted to the errors of the earlier ones. Both models were"
        " fitted to the same training data, and each has a threshold that was fixed before the test."
        f" {costs}\n\nA colleague has written this draft for the report: “{draft}”"
    )
    hints = (
        (
            "Only the test data say how a model will do on new cases. AUC measures ranking, and does not"
            " depend on the threshold."
        ),
        (
            "The cost of errors is FP × its cost + FN × its cost. For the draft, work out each figure that it"
            " quotes."
        ),
    )
    remark = "AUC compares rankings over all thresholds. A decision is made at one threshold, with costs."
    exhibits = [
        replace(auc_grid(aucs), caption="Exhibit 1. AUC"),
        counts_grid(glm, "Exhibit 2. The GLM on the test data"),
        counts_grid(trees, "Exhibit 3. The boosted trees on the test data"),
    ]
    return Problem(scenario, story, parts, hints, remark, exhibits)
