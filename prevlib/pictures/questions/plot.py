"""A question's picture."""

from itertools import cycle

from markupsafe import Markup

from prevlib.exercises.model.exhibits import Plot
from prevlib.pictures.charts.chart import Chart
from prevlib.pictures.palette import GREEN, INK, PURPLE, QUIET

_STYLES = (GREEN, "-"), (PURPLE, "--"), (QUIET, ":"), (INK, "-.")


def plot(exhibit: Plot) -> Markup:
    """Its lines, which differ in dashes as well as colour. The text form is its description."""
    chart = Chart(exhibit.title, exhibit.across, exhibit.up, height=320)
    chart.in_percent(chart.axes.xaxis, chart.axes.yaxis)
    for (name, points), (colour, dashes) in zip(exhibit.lines.items(), cycle(_STYLES), strict=False):
        across, up = ([float(point[axis]) for point in points] for axis in (0, 1))
        chart.axes.plot(across, up, color=colour, linestyle=dashes, marker="o", markersize=4, label=name)
    chart.key(loc="best")
    return chart.drawn(exhibit.text)
