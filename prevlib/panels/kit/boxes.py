"""Boxes whose contents belong to the record: each change is passed on, and the record's text is shown."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from typing import Any

import ipywidgets
from traitlets import Unicode

from prevlib.panels.kit import light
from prevlib.panels.kit.page import listen
from prevlib.panels.kit.panel import styled
from prevlib.record.events import LONGEST_TEXT

Keep = Callable[[str], None]


# An echo of what was typed a moment ago would overwrite what has been typed since.
class _OneLine(light.Text):
    value = Unicode().tag(sync=True, echo_update=False)


class _ManyLines(light.Light, ipywidgets.Textarea):  # type: ignore[misc]
    value = Unicode().tag(sync=True, echo_update=False)


class Box:
    """`keep` is called with whatever the learner puts in the widget, and never with what `show` does."""

    def __init__(self, widget: ipywidgets.ValueWidget, keep: Keep) -> None:
        self.widget, self._keep = widget, keep
        self._shown = widget.value
        widget.observe(self._changed, "value")

    def show(self, text: str) -> None:
        options = getattr(self.widget, "options", None)
        self._shown = text if options is None or text in options else None
        self.widget.value = self._shown

    def on_enter(self, enter: Keep) -> None:
        """Give typing that Enter has ended to `enter`, in place of `keep`."""
        listen(self.widget, "enters", partial(self.take, keep=enter))

    def take(self, text: str, keep: Keep | None = None) -> None:
        """Keep what the page sent, even if it is what was last shown: another tab may have changed that."""
        self._shown = text
        self.widget.set_state({"value": text})
        (keep or self._keep)(text)

    def _changed(self, change: Any) -> None:
        if change.new != self._shown:
            self._shown = change.new
            self._keep(change.new or "")


def _untypeset(label: str) -> str:
    # Labels are typeset, so whatever lay between two bare dollar signs would become mathematics.
    return label.replace("$", r"\$") if label.count("$") > 1 else label


def name_in_page(name: str) -> str:
    """The key under which the page keeps a box's text until the record has it."""
    return sha256(name.encode()).hexdigest()[:16]


def _typed_into(widget: ipywidgets.ValueWidget, name: str, keep: Keep) -> Box:
    # ipywidgets holds back a value sent with each key, which could then arrive after the click on Check.
    # So it sends on leaving the box, and the extension sends the typing meanwhile.
    with widget.hold_sync():
        widget.continuous_update = False
        box = Box(styled(widget, f"pv-name-{name_in_page(name)}", f"pv-longest-{LONGEST_TEXT}"), keep)
        listen(widget, "typing", box.take)
    return box


def line_box(label: str, name: str, keep: Keep, prompt: str = "") -> Box:
    """A box for a short answer. `name` tells it from every other, in this kernel or a later one."""
    return _typed_into(_OneLine(description=_untypeset(label), placeholder=prompt), name, keep)


def writing_box(label: str, name: str, keep: Keep) -> Box:
    """A box for a few sentences."""
    return _typed_into(styled(_ManyLines(description=_untypeset(label), rows=5), "pv-writing"), name, keep)


def choice_box(label: str, options: Sequence[str], keep: Keep) -> Box:
    """One of several statements."""
    return Box(light.RadioButtons(description=_untypeset(label), options=options, value=None), keep)


class ListBox(Box):
    """A drop-down list whose entries may change. The first entry stands for no choice."""

    def __init__(self, label: str, keep: Keep) -> None:
        self._is_filling = False
        widget = ipywidgets.Dropdown(description=_untypeset(label))
        super().__init__(widget, lambda value: None if self._is_filling else keep(value))

    def offer(self, entries: Sequence[tuple[str, str]], chosen: str) -> None:
        """List these labels with their values, and show one value as chosen."""
        self._is_filling = True
        if tuple(entries) != self.widget.options:
            self.widget.options = tuple(entries)
        self.widget.value = chosen
        self._is_filling = False
