"""The ways of bringing predictions to the audit panel."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection

import ipywidgets
import numpy as np

from prevlib.audit.doubts.settling import Assumption
from prevlib.audit.predictions import Predictions
from prevlib.core.errors import InputError, quoted
from prevlib.core.glossary import CELL_NAMES, capital
from prevlib.core.inputs import read_count
from prevlib.core.matrix import ConfusionMatrix
from prevlib.panels.audit.layout import grid
from prevlib.panels.kit.controls import Words
from prevlib.stats.scores import Scores

Supply = Predictions | str


class Source(ABC):
    """Some widgets, and the predictions that they lead to."""

    widget: ipywidgets.DOMWidget
    changed: Callable[[], None] = staticmethod(lambda: None)

    @property
    @abstractmethod
    def value(self) -> Supply:
        """The predictions, or a request for what is still needed. Raises InputError for bad input."""

    @property
    def subject(self) -> object:
        """What is being audited. An assumption lasts for as long as this stays the same."""
        return self

    def assume(self, assumed: Collection[Assumption]) -> None:  # noqa: B027
        """Take in any assumption that bears on reading."""

    def offer(self, options: Collection[str]) -> None:  # noqa: B027
        """Show and mark any of these options that it has."""


class FourCounts(Source):
    """An observed table, typed in."""

    def __init__(self) -> None:
        self._boxes = {
            cell: ipywidgets.Text(description=capital(name), continuous_update=False)
            for cell, name in CELL_NAMES.items()
        }
        self._positive = Words("Positive class", "positive")
        self._positive.changed = lambda: self.changed()
        for box in self._boxes.values():
            box.observe(lambda _: self.changed(), "value")
        self.widget = grid(*self._boxes.values(), self._positive.widget)

    @property
    def value(self) -> Supply:
        if not all(box.value.strip() for box in self._boxes.values()):
            return "Type the four counts, pressing Enter or Tab after each."
        counts = {cell: read_count(box.value, box.description) for cell, box in self._boxes.items()}
        for cell, box in self._boxes.items():
            if counts[cell].denominator != 1:
                raise InputError(
                    f"{box.description} is {quoted(box.value)}, but an audit needs whole counts."
                )
        if not any(counts.values()):
            raise InputError("The four counts are all zero: a table needs at least one case.")
        return Predictions(ConfusionMatrix(**counts), self._positive.value, "From four counts")


class Example(Source):
    """Made-up predictions, to look at before bringing one's own."""

    def __init__(self) -> None:
        # NumPy promises that this generator, unlike its newer ones, will never change its stream.
        draw = np.random.RandomState(10)
        fraud, honest = (
            1 / (1 + np.exp(-draw.normal(mean, 1.3, size))) for mean, size in ((0.5, 80), (-2, 320))
        )
        scores = Scores(positives=fraud, negatives=honest)
        self._predictions = Predictions(
            scores, "fraud", "Simulated example: made-up scores for 400 made-up claims"
        )
        self.widget = ipywidgets.Box()

    @property
    def value(self) -> Supply:
        return self._predictions
