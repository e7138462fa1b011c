"""The common kind of panel: controls on top, pictures below, and one sentence about the numbers."""

import html
import re
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import ipywidgets
from markupsafe import Markup

from prevlib.core.errors import InputError
from prevlib.core.glossary import capital
from prevlib.panels.kit.controls import Control
from prevlib.panels.kit.panel import Panel, button, canvas, row, styled
from prevlib.pictures.markup import render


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
    """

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
        super().__init__(
            styled(ipywidgets.Box([control.widget for control in controls.values()]), "pv-controls"),
            *([row(*buttons)] if buttons else []),
            styled(ipywidgets.Box([self._picture, self._problem]), "pv-stage"),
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
            # Nonsense in the leader is for the redraw to report.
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
        self._picture.layout.visibility, self._problem.value = None, ""

    def still(self) -> Markup:
        return self._scene.markup()

    def __repr__(self) -> str:
        return repr(self._scene)
