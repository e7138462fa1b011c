import re
from base64 import b64decode
from collections import Counter
from fractions import Fraction
from statistics import variance

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prevlib import Classifier, ConfusionMatrix
from prevlib.core.matrix import CELLS
from prevlib.datasets.samples import random_sample
from prevlib.datasets.sleep import night
from prevlib.pictures.counts.population import ICON_PITCH, icon_array, icon_counts
from prevlib.pictures.counts.table import count_table
from prevlib.pictures.markup import as_output
from prevlib.pictures.palette import CELL_COLOURS, dark_style
from tests.driving import words

rates = st.sampled_from([0, Fraction(1, 10**6), Fraction(1, 200), Fraction(1, 3), Fraction(99, 100), 1])
FRAUD = ConfusionMatrix(tp=30, fn=10, fp=96, tn=864)


@given(rates, rates, rates)
def test_icons_add_up_and_no_cell_vanishes(prevalence, sensitivity, specificity):
    matrix = Classifier(sensitivity=sensitivity, specificity=specificity).at(prevalence=prevalence, n=8000)
    icons = icon_counts(matrix, Fraction(8))
    assert sum(icons.values()) == 1000
    assert all(bool(icons[cell]) == bool(getattr(matrix, cell)) for cell in CELLS)


@pytest.mark.parametrize("cell", CELLS)
def test_each_case_is_drawn_as_one_icon_of_its_cells_colour(cell):
    path = re.search(f'd="([^"]*)" stroke="{CELL_COLOURS[cell]}"', icon_array(FRAUD))[1]
    assert sum(float(length) // ICON_PITCH + 1 for length in re.findall(r"h([\d.]+)", path)) == getattr(
        FRAUD, cell
    )


def test_a_class_too_rare_for_one_icon_is_named():
    matrix = Classifier(sensitivity="75%", specificity="90%").at(prevalence="0.0001%", n=10**6)
    assert "One icon is 1,000 cases. Rounded up to one icon: FN, TP." in words(icon_array(matrix))


def test_a_lit_measure_marks_its_numerator_and_fades_the_rest():
    assert re.findall(r"pv-cell pv-(\w+)", count_table(FRAUD, "fraud", lit="precision")) == [
        "counted",
        "out",
        "among",
        "out",
    ]


def test_a_still_holds_each_drawing_as_an_image_with_its_numbers():
    drawing = icon_array(FRAUD)
    still = as_output(drawing)
    assert "<svg" not in still
    assert 'alt="Icon array: TP 30, FN 10, FP 96, TN 864.' in still
    image = b64decode(re.search('base64,([^"]*)', still)[1]).decode("utf-8")
    assert image.replace(dark_style(), "") == drawing.strip() != image


def test_the_night_has_the_trackers_rates():
    truth, scored = night(Classifier(sensitivity="75%", specificity="25%"), Fraction(9, 10))
    epochs = Counter(zip(truth, scored, strict=True))
    assert (sum(truth), epochs[True, True], epochs[False, False]) == (864, 648, 24)


def test_samples_are_whole_and_average_to_the_expected_counts():
    samples = [random_sample(FRAUD, seed) for seed in range(400)]
    assert all(sample.n == 1000 and sample.tp.denominator == 1 for sample in samples)
    assert sum(sample.fp for sample in samples) / 400 == pytest.approx(96, abs=2)
    assert variance(float(sample.fp) for sample in samples) == pytest.approx(96 * 0.904, rel=0.2)
