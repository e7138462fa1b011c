"""Every control of every exploring panel, driven as a learner would."""

import random
import re
import xml.dom.minidom
from fractions import Fraction
from itertools import product

import ipywidgets
import pytest
from ipywidgets import Button

from prevlib import InputError, panels
from prevlib.panels.explorers.cutoff import CostDial
from prevlib.panels.kit.controls import Dial, PercentDial, RateDial, Words
from prevlib.practice.course import keep_guess
from prevlib.record.settings import remember
from tests.driving import control, enter, from_the_page, press, shown, widgets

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
    ("Curve", "ROC"),
    ("Curve", "precision-recall"),
    ("Cutoff", "simulated"),
    ("Cutoff", "cards"),
    ("Oversampling",),
    ("Uncertainty",),
    ("HiddenPrevalence",),
    ("Printout", "caret"),
    ("Printout", "pROC"),
    ("Printout", "rpart"),
    ("Remedies",),
]
# Every other button is taken for a preset.
ACTIONS = {
    "Show the answer",
    "Draw another sample",
    "Previous step",
    "Next step",
    "Go to the cheapest cutoff",
}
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
        if nonsense == "-5" and isinstance(dial, CostDial):
            continue
        before, typed = shown(panel), dial.box.value
        enter(panel, dial.label, nonsense)
        assert shown(panel).startswith(f"{dial.label} is ")
        assert len(shown(panel)) < 200
        enter(panel, dial.label, typed)
        assert shown(panel) == before


def test_a_typed_value_stays_exact_and_moves_the_slider():
    panel = panels.Baseline()
    enter(panel, "Prevalence", "1/9")
    assert "The two are equally accurate" in shown(panel)
    assert control(panel, "Prevalence, typed").value == "11.11%"
    control(panel, "Prevalence").value += 1
    assert control(panel, "Prevalence, typed").value == "20%"


def test_a_bare_number_is_read_in_its_one_sensible_way_and_the_box_says_which(panel):
    for dial in dials(panel):
        if isinstance(dial, PercentDial):
            readings = {"0.5": "0.5%", "=0.5": "0.5%", "1": "1%", "20": "20%", "1 in 200": "0.5%"}
        elif isinstance(dial, RateDial):
            readings = dict.fromkeys(["0.25", "=0.25", ",25", "25", "25%", "1 in 4"], "25%") | {
                "0.25%": "0.25%"
            }
        else:
            continue
        for typed, meant in readings.items():
            enter(panel, dial.label, typed)
            assert (dial.box.value, dial.value) == (meant, Fraction(meant[:-1]) / 100), (dial.label, typed)


@pytest.mark.parametrize(
    ("name", "label", "typed", "meant"),
    [
        ("Population", "Sensitivity", "0.95", "95%"),
        ("Population", "Specificity", "1", "100%"),
        ("Population", "Prevalence", "0.5", "0.5%"),
        ("Oversampling", "Model says", "0.95", "95%"),
        ("Remedies", "Cutoff", "0.95", "95%"),
        ("Remedies", "Prevalence", "0.5", "0.5%"),
        ("Report", "Se may move by", "1", "1%"),
        ("Guess", "Your guess", "0.1", "0.1%"),
    ],
)
def test_which_boxes_take_a_bare_number_as_a_proportion(name, label, typed, meant):
    panel = getattr(panels, name)()
    enter(panel, label, typed)
    assert control(panel, f"{label}, typed").value == meant


def test_the_examples_in_a_boxs_own_advice_mean_the_same(panel):
    for dial in (each for each in dials(panel) if isinstance(each, RateDial)):
        enter(panel, dial.label, "abc")
        one, other = re.search(r"like (.*) or (.*)\.$", shown(panel)).groups()
        assert dial.read(one) == dial.read(other)
        enter(panel, dial.label, one)


def in_a_lesson(name, *arguments, lesson="01"):
    made = getattr(panels, name)(*arguments)
    made.keep_in(lesson)
    return made


