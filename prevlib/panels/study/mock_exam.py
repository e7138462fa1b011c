"""The timed mock paper."""

from random import Random

from prevlib.panels.kit.controls import Options, Switch
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.study.marked_paper import MarkedPaper, print_links
from prevlib.panels.study.paper_panel import PaperPanel
from prevlib.practice.paper import Paper
from prevlib.practice.selection import PLANS
from prevlib.practice.sitting import Sitting, begin
from prevlib.practice.today import today


class MockExam(PaperPanel):
    """Opens on the latest paper: in progress, or marked."""

    occasion = "mock"

    def offer(self, focus: bool = True) -> None:
        labels = {f"{each.title} ({each.minutes} minutes): {each.contents}": each for each in PLANS}
        self._suggested = today().mock_plan
        self._plan = plan = Options("Paper", labels, self._suggested)
        timed = Switch("Against the clock", True)
        links = canvas("", "pv-live")

        def paper() -> Paper:
            return today().new_mock(plan.value, Random(), timed=timed.value)

        def offer_to_print() -> None:
            links.value = print_links(paper())

        start = button("Start the paper", lambda: self.open(begin(paper(), "mock")), "pv-main")
        buttons = row(start, button("Make one to print", offer_to_print))
        choices = styled(plan.widget, "pv-stacked"), timed.widget
        self.show(heading("A new mock paper", focus=focus), *choices, buttons, links)

    def update(self) -> None:
        super().update()
        is_offering = self._plan.widget.comm
        if is_offering and (suggested := today().mock_plan) != self._suggested:
            self._suggested = suggested
            self._plan.set(suggested)

    def finished(self, sitting: Sitting, focus: bool = True) -> None:
        marked = MarkedPaper(sitting, self.changed)
        title = heading(f"{sitting.paper.title}: your result", focus=focus)
        self.show(title, row(button("New paper", self.offer)), marked.widget, marked=marked)

    def __repr__(self) -> str:
        return "A mock paper, against the clock, with marks and worked solutions when you hand it in."
