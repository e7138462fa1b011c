"""Widgets that are quick to open.

ipywidgets sends the page two more widgets with each one, its layout and its style, and a lesson has hundreds.
These take their looks from the stylesheet, so they send no style, and a layout only once it is changed.
A slider or an option is not echoed back to the page either, since the picture would wait behind the echo.
"""

import ipywidgets
from traitlets import CInt, Int, default


class Light(ipywidgets.DOMWidget):  # type: ignore[misc]
    keys: list[str]

    @default("keys")
    def _keys_without_looks(self) -> list[str]:
        return [name for name in self.traits(sync=True) if name not in ("layout", "style")]

    @default("layout")
    def _unsent_layout(self) -> ipywidgets.Layout:
        layout = ipywidgets.Layout()
        layout.observe(self._send_layout, layout.keys)
        return layout

    def _send_layout(self, _: object) -> None:
        if "layout" not in self.keys:
            self.keys = [*self.keys, "layout"]
            self.send_state("layout")


class Box(Light, ipywidgets.Box): ...  # type: ignore[misc]


class VBox(Light, ipywidgets.VBox): ...  # type: ignore[misc]


class Button(Light, ipywidgets.Button): ...  # type: ignore[misc]


class HTML(Light, ipywidgets.HTML): ...  # type: ignore[misc]


class IntSlider(Light, ipywidgets.IntSlider):  # type: ignore[misc]
    value = CInt(0).tag(sync=True, echo_update=False)


class RadioButtons(Light, ipywidgets.RadioButtons):  # type: ignore[misc]
    index = Int(None, allow_none=True).tag(sync=True, echo_update=False)


class Text(Light, ipywidgets.Text): ...  # type: ignore[misc]
