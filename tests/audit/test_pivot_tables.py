"""Every layout of a pivot table gives the same four counts, or a refusal that names the row."""

import csv
from io import BytesIO, StringIO

import numpy as np
import pandas as pd
import pytest

from prevlib import ConfusionMatrix, InputError
from prevlib.auditing import audit
from prevlib.tables.files import File
from prevlib.tables.opening import find_table

COUNTS = ConfusionMatrix(tp=160, fn=40, fp=400, tn=4400)
CASES = pd.DataFrame(
    [("yes", "yes")] * 160 + [("yes", "no")] * 40 + [("no", "yes")] * 400 + [("no", "no")] * 4400,
    columns=["claim", "model"],
).assign(region=["N", "S"] * 2500)
HEAD, FOOT = "claim,model,Count of id\n", "Grand Total,,5000\n"
TABULAR = HEAD + "no,no,4400\n,yes,400\nno Total,,4800\nyes,no,40\n,yes,160\nyes Total,,200\n" + FOOT
CROSSED = "no,4400,400,4800\nyes,40,160,200\nGrand Total,4440,560,5000\n"
LAYOUTS = {
    "tabular": TABULAR,
    "labels repeated": TABULAR.replace("\n,yes,4", "\nno,yes,4").replace("\n,yes,1", "\nyes,yes,1"),
    "in German": TABULAR.replace("Grand Total", "Gesamtergebnis")
    .replace("Total", "Ergebnis")
    .replace("Count of", "Anzahl von"),
    "subtotal inside": TABULAR.replace("no Total,", ",Subtotal").replace("yes Total,", ",Subtotal"),
    "thousands": TABULAR.replace("4400", '"4,400"').replace("4800", '"4,800"'),
    "outline": HEAD + "no,,4800\n,no,4400\n,yes,400\nyes,,200\n,no,40\n,yes,160\n" + FOOT,
    "outline with no subtotals": HEAD + "no,,\n,no,4400\n,yes,400\nyes,,\n,no,40\n,yes,160\n",
    "two values": "claim,model,Count of id,Share\nno,no,4400,88%\n,yes,400,8%\nno Total,,4800,96%\n"
    "yes,no,40,0.8%\n,yes,160,3.2%\nyes Total,,200,4%\nGrand Total,,5000,100%\n",
    "crossed": "Count of id,model,,\nclaim,no,yes,Grand Total\n" + CROSSED,
    "crossed under a filter": "year,(All),,\n,,,\nCount of id,model,,\nclaim,no,yes,Grand Total\n" + CROSSED,
    "crossed the other way": "Count of id,claim,\nmodel,no,yes\nno,4400,40\nyes,400,160\n",
    "crossed with notes": "Count of id,model,,,\nclaim,no,yes,Grand Total,Note\n"
    + CROSSED
    + "\nSource: us\n",
    "crossed with no caption": "claim,no,yes,Total\n" + CROSSED,
    "crossed with subtotals": "Count of id,,model,,\nregion,claim,no,yes,Grand Total\nN,no,4400,,4400\n"
    ",yes,30,100,130\nN Total,,4430,100,4530\nS,no,,400,400\n,yes,10,60,70\nS Total,,10,460,470\n"
    "Grand Total,,4440,560,5000\n",
    "pandas": pd.crosstab(CASES.claim, CASES.model, margins=True).to_csv(),
    "pandas, printed": str(pd.crosstab(CASES.claim, CASES.model)),
}


def as_sheet(text):
    """Away from the corner, with numbers as numbers."""
    rows = (
        [None, *(int(cell) if cell.isdigit() else cell or None for cell in row)]
        for row in csv.reader(StringIO(text))
    )
    return {"Pivot": [[], [], *rows]}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_as_text_and_in_a_workbook(read, layout):
    text = LAYOUTS[layout]
    for content in (text, as_sheet(text))[: 2 if "," in text else 1]:
        report = read(content, predicted="model")
        assert (report.sample.matrix, report.predictions.rows_dropped) == (COUNTS, 0)


