"""The audit of the learner's own model."""

from fractions import Fraction

import ipywidgets
from markupsafe import Markup

from prevlib.audit.assessment import USUAL_CUTOFF, Assessment
from prevlib.audit.report.html_report import HtmlReport
from prevlib.audit.report.warnings import paragraph
from prevlib.panels.audit.cutoff_and_costs import CostBoxes, ScoreDial
from prevlib.panels.audit.sources import ByPath, Example, FourCounts, Source, Supply, Upload, show_if
from prevlib.panels.kit.controls import Control, Options, PrevalenceDial, Switch
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.kit.transfer import download_link
from prevlib.record.browser import IN_BROWSER
from prevlib.stats.costs import Costs
from prevlib.stats.intervals import USUAL_CONFIDENCE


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
        self._on_scores = Switch("Show gains, lift and calibration")
        controls = {
            "supply": self._sources,
            "shifted": Switch("The model will be used at another prevalence", enables=[target]),
            "target": target,
            "cutoff": self._cutoff,
            "costs": CostBoxes(),
            "on_scores": self._on_scores,
        }
        self._download = button("Download this report", self._offer_page, "pv-main")
        self._cheapest = button("Go to the cheapest cutoff", self._go_to_cheapest)
        self._link = canvas()
        super().__init__(controls)
        *above, stage = self.widget.children
        self.widget.children = (*above, row(self._download, self._cheapest, self._link), stage)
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

    def redraw(self) -> None:
        self._current: Assessment | None = None
        super().redraw()
        audit = self._current
        self._download.disabled, self._link.value = audit is None, ""
        show_if(bool(audit and audit.costs and audit.predictions.scores), self._cheapest)
        show_if(not self._cutoff.box.disabled, self._on_scores.widget)

    def draw(
        self,
        supply: Supply,
        shifted: bool,
        target: Fraction,
        cutoff: Fraction,
        costs: Costs | None,
        on_scores: bool,
    ) -> Scene:
        if isinstance(supply, str):
            return Scene([], supply)
        at = float(cutoff) if self._cutoff.chosen or cutoff != USUAL_CUTOFF else None
        self._current = self._audit = Assessment.of(
            supply, at, target if shifted else None, USUAL_CONFIDENCE, costs
        )
        self._report = HtmlReport(self._audit, on_scores).beneath_controls()
        return Scene([self._report], "")

    def _go_to_cheapest(self) -> None:
        if (
            self._current
            and self._current.cost_comparisons
            and (best := self._current.cost_comparisons[-1].best)
        ):
            self.load(cutoff=best.typed)

    def _offer_page(self) -> None:
        # The click reaches the kernel after whatever was just typed, which a ready-made link would miss.
        if self._current:
            page = HtmlReport(self._current).as_page().encode()
            link = download_link("If no download began, save it from here", "audit.html", page, "text/html")
            # Emptied first, so that a second click counts as a change. The extension follows the link.
            self._link.value = ""
            self._link.value = Markup('<span class="pv-at-once">{}</span>').format(link)

    def still(self) -> Markup:
        return self._report

    def __repr__(self) -> str:
        return paragraph(self._audit)
