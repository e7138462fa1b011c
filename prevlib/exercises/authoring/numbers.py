"""Plausible numbers that a person can work in Excel, for any kind to draw on."""

from collections.abc import Sequence
from fractions import Fraction

from prevlib.core.glossary import capital
from prevlib.core.values import count, percent, round_half_up
from prevlib.exercises.authoring.businesses import Business
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.scenarios import RARE_OUTCOMES
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import Table, from_rates, observed
from prevlib.exercises.model.terms import Term, figure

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
    """A fairly good classifier of a rare outcome."""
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
        f"the {scenario.tool} flagged {table.tp} {scenario.positives} and missed the other {table.fn}. "
        f"It also flagged {table.fp} {scenario.negatives}, and cleared the other {table.tn}"
    )


def business_table(draw: Draw, business: Business, size: int | None = None, where: str = "") -> Table:
    """A fairly good classifier, at a prevalence that is credible in that business."""
    return from_rates(business.scenario, *two_rates(draw), business.prevalence(draw), size, where)


def trial(draw: Draw, business: Business, where: str = "") -> Table:
    """Observed counts for a fairly good classifier in that business."""
    size = draw.whole(2000, 6000, 250)
    positives = int(size * business.prevalence(draw)) + draw.whole(0, 9)
    return sample(business.scenario, two_rates(draw), positives, size - positives, where)


def two_prevalences(draw: Draw, business: Business) -> tuple[Fraction, Fraction]:
    """Two credible prevalences in either order, one at least 1.5 times the other."""
    return draw.until(
        lambda: (business.prevalence(draw), business.prevalence(draw)),
        lambda two: 2 * max(two) >= 3 * min(two),
    )


def roughly(number: Term) -> str:
    """A count as a report would quote it."""
    return count(round_half_up(number.exact))


def counts_grid(table: Table, caption: str) -> Grid:
    """An observed table as an exhibit."""
    scenario = table.scenario
    rows = [
        ("", "Predicted positive", "Predicted negative"),
        (capital(scenario.positives), figure(table.tp.value, "count"), figure(table.fn.value, "count")),
        (capital(scenario.negatives), figure(table.fp.value, "count"), figure(table.tn.value, "count")),
    ]
    return Grid(rows, f"{caption}, with actual classes in rows")
