"""Two models and a colleague's draft: training against test, AUC against precision, and finding faults."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from prevlib.core.values import count
from prevlib.exercises.authoring.businesses import BUSINESSES, Business
from prevlib.exercises.authoring.calculations import calculation, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import either, plain_for, point, prose, task
from prevlib.exercises.authoring.money import ErrorCosts, dollars
from prevlib.exercises.authoring.numbers import about, counts_grid, sample
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.kinds.honest_tests import auc_grid, best_on_new_data, two_aucs
from prevlib.exercises.bank.registry import study
from prevlib.exercises.model.parts import Choice, Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import (
    Table,
)
from prevlib.exercises.model.terms import Given, step

_NAMES = ("The GLM", "The boosted trees")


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
) -> tuple[str, Choice, str]:
    """A draft of four numbered sentences, the part that asks which is false, and the truth of the matter."""
    scenario, (seen, new) = glm.scenario, aucs[_NAMES[1]]
    claims = draw.shuffled(
        [
            (
                f"On new {scenario.cases}, the boosted trees should have an AUC near {new}.",
                f"On new {scenario.cases}, the boosted trees should have an AUC near {seen}.",
                f"It quotes the training AUC. New cases are like the test data, where the AUC was {new}.",
            ),
            (
                f"The GLM ranks a positive above a negative in {about(aucs[_NAMES[0]][1])} of such pairs.",
                f"Of the GLM's flags, {about(aucs[_NAMES[0]][1])} are real.",
                f"It reads the AUC as precision. Only {about(glm.precision)} of the GLM's flags are real.",
            ),
            (
                f"The boosted trees find {about(trees.sensitivity)} of the {scenario.positives}.",
                f"The boosted trees find {about(trees.accuracy)} of the {scenario.positives}.",
                f"It reads accuracy as sensitivity. They find {about(trees.sensitivity)}.",
            ),
            (
                f"The GLM flags {about(1 - glm.specificity)} of the {scenario.negatives}.",
                f"Just {about(1 - glm.specificity)} of the GLM's flags are false alarms.",
                f"That is a share of the negatives. Of the flags, {about(1 - glm.precision)} are false.",
            ),
        ]
    )
    false, names = draw.whole(0, 3), [f"Sentence {number}" for number in (1, 2, 3, 4)]
    text = " ".join(f"({place + 1}) {claim[place == false]}" for place, claim in enumerate(claims))
    check = (
        "That one is true. Find each figure in the exhibits, and ask out of whom it is counted, and on which"
        " data."
    )
    others = [Distractor("missed_the_flaw", name, check) for name in names if name != names[false]]
    truth = claims[false][2]
    return (
        text,
        draw.choice("fault", "Which sentence is false?", names[false], truth, others, in_order=names),
        truth,
    )


@study("two-models", "validation", "Two models, and a colleague's draft")
def _two_models(draw: Draw) -> Problem:
    def costs_of(tables: Sequence[Table], costs: ErrorCosts) -> list[Fraction]:
        return [(table.fp * costs.alarm + table.fn * costs.miss).exact for table in tables]

    def suits(business: Business, tables: Sequence[Table], costs: ErrorCosts) -> bool:
        totals = costs_of(tables, costs)
        idle = tables[0].positives.exact * costs.miss.exact
        return totals[cheaper] < min(totals[1 - cheaper] * Fraction(19, 20), idle)

    cheaper = draw.whole(0, 1)
    business, tables, costs = draw.until(lambda: _numbers(draw), lambda drawn: suits(*drawn))
    (glm, trees), scenario, plain = tables, business.scenario, draw.whole(815, 840)
    aucs = {
        _NAMES[0]: two_aucs("the GLM", plain, draw.whole(4, 12)),
        _NAMES[1]: two_aucs(
            "the boosted trees", plain + draw.whole(12, 25) * draw.pick((-1, 1)), draw.whole(80, 125)
        ),
    }
    seen, new = aucs[_NAMES[1]]
    meaning = "Take the boosted trees' test figure from their training figure."
    fall = calculation(
        "fall",
        step("fall in the boosted trees' AUC, in percentage points", "rate", seen - new, "fall"),
        [
            wrong(
                "trusted_training_figures",
                seen - aucs[_NAMES[0]][0],
                f"a comparison of two models. {meaning}",
            )
        ],
        meaning,
    )
    totals = [
        costs.total(id, table, f"cost of errors{table.where}")
        for id, table in zip(("glm_cost", "trees_cost"), tables, strict=True)
    ]
    rule = "At the cutoffs on offer, the better model is the one whose errors cost less, whatever its AUC."
    sides = {name: 0 - part.term for name, part in zip(_NAMES, totals, strict=True)}
    draft, fault, truth = _draft(draw, glm, trees, aucs)
    winner, loser, name = tables[cheaper], tables[1 - cheaper], f"t{_NAMES[cheaper][1:]}"
    trade = (
        f"finds more of the {scenario.positives}, {winner.tp} against {loser.tp}, which is worth its extra"
        " false alarms"
        if winner.tp.exact > loser.tp.exact
        else (
            f"raises far fewer false alarms, {winner.fp} against {loser.fp}, which outweighs its extra misses"
        )
    )
    correction = prose(
        "In one to three sentences, tell your colleague what is wrong with it.",
        f"{fault.key} has the wrong figure for its claim. {truth}",
        [
            point("Names the figure that was mistaken for another."),
            point("Gives the right figure, or the right claim."),
        ],
        "correction",
    )
    advice = prose(
        "In four to six sentences, give the chief operating officer your recommendation.",
        f"I recommend {name}. We tried both models on {count(glm.n)} {scenario.cases} that neither had seen."
        f" The errors of {name} cost {dollars(totals[cheaper].term)}, against"
        f" {dollars(totals[1 - cheaper].term)} for the other. The one that I recommend {trade}. The boosted"
        " trees look far better on the data that they learnt from, but little or none of that lead carries"
        " over to new cases. A change in either cost, or in where we set the bar for a flag, could alter the"
        " choice.",
        [
            point(f"Recommends {name}."),
            point(
                "Compares what their errors cost.",
                totals[0].term,
                totals[1].term,
                totals[0].term - totals[1].term,
            ),
            point("Explains the trade between misses and false alarms."),
            point("Says that results on the training data are no guide, or that the test data were new."),
            plain_for("a chief operating officer"),
        ],
        "advice",
    )
    parts = [
        task("Task 1. Compare how they rank cases, from Exhibit 1.", fall),
        best_on_new_data(draw, aucs),
        task(
            "Task 2. Compare them at their cutoffs, from Exhibits 2 and 3.",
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
            "Which do you recommend, at those cutoffs?",
            sides,
            "chose_a_worse_rule",
            rule,
            rule,
        ),
        task("Task 3. Review your colleague's draft.", fault),
        correction,
        task("Task 4. Advise.", advice),
    ]
    story = (
        "There are two candidates: a generalised linear model (GLM) and boosted trees. Both were fitted to"
        f" the same training data, and each has a cutoff that was fixed before the test. {costs}\n\nA"
        f" colleague has drafted this for the report: “{draft}”"
    )
    hints = (
        (
            "Only the test data say how a model will do on new cases. AUC is about ranking, at no cutoff in"
            " particular."
        ),
        (
            "The cost of errors is FP × its cost + FN × its cost. For the draft, work out each figure that it"
            " quotes."
        ),
    )
    remark = "AUC compares rankings over all cutoffs. A decision is made at one cutoff, with costs."
    exhibits = [
        replace(auc_grid(aucs), caption="Exhibit 1. AUC"),
        counts_grid(glm, "Exhibit 2. The GLM on the test data"),
        counts_grid(trees, "Exhibit 3. The boosted trees on the test data"),
    ]
    return Problem(scenario, story, parts, hints, remark, exhibits)
