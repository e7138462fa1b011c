"""What matplotlib draws: each frame's axes, ahead of time, so that no lesson has to load it."""

import re
from io import StringIO

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure

from prevlib.pictures.charts.frames import BOTTOM, FRAMES, LEFT, RIGHT, TOP, WIDTH, Frame
from prevlib.pictures.palette import QUIET, RULE

# Digits that no screen can show, and a font that would override the drawing's own.
_SURPLUS = re.compile(r"(?<=\.\d\d)\d{3,4}(?=[ \")])| font-family: [^;]*;")


class _FlatRenderer(RendererSVG):
    """Leaves out the group around each artist, which the browser would have to build on every move."""

    def __init__(self, frame: Frame, svg: StringIO) -> None:
        nothing = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        super().__init__(WIDTH, frame.height, svg, metadata=nothing)  # type: ignore[no-untyped-call]

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass


def _dress(axes: Axes, frame: Frame) -> None:
    axes.set(frame_on=False, xlim=frame.across[:2], ylim=frame.up[:2])
    axes.tick_params(length=0, pad=5, labelsize=11, labelcolor=QUIET)
    axes.tick_params(axis="x", pad=8)
    for axis, scale in ((axes.xaxis, frame.across), (axes.yaxis, frame.up)):
        turned = {"rotation": 90, "va": "center"} if scale.upright else {}
        axis.set_ticks(list(scale.ticks), list(scale.ticks.values()), minor=False, **turned)
    if frame.grid:
        axes.grid(color=RULE, linewidth=0.5)


def _backdrop(frame: Frame) -> str:
    height, svg = frame.height, StringIO()
    figure = Figure(figsize=(WIDTH / 72, height / 72), dpi=72, frameon=False)
    figure.subplots_adjust(LEFT / WIDTH, BOTTOM / height, 1 - RIGHT / WIDTH, 1 - TOP / height)
    _dress(figure.add_subplot(), frame)
    # A clip path is found by its id, which another chart on the same page may also hold.
    for artist in figure.findobj():
        artist.set_clip_on(False)
    renderer = _FlatRenderer(frame, svg)
    # Skip the header, whose style rule would reach the whole page.
    header = svg.tell()
    figure.draw(renderer)
    return " ".join(_SURPLUS.sub("", svg.getvalue()[header:]).split()).replace("> <", ">\n<") + "\n"


def backdrops() -> dict[str, str]:
    """The gridlines and ticks of every frame as SVG shapes, by the name of the file that holds them."""
    with style.context(["default", {"svg.fonttype": "none"}]):
        return {f"{name}.svg": _backdrop(frame) for name, frame in FRAMES.items()}
