"""The common kind of panel: controls on top, pictures below, and one sentence about the numbers."""

import html
import json
import re
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

from markupsafe import Markup
from msgspec import DecodeError
from msgspec.json import decode

from prevlib.core.errors import InputError
from prevlib.core.glossary import capital
from prevlib.panels.kit import light
from prevlib.panels.kit.controls import Control, KeptControl
from prevlib.panels.kit.page import Page, listen
from prevlib.panels.kit.panel import Panel, button, canvas, row, styled
from prevlib.pictures.markup import render
from prevlib.record.settings import recall, remember

START_AGAIN = "Start again"


class Scene(NamedTuple):
    """What a panel shows for one setting of its controls."""

    pictures: Sequence[Markup]
    sentence: str

    def markup(self) -> Markup:
        return render("common/scene.html", pictures=self.pictures, sentence=self.sentence)

    def __repr__(self) -> str:
        descriptions = re.findall(r'aria-label="([^"]*)"', "".join(self.pictures))
        return "\n".join([*map(html.unescape, descriptions), self.sentence])


class Explorer(Panel):
    """Subclasses name their controls, and `draw` receives their values under the same names.

    A preset sets every control: those that it does not name go back to how the panel opened.
    In a lesson, the panel comes back as it was left.
    """

    # The names of any attributes that come back with the controls. Each holds a number or a text.
    also_kept: ClassVar[tuple[str, ...]] = ()
    _call: str

    def __new__(cls, *given: object, **named: object) -> Self:
        # The arguments tell two panels of one class apart, in the record.
        panel = super().__new__(cls)
        panel._call = " ".join(map(str, [cls.__name__, *given, *named.values()]))
        return panel

    def __init__(
        self,
        controls: Mapping[str, Control],
        presets: Mapping[str, Mapping[str, Any]] | None = None,
        actions: Mapping[str, Callable[[], None]] | None = None,
    ) -> None:
        self.controls = controls
        self._loading = False
        self._picture, self._problem = canvas(), canvas("", "pv-problem", "pv-live")
        buttons = [button(label, action, "pv-main") for label, action in (actions or {}).items()]
        opening = self.values()
        for label, values in (presets or {}).items():
            buttons.append(button(label, partial(self.load, **{**opening, **values})))
        self._buttons = row(*buttons)
        super().__init__(
            styled(light.Box([control.widget for control in controls.values()]), "pv-controls"),
            self._buttons,
            styled(light.Box([self._picture, self._problem]), "pv-stage"),
        )
        for control in controls.values():
            control.changed = self.redraw
        self._show(self.draw(**opening))

    @abstractmethod
    def draw(self, *values: Any, **named: Any) -> Scene:
        """The scene for these values. Raises InputError where they have none."""

    def values(self) -> dict[str, Any]:
        """The value of each control, by name."""
        return {name: control.value for name, control in self.controls.items()}

    def load(self, **values: Any) -> None:
        """Set several controls, and draw once."""
        self._loading = True
        try:
            for name, value in values.items():
                self.controls[name].set(value)
        finally:
            self._loading = False
        self.redraw()

    def tie(self, one: str, other: str) -> None:
        """Keep two controls at one value, which each shows in its own way."""

        def follow(leader: str, follower: str) -> None:
            # If the leader's value is invalid, the redraw says so.
            with suppress(InputError):
                self.controls[follower].set(self.controls[leader].value)
            self.redraw()

        self.controls[one].changed = partial(follow, one, other)
        self.controls[other].changed = partial(follow, other, one)

    def redraw(self) -> None:
        """Show the current values, or the reason why they cannot be shown."""
        if self._loading:
            return
        try:
            self._show(self.draw(**self.values()))
        except InputError as problem:
            # The old picture is hidden and not removed, so the panel keeps its size.
            self._picture.layout.visibility = "hidden"
            self._problem.value = Markup("<p>{}</p>").format(capital(str(problem)))

    def _show(self, scene: Scene) -> None:
        self._scene = scene
        self._picture.value = scene.markup()
        if self._problem.value:
            self._picture.layout.visibility, self._problem.value = None, ""

    def _saved(self) -> dict[str, Any]:
        controls = {
            name: each.saved() for name, each in self.controls.items() if isinstance(each, KeptControl)
        }
        return controls | {name: getattr(self, name) for name in self.also_kept}

    def _restore(self, saved: Mapping[str, Any]) -> None:
        self._loading = True
        for name, value in saved.items():
            if isinstance(control := self.controls.get(name), KeptControl):
                # A later release may have dropped an option, or narrowed a range.
                with suppress(ValueError):
                    control.restore(value)
            elif name in self.also_kept:
                setattr(self, name, value)
        self._loading = False
        self.redraw()

    def keep_in(self, lesson: str) -> None:
        """Come back as it was left in that lesson, and be saved whenever the page says that it is at rest."""
        if not all(isinstance(each, KeptControl) for each in self.controls.values()):
            # What it holds would be lost, so the extension leaves its notebook open once it has been used.
            styled(self.widget, "pv-unkept")
            return
        name, opening = f"{lesson}: {self._call}", self._saved()

        self._last_saved: dict[str, Any]

        def save(_: object) -> None:
            # A panel that was not touched must not undo what another tab has saved.
            if (saved := self._saved()) != self._last_saved:
                self._last_saved = saved
                changes = {key: value for key, value in saved.items() if value != opening[key]}
                remember(name, json.dumps(changes) if changes else "")

        listen(self.widget, "rests", save)
        if START_AGAIN not in (each.description for each in self._buttons.children):
            self._buttons.children += (button(START_AGAIN, partial(self._restore, opening), "pv-apart"),)
        with suppress(DecodeError):
            self._restore(decode(recall(name), type=dict[str, str | int]))
        self._last_saved = self._saved()

    def _ipython_display_(self) -> None:
        if Page.lesson and "pv-rests" not in self.widget._dom_classes:
            self.keep_in(Page.lesson)
        super()._ipython_display_()

    def still(self) -> Markup:
        return self._scene.markup()

    def __repr__(self) -> str:
        return repr(self._scene)
