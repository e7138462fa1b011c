"""Parts that ask for a cell or a measure of a table, each with the mistakes that people make on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from prevlib.core.glossary import CELL_NAMES, MEASURE_NAMES, capital
from prevlib.core.matrix import CELLS
from prevlib.exercises.authoring.calculations import calculation, distinct
from prevlib.exercises.authoring.scenarios import ANY_CLASSIFIER
from prevlib.exercises.marking.grammar import PREVALENCE, SENSITIVITY, SPECIFICITY
from prevlib.exercises.model.parts import Calculation, Formula, Method
from prevlib.exercises.model.phrases import asks, draw_the_table, mention
from prevlib.exercises.model.tables import Table, expected
from prevlib.exercises.model.terms import Given, Term, in_givens, in_numbers, in_words

_SWAPPED = {
    "sensitivity": "specificity",
    "specificity": "sensitivity",
    "precision": "npv",
    "npv": "precision",
}
_SWAPPED_CELL = {"tp": "tn", "fn": "fp", "fp": "fn", "tn": "tp"}
_SAME_CLASS = {"tp": "fn", "fn": "tp", "fp": "tn", "tn": "fp"}


def gave_share_of_negatives(prevalence: Term) -> Method:
    """The usual mistake in a prevalence that has to be worked out."""
    message = "This matches the share of negatives. Prevalence is the share of positives."
    return Method("gave_complement", 1 - prevalence, message)


def _given_rates(table: Table, others: Iterable[Table]) -> Iterator[Method]:
    scenario = table.scenario
    for name, meaning in (
        ("sensitivity", f"which looks only at the {scenario.positives}"),
        ("specificity", f"which looks only at the {scenario.negatives}"),
        ("prevalence", f"which does not depend on the {scenario.tool}"),
    ):
        for source in (table, *others):
            given = getattr(source, name)
            if source is table or isinstance(given, Given):
                yield Method(f"gave_{name}", given, f"This matches {mention(given)}, {meaning}.")


def _precision_methods(table: Table) -> Iterator[Method]:
    sensitivity, specificity, prevalence = table.rates
    scenario = table.scenario
    yield Method(
        "gave_joint_share",
        prevalence * sensitivity,
        f"This matches {mention(prevalence)} times {mention(sensitivity)}: the true positives as a share of"
        f" all the {scenario.cases}. The numerator is right, but the denominator is wrong.",
    )
    yield Method(
        "ignored_prevalence",
        sensitivity / (sensitivity + (1 - specificity)),
        "This matches sensitivity / (sensitivity + 1 − specificity), which treats the two classes as equal "
        f"in size. It leaves out {mention(prevalence)}: apply each rate to the size of its own class first.",
    )
    yield Method(
        "subtracted_rates",
        sensitivity - (1 - specificity),
        f"This matches {mention(sensitivity)} minus the false positive rate. They are shares of different "
        "groups, so turn each into a count before you combine them.",
    )


def _accuracy_methods(table: Table) -> Iterator[Method]:
    sensitivity, specificity, prevalence = table.rates
    scenario = table.scenario
    yield Method(
        "gave_balanced_accuracy",
        table.balanced_accuracy,
        f"This matches the plain average of {mention(sensitivity)} and {mention(specificity)}, which is "
        "balanced accuracy. It treats the two classes as equal in size, and here they are not.",
    )
    yield Method(
        "gave_baseline",
        1 - prevalence,
        f"This matches 100% minus {mention(prevalence)}: the accuracy of calling every case negative. It"
        f" ignores what the {scenario.tool} does.",
    )
    yield Method(
        "swapped_weights",
        (1 - prevalence) * sensitivity + prevalence * specificity,
        f"This matches the two rates with their weights exchanged. Sensitivity belongs to the "
        f"{scenario.positives}, so it is the one that is weighted by {mention(prevalence)}.",
    )


def wrong_ways(table: Table, name: str, others: Iterable[Table] = ()) -> list[Method]:
    """The usual wrong methods for a measure. If an answer matches two, the earlier one is reported."""
    methods = list(_given_rates(table, others))
    if name == "precision":
        methods += _precision_methods(table)
    if name in _SWAPPED:
        message = (
            f"This matches {MEASURE_NAMES[_SWAPPED[name]]}, which is the same measure with "
            f"“{table.scenario.negative}” as the positive class. Here it is “{table.scenario.positive}”."
        )
        methods.append(
            Method("swapped_positive_class", getattr(table, _SWAPPED[name]), message, throughout=True)
        )
    message = (
        "This matches the share of negatives."
        if name == "prevalence"
        else f"This matches the share that the {table.scenario.tool} gets wrong, not the share it gets right."
    )
    methods.append(Method("gave_complement", 1 - getattr(table, name), message))
    if name == "accuracy":
        methods += _accuracy_methods(table)
    if name == "balanced_accuracy":
        message = "This matches ordinary accuracy, in which the larger class counts for more."
        methods.append(Method("gave_accuracy", table.accuracy, message))
    reminder = asks(name, table.scenario)
    return [method._replace(message=f"{method.message} {reminder}") for method in methods]


def _routes(table: Table, name: str) -> list[Term]:
    """Other right ways to a measure, which differ from the usual one only when a cell is wrong."""
    if name == "sensitivity" and table.is_observed:
        return [table.tp / Term(table.positives.value)]
    if name != "accuracy" or not table.size:
        return []
    right, wrong = table.tp + table.tn, table.fn + table.fp
    return [right / (right + wrong), 1 - wrong / table.size]


def measure(
    table: Table, name: str, id: str = "", *, beside: Table | None = None, extra: Iterable[Method] = ()
) -> Calculation:
    """A part that asks for a measure. `beside` is the question's other population, or its other rule."""
    others, methods, peers = [], list(extra), []
    if beside:
        others, label = [beside], MEASURE_NAMES[name]
        message = f"This matches the {label}{beside.where}. This part wants the {label}{table.where}"
        if beside.prevalence is table.prevalence:
            methods.append(Method("gave_other_table", getattr(beside, name), f"{message}."))
        else:
            peers = [table.prevalence, beside.prevalence]
            message += (
                f". {capital(label)} changes with the prevalence, so start from {mention(table.prevalence)}."
            )
            methods.insert(0, Method("kept_old_prevalence", getattr(beside, name), message))
    return calculation(
        id or name,
        getattr(table, name),
        [*wrong_ways(table, name, others), *methods],
        f"{draw_the_table(table)} {asks(name, table.scenario)}",
        table=table,
        routes=_routes(table, name),
        peers=peers,
    )


