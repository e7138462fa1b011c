"""Panels that change by themselves, as the clock runs or as another notebook adds to the record."""

import time
from abc import abstractmethod
from threading import RLock, Thread

import ipywidgets

from prevlib.panels.kit.panel import Panel, canvas
from prevlib.pictures.markup import render
from prevlib.practice import attempts

SECONDS_BETWEEN_TICKS = 2

# Ticks run beside the handlers of controls. Whatever both of them change is changed under this lock.
TURN = RLock()


class LivePanel(Panel):
    """Once it is on show, `tick` is called every few seconds. Any warning about the record goes below."""

    def __init__(self, *children: ipywidgets.Widget) -> None:
        self._warning = canvas("", "pv-live")
        super().__init__(*children, self._warning)
        self.tick()

    @abstractmethod
    def update(self) -> None:
        """Bring the panel up to date. This must be cheap, and send nothing, when nothing has changed."""

    def tick(self) -> None:
        self.update()
        self._warning.value = render("common/notice.html", text=attempts.store_warning())

    def _ipython_display_(self) -> None:
        super()._ipython_display_()
        Thread(target=self._keep_ticking, daemon=True).start()

    def _keep_ticking(self) -> None:
        taken = 0.0
        while self.widget.comm:
            # A slow tick, on a very long record, earns a longer rest, so that typing is never starved.
            time.sleep(SECONDS_BETWEEN_TICKS + 10 * taken)
            before = time.thread_time()
            self.tick()
            taken = time.thread_time() - before


def heading(text: str, *, focus: bool) -> ipywidgets.HTML:
    """The first line of a screen. With `focus`, the keyboard moves here from a button that has gone."""
    return canvas(render("common/heading.html", text=text, focus=focus))