def test_excels_compact_forms_are_read_by_the_names_that_they_show(read):
    crossed = "Count of id,Column Labels,,\nRow Labels,no,yes,Grand Total\n" + CROSSED
    assert read(crossed, truth="Row Labels", predicted="Column Labels").sample.matrix == COUNTS
    with pytest.raises(InputError, match="Its columns are “Row Labels”, “Column Labels”, “Count of id”"):
        read(crossed, predicted="model")
    nested = "Row Labels,Count of id\nno,4800\nno,4400\nyes,400\nyes,200\nno,40\nyes,160\nGrand Total,5000\n"
    assert read(nested, truth="Row Labels 1", predicted="Row Labels 2").sample.matrix == COUNTS


def test_scores_down_the_side_and_classes_across(read):
    report = read("Count of id,claim,,\np,no,yes,Grand Total\n0.01,4400,40,4440\n0.6,400,160,560\n")
    assert report.sample.matrix == COUNTS


def test_labels_that_are_not_repeated_in_a_file_or_a_frame(read):
    text = "claim,model,k\nno,no,4400\n,yes,400\nyes,no,40\n,yes,160\n"
    assert read(text, predicted="model", count="k").sample.matrix == COUNTS
    frame = pd.read_csv(StringIO(text))
    assert audit(frame, truth="claim", positive="yes", predicted="model", count="k").sample.matrix == COUNTS
    with pytest.raises(InputError, match='count="k"'):
        read(text, predicted="model")


def test_a_blank_that_could_be_either_stops_until_it_is_settled(read):
    text, options = "claim,model,n\nno,no,4400\nyes,no,40\n,yes,160\n", {"predicted": "model", "count": "n"}
    with pytest.raises(InputError, match="Row 4 is blank in column “claim”"):
        read(text, **options)
    assert read(text, assume="blanks-repeat", **options).sample.matrix.tp == 160
    assert read(text, assume="blanks-missing", **options).predictions.rows_dropped == 160


def test_excels_blank_label_is_a_missing_class(read):
    text = TABULAR.replace(FOOT, "(blank),no,7\n(blank) Total,,7\nGrand Total,,5007\n")
    report = read(text, predicted="model")
    assert (report.sample.matrix, report.predictions.rows_dropped) == (COUNTS, 7)


def test_sums_that_may_be_weights_are_asked_about(read):
    with pytest.raises(InputError, match="Sum of premium"):
        read(LAYOUTS["crossed"].replace("Count of id", "Sum of premium"), predicted="model")


def test_a_subtotal_that_does_not_add_up_is_refused_with_its_row(read):
    with pytest.raises(InputError, match=r"“no Total” \(row 4\)"):
        read(TABULAR.replace("4800", "4801"), predicted="model")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("", "row 4 that add up to 40, but their total is “200”"), ("lots", "Row 4 has “lots”")],
)
def test_a_damaged_crossed_table_is_refused_with_its_row(read, cell, cause):
    with pytest.raises(InputError, match=cause):
        read(LAYOUTS["crossed"].replace("160", cell), predicted="model")


def test_the_data_sheet_is_read_before_its_crossed_summary(read):
    data = {"Data": [["claim", "model"], ["yes", "yes"], ["no", "no"]]}
    report = read(as_sheet(LAYOUTS["crossed"]) | data, predicted="model")
    assert report.predictions.source.startswith("Sheet “Data” of")


@pytest.mark.parametrize(
    "order", [["p", "claim", "age"], ["claim", "p", "age"], ["p", "age", "claim"]], ids=str
)
def test_missing_scores_among_single_cases_are_never_filled_in(read, order):
    frame = pd.DataFrame({"claim": (np.arange(200) % 10 == 5) * 1, "p": np.arange(200) / 999, "age": 0})
    frame.loc[5:100:10, "p"] = np.nan
    for rows in (frame, frame.sort_values("claim")):
        assert read(rows[order].to_csv(index=False), positive=1).predictions.rows_dropped == 10


@pytest.mark.parametrize("style", [{}, {"delimiter": ","}, {"delimiter": "\t"}, {"fmt": "%8.3f"}], ids=str)
def test_the_header_that_numpy_saves(read, style):
    saved, header = BytesIO(), style.get("delimiter", " ").join(["claim", "p"])
    np.savetxt(saved, [[1, 0.9], [0, 0.2], [1, 0.4], [0, 0.6]], header=f"Run of 3 May\n{header}", **style)
    assert read(saved.getvalue(), positive=1).sample.matrix == ConfusionMatrix(tp=1, fn=1, fp=1, tn=1)
    assert [name.lstrip("# ") for name in find_table(File("upload", saved.getvalue()), []).columns] == [
        "claim",
        "p",
    ]
