"""The kernel's side of the JupyterLab extension in frontend/. A panel works without it, only more plainly."""

from collections.abc import Callable
from typing import Any, ClassVar

import ipywidgets
from traitlets import Unicode

from prevlib.pictures.markup import stylesheet


class Page(ipywidgets.Widget):  # type: ignore[misc]
    """Never shown. Its arrival tells the extension where this kernel's widgets are."""

    # The name of the lesson that the extension has woken in this kernel, if any.
    lesson: ClassVar[str] = ""

    _model_name = Unicode("PageModel").tag(sync=True)
    _model_module = Unicode("prevlib").tag(sync=True)
    _model_module_version = Unicode("1").tag(sync=True)


def spare_styles() -> ipywidgets.HTML:
    """The stylesheet, for a JupyterLab without the extension. It is never saved."""
    spare = ipywidgets.HTML("" if Page.lesson else stylesheet(), layout={"display": "none"})
    spare.add_class("pv-spare")
    return spare


def name_for_page(widget: ipywidgets.DOMWidget, role: str) -> None:
    """Mark the widget, so that the extension can find its element and its model."""
    widget.add_class(f"pv-{role}")
    widget.add_class(f"pv-model-{widget.model_id}")


def listen(widget: ipywidgets.DOMWidget, role: str, receive: Callable[[Any], None]) -> None:
    """Pass on what the extension sends to a widget in that role."""
    name_for_page(widget, role)
    widget.on_msg(lambda _, content, __: receive(content[role]) if role in content else None)
