"""What every panel shares: a live widget, and a still that stands in when there is no kernel.

A panel redraws by setting the text of one `HTML` widget. `interact`, `Output` and ipympl are several times
slower. A picture with axes is plain SVG on a frame that matplotlib drew earlier (pictures/charts/).

The still is a second output, so a saved lesson always shows its pictures. It also has the panel's numbers as
plain text, because nbval compares neither images nor widgets. A panel works without our extension, which only
adds what ipywidgets lacks, such as Enter to check.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

import ipywidgets
from IPython.display import display
from markupsafe import Markup

from prevlib.panels.kit import light
from prevlib.panels.kit.page import Page, name_for_page, spare_styles
from prevlib.pictures.markup import as_output, render

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def styled(widget: ipywidgets.DOMWidget, *classes: str) -> ipywidgets.DOMWidget:
    """The same widget, with CSS classes."""
    widget._dom_classes = [*dict.fromkeys([*widget._dom_classes, *classes])]
    return widget


def row(*children: ipywidgets.Widget) -> ipywidgets.Box:
    """Widgets side by side, wrapping in a narrow window."""
    return light.Box(children, _dom_classes=["pv-row"])


def button(label: str, action: Callable[[], object], *classes: str) -> ipywidgets.Button:
    """A button as wide as its label. With the class pv-enter, Enter in an answer box presses it."""
    made = light.Button(description=label, _dom_classes=["pv-button", *classes])
    made.on_click(lambda _: action())
    return made


def canvas(markup: Markup | str = "", *classes: str) -> ipywidgets.HTML:
    """A place for markup. With the class pv-live, a screen reader announces each change."""
    return light.HTML(markup, _dom_classes=["pv-canvas", "pv-picture", *classes])


def _within(widget: ipywidgets.Widget) -> set[ipywidgets.Widget]:
    looks = (getattr(widget, name) for name in ("layout", "style") if widget.trait_has_value(name))
    return {widget}.union(*map(_within, (*getattr(widget, "children", ()), *looks)))


def swap(box: ipywidgets.Box, *children: ipywidgets.Widget) -> None:
    """Fill the box afresh, and close what it held: ipywidgets would keep that in memory for ever."""
    before = _within(box)
    box.children = children
    for widget in before - _within(box):
        widget.close()


class Panel(ABC):
    """Shown as two outputs. The stylesheet hides the still for as long as the widget is alive."""

    def __init__(self, *children: ipywidgets.Widget) -> None:
        # Panels share no widget. After a reload, the page may not yet know of one that was made before.
        self._page = Page()
        self.widget = light.VBox([*spare_styles(), *children])
        name_for_page(self.widget, "panel")

    @abstractmethod
    def still(self) -> Markup:
        """What the panel shows, for a reader without a kernel."""

    @abstractmethod
    def __repr__(self) -> str:
        """The panel's numbers in plain text, which the notebook tests compare."""

    def _ipython_display_(self) -> None:
        still = render("common/still.html", still=as_output(self.still()))
        display({"text/html": str(still), "text/plain": repr(self)}, raw=True)
        view = {"model_id": self.widget.model_id, "version_major": 2, "version_minor": 0}
        display({WIDGET_VIEW: view}, raw=True)
