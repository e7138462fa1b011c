import re
from fractions import Fraction
from math import nan
from xml.etree import ElementTree

import pytest

from prevlib.exercises.model.exhibits import Plot
from prevlib.pictures.charts.chart import Chart, Dot, Line
from prevlib.pictures.charts.figures import backdrops
from prevlib.pictures.charts.frames import FRAMES
from prevlib.pictures.markup import TEMPLATES
from prevlib.pictures.questions.plot import plot

STORED = {path.name: path.read_text("utf-8") for path in (TEMPLATES / "charts/backdrops").iterdir()}


def test_the_stored_axes_are_what_matplotlib_draws_today():
    assert backdrops() == STORED


@pytest.mark.parametrize("name", [name for name, frame in FRAMES.items() if frame.grid])
def test_a_mark_lands_on_the_gridline_of_its_value(name):
    frame = FRAMES[name]
    starts = re.findall(r'd="M (\S+) (\S+)', STORED[f"{name}.svg"])
    ticks = [
        *((x, frame.up.low) for x in frame.across.ticks),
        *((frame.across.low, y) for y in frame.up.ticks),
    ]
    for start, tick in zip(starts, ticks, strict=True):
        assert frame.pixel(*tick) == pytest.approx(tuple(map(float, start)), abs=0.02)


def test_an_undefined_point_leaves_a_gap():
    marks = Line([(0, 0), (0.5, 1), (0.6, nan), (1, 1), (1, 0)], "red"), Dot((0.5, nan))
    drawn = Chart("rates", "", "", "", marks, "").drawn()
    assert 'd="M60.0 186.0L190.0 30.0M320.0 30.0L320.0 186.0"' in drawn
    assert "<circle" not in drawn


def test_a_plot_keeps_its_words_as_text_and_labels_a_point_clear_of_its_line():
    half = (Fraction(1, 2), Fraction(1, 2))
    lines = {"<Falling>": [(0, 1), (1, 0)], "A & B": [half]}
    drawing = ElementTree.fromstring(plot(Plot("Gains", "Share <called>", "Share found " * 6, lines)))
    texts = {text.text: text.attrib for text in drawing.iterfind(".//{*}text")}
    assert {"Gains", "Share <called>", "<Falling>"} <= set(texts)
    # A long name takes more lines, and keeps the size of the rest.
    assert [text.count("found") for text in texts if "found" in text] == [3, 3]
    assert not any("font-size" in attributes for attributes in texts.values())
    x, y = FRAMES["fine-rates"].pixel(0.5, 0.5)
    assert (float(texts["A & B"]["x"]) - x) * (float(texts["A & B"]["y"]) - y) < 0
