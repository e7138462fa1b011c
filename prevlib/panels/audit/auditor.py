"""The audit of the learner's own model."""

from fractions import Fraction

import ipywidgets
from markupsafe import Markup

from prevlib.audit.assessment import Assessment
from prevlib.audit.doubts.settling import AmbiguousInput, Assumption, Doubt
from prevlib.audit.given_cutoff import GivenCutoff
from prevlib.audit.report.html_report import HtmlReport
from prevlib.audit.report.warnings import paragraph
from prevlib.core.errors import InputError
from prevlib.panels.audit.assumptions import AssumptionBoxes
from prevlib.panels.audit.cutoff_and_costs import CostBoxes, ScoreDial
from prevlib.panels.audit.file_sources import ByPath, Upload
from prevlib.panels.audit.layout import point_to, show_if
from prevlib.panels.audit.sources import Example, FourCounts, Source, Supply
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
        return self.chosen.value

    @property
    def chosen(self) -> Source:
        source: Source = self.choice.value
        return source

    def set(self, value: Source) -> None:
        for source in self._sources.values():
            show_if(source is value, source.widget)
        self.choice.set(value)


class Audit(Explorer):
    """Opens on a simulated example. Moving a dial never reads the file or sorts the scores again."""

    def __init__(self) -> None:
        self._sources, self._cutoff = Sources(), ScoreDial()
        self._assumptions = AssumptionBoxes()
        self._subject: object = None
        self._doubts: list[Doubt] = []
        target = PrevalenceDial("Target prevalence", "2%")
        self._on_scores = Switch("Show gains, lift and calibration")
        shifted = Switch("The model will be used at another prevalence", enables=[target])
        costs = CostBoxes()
        controls = {
            "supply": self._sources,
            "shifted": shifted,
            "target": target,
            "cutoff": self._cutoff,
            "costs": costs,
            "on_scores": self._on_scores,
            "assumed": self._assumptions,
        }
        self._download = button("Download this report", self._offer_page, "pv-main")
        self._cheapest = button("Go to the cheapest cutoff", self._go_to_cheapest)
        self._link = canvas()
        super().__init__(controls)
        *above, stage = self.widget.children
        self.widget.children = (*above, row(self._download, self._cheapest, self._link), stage)
        styled(self.widget, "pv-auditor")
        self._inputs = [shifted.widget, target.box, self._cutoff.box, *costs.inputs]
        self._blank = [each.value for each in self._inputs]
        self._source, self._entered = self._sources.chosen, dict[Source, list[object]]()
        shifted.set(True)
        self._sources.choice.changed = self._switch_source
        self._switch_source()

    def _switch_source(self) -> None:
        """Each source keeps its own target, cutoff and costs, so that the example's reach no other report."""
        self._entered[self._source] = [each.value for each in self._inputs]
        self._source, self._loading = self._sources.chosen, True
        for widget, value in zip(self._inputs, self._entered.get(self._source, self._blank), strict=True):
            widget.value = value
        self.load(supply=self._source)

    def values(self) -> dict[str, object]:
        source, scores = self._sources.chosen, None
        if source.subject != self._subject:
            self._subject = source.subject
            self._assumptions.set(())
        source.assume(self._assumptions.value)
        # The dial is fitted before it is read, and is grey whenever there are no scores to cut.
        try:
            if not isinstance(supply := source.value, str):
                scores = supply.scores
        finally:
            self._cutoff.fit(scores)
        return super().values()

    def redraw(self) -> None:
        if self._loading:
            return
        self._current: Assessment | None = None
        self._doubts = []
        super().redraw()
        audit = self._current
        self._download.disabled, self._link.value = audit is None, ""
        show_if(bool(audit and audit.costs and audit.predictions.scores), self._cheapest)
        show_if(not self._cutoff.box.disabled, self._on_scores.widget)
        options = {remedy.option for doubt in self._doubts for remedy in doubt.remedies}
        self._sources.chosen.offer(options)
        self._assumptions.offer(options)
        point_to("cutoff" in options, self._cutoff.widget)

    def draw(
        self,
        supply: Supply,
        shifted: bool,
        target: Fraction,
        cutoff: GivenCutoff | None,
        costs: Costs | None,
        on_scores: bool,
        assumed: frozenset[Assumption],
    ) -> Scene:
        if isinstance(supply, str):
            return Scene([], supply)
        prevalence = target if shifted else None
        try:
            audit = Assessment.of(supply, cutoff, prevalence, USUAL_CONFIDENCE, costs, assumed, "panel")
        except AmbiguousInput as stop:
            self._doubts = [stop.doubt]
            raise InputError(stop.doubt.worded("panel")) from None
        self._current, self._audit, self._doubts = audit, audit, audit.doubts
        self._report = HtmlReport(audit, on_scores).beneath_controls()
        return Scene([self._report], "")

    def _go_to_cheapest(self) -> None:
        compared = self._current.cost_comparisons if self._current else []
        if compared and (best := compared[-1].best):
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
