"""The timed mock paper."""

from collections.abc import Callable
from random import Random

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import OBJECTIVES, Question
from prevlib.panels.kit.controls import Options, Switch
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.kit.transfer import download_link
from prevlib.panels.study.paper_panel import PaperPanel
from prevlib.panels.study.writing import WritingForm
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text, verdict_line, worked_solution
from prevlib.practice.paper import Paper
from prevlib.practice.printing import key_page, sheet_page
from prevlib.practice.selection import PLANS, Plan, mock_paper
from prevlib.practice.sitting import Sitting, begin


def _label(plan: Plan) -> str:
    written = " and a written answer" if plan.written else ""
    return f"{plan.title}: {plan.questions} questions{written}, {plan.minutes} minutes"


def _print_links(paper: Paper) -> Markup:
    sheet = download_link(
        "Download the sheet", "mock-paper.html", sheet_page({"": paper}).encode(), "text/html"
    )
    key = download_link(
        "Download its key", "mock-paper-key.html", key_page({"": paper}).encode(), "text/html"
    )
    return Markup("<p>{} {}</p><p>Open each file, and print it from your browser.</p>").format(sheet, key)


def marked_paper(
    sitting: Sitting, changed: Callable[[], None]
) -> tuple[list[ipywidgets.Widget], list[WritingForm]]:
    """A mock paper's marks and solutions, and the forms in which its written answers are assessed."""
    result = sitting.paper.mark(sitting.answers)
    drawing = {each.__name__: each for each in (question_text, verdict_line, worked_solution)}
    children = [canvas(render("study/result.html", result=result, objectives=OBJECTIVES, **drawing))]
    forms = []
    for number, item in enumerate(sitting.paper.items, 1):
        if not isinstance(item.task, Question):
            forms.append(WritingForm(item.task, changed, handed_in=True))
            forms[-1].update()
            title = heading(f"Question {number} is yours to assess", focus=False)
            children.append(styled(ipywidgets.VBox([title, forms[-1].widget]), "pv-own"))
    return [*children, canvas(_print_links(sitting.paper))], forms


class MockExam(PaperPanel):
    """Opens on the latest paper: in progress, or marked."""

    occasion = "mock"

    def offer(self, focus: bool = True) -> None:
        plan = Options("Paper", {_label(plan): plan for plan in PLANS}, PLANS[0])
        timed = Switch("Against the clock", True)
        links = canvas("", "pv-live")

        def paper() -> Paper:
            return mock_paper(plan.value, Random(), timed=timed.value)

        def offer_to_print() -> None:
            links.value = _print_links(paper())

        start = button("Start the paper", lambda: self.open(begin(paper(), "mock")), "pv-main")
        buttons = row(start, button("Make one to print", offer_to_print))
        choices = styled(plan.widget, "pv-stacked"), timed.widget
        self.show(heading("A new mock paper", focus=focus), *choices, buttons, links)

    def finished(self, sitting: Sitting, focus: bool = True) -> None:
        children, forms = marked_paper(sitting, self.changed)
        title = heading(f"{sitting.paper.title}: your result", focus=focus)
        self.show(title, *children, row(button("New paper", self.offer, "pv-main")), followers=forms)

    def __repr__(self) -> str:
        return "A mock paper, against the clock, with marks and worked solutions when you hand it in."
