"""A score, a cutoff, and everything that follows from the two."""

from collections.abc import Sequence
from fractions import Fraction

from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import Number, read_count, read_rate
from prevlib.core.matrix import ALWAYS_NEGATIVE, ConfusionMatrix
from prevlib.core.values import Count, decimal
from prevlib.datasets.examples import CARDS, SIMULATED, ScoreExample
from prevlib.panels.explorers.cases import Case
from prevlib.panels.kit.controls import AmountDial, Dial, PrevalenceDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.charts.curves import precision_recall_chart, roc_chart
from prevlib.pictures.charts.cutoff_charts import cost_chart, scores_chart
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import measure_bars
from prevlib.stats.scores import expected_cost

EXAMPLES: dict[str, tuple[ScoreExample, Case]] = {
    "simulated": (SIMULATED, {"cutoff": "0.5", "prevalence": "10%", "alarm": 10, "miss": 90}),
    "cards": (CARDS, {"cutoff": 2, "prevalence": "22.12%", "alarm": 10, "miss": 30}),
}
COST_STOPS = [Fraction(cost) for cost in (1, 2, 5, 10, 20, 30, 50, 90, 100, 200, 500, 1000)]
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


class Cutoff(Explorer):
    """For the "simulated" probabilities, or the real "cards" score."""

    def __init__(self, example: str = "simulated") -> None:
        if example not in EXAMPLES:
            raise InputError(
                f"There is no example {quoted(example)}. The examples are {', '.join(EXAMPLES)}."
            )
        self._example, start = EXAMPLES[example]
        self._dial = CutoffDial(start["cutoff"], self._example.cutoffs)
        controls = {
            "cutoff": self._dial,
            "prevalence": PrevalenceDial("Prevalence", start["prevalence"]),
            "alarm": AmountDial("False alarm costs", start["alarm"], COST_STOPS),
            "miss": AmountDial("A miss costs", start["miss"], COST_STOPS),
        }
        cheapest = {"Go to the cheapest cutoff": lambda: self.load(cutoff=self._cheapest)}
        super().__init__(controls, {"Start again": {}}, cheapest)

    def draw(self, cutoff: Fraction, prevalence: Fraction, alarm: Fraction, miss: Fraction) -> Scene:
        if not 0 < prevalence < 1:
            raise InputError(
                "Cutoffs can be compared only with both classes: keep prevalence between 0% and 100%."
            )

        def table(at: Fraction) -> ConfusionMatrix:
            return scores.table(at).at(prevalence=prevalence, n=SIZE)

        def cost(matrix: ConfusionMatrix) -> Count:
            return Count(SIZE * expected_cost(matrix, false_positive_cost=alarm, false_negative_cost=miss))

        example, scores = self._example, self._example.scores
        self._cheapest = example.cheapest(prevalence, alarm, miss)
        matrix, best, curve = table(cutoff), table(self._cheapest), scores.curve(prevalence)
        relative_cost = cost(matrix) / cost(ALWAYS_NEGATIVE.at(prevalence=prevalence, n=SIZE))
        charts = (
            scores_chart(example, cutoff, matrix),
            cost_chart(example, example.relative_costs(prevalence, alarm, miss), cutoff, relative_cost),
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
            f"At a cutoff of {self._dial.show(cutoff)}, errors cost {decimal(cost(matrix), 0)} for every "
            f"{SIZE:,} cases, and accuracy is {matrix.accuracy}. The cheapest cutoff is "
            f"{self._dial.show(self._cheapest)}{'' if best.predicted_positives else ' (flag nothing)'}: it "
            f"costs {decimal(cost(best), 0)}, with accuracy {best.accuracy}.",
        )
