import base64
import re
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import ipywidgets
import nbformat
import numpy as np
import openpyxl
import pytest

from prevlib import ConfusionMatrix, panels
from prevlib.auditing import audit
from prevlib.stats.tally import Tally
from tests.driving import control, enter, press, shown, widgets, words

FILE = b"id;Claim;score;guess\n1;yes;620;yes\n2;no;620;no\n3;YES;790;no\n4;no;410;no\n"
MORE = "More columns: counts, weights, a second model or segments"
COSTS = "Put a cost on each outcome (a negative cost is a gain)"
ELSEWHERE = "The model will be used at another prevalence"


def open_source(name):
    """The panel, and the widgets of one source of predictions."""
    panel = panels.Audit()
    radios = control(panel, "Predictions")
    radios.label = name
    return panel, radios.value


def choose(source, **labels):
    names = {"truth": "Actual classes", "positive": "Positive class", "output": "Model's output"}
    for name, label in labels.items():
        control(source, names.get(name, name)).label = label


def upload(source, content, name="model.csv"):
    sent = {"name": name, "type": "", "size": len(content), "last_modified": datetime.now(UTC)}
    control(source, "Choose a file").value = (sent | {"content": memoryview(content)},)


def test_the_example_is_labelled_and_gives_the_lessons_figures():
    lesson = nbformat.read(Path(__file__).parents[2] / "notebooks/10_audit_your_own_model.ipynb", 4)
    prose = " ".join(cell.source for cell in lesson.cells if cell.cell_type == "markdown")
    panel = panels.Audit()
    at_first = shown(panel)
    enter(panel, "Cutoff", "0.8")
    trial = audit(ConfusionMatrix(tp=45, fn=5, fp=2, tn=48), target_prevalence="1%")
    assert "Simulated example" in at_first
    assert "right in 59 of its 75 flags" in at_first
    assert "FP 1 TN 319" in shown(panel)
    figures = re.findall(r"\d+\.\d\d%", prose)
    assert len(figures) > 10
    assert [each for each in figures if each not in at_first + shown(panel) + repr(trial)] == []


def test_the_target_moves_precision_and_can_be_switched_off():
    panel = panels.Audit()
    enter(panel, "Target prevalence", "50%")
    assert f"precision {100 * 0.7375 / (0.7375 + 0.05):.2f}%" in shown(panel)
    control(panel, "Target prevalence").value = 0
    assert "Expected in 1,000,000, at 0.0001% prevalence" in shown(panel)
    control(panel, ELSEWHERE).value = False
    assert "Expected in" not in shown(panel)


def test_an_upload_is_audited_only_once_everything_is_chosen():
    panel, source = open_source("Upload a file")
    assert "up to 10 MB" in shown(panel)
    upload(source, FILE)
    assert "“model.csv” is open" in shown(panel)
    choose(source, truth="Claim", output="score")
    assert "Choose the positive class" in shown(panel)
    assert [label for label, _ in control(source, "Positive class").options] == ["Choose…", "yes", "no"]
    choose(source, positive="yes")
    assert "default cutoff of 0.5 does not apply" in shown(panel)
    enter(panel, "Cutoff", "620")
    assert "at a cutoff of 620" in shown(panel)
    assert "Area under the ROC curve how often a positive outscores a negative 0.8750" in shown(panel)
    assert "Expected in" not in shown(panel)
    choose(source, positive="no")
    assert "look reversed" in shown(panel)

    choose(source, positive="yes", output="guess")
    assert "Row 2 has “yes” in column “guess”" in shown(panel)
    choose(source, **{"The output is": "predicted classes"})
    assert "TP 1 FN 1" in shown(panel)
    assert control(panel, "Cutoff").disabled


def test_a_bad_column_or_file_replaces_the_report_with_its_cause():
    panel, source = open_source("Upload a file")
    upload(source, FILE)
    choose(source, truth="Claim", positive="yes", output="score")
    choose(source, truth="id")
    assert "An audit needs two classes" in shown(panel)
    assert "Sensitivity" not in shown(panel)
    choose(source, output="guess")
    assert "“id” does not hold two classes" in shown(panel)
    upload(source, b"", "<b>.csv")
    assert "“<b>.csv” is empty" in shown(panel)


def test_a_workbook_asks_which_sheet():
    book, content = openpyxl.Workbook(), BytesIO()
    for title, flagged in (("Train", 0.9), ("Test", 0.3)):
        sheet = book.create_sheet(title)
        for row in (["claim", "p"], [1, flagged], [0, 0.1]):
            sheet.append(row)
    book.save(content)
    panel, source = open_source("Upload a file")
    upload(source, content.getvalue(), "model.xlsx")
    assert "Choose the sheet" in shown(panel)
    choose(source, Sheet="Test", truth="claim", positive="1", output="p")
    assert "TP 0 FN 1" in shown(panel) and "Sheet “Test” of “model.xlsx”: scores" in shown(panel)


