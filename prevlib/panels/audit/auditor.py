"""The audit of the learner's own model."""

from fractions import Fraction

import ipywidgets
from markupsafe import Markup

from prevlib.audit.assessment import USUAL_CUTOFF, Assessment
from prevlib.audit.drawn import Drawn
from prevlib.audit.findings import paragraph, score_text
from prevlib.audit.reading.numerals import read_cutoff
from prevlib.core.inputs import Number
from prevlib.panels.audit.sources import ByPath, Example, FourCounts, Source, Supply, Upload, show_if
from prevlib.panels.kit.controls import Control, Dial, Options, PrevalenceDial, Switch
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.panels.kit.panel import styled
from prevlib.panels.kit.transfer import download_link
from prevlib.record.browser import IN_BROWSER
from prevlib.stats.intervals import USUAL_CONFIDENCE
from prevlib.stats.scores import Scores

MOST_STOPS = 100


class ScoreDial(Dial):
    """A cutoff. The slider steps through the scores at hand, whatever their scale."""

    def __init__(self) -> None:
        self._scores: Scores | None = None
        super().__init__("Cutoff", USUAL_CUTOFF, [Fraction(0), Fraction(1)])

    def fit(self, scores: Scores | None) -> None:
        """Suit the slider to new scores, starting at 0.5 unless they are plainly not probabilities."""
        if self.box.disabled != (scores is None):
            self.enable(scores is not None)
        if scores is None or scores is self._scores:
            return
        cutoffs, usual = scores.cutoffs, USUAL_CUTOFF
        if len(cutoffs) > MOST_STOPS:
            stops = [float(f"{cutoff:.3g}") for cutoff in cutoffs[:: len(cutoffs) // MOST_STOPS]]
        else:
            stops = cutoffs.tolist()
        suits = stops[0] <= usual <= stops[-1] or 0 <= stops[0] <= stops[-1] <= 1
        start = usual if suits else stops[len(stops) // 2]
        self._scores, self._stops = scores, sorted({*map(Fraction, [*stops, start])})
        # A shorter slider would pull its handle in, and report that as a move.
        self._stop = self.slider.value = 0
        self.slider.max = len(self._stops) - 1
        self.set(start)

    def read(self, value: Number) -> Fraction:
        return value if isinstance(value, Fraction) else Fraction(read_cutoff(value))

    def show(self, value: Fraction) -> str:
        return score_text(float(value))


class Sources(Control):
    """A choice of where the predictions come from, above the widgets of the chosen source."""

    def __init__(self) -> None:
        self._sources: dict[str, Source] = {
            "Simulated example": Example(),
            "Upload a file": Upload(),
            # Python in a browser cannot see the learner's disk.
            **({} if IN_BROWSER else {"File by path": ByPath()}),
            "Four counts": FourCounts(),
        }
        self.choice = Options("Predictions", self._sources, self._sources["Simulated example"])
        for source in self._sources.values():
            source.changed = lambda: self.changed()
        parts = [self.choice.widget, *(source.widget for source in self._sources.values())]
        self.widget = styled(ipywidgets.VBox(parts), "pv-source")

    @property
    def value(self) -> Supply:
        chosen: Source = self.choice.value
        return chosen.value

    def set(self, value: Source) -> None:
        for source in self._sources.values():
            show_if(source is value, source.widget)
        self.choice.set(value)


class Audit(Explorer):
    """Opens on a simulated example. Moving a dial never reads the file or sorts the scores again."""

    def __init__(self) -> None:
        self._sources, self._cutoff = Sources(), ScoreDial()
        target = PrevalenceDial("Target prevalence", "2%")
        controls = {
            "supply": self._sources,
            "shifted": Switch("The model will be used at another prevalence", enables=[target]),
            "target": target,
            "cutoff": self._cutoff,
        }
        super().__init__(controls)
        styled(self.widget, "pv-auditor")
        self._sources.choice.changed = self._switch_source
        self._switch_source()

    def _switch_source(self) -> None:
        # The example's target is made up too, so it must not slip into the learner's own report.
        chosen = self._sources.choice.value
        self.load(supply=chosen, shifted=isinstance(chosen, Example))

    def values(self) -> dict[str, object]:
        # The dial is fitted before it is read, and is grey whenever there are no scores to cut.
        scores = None
        try:
            if not isinstance(supply := self._sources.value, str):
                scores = supply.scores
        finally:
            self._cutoff.fit(scores)
        return super().values()

    def draw(self, supply: Supply, shifted: bool, target: Fraction, cutoff: Fraction) -> Scene:
        if isinstance(supply, str):
            return Scene([], supply)
        self._audit = Assessment.of(supply, float(cutoff), target if shifted else None, USUAL_CONFIDENCE)
        drawn = Drawn(self._audit)
        self._report = drawn.beneath_controls()
        link = download_link("Download this report", "audit.html", drawn.as_page().encode(), "text/html")
        return Scene([link + self._report], "")

    def still(self) -> Markup:
        return self._report

    def __repr__(self) -> str:
        return paragraph(self._audit)
