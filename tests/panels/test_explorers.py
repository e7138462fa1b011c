"""Every control of every exploring panel, driven as a learner would."""

import random
import re
import xml.dom.minidom

import ipywidgets
import pytest

from prevlib import InputError, panels
from prevlib.panels.kit.controls import Dial, RateDial
from tests.driving import control, enter, press, shown, widgets

EXPLORERS = [
    ("Guess",),
    ("Population",),
    ("Sample",),
    ("Steps", "measures"),
    ("Steps", "baseline"),
    ("Steps", "k"),
    ("PrevalenceCurves",),
    ("TwoPopulations",),
    ("Baseline",),
    ("Report",),
    ("RealPopulations",),
    ("Night",),
    ("Cutoff", "simulated"),
    ("Cutoff", "cards"),
    ("Oversampling",),
    ("Uncertainty",),
    ("HiddenPrevalence",),
]
EXTREME_RATES = ["0%", "100%", "0.0001%", "99.9999%", "50%", "1/3", "1e-30"]
EXTREME_AMOUNTS = ["1", "2", "100,000,000"]


@pytest.fixture(params=EXPLORERS, ids="-".join)
def panel(request):
    name, *arguments = request.param
    made = getattr(panels, name)(*arguments)
    for switch in widgets(made, ipywidgets.Checkbox):
        switch.value = True
    return made


def dials(panel):
    return [each for each in panel.controls.values() if isinstance(each, Dial)]


def assert_sensible(panel):
    text = shown(panel)
    assert text.endswith(".")
    markup = " ".join(canvas.value for canvas in widgets(panel, ipywidgets.HTML))
    assert not re.search(r"\b(nan|inf|None|zoo|Fraction|Undefined)\b", markup)
    for drawing in re.findall(r"(?s)<svg.*?</svg>", markup):
        assert re.search(
            r"\d", xml.dom.minidom.parseString(drawing).documentElement.getAttribute("aria-label")
        )


def test_every_slider_changes_what_is_shown_and_its_box(panel):
    for dial in dials(panel):
        before, typed = shown(panel), dial.box.value
        dial.slider.value -= 3
        assert shown(panel) != before, dial.label
        assert dial.box.value != typed
        enter(panel, dial.label, typed)
        assert shown(panel) == before, dial.label


def test_every_option_and_switch_changes_what_is_shown(panel):
    for radios in widgets(panel, ipywidgets.RadioButtons):
        seen = set()
        for index in range(len(radios.options)):
            radios.index = index
            seen.add(shown(panel))
        assert len(seen) == len(radios.options)
    for switch in widgets(panel, ipywidgets.Checkbox):
        before = shown(panel)
        switch.value = False
        assert shown(panel) != before


def test_every_button_changes_what_is_shown(panel):
    for button in reversed(widgets(panel, ipywidgets.Button)):
        for dial in dials(panel):
            dial.slider.value = 3
        before = shown(panel)
        press(panel, button.description)
        assert shown(panel) != before, button.description


def test_the_ends_of_every_range_show_a_picture_or_a_sentence(panel):
    draws = random.Random(1)
    for _ in range(25):
        for dial in dials(panel):
            if draws.random() < 0.3:
                dial.slider.value = draws.choice([0, dial.slider.max])
            else:
                dial.box.value = draws.choice(
                    EXTREME_RATES if isinstance(dial, RateDial) else EXTREME_AMOUNTS
                )
        for radios in widgets(panel, ipywidgets.RadioButtons):
            radios.index = draws.randrange(len(radios.options))
        if buttons := widgets(panel, ipywidgets.Button):
            assert_sensible(panel)
            press(panel, draws.choice(buttons).description)
        assert_sensible(panel)


@pytest.mark.parametrize(
    "nonsense", ["", "lots", "-5", "1e99", "<b>x</b>", "9" * 5000], ids=lambda text: text[:8]
)
def test_nonsense_hides_the_picture_names_the_box_and_can_be_mended(panel, nonsense):
    for dial in dials(panel):
        before, typed = shown(panel), dial.box.value
        enter(panel, dial.label, nonsense)
        assert shown(panel).startswith(f"{dial.label} is ")
        assert len(shown(panel)) < 200
        enter(panel, dial.label, typed)
        assert shown(panel) == before


def test_a_typed_value_stays_exact_and_moves_the_slider():
    panel = panels.Baseline()
    enter(panel, "Prevalence", "1/9")
    assert "The two are level" in shown(panel)
    assert control(panel, "Prevalence, typed").value == "11.11%"
    control(panel, "Prevalence").value += 1
    assert control(panel, "Prevalence, typed").value == "20%"


def test_a_preset_clears_nonsense():
    panel = panels.Population()
    enter(panel, "Cases", "many")
    press(panel, "Screening")
    assert "Of 109.6 flagged cases, 30 are actually positive: 27.37%." in shown(panel)


def test_the_teaser_keeps_its_answer_until_asked():
    panel = panels.Guess()
    assert "9.02%" not in shown(panel) + panel.still()
    press(panel, "Show the answer")
    assert "9.02%" in shown(panel)


def test_the_report_keeps_the_learners_words_as_text():
    panel = panels.Report()
    enter(panel, "Positive class", "<i>lapse</i>")
    assert "The positive class is <i>lapse</i>." in shown(panel)
    enter(panel, "Positive class", " ")
    assert shown(panel).startswith("Positive class needs a few words")


@pytest.mark.parametrize("name", ["Steps", "Cutoff", "Question", "Writing"])
def test_an_unknown_name_is_refused_in_words(name):
    with pytest.raises(InputError, match="nonesuch"):
        getattr(panels, name)("nonesuch")