def test_the_dials_neither_read_nor_sort_again(tmp_path, monkeypatch):
    path = tmp_path / "model.csv"
    panel, source = open_source("File by path")
    enter(source, "Path", f'"{path}"')
    assert "There is no file at" in shown(panel)
    path.write_bytes(FILE)
    press(source, "Open")
    choose(source, truth="Claim", positive="yes", output="score")

    path.unlink()
    monkeypatch.delattr(Tally, "of")
    control(panel, "Cutoff").value = 2
    assert "At a cutoff of 790, the model flags 1 of those 2" in shown(panel)
    enter(panel, "Cutoff", "high")
    assert "The cutoff is “high”" in shown(panel)
    enter(panel, "Cutoff", "400,5")
    control(panel, ELSEWHERE).value = True
    assert "At a cutoff of 400.5" in shown(panel)
    assert "At a prevalence of 2%" in shown(panel)
    choose(source, positive="no")
    assert "can no longer be read" in shown(panel)


@pytest.mark.parametrize(
    ("false_positives", "expected"),
    [
        ("2", "precision 95.74%"),
        ("", "Type the four counts"),
        ("2.5", "False positives is “2.5”"),
        ("x", "False positives is “x”"),
    ],
)
def test_four_counts(false_positives, expected):
    panel, source = open_source("Four counts")
    labels = ["True positives", "False negatives", "False positives", "True negatives"]
    for label, text in zip(labels, ["45", "5", false_positives, "1,048"], strict=True):
        enter(source, label, text)
    enter(source, "Positive class", "ill")
    assert expected in shown(panel)
    assert ("50 are “ill”" in shown(panel)) == (false_positives == "2")


def test_the_download_is_made_when_it_is_asked_for_and_holds_every_section():
    panel = panels.Audit()
    enter(panel, "Cutoff", "30%")
    press(panel, "Download this report")
    markup = "".join(each.value for each in widgets(panel, ipywidgets.HTML))
    page = base64.b64decode(
        re.search(r'download="audit.html" href="data:text/html;base64,([^"]+)', markup)[1]
    )
    assert page.startswith(b"<!doctype html>")
    assert "Observed, at a cutoff of 0.3" in words(page.decode())
    assert "Gains and lift" in words(page.decode()) and "Gains and lift" not in shown(panel)
    control(panel, "Show gains, lift and calibration").value = True
    assert "Gains and lift" in shown(panel) and "audit.html" not in shown(panel)
    enter(panel, "Cutoff", "high")
    assert control(panel, "Download this report").disabled


def audited(content, **choices):
    panel, source = open_source("Upload a file")
    upload(source, content)
    choose(source, **choices)
    return panel, source


def test_a_chosen_cutoff_outlasts_another_column_or_class():
    panel, source = audited(b"y,p,q\n1,0.9,2.5\n0,0.4,-1\n0,0.2,0.1\n", truth="y", positive="1", output="q")
    assert "If they are log-odds" in shown(panel)
    enter(panel, "Cutoff", "0.3")
    assert "log-odds" not in shown(panel)
    for choice in ({"output": "p"}, {"positive": "0"}, {"truth": "Choose…"}, {"truth": "y", "positive": "1"}):
        choose(source, **choice)
        assert control(panel, "Cutoff, typed").value == "0.3"
    assert "at a cutoff of 0.3" in shown(panel)


def test_scores_crowded_near_1_get_a_full_slider():
    rows = "".join(f"{row % 2},{score}\n" for row, score in enumerate(np.linspace(0.9995, 1, 500)))
    panel, _ = audited(f"y,p\n{rows}".encode(), truth="y", positive="1", output="p")
    slider = control(panel, "Cutoff")
    slider.value = slider.max // 2
    assert slider.max > 80
    assert 0.9997 < float(control(panel, "Cutoff, typed").value) < 0.9998


def test_further_columns_stay_out_of_sight_until_they_are_asked_for():
    content = b"y,p,q,n,area\n1,0.9,0.2,30,A\n0,0.9,0.4,10,A\n1,0.01,0.4,10,B\n0,0.01,0.1,950,B\n"
    panel, source = audited(content, truth="y", positive="1", output="p")
    assert control(source, "Weights").layout.display == "none"
    control(source, MORE).value = True
    choose(source, Counts="n", Segments="area", **{"Second model": "q"})
    assert "TP 30 FN 10" in shown(panel)
    assert "“q” (AUC 0.99) ranks the cases better than “p” (AUC 0.87)" in shown(panel)
    assert "100% in “A”" in shown(panel)
    choose(source, Counts="None", Weights="n")
    assert "Weighted measures have no intervals." in shown(panel)
    control(source, MORE).value = False
    assert "looks like a table of counts" in shown(panel)


