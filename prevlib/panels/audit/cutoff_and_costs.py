"""The controls that turn scores into decisions: a cutoff, and what each outcome costs."""

from contextlib import suppress
from fractions import Fraction
from typing import Any

import ipywidgets

from prevlib.audit.given_cutoff import DEFAULT_CUTOFF, GivenCutoff, on_unit_scale
from prevlib.audit.wording import score_text
from prevlib.core.errors import InputError
from prevlib.core.glossary import capital
from prevlib.core.inputs import Number
from prevlib.panels.audit.layout import grid, show_if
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
    """A cutoff. The slider steps through the scores at hand. The box is empty until one is chosen."""

    def __init__(self) -> None:
        self._scores: Scores | None = None
        super().__init__("Cutoff", DEFAULT_CUTOFF, [Fraction(0), Fraction(1)])
        self._shown = self.box.value = ""

    @property
    def value(self) -> GivenCutoff | None:  # type: ignore[override]
        if self.box.disabled or not self.box.value.strip():
            return None
        if self.box.value == self._shown:
            return GivenCutoff(float(self._exact), is_from_scores=True)
        return GivenCutoff.read(self.box.value)

    def fit(self, scores: Scores | None) -> None:
        """Suit the slider to new scores, or grey it out if there are none. A chosen cutoff stays."""
        self.slider.disabled = self.box.disabled = scores is None
        if scores is None or scores is self._scores:
            return
        # What was picked from other scores now counts as typed.
        self._shown = None
        self._scores, self._stops = scores, sorted(map(Fraction, _stops(scores)))
        self.box.placeholder = score_text(DEFAULT_CUTOFF) if on_unit_scale(scores) else ""
        # A shorter slider would pull its handle in, and report that as a move.
        self._stop = self.slider.value = 0
        self.slider.max = len(self._stops) - 1
        self._follow_the_box()

    def _follow_the_box(self) -> None:
        with suppress(InputError):
            at = self.read(self.box.value.strip() or DEFAULT_CUTOFF)
            self._stop = min(range(len(self._stops)), key=lambda stop: abs(self._stops[stop] - at))
            self.slider.value = self._stop

    def _typed(self, change: Any) -> None:
        # The text stays as it was typed, since 10% and 0.1 may not mean the same.
        if change.new != self._shown:
            self._shown = None
            self._follow_the_box()
            self.changed()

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

    @property
    def inputs(self) -> list[ipywidgets.ValueWidget]:
        """The widgets that hold what the learner entered."""
        return [self._switch.widget, *self._boxes.values()]

    def set(self, value: bool) -> None:
        self._switch.set(value)

    def _flipped(self) -> None:
        show_if(self._switch.value, self._grid)
        self.changed()
