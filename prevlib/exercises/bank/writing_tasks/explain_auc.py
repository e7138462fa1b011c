"""What an AUC says, for a sponsor who has taken it for precision."""

from fractions import Fraction

from prevlib.core.values import decimal, round_half_up
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import either, plain_for, point, written
from prevlib.exercises.authoring.numbers import about
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import READER_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, from_rates
from prevlib.exercises.model.terms import Given, rate


def _correction(table: Table, area: Given, needed: Given) -> Prose:
    scenario, real, auc = table.scenario, about(table.precision), decimal(area.exact)
    enough = table.precision.exact > needed.exact
    side = "above" if enough else "below"
    return written(
        "In three to five sentences, correct the sponsor's mistake.",
        point(
            "Says what the area measures: how often a positive has a higher score than a negative.",
            earns=f"The {auc} is about ranking: pick one of the {scenario.positives} and one of the"
            f" {scenario.negatives}, and {area} of the time the first has the higher score.",
            near_miss=f"The {auc} means that the model is right about {area} of the {scenario.cases}.",
            why="That describes accuracy. The area is about pairs of cases, one from each class.",
        ),
        point(
            "Says that the share of real flags depends on how rare the outcome is.",
            earns="How many flags are real also depends on how rare the outcome is, and only"
            f" {table.prevalence} of the {scenario.cases} {scenario.are_positive}.",
            near_miss="How many flags are real is a completely different measure.",
            why="It does not say what makes the two differ.",
        ),
        point(
            f"Gives that share, about {real}.",
            table.precision,
            earns=f"So about {real} of the flags will be real.",
            near_miss=f"So {table.sensitivity} of the flags will be real.",
            why=f"That is the share of the {scenario.positives} that are flagged.",
        ),
        point(
            f"Concludes that it is {side} the {needed} needed.",
            earns=f"That is {side} the {needed} that we need, so at this threshold the model"
            f" {'covers its costs' if enough else 'loses money, though a higher threshold might fix that'}.",
            near_miss=f"That is far below {area}, so the model does not cover its costs.",
            why=f"Compare it with {needed}, not with what the sponsor expected.",
        ),
        plain_for(
            "a sponsor",
            earns=f"Few {scenario.cases} {scenario.are_positive}, so only {real} of the flags will be real.",
            near_miss=f"At this prevalence, that point on the ROC curve has a precision of {real}.",
        ),
    )


@writing("explain-auc-2", "curves", "Explain an AUC")
def _explain_auc(draw: Draw) -> Problem:
    business, enough = draw.pick(BUSINESSES), draw.outcome("enough", (False, True))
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
    rule = "Compare the precision with the share that is needed. The AUC does not answer this question."
    sides = {"It is good enough": precision.term, "It is not good enough": needed}
    story = (
        f"The model's AUC is {decimal(area.exact)}. The project's sponsor (the manager who pays for it)"
        f" concludes that {area} of its flags will be real. At the chosen threshold it has sensitivity"
        f" {table.sensitivity} and specificity {table.specificity}. The prevalence is {table.prevalence}."
        f" For the model to cover its costs, {needed} of its flags must be real."
    )
    parts = [
        precision,
        either(
            draw,
            "decision",
            "Is the precision high enough to cover the costs?",
            sides,
            "auc_as_precision",
            rule,
            rule,
        ),
        _correction(table, area, needed),
    ]
    return Problem(
        scenario, story, parts, (class_sizes(table), TABLE_METHOD), READER_FIRST, facts={"auc": str(area)}
    )
