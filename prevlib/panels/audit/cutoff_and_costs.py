"""The controls that turn scores into decisions: a cutoff, and what each outcome costs."""

from fractions import Fraction

import ipywidgets

from prevlib.audit.assessment import USUAL_CUTOFF
from prevlib.audit.report.warnings import score_text
from prevlib.core.glossary import capital
from prevlib.core.inputs import Number
from prevlib.panels.audit.sources import grid, show_if
from prevlib.panels.kit.controls import Control, Dial, Switch
from prevlib.panels.kit.panel import styled
from prevlib.stats.costs import OUTCOMES, Costs, read_cost
from prevlib.stats.scores import Scores
from prevlib.tables.numerals import read_cutoff

MOST_STOPS = 100


def _stops(scores: Scores) -> list[float]:
    """The scores if they are few. Otherwise a spread of them, to as few digits as keep most apart."""
    if len(scores.cutoffs) <= MOST_STOPS:
        return list(map(float, scores.cutoffs))
    spread = scores.cutoffs[:: len(scores.cutoffs) // MOST_STOPS].tolist()
    rounded = ({float(f"{cutoff:.{digits}g}") for cutoff in spread} for digits in range(3, 18))
    return sorted(next(stops for stops in rounded if len(stops) >= 0.8 * len(spread)))


class ScoreDial(Dial):
    """A cutoff. The slider steps through the scores at hand, whatever their scale."""

    def __init__(self) -> None:
        self._scores: Scores | None = None
        self._offered: Fraction | None = Fraction(USUAL_CUTOFF)
        super().__init__("Cutoff", USUAL_CUTOFF, [Fraction(0), Fraction(1)])

    @property
    def chosen(self) -> bool:
        """Whether the learner has set it."""
        return self._exact != self._offered

    def fit(self, scores: Scores | None) -> None:
        """Suit the slider to new scores. A chosen cutoff stays; otherwise it is 0.5, if that is in reach."""
        if self.box.disabled != (scores is None):
            self.enable(scores is not None)
        if scores is None or scores is self._scores:
            return
        stops, usual = _stops(scores), USUAL_CUTOFF
        suits = stops[0] <= usual <= stops[-1] or 0 <= stops[0] <= stops[-1] <= 1
        self._offered = None if self.chosen else Fraction(usual if suits else stops[len(stops) // 2])
        start = self._exact if self._offered is None else self._offered
        self._scores, self._stops = scores, sorted({*map(Fraction, stops), start})
        # A shorter slider would pull its handle in, and report that as a move.
        self._stop = self.slider.value = 0
        self.slider.max = len(self._stops) - 1
        self.set(start)

    def read(self, value: Number) -> Fraction:
        return value if isinstance(value, Fraction) else Fraction(read_cutoff(value))

    def show(self, value: Fraction) -> str:
        return score_text(float(value))


class CostBoxes(Control):
    """A switch, and beneath it when it is on, a box for each outcome. An empty box is 0."""

    def __init__(self) -> None:
        self._switch = Switch("Put a cost on each outcome (a negative cost is a gain)")
        self._boxes = {
            cell: ipywidgets.Text(
                description=f"{capital(outcome)} ({cell.upper()})", placeholder="0", continuous_update=False
            )
            for cell, outcome in OUTCOMES.items()
        }
        self._grid = grid(*self._boxes.values())
        self.widget = styled(ipywidgets.VBox([self._switch.widget, self._grid]), "pv-source")
        self._switch.changed = self._flipped
        for box in self._boxes.values():
            box.observe(lambda _: self.changed(), "value")
        self._flipped()

    @property
    def value(self) -> Costs | None:
        typed = {cell: box for cell, box in self._boxes.items() if self._switch.value and box.value.strip()}
        amounts = {cell: read_cost(box.value, box.description) for cell, box in typed.items()}
        return Costs(**amounts) if amounts else None

    def set(self, value: bool) -> None:
        self._switch.set(value)

    def _flipped(self) -> None:
        show_if(self._switch.value, self._grid)
        self.changed()
