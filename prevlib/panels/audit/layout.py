"""Arranging, hiding and marking the audit panel's widgets."""

import ipywidgets

from prevlib.panels.kit.panel import styled


def show_if(wanted: bool, *widgets: ipywidgets.DOMWidget) -> None:
    """Show the widgets, or close the space that they take."""
    for widget in widgets:
        widget.layout.display = None if wanted else "none"


def point_to(wanted: bool, widget: ipywidgets.DOMWidget) -> None:
    """Mark a control as the one that settles a doubt, or take the mark away."""
    (widget.add_class if wanted else widget.remove_class)("pv-asked")


def grid(*children: ipywidgets.Widget) -> ipywidgets.Box:
    """Controls in two columns."""
    return styled(ipywidgets.Box(children), "pv-controls")