@pytest.mark.parametrize("call", EXPLORERS[1:], ids="-".join)
def test_an_explorer_comes_back_as_it_was_left_in_that_lesson_until_it_is_started_again(call, home):
    panel, untouched = in_a_lesson(*call), in_a_lesson(*call)
    opening = shown(panel)
    from_the_page(panel.widget, rests=True)
    assert not home.exists()
    for switch in widgets(panel, ipywidgets.Checkbox):
        switch.value = not switch.value
    for radios in widgets(panel, ipywidgets.RadioButtons):
        radios.index = (radios.index + 1) % len(radios.options)
    for dial in dials(panel):
        dial.slider.value -= 2
    for action in {"Next step", "Draw another sample"} & {
        each.description for each in widgets(panel, Button)
    }:
        press(panel, action)
    for each in (panel, untouched):
        from_the_page(each.widget, rests=True)

    again = in_a_lesson(*call)
    assert (again.values(), shown(again)) == (panel.values(), shown(panel))
    assert shown(in_a_lesson(*call, lesson="06")) == opening != shown(again)
    press(again, "Start again")
    from_the_page(again.widget, rests=True)
    assert shown(in_a_lesson(*call)) == opening


def test_the_report_comes_back_with_its_words_and_exact_values():
    panel = in_a_lesson("Report")
    for label, typed in {"Positive class": "a lapse", "Target π": "1/9", "Sensitivity": "lots"}.items():
        enter(panel, label, typed)
    from_the_page(panel.widget, rests=True)
    values = in_a_lesson("Report").values()
    assert [values[name] for name in ("positive", "target", "sensitivity")] == [
        "a lapse",
        Fraction(1, 9),
        Fraction(4, 5),
    ]


@pytest.mark.parametrize("saved", ['{"measure": "Gone", "n": "-4", "old": "1"}', "[1]", "{"])
def test_saved_values_that_no_longer_fit_are_passed_over(saved):
    remember("01: Population", saved)
    assert shown(in_a_lesson("Population")) == shown(panels.Population())


def test_every_preset_sets_every_control(panel):
    for button in widgets(panel, ipywidgets.Button):
        if button.description in ACTIONS:
            continue
        press(panel, button.description)
        before = panel.values(), shown(panel)
        for switch in widgets(panel, ipywidgets.Checkbox):
            switch.value = not switch.value
        for radios in widgets(panel, ipywidgets.RadioButtons):
            radios.index = (radios.index + 1) % len(radios.options)
        for dial in dials(panel):
            dial.slider.value = 1 if dial.slider.value != 1 else 2
        if isinstance(words := panel.controls.get("positive"), Words):
            words.set("something else")
        assert all(value != before[0][name] for name, value in panel.values().items())
        press(panel, button.description)
        assert (panel.values(), shown(panel)) == before, button.description


@pytest.mark.parametrize(
    ("sensitivity", "specificity", "reason"),
    [("80%", "100%", "no false alarms"), ("0%", "90%", "catches nothing"), ("0%", "100%", "flags nothing")],
)
def test_no_panel_names_a_break_even_point_where_there_is_none(sensitivity, specificity, reason):
    level, half = panels.Steps("baseline"), panels.Steps("baseline")
    control(half, "Derive").label = "Precision of 50%"
    for panel in (level, half, panels.Baseline()):
        assert "11.11%" in shown(panel)
        enter(panel, "Sensitivity", sensitivity)
        enter(panel, "Specificity", specificity)
        assert re.search(f"No break-even point exists: [^.]*{reason}[^.]*.$", shown(panel))


def test_k_and_the_prevalence_follow_each_other():
    panel = panels.Steps("k")
    k, prevalence = control(panel, "Ratio k, typed"), control(panel, "Prevalence, typed")
    assert (k.value, prevalence.value) == ("1/9", "90%")
    k.value = "0.1"
    assert (k.value, prevalence.value) == ("0.1", "90.91%")
    assert "Accuracy: 90.45%" in shown(panel)  # (0.97 + 0.1 × 0.25) / 1.1
    k.value = "lots"
    prevalence.value = "20%"
    assert k.value == "4" and "Accuracy: 39.40%" in shown(panel)
    control(panel, "Ratio k").value = 0
    assert (k.value, prevalence.value) == ("0", "100%") and "Accuracy: 97.00%" in shown(panel)


