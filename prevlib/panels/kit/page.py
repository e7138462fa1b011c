"""The kernel's side of the JupyterLab extension in frontend/. A panel works without it, only more plainly."""

from collections.abc import Callable
from functools import cache
from typing import Any

import ipywidgets
from traitlets import Unicode

from prevlib.pictures.markup import stylesheet


class _Page(ipywidgets.Widget):  # type: ignore[misc]
    """Never shown. Its arrival tells the extension where this kernel's widgets are."""

    _model_name = Unicode("PageModel").tag(sync=True)
    _model_module = Unicode("prevlib").tag(sync=True)
    _model_module_version = Unicode("1").tag(sync=True)


_introduce = cache(_Page)


@cache
def spare_styles() -> ipywidgets.HTML:
    """The stylesheet, sent once and never saved. The extension has its own, and removes this."""
    spare = ipywidgets.HTML(stylesheet(), layout={"display": "none"})
    spare.add_class("pv-spare")
    return spare


def name_for_page(widget: ipywidgets.DOMWidget, role: str) -> None:
    """Mark the widget, so that the extension can find its element and its model."""
    _introduce()
    widget.add_class(f"pv-{role}")
    widget.add_class(f"pv-model-{widget.model_id}")


def listen(widget: ipywidgets.DOMWidget, role: str, receive: Callable[[Any], None]) -> None:
    """Pass on what the extension sends to a widget in that role."""
    name_for_page(widget, role)
    widget.on_msg(lambda _, content, __: receive(content[role]) if role in content else None)
