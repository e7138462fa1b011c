"""Whether to keep a model that is less accurate than flagging nothing."""

from fractions import Fraction

from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import NOTHING, either, plain_for, point, written
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, dollars
from prevlib.exercises.authoring.numbers import about, business_table, roughly
from prevlib.exercises.authoring.patterns import class_sizes, its_rates
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import TABLE_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Term


def _flag_all(table: Table, action: Action) -> Term:
    """The net saving from following up every case."""
    return action.saving(table.positives, table.positives + table.negatives)


def _next_step(table: Table, action: Action) -> str:
    """What to try besides keeping or dropping the model."""
    saving = action.saving(table.tp, table.flagged)
    flag_all = _flag_all(table, action)
    if saving.exact <= 0:
        return "Flagging only the highest risks might save money, so we should test that first."
    if flag_all.exact > saving.exact:
        return (
            f"Acting on all the {table.scenario.cases} would gain even more, {dollars(flag_all)}, so we"
            " should flag more of them if we have the staff."
        )
    return "Flagging more or fewer cases might save even more, so we should test that too."


def recommendation(table: Table, action: Action) -> Prose:
    scenario, baseline = table.scenario, about(1 - table.prevalence)
    cost, saved = table.flagged * action.fee, table.tp * action.stake
    pays = saved.exact > cost.exact
    found = f"{roughly(table.tp)} of the {roughly(table.positives)} {scenario.positives}"
    return written(
        "In four to six sentences, tell the manager what to do and why.",
        point(
            "Makes one clear recommendation:"
            f" {'keep the model' if pays else 'drop the model in its current form'}.",
            earns="I recommend that we keep the model."
            if pays
            else "I recommend that we drop the model in its current form, though not because of its"
            " accuracy.",
            near_miss="There are good reasons to keep the model, and also to drop it.",
            why="It leaves the manager to decide.",
        ),
        point(
            f"Explains that the {baseline} accuracy of flagging nothing comes from the rarity of the outcome,"
            " and that this rule finds none.",
            earns=f"Flagging nothing is right {baseline} of the time only because just {table.prevalence} of"
            f" the {scenario.cases} {scenario.are_positive}, and it finds none of them.",
            near_miss=f"Flagging nothing is right {baseline} of the time, but accuracy can mislead.",
            why="It says neither why the figure is high, nor that the rule finds nothing.",
        ),
        point(
            f"Says how many are found: {found}, or {table.sensitivity}.",
            table.tp,
            table.fn,
            table.sensitivity,
            earns=f"The model should find about {found} each year.",
            near_miss=f"{table.sensitivity} of the model's flags are {scenario.positives}.",
            why=f"That figure is a share of the {scenario.positives}, and not of the flags.",
        ),
        point(
            f"Mentions the false alarms: {about(table.precision)} of the flags are real.",
            table.precision,
            1 - table.precision,
            table.fp,
            table.flagged,
            earns=f"To do so it raises about {roughly(table.flagged)} flags, of which only"
            f" {about(table.precision)} are real.",
            near_miss=f"Only {about(1 - table.specificity)} of its flags are false alarms.",
            why=f"That is a share of the {scenario.negatives}. Of the flags, {about(1 - table.precision)} are"
            " false.",
        ),
        point(
            f"Compares the cost of the flags ({dollars(cost)}) with the saving ({dollars(saved)}).",
            both=(cost, saved),
            earns=f"Acting on all of them costs {dollars(cost)} and saves {dollars(saved)}, so the model"
            f" {'covers its costs' if pays else 'loses money'}.",
            near_miss=f"The real flags save us {dollars(saved)} a year.",
            why="It leaves out what the flags cost.",
        ),
        _next_step(table, action),
        plain_for(
            "a manager",
            earns=f"It finds {found}, and {about(table.precision)} of its flags are real.",
            near_miss=f"Its sensitivity is {table.sensitivity}, and its precision is"
            f" {about(table.precision)}.",
        ),
    )


@writing("keep-or-drop-2", "choosing", "Recommend a rule")
def _keep_or_drop(draw: Draw) -> Problem:
    def make() -> tuple[Table, Action]:
        business = draw.pick(BUSINESSES)
        return business_table(draw, business, 10_000), Action.of(draw, business)

    def suits(table: Table, action: Action) -> bool:
        precision = table.precision.exact
        return precision < Fraction(1, 2) and (precision > action.break_even) == pays

    def beats_flagging_all(table: Table, action: Action) -> bool:
        saving = action.saving(table.tp, table.flagged)
        return not pays or _flag_all(table, action).exact < saving.exact * Fraction(9, 10)

    pays = draw.outcome("pays", (False, True))
    table, action = draw.credible(
        lambda: draw.until(make, lambda drawn: suits(*drawn)), lambda drawn: beats_flagging_all(*drawn)
    )
    saving = action.net_saving("saving", table.tp, table.flagged, table=table)
    sides = {"Keep the model": saving.term, "Drop it": NOTHING}
    rule = "The model is worth keeping if its net saving is above zero, whatever its accuracy."
    decision = either(draw, "decision", "What do you recommend?", sides, "chose_a_worse_rule", rule, rule)
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence} among {table.size} {table.scenario.cases}"
        f" a year. {action} A manager wants to drop (stop using) the model, because flagging nothing would"
        " be more accurate."
    )
    parts = [cell(table, "tp"), measure(table, "precision"), saving, decision, recommendation(table, action)]
    return Problem(table.scenario, story, parts, (class_sizes(table), NET_SAVING_METHOD), TABLE_FIRST)