@pytest.mark.parametrize("derivation", [0, 1])
def test_with_no_positives_the_k_steps_give_the_specificity(derivation):
    panel = panels.Steps("k")
    control(panel, "Derive").index = derivation
    enter(panel, "Prevalence", "0")
    assert "Accuracy: 25.00%, which is Sp" in shown(panel)
    assert control(panel, "Ratio k, typed").value == "∞"


def test_the_report_is_fit_to_hand_in_at_any_setting():
    panel = panels.Report()
    settings = {
        "n": [58, 5000],
        "sensitivity": ["0%", "47/58", "100%"],
        "specificity": ["90%", "100%"],
        "target": ["0.0001%", "50%", "99.99%"],
        "may_drift": [False, True],
        "sensitivity_drift": ["0%", "0.01%", "10%"],
        "specificity_drift": ["0%", "3%"],
    }
    for values in product(*settings.values()):
        panel.load(**dict(zip(settings, values, strict=True)))
        (paragraph,) = re.findall(
            r'pv-paragraph">(.*)</p>\s*<button type="button" class="pv-copy">', panel.still()
        )
        assert not re.search(r"[ (]([\d.]+%) (and|to) \1", shown(panel)), shown(panel)
        assert not re.search(
            r"\.\d+ (caught|missed|false|correctly)| 1 false alarms|be undefined|None", paragraph
        )
        assert paragraph.count("for always predicting") == 2


def test_the_report_counts_whole_cases_among_enough_of_them():
    panel = panels.Report()
    assert "Every 10,000 cases would give 40 caught, 10 missed and 995 false alarms." in shown(panel)
    enter(panel, "Target π", "0.001%")
    assert "Every 1,000,000 cases would give 8 caught, 2 missed and 99,999 false alarms." in shown(panel)
    enter(panel, "Validation cases", "58")
    assert "fewer than one missed, about 6 false alarms and about 51 correctly cleared" in shown(panel)
    enter(panel, "Validation cases", "49")
    assert "would have fewer than one positive" in shown(panel)


@pytest.mark.parametrize("name", ["Population", "Baseline"])
def test_the_positive_class_follows_the_preset_and_can_be_renamed(name):
    panel = getattr(panels, name)()
    for preset, positive in {"Screening": "disease", "Fraud model": "fraud", "Monitoring": "failure"}.items():
        press(panel, preset)
        assert f"Positive class: {positive} ." in shown(panel)
    enter(panel, "Positive class", "<b>lapse</b>")
    assert "Positive class: <b>lapse</b> ." in shown(panel)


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


def test_the_teaser_keeps_the_guess_that_was_made_before_the_answer():
    panel, other_tab = panels.Guess(), panels.Guess()
    for each, guess in ((panel, "95"), (other_tab, "9")):
        enter(each, "Your guess", guess)
        press(each, "Show the answer")
    # Release 0.2 kept each later guess too.
    keep_guess(0, "9%")
    for each in (panel, other_tab, panels.Guess()):
        assert "You said 95%" in shown(each)
        assert control(each, "Your guess, typed").disabled


def test_the_report_keeps_the_learners_words_as_text():
    panel = panels.Report()
    enter(panel, "Positive class", "<i>lapse</i>")
    assert "The positive class is <i>lapse</i>." in shown(panel)
    enter(panel, "Positive class", " ")
    assert shown(panel).startswith("Positive class needs a few words")


def test_the_cutoff_panel_takes_four_payoffs_and_follows_the_general_rule():
    panel = panels.Cutoff("simulated", cost_tp=-30, cost_fn=40, cost_fp=25, cost_tn="-5")
    assert "A cutoff of 0.5 gains" in shown(panel)
    assert f"The cheapest cutoff is {(25 + 5) / ((25 + 5) + (40 + 30))}: it gains" in shown(panel)
    enter(panel, "A catch costs", "40")
    assert "The cheapest cutoff is 1 (flag nothing)" in shown(panel)


@pytest.mark.parametrize("name", ["Steps", "Curve", "Cutoff", "Question", "Writing"])
def test_an_unknown_name_is_refused_in_words(name):
    with pytest.raises(InputError, match="nonesuch"):
        getattr(panels, name)("nonesuch")
