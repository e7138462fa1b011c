"""What matplotlib draws: each frame's axes, which are stored, and the figure for an audit's plot()."""

import re
from collections.abc import Sequence
from io import BytesIO, StringIO

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from prevlib.pictures.charts.chart import Area, Chart, Dot, Label, Mark
from prevlib.pictures.charts.frames import BOTTOM, FRAMES, LEFT, RIGHT, TOP, WIDTH, Frame
from prevlib.pictures.palette import INK, LABEL_SIZE, QUIET, RULE

# Digits that no screen can show, and whatever would override the drawing's own font and the theme's colours.
_UNNEEDED = re.compile(
    rf'(?<=\.\d\d)\d{{3,4}}(?=[ ")])|font-(family|size): [^;]*; |; fill: {QUIET}'
    r'| transform="rotate\(-0 [^"]*"'
)


class _FlatRenderer(RendererSVG):
    """Leaves out the group around each artist, which the browser would have to build on every move."""

    def __init__(self, frame: Frame, svg: StringIO) -> None:
        nothing = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        super().__init__(WIDTH, frame.height, svg, metadata=nothing)  # type: ignore[no-untyped-call]

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass


def _set_axes(axes: Axes, frame: Frame) -> None:
    axes.set(frame_on=False, xlim=frame.across[:2], ylim=frame.up[:2])
    axes.tick_params(length=0, pad=5, labelsize=LABEL_SIZE, labelcolor=QUIET)
    axes.tick_params(axis="x", pad=8)
    for axis, scale in ((axes.xaxis, frame.across), (axes.yaxis, frame.up)):
        turned = {"rotation": 90, "va": "center"} if scale.upright else {}
        axis.set_ticks(list(scale.ticks), list(scale.ticks.values()), minor=False, **turned)
    if frame.grid:
        axes.grid(color=RULE, linewidth=1)


def _backdrop(frame: Frame) -> str:
    height, svg = frame.height, StringIO()
    figure = Figure(figsize=(WIDTH / 72, height / 72), dpi=72, frameon=False)
    figure.subplots_adjust(LEFT / WIDTH, BOTTOM / height, 1 - RIGHT / WIDTH, 1 - TOP / height)
    _set_axes(figure.add_subplot(), frame)
    # A clip path is found by its id, which another chart on the same page may also hold.
    for artist in figure.findobj():
        artist.set_clip_on(False)
    renderer = _FlatRenderer(frame, svg)
    # Skip the header, whose style rule would reach the whole page.
    header = svg.tell()
    figure.draw(renderer)
    shapes = _UNNEEDED.sub("", svg.getvalue()[header:]).replace(RULE, "currentColor")
    return " ".join(shapes.split()).replace("> <", ">\n<") + "\n"


def backdrops() -> dict[str, str]:
    """The gridlines and ticks of every frame as SVG shapes, by the name of the file that holds them."""
    with style.context(["default", {"svg.fonttype": "none"}]):
        return {f"{name}.svg": _backdrop(frame) for name, frame in FRAMES.items()}


class NotebookFigure(Figure):
    """A figure that shows itself in a notebook without pyplot."""

    def saved_as(self, kind: str, dpi: int = 200) -> bytes:
        """The contents of a png, svg or pdf file."""
        self.savefig(file := BytesIO(), format=kind, dpi=dpi)
        return file.getvalue()

    def _repr_png_(self) -> bytes:
        return self.saved_as("png", dpi=80)


def _draw(axes: Axes, mark: Mark) -> None:
    if isinstance(mark, Label):
        offset = mark.offset[0], -mark.offset[1]
        axes.annotate(mark.text, mark.point, offset, textcoords="offset points", ha="center", va="center")
    elif isinstance(mark, Dot):
        shape = "^" if mark.beyond else "o"
        axes.plot(*mark.point, shape, color=mark.colour, ms=mark.size, mec="white", clip_on=False)
    elif isinstance(mark, Area):
        axes.fill(*zip(*mark.points, strict=True), color=mark.colour, linewidth=0, zorder=1.8)
    else:
        across, up = zip(*mark.points, strict=True)
        dashes = (0, mark.dashes) if mark.dashes else "-"
        axes.plot(across, up, color=mark.colour, lw=mark.width, ls=dashes, label=mark.name, clip_on=False)


def figure_of(charts: Sequence[Chart]) -> NotebookFigure:
    """The charts, two to a row, as the report's page shows them."""
    columns, rows = min(len(charts), 2), (len(charts) + 1) // 2
    height = max(FRAMES[chart.frame].height for chart in charts) + 20
    figure = NotebookFigure(
        figsize=(columns * WIDTH / 72, rows * height / 72),
        layout=ConstrainedLayoutEngine(h_pad=0.1, w_pad=0.1),
    )
    for place, chart in enumerate(charts, 1):
        axes = figure.add_subplot(rows, columns, place)
        for mark in chart.marks:
            _draw(axes, mark)
        _set_axes(axes, FRAMES[chart.frame])
        axes.set_title(chart.title, loc="left", fontsize=LABEL_SIZE, fontweight="bold", color=INK)
        axes.set_title(chart.note, loc="right", fontsize=LABEL_SIZE, color=INK)
        axes.set_xlabel(chart.across, fontsize=LABEL_SIZE, color=INK)
        axes.set_ylabel(chart.up, fontsize=LABEL_SIZE, color=INK)
        if axes.get_legend_handles_labels()[0]:
            tight = {"borderaxespad": 0, "columnspacing": 1, "handlelength": 1.6, "handletextpad": 0.5}
            axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=3, frameon=False, **tight)
    return figure
