"""The kernel's side of the JupyterLab extension in frontend/. A panel also works without the extension."""

from collections.abc import Callable
from typing import Any, ClassVar

import ipywidgets
from traitlets import Unicode

from prevlib.pictures.markup import stylesheet


class Page(ipywidgets.Widget):  # type: ignore[misc]
    """An invisible widget. The extension finds the notebook's widget manager through it."""

    # The name of the lesson that the extension has woken in this kernel, if any.
    lesson: ClassVar[str] = ""

    _model_name = Unicode("PageModel").tag(sync=True)
    _model_module = Unicode("prevlib").tag(sync=True)
    _model_module_version = Unicode("1").tag(sync=True)


def spare_styles() -> list[ipywidgets.HTML]:
    """The stylesheet as a hidden widget, or nothing if the extension is there to supply it."""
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
