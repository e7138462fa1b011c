"""A mock paper that has been handed in."""

from collections.abc import Callable

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import OBJECTIVES
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.panel import canvas, styled
from prevlib.panels.kit.transfer import download_link
from prevlib.panels.study.own_assessment import OwnAssessment
from prevlib.pictures.markup import render
from prevlib.practice.paper import Paper
from prevlib.practice.printing import DRAWING, key_page, sheet_page
from prevlib.practice.sitting import Sitting
from prevlib.practice.work import Work, work_on


def print_links(paper: Paper) -> Markup:
    sheet = download_link(
        "Download the questions", "mock-paper.html", sheet_page({"": paper}).encode(), "text/html"
    )
    key = download_link(
        "Download the answers", "mock-paper-key.html", key_page({"": paper}).encode(), "text/html"
    )
    return Markup("<p>{} {}</p><p>Open each file, and print it from your browser.</p>").format(sheet, key)


class MarkedPaper:
    """Its marks and solutions, and then its written answers for their writer to assess."""

    def __init__(self, sitting: Sitting, changed: Callable[[], None]) -> None:
        self._result, self._items = sitting.paper.mark(sitting.answers), sitting.paper.items
        self._works: list[Work] = []
        self._total = canvas()
        self._assessments: list[tuple[int, OwnAssessment]] = []
        children = [
            self._total,
            canvas(render("study/result.html", result=self._result, objectives=OBJECTIVES, **DRAWING)),
        ]
        for index, item in enumerate(self._items):
            for part in item.question.written_parts:
                assessment = OwnAssessment(item.question, part, changed)
                self._assessments.append((index, assessment))
                title = heading(f"Your writing in question {index + 1}", focus=False)
                answer = canvas(render("study/written.html", part=part, answers=sitting.answers[index]))
                children.append(styled(ipywidgets.VBox([title, answer, assessment.widget]), "pv-own"))
        self.widget = ipywidgets.VBox([*children, canvas(print_links(sitting.paper))])
        self.update()

    def update(self) -> None:
        if (works := [work_on(item.question) for item in self._items]) == self._works:
            return
        self._works = works
        for index, assessment in self._assessments:
            assessment.show(works[index])
        earned = sum(
            item.worth(work.self_assessed(item.question))
            for item, work in zip(self._items, works, strict=True)
        )
        written = sum(item.written_points for item in self._items)
        self._total.value = render("study/total.html", result=self._result, earned=earned, written=written)
