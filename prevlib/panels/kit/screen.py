"""A canvas whose own buttons, boxes and forms call Python. frontend/src/panels/screen.ts is the other side.

It is for a panel with long lists of controls, where a widget for each would be slow. In the markup:

    data-act="name"   a button, box or form that sends that name, with its `value` or its named fields
    data-for="..."    is sent too, as `target`, to say which of several things the control is about
    data-of="..."     tells an element from the one before it in that place, so that no typing carries over
    data-key="n"      a key that presses the button
    data-home         has the keyboard when no control does, and takes it again when its value changes
    data-at-risk      makes the browser ask before the page is closed
    data-files        a file chooser. Files and folders can also be dropped anywhere on the notebook

Unlike the boxes of boxes.py, it notes nothing in the browser's storage.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from prevlib.panels.kit import light
from prevlib.panels.kit.page import name_for_page
from prevlib.panels.kit.panel import canvas
from prevlib.panels.kit.transfer import download_link
from prevlib.tables.files import File


def _well_formed(text: str) -> str:
    """A page can send half of an emoji, which could not be stored."""
    return text.encode(errors="replace").decode()


class Screen:
    def __init__(
        self, act: Callable[[str, Mapping[str, str]], None], take: Callable[[Sequence[File]], None]
    ) -> None:
        self._act, self._take = act, take
        self.canvas, self._download = canvas(), canvas("", "pv-at-once")
        self.widget = light.VBox([self.canvas, self._download])
        name_for_page(self.canvas, "screen")
        self.canvas.on_msg(self._received)

    def show(self, markup: Markup) -> None:
        self.canvas.value = markup

    def download(self, name: str, contents: bytes) -> None:
        """Have the browser save a file now."""
        self._download.value = download_link(name, name, contents, "application/octet-stream")

    def _received(self, _: object, content: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        # A link that stayed would be followed again whenever the panel was drawn afresh.
        self._download.value = ""
        if "files" in content:
            names = map(_well_formed, content["files"])
            self._take([File(name, bytes(each)) for name, each in zip(names, buffers, strict=True)])
        else:
            self._act(content["act"], {name: _well_formed(text) for name, text in content["fields"].items()})
