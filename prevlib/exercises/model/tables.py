"""The count table as terms, so that every measure remembers how it was worked out."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from prevlib.core import formulas
from prevlib.core.glossary import CELL_NAMES, MEASURE_NAMES, capital
from prevlib.core.matrix import CELLS, ConfusionMatrix
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Given, Named, Quantity, Term, Unit, amount, rate, step

IMAGINED = 10_000  # The total that hints and solutions use where a question gives none.


@dataclass(frozen=True, eq=False)
class Table:
    """Four cells and their margins. Without a `size`, they are shares of the population."""

    scenario: Scenario
    where: str  # Tells one table of a question from another: " in population A".
    size: Quantity | None
    positives: Quantity
    negatives: Quantity
    tp: Quantity
    fn: Quantity
    fp: Quantity
    tn: Quantity
    prevalence: Quantity
    sensitivity: Quantity
    specificity: Quantity

    @property
    def cells(self) -> tuple[Quantity, ...]:
        return self.tp, self.fn, self.fp, self.tn

    @property
    def rates(self) -> tuple[Quantity, ...]:
        return self.sensitivity, self.specificity, self.prevalence

    @property
    def margins(self) -> tuple[Quantity, ...]:
        return self.positives, self.negatives, *([self.size] if self.size else [])

    @property
    def n(self) -> Fraction:
        """What the four cells add up to."""
        return self.size.exact if self.size else Fraction(1)

    @property
    def is_observed(self) -> bool:
        return not any(isinstance(rate, Given) for rate in self.rates) and self.size is not None

    @cached_property
    def flagged(self) -> Named:
        return step(
            f"predicted positives{self.where}", self.tp.unit, self.tp + self.fp, "predicted positives"
        )

    @cached_property
    def accuracy(self) -> Named:
        return self._measure("accuracy", formulas.accuracy(self.tp, self.tn, self.size))

    @cached_property
    def precision(self) -> Named:
        return self._measure("precision", formulas.precision(self.tp, self.flagged))

    @cached_property
    def npv(self) -> Named:
        return self._measure("npv", formulas.npv(self.tn, self.tn + self.fn))

    @cached_property
    def balanced_accuracy(self) -> Named:
        return self._measure(
            "balanced_accuracy", formulas.balanced_accuracy(self.sensitivity, self.specificity)
        )

    @property
    def matrix(self) -> ConfusionMatrix:
        return ConfusionMatrix(**{name: cell.exact for name, cell in zip(CELLS, self.cells, strict=True)})

    def out_of_all(self, cases: Term) -> Term:
        """Some of the cases as a share of them all."""
        return cases / self.size if self.size else cases

    def shown(self, *, imagined: bool) -> tuple[str, ConfusionMatrix]:
        """The table and its caption, for a worked solution."""
        kind = "counts" if self.is_observed else "expected counts"
        total = f", out of {self.size}" if imagined else ""
        return capital(kind + self.where + total), self.matrix

    def _measure(self, name: str, term: Term) -> Named:
        return step(MEASURE_NAMES[name] + self.where, "rate", term, MEASURE_NAMES[name])


def _cell(name: str, unit: Unit, term: Term, where: str) -> Named:
    label = CELL_NAMES[name] if unit == "count" else f"share of {CELL_NAMES[name]}"
    return step(label + where, unit, term, name.upper())


def expected(
    scenario: Scenario,
    sensitivity: Quantity,
    specificity: Quantity,
    prevalence: Quantity,
    size: Quantity | None = None,
    where: str = "",
) -> Table:
    """The table that three rates lead to: class sizes first, then each rate within its own class."""
    positives: Quantity = prevalence
    negatives = step(f"share of actual negatives{where}", "share", 1 - prevalence, "share of negatives")
    if size:
        sizes = formulas.class_sizes(size, prevalence)
        positives = step(f"actual positives{where}", "count", sizes[0], "positives")
        negatives = step(f"actual negatives{where}", "count", sizes[1], "negatives")
    terms = formulas.cells(positives, negatives, sensitivity, specificity)
    tp, fn, fp, tn = (
        _cell(name, negatives.unit, term, where) for name, term in zip(CELLS, terms, strict=True)
    )
    return Table(
        scenario, where, size, positives, negatives, tp, fn, fp, tn, prevalence, sensitivity, specificity
    )


def counted(
    scenario: Scenario, tp: Quantity, fn: Quantity, fp: Quantity, tn: Quantity, where: str = ""
) -> Table:
    """The table of four known cells, whose rates are worked out from them."""
    positives = step(f"actual positives{where}", "count", tp + fn, "positives")
    negatives = step(f"actual negatives{where}", "count", fp + tn, "negatives")
    size = step(f"number of {scenario.cases}{where}", "count", positives + negatives, "N")
    prevalence = step(f"prevalence{where}", "rate", formulas.prevalence(positives, size), "prevalence")
    sensitivity = step(f"sensitivity{where}", "rate", formulas.sensitivity(tp, positives), "sensitivity")
    specificity = step(f"specificity{where}", "rate", formulas.specificity(tn, negatives), "specificity")
    return Table(
        scenario, where, size, positives, negatives, tp, fn, fp, tn, prevalence, sensitivity, specificity
    )


def observed(scenario: Scenario, tp: int, fn: int, fp: int, tn: int, where: str = "") -> Table:
    """The table of four stated counts."""
    cells = zip(CELLS, (tp, fn, fp, tn), strict=True)
    first, second, third, fourth = (
        amount(CELL_NAMES[name] + where, count, name.upper()) for name, count in cells
    )
    return counted(scenario, first, second, third, fourth, where)


def from_rates(
    scenario: Scenario,
    sensitivity: Fraction | str,
    specificity: Fraction | str,
    prevalence: Fraction | str,
    size: int | None = None,
    where: str = "",
) -> Table:
    """The expected table for stated rates."""
    return expected(
        scenario,
        rate("sensitivity", sensitivity),
        rate("specificity", specificity),
        rate("prevalence", prevalence),
        amount(f"number of {scenario.cases}", size, "N") if size else None,
        where,
    )


def populations(
    scenario: Scenario,
    sensitivity: Fraction | str,
    specificity: Fraction | str,
    **prevalences: Fraction | str,
) -> list[Table]:
    """One classifier in several populations: `population_A="8%"` is the table "in population A"."""
    rates = rate("sensitivity", sensitivity), rate("specificity", specificity)
    places = {" in " + name.replace("_", " "): value for name, value in prevalences.items()}
    return [
        expected(scenario, *rates, rate(f"prevalence{where}", value, "prevalence"), where=where)
        for where, value in places.items()
    ]


def never_flagging(
    scenario: Scenario, prevalence: Quantity, size: Quantity | None = None, where: str = ""
) -> Table:
    """The table of the rule that calls every case negative."""
    return one_answer(scenario, prevalence, size, where, flags=False)


def one_answer(
    scenario: Scenario, prevalence: Quantity, size: Quantity | None, where: str = "", *, flags: bool
) -> Table:
    """The table of a rule that flags every case, or none."""
    sensitivity = step(f"sensitivity{where}", "rate", Term(Fraction(flags)), "sensitivity")
    specificity = step(f"specificity{where}", "rate", Term(Fraction(not flags)), "specificity")
    return expected(scenario, sensitivity, specificity, prevalence, size, where)
