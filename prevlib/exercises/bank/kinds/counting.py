"""From rates to counts, and from counts to measures."""

from dataclasses import replace

from prevlib.core.values import count
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.numbers import SIZES, rare_table, sample, two_rates
from prevlib.exercises.authoring.patterns import (
    TABLE_METHOD,
    class_sizes,
    flags_remark,
    full_table,
    its_rates,
)
from prevlib.exercises.authoring.scenarios import MODELLED_OUTCOMES, RARE_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import cell, measure, under_caret
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.exhibits import Printout
from prevlib.exercises.model.parts import Calculation, Method
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, from_rates


@kind("counts-whole-2", "counts", "Expected counts")
def _counts_whole(draw: Draw) -> Problem:
    # A multiple of 100 in each class keeps every cell whole.
    rates = draw.percent(60, 92), draw.percent(85, 99), draw.percent(1, 8)
    return full_table(from_rates(draw.pick(RARE_OUTCOMES), *rates, draw.whole(10_000, 50_000, 10_000)))


@kind("counts-fractional-2", "counts", "More expected counts")
def _counts_fractional(draw: Draw) -> Problem | None:
    table = rare_table(draw, draw.pick(SIZES[:4]))
    return full_table(table) if table.fp.exact % 1 else None


@kind("measures-from-rates-2", "definitions", "Measures from three rates")
def _measures_from_rates(draw: Draw) -> Problem:
    table = rare_table(draw)
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence}. "
        "Find the accuracy, the precision and the negative predictive value (NPV)."
    )
    parts = [measure(table, name) for name in ("accuracy", "precision", "npv")]
    hints = class_sizes(table), f"{TABLE_METHOD} NPV is TN out of (TN + FN)."
    return Problem(table.scenario, story, parts, hints, flags_remark(table))


def _test_set(draw: Draw) -> Table:
    return sample(draw.pick(MODELLED_OUTCOMES), two_rates(draw), draw.whole(60, 240), draw.whole(1500, 4800))


def _printout(table: Table, story: str, exhibit: str, rows: str, columns: str, **facts: str) -> Problem:
    """Read four cells and two measures from a table whose rows and columns are as described."""
    layout = f"Here each row is {rows} class, and each column {columns} class."
    message = f"This matches reading the table with its rows and columns exchanged. {layout}"
    parts = [
        cell(table, "tp"),
        cell(table, "fn", [Method("transposed_table", table.fp, message, throughout=True)]),
        cell(table, "fp", [Method("transposed_table", table.fn, message, throughout=True)]),
        cell(table, "tn"),
        measure(
            table,
            "sensitivity",
            extra=[Method("transposed_table", table.precision, message, throughout=True)],
        ),
        measure(table, "precision"),
    ]
    hints = (
        f"{layout} Whichever class the program calls positive, begin with the cell where both are "
        f"“{table.scenario.positive}”: that is TP.",
        "FN is actually positive but predicted negative; FP is the reverse. "
        "Sensitivity is TP out of (TP + FN). Precision is TP out of (TP + FP).",
    )
    remark = (
        "Before reading any table, find out whether its rows are actual or predicted classes, and"
        " which class is positive."
    )
    request = (
        f"Find the four counts for these {count(table.n)} {table.scenario.cases}, then find the"
        " sensitivity and the precision."
    )
    return Problem(
        table.scenario,
        f"{story} {request}",
        parts,
        hints,
        remark,
        [Printout(exhibit)],
        facts | {"n": count(table.n)},
    )


@kind("caret-table-2", "definitions", "A table as R's caret prints it")
def _caret_table(draw: Draw) -> Problem:
    table = _test_set(draw)
    no, yes = draw.pick([("0", "1"), ("No", "Yes")])
    tp, fn, fp, tn = (int(term.exact) for term in table.cells)
    exhibit = (
        "          Reference\n"
        f"Prediction {no:>4} {yes:>4}\n"
        f"{no:>10} {tn:>4} {fn:>4}\n"
        f"{yes:>10} {fp:>4} {tp:>4}\n\n"
        f"       'Positive' Class : {no}"
    )
    story = f"The target variable is {yes} for that class. R's caret package printed the results below."
    problem = _printout(table, story, exhibit, "a predicted", "an actual", no=no, yes=yes)
    parts = [under_caret(part, no) for part in problem.parts if isinstance(part, Calculation)]
    return replace(problem, parts=parts)


@kind("sklearn-table-2", "definitions", "A table as scikit-learn prints it")
def _sklearn_table(draw: Draw) -> Problem:
    table = _test_set(draw)
    tp, fn, fp, tn = (int(term.exact) for term in table.cells)
    exhibit = f">>> confusion_matrix(y_true, y_pred)\narray([[{tn:>4}, {fp:>4}],\n       [{fn:>4}, {tp:>4}]])"
    story = (
        "The target variable is 1 for that class. Python's scikit-learn prints the results below,"
        " with actual classes in rows. Rows and columns are both in the order 0, 1."
    )
    return _printout(table, story, exhibit, "an actual", "a predicted")
