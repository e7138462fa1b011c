"""From rates to counts, and from counts to measures."""

from prevlib.exercises.draws import Draw
from prevlib.exercises.generated.numbers import SIZES, rare_table
from prevlib.exercises.measures import measure
from prevlib.exercises.patterns import TABLE_METHOD, class_sizes, flags_remark, full_table, its_rates
from prevlib.exercises.questions import Problem
from prevlib.exercises.registry import kind
from prevlib.exercises.settings import RARE_OUTCOMES
from prevlib.exercises.tables import from_rates


@kind("counts-whole", "counts", "Expected counts")
def _counts_whole(draw: Draw) -> Problem:
    # A multiple of 100 in each class keeps every cell whole.
    rates = draw.percent(60, 92), draw.percent(85, 99), draw.percent(1, 8)
    return full_table(from_rates(draw.pick(RARE_OUTCOMES), *rates, draw.whole(10_000, 50_000, 10_000)))


@kind("counts-fractional", "counts", "Expected counts that are not whole")
def _counts_fractional(draw: Draw) -> Problem | None:
    table = rare_table(draw, draw.pick(SIZES[:4]))
    return full_table(table) if table.fp.exact % 1 else None


@kind("measures-from-rates", "definitions", "Measures from three rates")
def _measures_from_rates(draw: Draw) -> Problem:
    table = rare_table(draw)
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence}. "
        "Find the accuracy, the precision and the negative predictive value (NPV)."
    )
    parts = [measure(table, name) for name in ("accuracy", "precision", "npv")]
    hints = class_sizes(table), f"{TABLE_METHOD} NPV is TN out of (TN + FN)."
    return Problem(table.setting, story, parts, hints, flags_remark(table))