def on_view(root, label):
    return control(root, label).layout.display != "none"


def test_a_stop_brings_its_controls_into_view_and_an_assumption_ends_with_its_file():
    table = b"y,m,k\nyes,yes,30\nyes,no,10\nno,yes,80\nno,no,7880\n"
    choices = {"The output is": "predicted classes", "truth": "y", "positive": "yes", "output": "m"}
    assert not on_view(panels.Audit(), "Each row is one case")
    panel, source = audited(table, **choices)
    assert "set “Counts” to “k”" in shown(panel) and control(panel, "Download this report").disabled
    assert on_view(source, "Counts") and on_view(panel, "Each row is one case")
    control(panel, "Each row is one case").value = True
    assert "catches 50%" in shown(panel) and "Assumed: each row is one case." in shown(panel)
    upload(source, table + b"\n")
    choose(source, **choices)
    assert "looks like a table of counts" in shown(panel)
    choose(source, Counts="k")
    assert "catches 75%" in shown(panel)
    assert on_view(source, "Counts") and not on_view(panel, "Each row is one case")


def test_blank_labels_are_read_again_as_the_learner_says():
    choices = {"The output is": "predicted classes", "truth": "y", "positive": "yes", "output": "m"}
    panel, source = audited(b"y,m,n\nno,no,4400\nyes,no,40\n,yes,160\n", **choices)
    assert "Row 4 is blank in column “y”" in shown(panel)
    control(panel, "A blank repeats the label above").value = True
    choose(source, Counts="n")
    assert "TP 160 FN 40" in shown(panel)
    control(panel, "A blank repeats the label above").value = False
    control(panel, "A blank is a missing value").value = True
    assert "160 cases dropped" in shown(panel)


def test_a_crossed_pivot_table_lists_its_fields_and_needs_no_counts():
    table = b"Count of id,m,,\ny,no,yes,Grand Total\nno,4400,400,4800\nyes,40,160,200\n"
    choices = {"The output is": "predicted classes", "truth": "y", "positive": "yes", "output": "m"}
    assert "TP 160 FN 40" in shown(audited(table, **choices)[0])


def test_a_typed_cutoff_is_checked_against_the_scale_and_one_from_the_slider_is_not():
    rows = "".join(f"{int(score > 30)},{score}\n" for score in (0.2, 0.4, 3, 8, 20, 45, 70))
    panel, _ = audited(f"y,p\n{rows}".encode(), truth="y", positive="1", output="p")
    (marked,) = [each for each in widgets(panel) if "pv-asked" in each._dom_classes]
    assert control(marked, "Cutoff")
    enter(panel, "Cutoff", "10%")
    assert "set “Cutoff” to 10" in shown(panel)
    control(panel, "Cutoff").value = 1
    assert "At a cutoff of 0.4," in shown(panel)
    enter(panel, "Cutoff", "")
    assert "default cutoff of 0.5 does not apply" in shown(panel)


def test_each_source_keeps_its_own_cutoff_costs_and_target():
    panel = panels.Audit()
    control(panel, "Cutoff").value = 70
    control(panel, COSTS).value = True
    enter(panel, "A miss (FN)", "500")
    example, sources = shown(panel), control(panel, "Predictions")
    sources.label = "Upload a file"
    upload(sources.value, b"y,p\n1,0.6\n0,0.1\n")
    choose(sources.value, truth="y", positive="1", output="p")
    assert "default cutoff of 0.5" in shown(panel)
    assert "Total cost" not in shown(panel) and "Expected in" not in shown(panel)
    assert control(panel, "A miss (FN)").value == ""
    sources.label = "Simulated example"
    assert shown(panel) == example


def test_predictions_that_are_coded_differently_are_asked_about():
    choices = {"The output is": "predicted classes", "truth": "y", "positive": "yes", "output": "flag"}
    panel, source = audited(b"y,flag\nyes,1\nyes,1\nno,1\nno,0\n", **choices)
    assert "choose the positive prediction" in shown(panel)
    choose(source, **{"Positive prediction": "1"})
    assert "TP 2 FN 0" in shown(panel)


def test_a_cost_that_cannot_be_read_names_its_box_and_costs_can_be_switched_off():
    panel = panels.Audit()
    switch = control(panel, "Put a cost on each outcome (a negative cost is a gain)")
    switch.value = True
    enter(panel, "A false alarm (FP)", "dear")
    assert shown(panel).startswith("A false alarm (FP) is “dear”")
    enter(panel, "A false alarm (FP)", "10")
    press(panel, "Go to the cheapest cutoff")
    assert "Nothing is flagged." in shown(panel)
    switch.value = False
    assert "Total cost" not in shown(panel)
