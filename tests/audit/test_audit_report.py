import re

import pytest

from prevlib import ConfusionMatrix, InputError
from prevlib.audit.report.html_report import HtmlReport
from prevlib.audit.report.verdict import verdict
from prevlib.audit.report.warnings import findings, paragraph
from prevlib.auditing import audit
from tests.driving import words

PROJECTION = "The target figures are a projection."
NO_TARGET = "These figures belong to this sample's prevalence."


def headlines(report):
    return [finding.headline for finding in findings(report)]


@pytest.mark.parametrize(
    ("counts", "target", "expected"),
    [
        ((90, 10, 10, 90), None, [NO_TARGET]),
        ((90, 10, 10, 90), "40%", [PROJECTION]),
        ((90, 10, 10, 90), "80%", ["The shift in prevalence is large.", PROJECTION]),
        ((30, 10, 5, 955), None, ["Few positives.", NO_TARGET]),
        ((955, 5, 10, 30), None, ["Few negatives.", NO_TARGET]),
        ((80, 20, 490, 4410), None, ["Accuracy is below the baseline in this sample.", NO_TARGET]),
        ((0, 100, 0, 4900), None, ["Nothing is flagged.", NO_TARGET]),
        ((0, 0, 0, 200), None, ["Nothing is flagged.", "No positives.", NO_TARGET]),
        ((100, 0, 100, 0), None, ["Everything is flagged.", NO_TARGET]),
        (
            (90, 10, 10, 90),
            "1%",
            [
                "Accuracy is below the baseline at the target.",
                "The shift in prevalence is large.",
                PROJECTION,
            ],
        ),
        ((10, 90, 90, 10), "50%", []),
    ],
)
def test_only_the_warnings_that_apply_are_given(counts, target, expected):
    matrix = ConfusionMatrix(**dict(zip(["tp", "fn", "fp", "tn"], counts, strict=True)))
    assert headlines(audit(matrix, target_prevalence=target)) == expected


def test_a_cutoff_below_every_score_is_pointed_out():
    report = audit(truth=["paid", "paid", "default"], score=[520, 700, 810], positive="default", cutoff=300)
    assert "Everything is flagged. The scores run from 520 to 810" in repr(report)


def test_the_paragraph_holds_the_counts_the_baseline_and_the_target():
    report = audit(
        ConfusionMatrix(tp=71, fn=20, fp=29, tn=80), positive="ill", target_prevalence=0.5, confidence=0.9
    )
    assert paragraph(report) == (
        "Of 200 cases, 91 are “ill”, a prevalence of 45.50%. The model flags 71 of those 91 (sensitivity "
        "78.02%) and clears 80 of the other 109 (specificity 73.39%). It is right in 71 of its 100 flags "
        "(precision 71.00%). Its accuracy is 75.50%, against 54.50% for flagging nothing. At a prevalence of "
        "50%, expect accuracy 75.71% and precision 74.57% (90% interval 68.97% to 79.46%)."
    )


def test_the_saved_page_stands_alone_and_keeps_labels_as_text(tmp_path):
    label, column = "<b>fraud</b> {{ 1 }}", "<img src=x>"
    frame = {column: [label, "no", label, "no"], "p": [0.5, 0.5, 0.9, 0.1]}
    report = audit(frame, truth=column, positive=label, score="p", target_prevalence="10%", by=column)
    report.save(tmp_path / "audit.html")
    page = (tmp_path / "audit.html").read_text("utf-8")
    assert page.count("<svg ") == 5
    assert not re.search(r"<(script|link|img|b>fraud)|@import|url\((?!#)|href=\"(?!#)", page)
    for text in (words(page), words(report._repr_html_())):
        assert f"Positive class: {label}" in text
        assert f"actual “{column}”" in text
        assert "Expected in 10,000, at 10% prevalence" in text
        assert "how often a positive outscores a negative 0.8750 0.5285 to 1.0000 0.8750" in text


@pytest.mark.parametrize("target", [0, "0.0001%", 1])
@pytest.mark.parametrize("cutoff", [0, 0.5, 1])
def test_the_report_holds_at_the_ends_of_its_ranges(target, cutoff):
    report = audit(
        truth=[1, 0, 1],
        score=[0.9, 0.2, 0.4],
        positive=1,
        cutoff=cutoff,
        target_prevalence=target,
        versus=[0.3, 0.3, 0.3],
        by=["a", "b", "b"],
        cost_fn=5,
        cost_fp=1,
    )
    page = HtmlReport(report).as_page()
    assert "Precision-recall curve with area" in page
    assert not re.search(r"\b(nan|inf|None)\b", page)


def test_scores_of_one_class_have_no_curves():
    text = words(
        audit(truth=[1, 1], score=[0.9, 0.2], positive=1, versus=[1, 2], by=[1, 2], cost_fn=1)._repr_html_()
    )
    assert "No negatives." in text
    assert "Dots mark the cutoff" not in text


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({}, "Of its flags, 27% are right, in a sample where 5% of cases are “ill”."),
        ({}, "It is right 89% of the time, and flagging nothing would be right 95% of the time."),
        ({"target_prevalence": "50%"}, "Where 50% of cases are “ill”, expect 88%."),
        (
            {"cost_fn": 9, "cost_fp": 1},
            "It pays: for 800 cases it costs 170, where flagging nothing costs 360.",
        ),
        ({"cost_fn": 1, "cost_fp": 1}, "It does not pay: for 800 cases it costs 90,"),
        ({"cost_tp": -100, "cost_fp": 1}, "it gains 2,920, where flagging everything gains 3,240."),
    ],
)
def test_the_verdict_comes_first_and_in_round_figures(options, sentence):
    report = audit(ConfusionMatrix(tp=30, fn=10, fp=80, tn=680), positive="ill", **options)
    opening = "The model catches 75% of the “ill” cases, and raises a false alarm on 11% of the others."
    assert repr(report).startswith(opening)
    assert f"Model audit The verdict {opening}" in words(HtmlReport(report).as_page())
    assert sentence in " ".join(verdict(report))


def test_the_figure_has_the_pages_charts_and_four_counts_have_one():
    report = audit(truth=[1, 0, 1, 0], score=[0.9, 0.5, 0.5, 0.1], positive=1, cost_fn=3, cost_fp=1)
    roc, *others = report.plot().axes
    assert roc.lines[1].get_xydata().tolist() == [[0, 0], [0, 0.5], [0.5, 1], [1, 1]]
    titles = ["Precision-recall curve", "Cost of errors", "Gains", "Lift", "Calibration"]
    assert [axes.get_title("left") for axes in others] == titles
    assert len(audit(ConfusionMatrix(tp=1, fn=2, fp=3, tn=4)).plot().axes) == 1
    with pytest.raises(InputError, match="only one class"):
        audit(truth=[1, 1], score=[0.9, 0.2], positive=1).plot()
