"""Why a high accuracy does not mean that a model finds the rare cases."""

from fractions import Fraction

from prevlib.core.values import count, round_half_up
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import direction, plain_for, point, written
from prevlib.exercises.authoring.numbers import about, roughly
from prevlib.exercises.authoring.patterns import class_sizes, its_rates
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import TABLE_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, from_rates, never_flagging


def directors_mistake(table: Table) -> str:
    return (
        f"A director hears that the model is {about(table.accuracy)} accurate, and concludes that it finds "
        f"nearly all the {table.scenario.positives}."
    )


def accuracy_explained(table: Table) -> Prose:
    scenario, baseline, tp = table.scenario, 1 - table.prevalence, roughly(table.tp)
    fn = count(table.positives.exact - round_half_up(table.tp.exact))
    return written(
        "In three to five sentences, explain to the director why that conclusion is wrong.",
        point(
            f"Says that the outcome is rare: {table.prevalence} of the {scenario.cases}.",
            table.prevalence,
            table.positives,
            earns=f"Imagine {table.size} {scenario.cases}: only {roughly(table.positives)} of them"
            f" {scenario.are_positive}.",
            near_miss="The two groups are not the same size.",
            why="It does not say which is rare, or how rare.",
        ),
        point(
            f"Explains that accuracy mostly reflects the {scenario.negatives}.",
            earns=f"The {about(table.accuracy)} gives every case the same weight, so it mostly shows that"
            f" the model rarely flags the {scenario.negatives}.",
            near_miss=f"The {about(table.accuracy)} is not a good measure for this kind of problem.",
            why="It does not say which cases the figure mostly counts.",
        ),
        point(
            f"Says how many are found or missed: {tp} found and {fn} missed in {table.size}, or equivalent"
            " figures.",
            table.tp,
            table.fn,
            table.sensitivity,
            1 - table.sensitivity,
            earns=f"Of the {scenario.positives}, it finds about {tp} and misses {fn}.",
            near_miss=f"The model misses only {table.sensitivity} of the {scenario.positives}.",
            why="That is the share that it finds. It misses all the rest.",
        ),
        point(
            f"Compares with flagging nothing, which scores {about(baseline)}.",
            baseline,
            earns=f"Flagging nothing at all would score {about(baseline)}, and would find none.",
            near_miss=f"Tossing a coin would score 50%, so {about(table.accuracy)} is far better than no"
            " model.",
            why="The fair comparison is with flagging nothing, not with tossing a coin.",
        ),
        f"A better guide is the share of the {scenario.positives} that it finds, which is"
        f" {table.sensitivity}, together with the share of its flags that are real,"
        f" {about(table.precision)}.",
        plain_for(
            "a director",
            earns=f"Few {scenario.cases} {scenario.are_positive}, and the model finds {table.sensitivity} of"
            " those.",
            near_miss=f"The classes are imbalanced, and recall is {table.sensitivity}.",
        ),
    )


@writing("accuracy-in-words-2", "imbalance", "Explain a high accuracy")
def _accuracy_in_words(draw: Draw) -> Problem:
    def make() -> Table:
        business = draw.pick(BUSINESSES)
        return from_rates(
            business.scenario,
            draw.percent(10, 40),
            draw.percent(97, 99),
            business.prevalence(draw),
            10_000,
            " for the model",
        )

    beats = draw.outcome("beats", (False, True))
    table = draw.until(
        make,
        lambda table: table.accuracy.exact > Fraction(9, 10) and (table.tp.exact > table.fp.exact) == beats,
    )
    never = never_flagging(table.scenario, table.prevalence, table.size, " of flagging nothing")
    baseline = measure(never, "accuracy", "baseline_accuracy", beside=table)
    rule = "Flagging nothing is right about every negative, and nothing else."
    label = "Is the model's accuracy higher or lower than that of flagging nothing?"
    parts = [
        cell(table, "fn"),
        baseline,
        direction(draw, label, table.accuracy, baseline.term, rule, rule),
        accuracy_explained(table),
    ]
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence} among {table.size} {table.scenario.cases}."
        f" {directors_mistake(table)}"
    )
    return Problem(table.scenario, story, parts, (class_sizes(table), rule), TABLE_FIRST)
