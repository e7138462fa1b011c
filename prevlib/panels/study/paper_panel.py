"""What the mock exam and the assignment share."""

from abc import abstractmethod
from collections.abc import Callable

import ipywidgets
from markupsafe import Markup

from prevlib.classroom import reopen
from prevlib.core.errors import InputError
from prevlib.core.glossary import capital
from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import canvas, swap
from prevlib.panels.study.marked_paper import MarkedPaper
from prevlib.panels.study.paper_form import PaperForm
from prevlib.pictures.markup import render
from prevlib.practice.sitting import Sitting, last_worked_on
from prevlib.record.events import Occasion, Started


class PaperPanel(LivePanel):
    """A panel that shows one screen at a time: before a paper, the paper itself, or after it."""

    occasion: Occasion

    def __init__(self, *below: ipywidgets.Widget) -> None:
        self.form: PaperForm | None = None
        self._marked: MarkedPaper | None = None
        self._latest: Started | None = None
        self._screen, self._problem = ipywidgets.VBox(), canvas("", "pv-live")
        self.offer(focus=False)
        super().__init__(self._screen, self._problem, *below)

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
        else:
            form = PaperForm(sitting, self.changed, focus=focus)
            self.show(form.widget)
            self.form = form

    def show(self, *children: ipywidgets.Widget, marked: MarkedPaper | None = None) -> None:
        self.form, self._marked, self._problem.value = None, marked, ""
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

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self))
