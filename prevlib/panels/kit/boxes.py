"""Boxes whose contents belong to the record: each change is passed on, and the record's text is shown."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from typing import Any, TypedDict

import ipywidgets
from traitlets import Int, Unicode

from prevlib.panels.kit import light
from prevlib.panels.kit.page import listen
from prevlib.panels.kit.panel import styled
from prevlib.record.events import LONGEST_TEXT, is_overtaken

Keep = Callable[[str], None]
# Takes a text, and when it was typed.
KeepTyping = Callable[[str, int], None]


class Typing(TypedDict):
    """A box's state, as frontend/src/panels/typing.ts sends it. See `TypedAt` in record/events.py."""

    value: str
    typed_at: int


class _Timed(light.Light):
    # An echo of what was typed a moment ago would overwrite what has been typed since.
    value = Unicode().tag(sync=True, echo_update=False)
    typed_at = Int().tag(sync=True, echo_update=False)


class _OneLine(_Timed, ipywidgets.Text): ...  # type: ignore[misc]


class _ManyLines(_Timed, ipywidgets.Textarea): ...  # type: ignore[misc]


class InputBox:
    """`keep` is called with whatever the learner puts in the widget, and never with what `show` does."""

    def __init__(self, widget: ipywidgets.ValueWidget, keep: Keep) -> None:
        self.widget, self._keep = widget, keep
        self._shown = widget.value
        widget.observe(self._changed, "value")

    def show(self, text: str) -> None:
        self._shown = text if text in self.widget.options else None
        self.widget.value = self._shown

    def _changed(self, change: Any) -> None:
        if change.new != self._shown:
            self._shown = change.new
            self._keep(change.new or "")


class TextBox(InputBox):
    """A box to type in. `name` tells it from every other, in this kernel or a later one."""

    def __init__(self, widget: _Timed, name: str, keep: KeepTyping) -> None:
        super().__init__(widget, lambda text: keep(text, 0))
        # ipywidgets holds back a value sent with each key, which could then arrive after the click on Check.
        # So it sends on leaving the box, and the extension sends the typing meanwhile.
        with widget.hold_sync():
            widget.continuous_update = False
            styled(widget, f"pv-name-{name_in_page(name)}", f"pv-longest-{LONGEST_TEXT}")
            listen(widget, "typing", partial(self._take, keep))

    def show(self, text: str, typed_at: int = 0) -> None:
        if (text, typed_at) != (self.widget.value, self.widget.typed_at):
            self._set(Typing(value=text, typed_at=typed_at))
            self.widget.send_state(["value", "typed_at"])

    def on_enter(self, enter: KeepTyping) -> None:
        """Give typing that Enter has ended to `enter`, in place of `keep`."""
        listen(self.widget, "enters", partial(self._take, enter))

    def _take(self, keep: KeepTyping, typing: Typing) -> None:
        if not is_overtaken(typing["typed_at"], self.widget.typed_at):
            self._set(typing)
        keep(typing["value"], typing["typed_at"])

    def _set(self, typing: Typing) -> None:
        """Change the widget without telling the page."""
        self._shown = typing["value"]
        self.widget.set_state(typing)


def _untypeset(label: str) -> str:
    # Labels are typeset, so whatever lay between two bare dollar signs would become mathematics.
    return label.replace("$", r"\$") if label.count("$") > 1 else label


def name_in_page(name: str) -> str:
    """The key under which the page keeps a box's text until the record has it."""
    return sha256(name.encode()).hexdigest()[:16]


def line_box(label: str, name: str, keep: KeepTyping, prompt: str = "") -> TextBox:
    """A box for a short answer."""
    return TextBox(_OneLine(description=_untypeset(label), placeholder=prompt), name, keep)


def writing_box(label: str, name: str, keep: KeepTyping) -> TextBox:
    """A box for a few sentences."""
    return TextBox(styled(_ManyLines(description=_untypeset(label), rows=5), "pv-writing"), name, keep)


def choice_box(label: str, options: Sequence[str], keep: Keep) -> InputBox:
    """One of several statements."""
    return InputBox(light.RadioButtons(description=_untypeset(label), options=options, value=None), keep)


class ListBox(InputBox):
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
