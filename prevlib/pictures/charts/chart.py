"""A matplotlib figure that is drawn once and kept, after which only what moves is drawn again."""

import re
from collections.abc import Iterable
from functools import cached_property
from io import StringIO
from typing import Any, TypeVar

from markupsafe import Markup
from matplotlib import rc_context, rcParams
from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from prevlib.pictures.markup import render
from prevlib.pictures.palette import INK, QUIET, RULE

_Moving = TypeVar("_Moving", bound=Artist)

THIN_DASHES: dict[str, Any] = {"linewidth": 1, "linestyle": (0, (4, 3))}
_TEXT = {"fontsize": 11.5, "color": INK}
_LEFT, _BOTTOM, _RIGHT, _TOP = 54, 41, 18, 26


_SURPLUS_DIGITS = re.compile(r"(?<=\.\d\d)\d{3,4}(?=[ \"])")

# Without a salt, markers get random ids and the same chart differs each time that it is drawn.
rcParams["svg.hashsalt"] = "prevlib"


class _FlatRenderer(RendererSVG):
    """Leaves out the group around each artist, which the browser would have to build on every move."""

    def __init__(self, size: tuple[int, int], svg: StringIO) -> None:
        nothing = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        super().__init__(*size, svg, metadata=nothing)  # type: ignore[no-untyped-call]

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass


class Chart:
    """One pair of axes, sized in pixels. Add fixed things to `axes`, and pass the rest through `moving`."""

    def __init__(self, title: str, x_label: str, y_label: str, width: int = 340, height: int = 220) -> None:
        self._size = width, height
        self._moving: list[Artist] = []
        self._figure = Figure(figsize=(width / 72, height / 72), dpi=72, frameon=False)
        self.axes = self._figure.add_axes(
            (_LEFT / width, _BOTTOM / height, 1 - (_LEFT + _RIGHT) / width, 1 - (_BOTTOM + _TOP) / height),
            frameon=False,
            autoscale_on=False,
        )
        self.axes.set_title(title, loc="left", y=1, pad=10, fontsize=12.5, fontweight="bold", color=INK)
        self.axes.set_xlabel(x_label, fontdict=_TEXT)
        self.axes.set_ylabel(y_label, fontdict=_TEXT)
        self.axes.tick_params(length=0, pad=5, labelsize=11, labelcolor=QUIET)
        self.axes.tick_params(axis="x", pad=8)
        self.axes.grid(color=RULE, linewidth=0.5)

    def in_percent(self, *axes: Axis) -> None:
        """Mark these axes from 0% to 100%."""
        for axis in axes:
            axis.set_ticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])

    def moving(self, artist: _Moving) -> _Moving:
        """The same artist, now on the axes. It is left out of the backdrop, and drawn afresh each time."""
        artist.set(animated=True, clip_on=False)
        self.axes.add_artist(artist)
        self._moving.append(artist)
        return artist

    def line(self, colour: str, linewidth: float = 2, **style: Any) -> Line2D:
        """An empty moving line, to be given its points with `set_data`."""
        return self.moving(Line2D([], [], color=colour, linewidth=linewidth, **style))

    def dot(self, colour: str) -> Line2D:
        """An empty moving marker."""
        return self.line(colour, linestyle="", marker="o", markersize=9, markeredgecolor="white")

    def key(self, **placing: Any) -> None:
        """A legend of the labelled lines; above the axes on the right, unless placed elsewhere."""
        above = {"loc": "lower right", "bbox_to_anchor": (1, 1), "ncols": 4, "borderaxespad": 0.3}
        self.axes.legend(frameon=False, fontsize=11, labelcolor=INK, columnspacing=1.2, **(placing or above))

    def drawn(self, description: str, note: str = "") -> Markup:
        """The chart as it now stands, with its text alternative, and a note opposite the title."""
        shapes = Markup(self._backdrop + self._shapes(self._moving))
        return render("charts/chart.svg", size=self._size, description=description, note=note, shapes=shapes)

    @cached_property
    def _backdrop(self) -> str:
        # A clip path is found by its id, which another chart on the same page may also hold.
        for artist in self._figure.findobj():
            artist.set_clip_on(False)
        with rc_context({"svg.fonttype": "none"}):
            return self._shapes([self._figure])

    def _shapes(self, artists: Iterable[Artist]) -> str:
        svg = StringIO()
        renderer = _FlatRenderer(self._size, svg)
        # Skip the header, whose style rule would reach the whole page.
        header = svg.tell()
        for artist in artists:
            artist.draw(renderer)
        return _SURPLUS_DIGITS.sub("", svg.getvalue()[header:])
