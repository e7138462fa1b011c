"""Plausible numbers that a person can work in Excel, for any kind to draw on."""

from collections.abc import Sequence
from fractions import Fraction

from prevlib.core.values import percent
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.scenarios import RARE_OUTCOMES
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import Table, from_rates, observed
from prevlib.exercises.model.terms import Term

_RARE = tuple(Fraction(per_thousand, 1000) for per_thousand in (5, 8, 10, 15, 20, 25, 30, 40, 50, 60))
SIZES = (2000, 4000, 5000, 8000, 10_000, 12_000, 20_000, 25_000, 40_000, 50_000)


def rare(draw: Draw) -> Fraction:
    """A prevalence from 0.5% to 6%."""
    return draw.pick(_RARE)


def two_rates(draw: Draw) -> tuple[Fraction, Fraction]:
    """A sensitivity and a specificity."""
    return draw.percent(60, 92), draw.percent(85, 99)


def rare_table(
    draw: Draw, size: int | None = None, where: str = "", among: Sequence[Scenario] = RARE_OUTCOMES
) -> Table:
    """A decent classifier of a rare outcome."""
    return from_rates(draw.pick(among), *two_rates(draw), rare(draw), size, where)


def sample(
    scenario: Scenario, rates: tuple[Fraction, Fraction], positives: int, negatives: int, where: str = ""
) -> Table:
    """Whole counts for two classes, as near to the two rates as they can be."""
    tp, tn = int(positives * rates[0]), int(negatives * rates[1])
    return observed(scenario, tp, positives - tp, negatives - tn, tn, where)


def about(rate: Term) -> str:
    """A rate as a report would quote it."""
    return percent(rate.exact, 1)


def its_counts(table: Table) -> str:
    """An observed table in words."""
    scenario = table.scenario
    return (
        f"the {scenario.tool} flagged {table.tp} {scenario.positives} and missed {table.fn}; "
        f"it flagged {table.fp} {scenario.negatives} and cleared {table.tn}"
    )
