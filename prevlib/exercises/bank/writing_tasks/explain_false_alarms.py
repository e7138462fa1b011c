"""How many flags will be false, for someone who has mistaken specificity for precision."""

from prevlib.core.values import stated
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import either, plain_for, point, written
from prevlib.exercises.authoring.numbers import about, roughly
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes, its_rates
from prevlib.exercises.authoring.usual_mistakes import cell
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import TABLE_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, from_rates


def _briefing(table: Table) -> Prose:
    scenario, alarms, false = table.scenario, stated(1 - table.specificity.exact), about(1 - table.precision)
    return written(
        "In three to five sentences, tell the team leader what to expect.",
        point(
            f"Says that the {alarms} is a share of the {scenario.negatives}.",
            earns=f"The {alarms} is a share of the {scenario.negatives}, and not of the flags.",
            near_miss=f"The {alarms} is a share of all the {scenario.cases}, and not of the flags.",
            why=f"It is counted among the {scenario.negatives} alone.",
        ),
        point(
            f"Gives the number of false alarms, about {roughly(table.fp)}.",
            table.fp,
            earns=f"Of {table.size} {scenario.cases}, {roughly(table.negatives)} {scenario.are_negative}, so"
            f" that small share is about {roughly(table.fp)} false alarms.",
            near_miss="A small share of such a large group is a lot of false alarms.",
            why="The leader needs the number, to plan the team's work.",
        ),
        f"The number of real flags is about {roughly(table.tp)}.",
        point(
            f"Gives the share of flags that are false, {false}, or that are real.",
            table.precision,
            1 - table.precision,
            earns=f"So expect {false} of your flags to be false alarms, even when the model is working as it"
            " should.",
            near_miss=f"So the model is wrong about {false} of the {scenario.cases}.",
            why=f"That figure is a share of the flags, and not of all the {scenario.cases}.",
        ),
        plain_for(
            "a team leader",
            earns=f"About {false} of your flags will be false alarms.",
            near_miss=f"A specificity of {table.specificity} gives a precision of {about(table.precision)}.",
        ),
    )


@writing("explain-false-alarms-2", "definitions", "Explain false alarms to a team leader")
def _explain_false_alarms(draw: Draw) -> Problem:
    def make() -> Table:
        business = draw.pick(BUSINESSES)
        return from_rates(
            business.scenario, draw.percent(60, 85), draw.percent(93, 98), business.prevalence(draw), 10_000
        )

    mostly_real = draw.outcome("mostly real", (False, True))
    table = draw.until(make, lambda table: (table.tp.exact > table.fp.exact) == mostly_real)
    scenario, alarms = table.scenario, 1 - table.specificity
    rule = "Compare the true positives with the false positives."
    sides = {"Real": table.tp, "False alarms": table.fp}
    parts = [
        cell(table, "tp"),
        cell(table, "fp"),
        either(
            draw, "most", "What will most of the flags be?", sides, "specificity_as_precision", rule, rule
        ),
        _briefing(table),
    ]
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence} among {table.size} {scenario.cases}. A team"
        f" checks every flag. Its leader expects only {stated(alarms.exact)} of the flags to be false alarms."
    )
    return Problem(scenario, story, parts, (class_sizes(table), TABLE_METHOD), TABLE_FIRST)
