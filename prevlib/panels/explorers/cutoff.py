"""A score, a cutoff, and everything that follows from the two."""

from collections.abc import Sequence
from fractions import Fraction

from prevlib.core import formulas
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import Number, read_count, read_rate
from prevlib.core.matrix import CELLS, ConfusionMatrix
from prevlib.core.values import Undefined, count, decimal
from prevlib.datasets.examples import CARDS, SIMULATED, ScoreExample
from prevlib.panels.explorers.cases import Case
from prevlib.panels.kit.controls import Dial, PrevalenceDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.charts.cost_chart import cost_chart
from prevlib.pictures.charts.curves import precision_recall_chart, roc_chart
from prevlib.pictures.charts.scores_chart import scores_chart
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import measure_bars
from prevlib.stats.costs import Costs, comes_to, read_cost

EXAMPLES: dict[str, tuple[ScoreExample, Case]] = {
    "simulated": (SIMULATED, {"cutoff": "0.5", "prevalence": "10%", "fp": 10, "fn": 90, "tp": 0, "tn": 0}),
    "cards": (CARDS, {"cutoff": 2, "prevalence": "22.12%", "fp": 10, "fn": 30, "tp": 0, "tn": 0}),
}
COST_LABELS = {
    "fp": "False alarm costs",
    "fn": "A miss costs",
    "tp": "A catch costs",
    "tn": "An all-clear costs",
}
COST_STOPS = [
    Fraction(cost) for cost in (-100, -50, -20, -10, -5, 0, 1, 2, 5, 10, 20, 30, 50, 90, 100, 200, 500, 1000)
]
MEASURES = ("accuracy", "sensitivity", "specificity", "precision", "f1")
SIZE = 10_000


class CutoffDial(Dial):
    """A score, within the range of its stops."""

    def __init__(self, value: Number, stops: Sequence[Fraction]) -> None:
        self._highest = stops[-1]
        super().__init__("Cutoff", value, stops)

    def read(self, value: Number) -> Fraction:
        try:
            score = (read_rate if self._highest == 1 else read_count)(value, self.label)
        except InputError:
            score = None
        if score is None or score > self._highest:
            raise InputError(f"Cutoff is {quoted(value)}: give a score from 0 to {self._highest}.")
        return score

    def show(self, value: Fraction) -> str:
        return decimal(value, 6, trim=True)


class CostDial(Dial):
    """A cost, or a gain if it is negative."""

    def read(self, value: Number) -> Fraction:
        return read_cost(value, self.label)

    def show(self, value: Fraction) -> str:
        return count(value, 6)


def require_both_classes(prevalence: Fraction) -> None:
    """Refuse a prevalence at which there are no curves to draw."""
    if not 0 < prevalence < 1:
        raise InputError("Comparing cutoffs needs both classes: keep the prevalence above 0% and below 100%.")


def lift_in_words(matrix: ConfusionMatrix) -> str:
    if isinstance(matrix.precision, Undefined):
        return "Nothing is flagged, so there is no lift."
    return f"Its lift is {decimal(formulas.lift(matrix.precision, matrix.prevalence))}."


class Cutoff(Explorer):
    """For the "simulated" probabilities, or the real "cards" score. Any cost given replaces the usual one."""

    def __init__(
        self,
        example: str = "simulated",
        *,
        cost_tp: Number | None = None,
        cost_fn: Number | None = None,
        cost_fp: Number | None = None,
        cost_tn: Number | None = None,
    ) -> None:
        if example not in EXAMPLES:
            raise InputError(
                f"There is no example {quoted(example)}. The examples are {', '.join(EXAMPLES)}."
            )
        self._example, usual = EXAMPLES[example]
        given = zip(CELLS, (cost_tp, cost_fn, cost_fp, cost_tn), strict=True)
        start = {**usual, **{cell: cost for cell, cost in given if cost is not None}}
        self._dial = CutoffDial(start["cutoff"], self._example.cutoffs)
        controls = {
            "cutoff": self._dial,
            "prevalence": PrevalenceDial("Prevalence", start["prevalence"]),
            **{cell: CostDial(label, start[cell], COST_STOPS) for cell, label in COST_LABELS.items()},
        }
        cheapest = {"Go to the cheapest cutoff": lambda: self.load(cutoff=self._cheapest)}
        super().__init__(controls, {"Start again": {}}, cheapest)

    def draw(self, cutoff: Fraction, prevalence: Fraction, **amounts: Fraction) -> Scene:
        require_both_classes(prevalence)
        example, scores, costs = self._example, self._example.scores, Costs(**amounts)
        self._cheapest = example.cheapest(prevalence, costs)
        matrix, best = (scores.table(at).at(prevalence=prevalence, n=SIZE) for at in (cutoff, self._cheapest))
        curve, cutoffs = scores.curve(prevalence), list(map(float, example.cutoffs))
        charts = (
            scores_chart(example, cutoff, matrix),
            cost_chart(
                f"{example.scale}-cost",
                "Cutoff",
                cutoffs,
                float(cutoff),
                scores.rates(cutoffs),
                matrix,
                costs,
            ),
            roc_chart(curve, matrix, scores.auc),
            precision_recall_chart(curve, matrix, scores.average_precision(prevalence)),
        )
        pictures = [
            *(chart.drawn() for chart in charts),
            count_table(matrix, example.positive),
            measure_bars({"": matrix}, MEASURES),
        ]
        return Scene(
            pictures,
            f"A cutoff of {self._dial.show(cutoff)} {comes_to(costs.total(matrix), 0)} for every {SIZE:,} "
            f"cases, with accuracy {matrix.accuracy}. {lift_in_words(matrix)} The cheapest cutoff is "
            f"{self._dial.show(self._cheapest)}{'' if best.predicted_positives else ' (flag nothing)'}: it "
            f"{comes_to(costs.total(best), 0)}, with accuracy {best.accuracy}.",
        )