def under_caret(part: Calculation, named: str) -> Calculation:
    """A part read from a caret printout whose 'Positive' Class is `named`, which is the negative class."""
    assert part.table
    table = part.table
    printed = [getattr(table, other) for name, other in _SWAPPED.items() if getattr(table, name) is part.term]
    message = (
        f"This matches the figure with {named} as the positive class, which is what caret's last line says: "
        f"“'Positive' Class : {named}”. Here the positives are the {table.scenario.positives}."
    )
    methods = (
        Method("swapped_positive_class", way.term, message, throughout=True)
        if way.name == "swapped_positive_class" or way.term in printed
        else way
        for way in part.methods
    )
    return replace(part, methods=tuple(methods))


def cell(table: Table, name: str, extra: Iterable[Method] = ()) -> Calculation:
    """A part that asks for one of the four counts."""
    scenario, partner = table.scenario, getattr(table, _SAME_CLASS[name])
    if name in ("tp", "fn"):
        among, members, own = table.positives, scenario.positives, table.sensitivity
    else:
        among, members, own = table.negatives, scenario.negatives, table.specificity
    called = scenario.flagged if name in ("tp", "fp") else scenario.cleared
    meaning = f"{capital(CELL_NAMES[name])} count how many of the {members} are {called}."
    swapped = f"This matches the same cell with “{scenario.negative}” as the positive class. {meaning}"
    methods = [
        *extra,
        Method("swapped_positive_class", getattr(table, _SWAPPED_CELL[name]), swapped, throughout=True),
    ]
    rarer = []
    if table.size and not table.is_observed:
        share = own if name in ("tp", "tn") else 1 - own
        words = mention(own) if share is own else f"“{in_words(share)}” ({in_numbers(share)})"
        message = (
            f"This matches {words} applied to all {table.size} {scenario.cases}. That rate describes only "
            f"the {members}, so work out how many of those there are first."
        )
        methods.append(Method("rate_applied_to_everyone", table.size * share, message))
        message = (
            f"This matches what is left of the {members} once the rate for the {partner.label} has been "
            f"applied to all {table.size} {scenario.cases}. That rate describes only the {members}."
        )
        rest = among - table.size * (1 - own if share is own else own)
        rarer.append(Method("rate_applied_to_everyone", rest, message))
    methods.append(
        Method(
            "gave_other_cell", partner, f"This matches the right class but the wrong prediction. {meaning}"
        )
    )
    return calculation(
        name,
        getattr(table, name),
        methods,
        f"{draw_the_table(table)} {meaning}",
        label=f"{capital(CELL_NAMES[name])} ({name.upper()})",
        table=table,
        rarer=rarer,
        routes=[Term(among.value) - partner],
    )


def cells(table: Table) -> list[Calculation]:
    """A part for each of the four counts."""
    return [cell(table, name) for name in CELLS]


def formula(name: str) -> Formula:
    """A part that asks for a measure in terms of π, Se and Sp."""
    table = expected(ANY_CLASSIFIER, SENSITIVITY, SPECIFICITY, PREVALENCE)
    term = getattr(table, name)
    methods = distinct(term, wrong_ways(table, name))
    return Formula(
        "formula", f"{capital(term.label)} =", "formula", in_givens(term), (), table, term, methods
    )
