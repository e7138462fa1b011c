"""Panels that show the record, and follow it as the clock runs or as another notebook adds to it."""

from abc import abstractmethod
from typing import ClassVar

import ipywidgets

from prevlib.panels.kit.page import listen
from prevlib.panels.kit.panel import Panel, canvas
from prevlib.pictures.markup import render
from prevlib.record.log import current_log


class LivePanel(Panel):
    """The page calls `tick` every few seconds. Any warning about the record goes below."""

    # Displayed panels that get no ticks, because the extension is missing. A change in one updates all.
    _without_ticks: ClassVar[set["LivePanel"]] = set()

    def __init__(self, *children: ipywidgets.Widget) -> None:
        self._warning = canvas("", "pv-live")
        super().__init__(*children, self._warning)
        listen(self.widget, "ticks", self._ticked)
        self.tick()

    @abstractmethod
    def update(self) -> None:
        """Bring the panel up to date. This must be cheap, and send nothing, when nothing has changed."""

    def tick(self) -> None:
        self.update()
        self._warning.value = render("common/notice.html", text=current_log().warning())

    def changed(self) -> None:
        """Show a step that the learner has just taken."""
        for panel in (self, *self._without_ticks - {self}):
            if panel.widget.comm:
                panel.tick()

    def _ticked(self, _: object) -> None:
        self._without_ticks.clear()
        self.tick()

    def _ipython_display_(self) -> None:
        self._without_ticks.add(self)
        super()._ipython_display_()


def heading(text: str, *, focus: bool) -> ipywidgets.HTML:
    """The first line of a screen. With `focus`, the keyboard moves here from a control that has gone."""
    return canvas(render("common/heading.html", text=text, focus=focus))
