"""What the mock exam and the assignment share."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

import ipywidgets
from markupsafe import Markup

from prevlib.classroom import reopen
from prevlib.core.errors import InputError
from prevlib.core.glossary import capital
from prevlib.panels.kit import light
from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import button, canvas, row, swap
from prevlib.panels.study.marked_paper import MarkedPaper
from prevlib.panels.study.paper_form import PaperForm
from prevlib.pictures.markup import render
from prevlib.practice.past import label
from prevlib.practice.sitting import Sitting, last_worked_on, unfinished_papers
from prevlib.record.edition import current_edition
from prevlib.record.events import Occasion, Started
from prevlib.record.log import current_log


class PaperPanel(LivePanel):
    """A panel that shows one screen at a time: before a paper, the paper itself, or after it."""

    occasion: Occasion

    def __init__(self, *below: ipywidgets.Widget) -> None:
        self.form: PaperForm | None = None
        self._marked: MarkedPaper | None = None
        self._latest: Started | None = None
        self._screen, self._problem = light.VBox(), canvas("", "pv-live")
        self._others: list[Started] = []
        self._leaving, self._other_papers = canvas(), row()
        self.offer(focus=False)
        super().__init__(self._screen, self._problem, self._leaving, self._other_papers, *below)

    @abstractmethod
    def offer(self, focus: bool = True) -> None:
        """Show the screen that comes before a paper."""

    @abstractmethod
    def finished(self, sitting: Sitting, focus: bool = True) -> None:
        """Show the screen that follows hand-in."""

    def attempt(self, step: Callable[[], None]) -> None:
        """Take a step that may meet bad input, and say in the panel what was wrong."""
        try:
            step()
        except (InputError, OSError) as problem:
            self._problem.value = render("common/notice.html", text=capital(str(problem)))

    def open(self, sitting: Sitting, focus: bool = True) -> None:
        """Show the sitting as it stands."""
        self._latest = last_worked_on(self.occasion)
        if sitting.handed_in:
            self.finished(sitting, focus)
            self._leaving.value = render("study/leaving.html", edition=current_edition())
        else:
            form = PaperForm(sitting, self.changed, focus=focus)
            self.show(form.widget)
            self.form = form
        self._offer_others()

    def show(self, *children: ipywidgets.Widget, marked: MarkedPaper | None = None) -> None:
        self.form, self._marked, self._problem.value = None, marked, ""
        self._leaving.value = ""
        swap(self._screen, *children)

    def update(self) -> None:
        # Between papers, the panel takes up one that was begun earlier, elsewhere, or in a backup.
        if not self.form and (latest := last_worked_on(self.occasion)) and latest != self._latest:
            self._latest = latest
            self.attempt(lambda: self.open(reopen(latest), focus=False))
        elif self.form:
            self.form.update()
            if self.form.sitting.handed_in or self.form.is_outdated:
                self.open(self.form.sitting, focus=self.form.is_leaving)
        if self._marked:
            self._marked.update()
        self._offer_others()

    def _offer_others(self) -> None:
        """A button for each unfinished paper that is not on show."""
        shown = self.form.sitting.start.id if self.form else None
        others = [each for each in unfinished_papers(current_log().read(self.occasion)) if each.id != shown]
        if others != self._others:
            self._others = others
            buttons = (
                button(f"Carry on: {label(each)}", partial(self._carry_on, each), "pv-wraps")
                for each in others
            )
            swap(self._other_papers, *buttons)

    def _carry_on(self, start: Started) -> None:
        self.attempt(lambda: self.open(reopen(start)))

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self))
