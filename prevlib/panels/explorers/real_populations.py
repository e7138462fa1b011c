"""What one real population's rates predicted for another, beside what happened."""

from prevlib.core.values import percent
from prevlib.datasets.populations import BANK, HEART
from prevlib.panels.kit.controls import Options
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.measures.bars import measure_bars

POPULATIONS = HEART | BANK
MOVES = [(source, target) for source, *targets in (HEART, BANK) for target in targets]


class RealPopulations(Explorer):
    """Moves a table to the target's prevalence, as if sensitivity and specificity carried over."""

    def __init__(self) -> None:
        super().__init__(
            {"move": Options("Move the rule from", {" to ".join(move): move for move in MOVES}, MOVES[0])}
        )

    def draw(self, move: tuple[str, str]) -> Scene:
        source, target = move
        actual = POPULATIONS[target]
        predicted = POPULATIONS[source].at(prevalence=actual.prevalence, n=actual.n)
        positive = "heart disease" if source in HEART else "a deposit"
        both = {"Predicted": predicted, f"Seen in {target}": actual}
        pictures = [
            measure_bars(both, ("sensitivity", "specificity")),
            measure_bars(both, ("accuracy", "precision")),
            *(count_table(POPULATIONS[name], positive, f"Counts for {name}") for name in move),
        ]
        return Scene(
            pictures,
            f"Prevalence goes from {percent(POPULATIONS[source].prevalence, 1)} to "
            f"{percent(actual.prevalence, 1)}. The sensitivity and specificity from {source} predict an "
            f"accuracy of {percent(predicted.accuracy, 1)} in {target}. The actual accuracy was "
            f"{percent(actual.accuracy, 1)}.",
        )
