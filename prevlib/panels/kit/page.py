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


def spare_styles() -> list[ipywidgets.HTML]:
    """The stylesheet, which is never saved, unless the extension is known to have brought its own."""
    if Page.lesson:
        return []
    return [ipywidgets.HTML(stylesheet(), layout={"display": "none"}, _dom_classes=["pv-spare"])]


def name_for_page(widget: ipywidgets.DOMWidget, role: str) -> None:
    """Mark the widget, so that the extension can find its element and its model."""
    widget._dom_classes = [
        *dict.fromkeys([*widget._dom_classes, f"pv-{role}", f"pv-model-{widget.model_id}"])
    ]


def listen(widget: ipywidgets.DOMWidget, role: str, receive: Callable[[Any], None]) -> None:
    """Pass on what the extension sends to a widget in that role."""
    name_for_page(widget, role)
    widget.on_msg(lambda _, content, __: receive(content[role]) if role in content else None)
