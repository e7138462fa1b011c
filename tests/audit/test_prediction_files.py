import csv
import gzip
import random
import zipfile
from fractions import Fraction
from io import BytesIO

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pytest
from sklearn import metrics

from prevlib import ConfusionMatrix, InputError
from prevlib.audit.reading import from_table
from prevlib.audit.roles import ColumnRoles
from prevlib.auditing import audit
from prevlib.tables import delimited, opening, truncation, worksheets
from prevlib.tables.files import File
from prevlib.tables.opening import find_table, tables_in

pytestmark = pytest.mark.usefixtures("each_reader")

CLEAN = "claim,p\nyes,0.5\nno,0.5\nyes,0.9\nno,0.1\n"
ROWS = [["claim", "p"], ["yes", 0.5], ["no", 0.5], ["yes", 0.9], ["no", 0.1]]
TABLE = ConfusionMatrix(tp=2, fn=0, fp=1, tn=1)


def assert_clean(report, dropped=0):
    assert report.sample.matrix == TABLE
    assert report.sample.measures["auc"] == Fraction(7, 8)
    assert report.predictions.rows_dropped == dropped


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.rstrip(),
        CLEAN.replace("\n", ",a;b\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "|"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n", 2),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", "\n\n  \n,\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Run 3, March\nModel 2, final\n" + CLEAN.replace(",", ";").replace(".", ","),
        "Model,GLM\nRows,4\n\n" + CLEAN,
        '\ufeff"A title\nin two lines",\n' + CLEAN,
        'claim,p\nyes,"0,5"\nno,"0,5"\nyes,"0,9"\nno,"0,1"\n',
        'Claim , "P"\n Yes, "0.5"\nNO\u00a0,0.5 \nyes,9e-1\nno,.1\n',
        "claim;p\nyes;50,0 %\nno;50%\nyes;90%\nno;10%\n",
        '"","claim","p"\n"1","yes",0.5\n"2","no",5e-01\n"3","yes",0.9\n"4","no",0.1\n',
        'claim,note,p\nyes,"a,\n""b""",0.5\nno,x;y,0.5\nyes,x;y,0.9\nno,x;y,−0.1\n',
        'claim,p\nyes,"1,250.5"\nno,1250.5\nyes,"2,000"\nno,0.1\n',
        'claim,p\nyes,"$1,250.50"\nno,£1250.5\nyes,"2,000 €"\nno,-$0.10\n',
        "claim;p\nyes;1.250,5\nno;1 250,5\nyes;2.000\nno;0,1\n",
    ],
)
def test_text_as_people_save_it_gives_the_clean_result(read, text):
    assert_clean(read(text, cutoff=0.5, assume="cutoff-as-given"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("label", ["résilié", "bösartig", "sí"])
def test_each_of_excels_encodings(read, encoding, label):
    text = CLEAN.replace("yes", label).replace("claim", "état")
    assert_clean(read(text, encoding, truth="état", positive=label))


@pytest.mark.parametrize(("yes", "no"), [("да", "нет"), ("是", "否"), ("✅", "❌"), ("+", "-")])
def test_labels_in_any_script(read, yes, no):
    assert_clean(read(CLEAN.replace("yes", yes).replace("no", no), positive=yes))


@pytest.mark.parametrize("encoding", ["gbk", "cp932", "cp949"])
def test_another_code_page_does_no_harm_in_a_column_that_is_not_used(read, encoding):
    assert_clean(read(CLEAN.replace("\n", ",東京表\n"), encoding))


@pytest.mark.parametrize("positive", ["1", "TRUE", "1.0", 1, True])
def test_one_and_true_are_the_same_label(read, positive):
    assert_clean(read("claim,p\n1,0.5\nFALSE,0.5\nTrue,0.9\n0.0,0.1\n", positive=positive))


def test_a_percentage_ties_with_the_same_cutoff_as_a_decimal(read):
    assert read("claim,p\nyes,0.7%\nno,0.6%\n", cutoff=0.007).sample.matrix.accuracy == 1


def test_rows_with_a_value_missing_are_dropped_and_empty_rows_are_not_counted(read):
    text = CLEAN.replace("\n", ",x\n") + "NA,0.3,x\nyes,,x\nno,NaN,x\nyes,#N/A,x\n,,x\n,,\n\nyes\n"
    assert_clean(read(text), dropped=6)


def test_predicted_labels_count_from_either_side(read):
    text = "claim,model\n" + "no,no\n" * 4 + "no,yes\n" * 3 + "yes,no\n" * 2 + "yes,yes\n"
    matrix = ConfusionMatrix(tp=1, fn=2, fp=3, tn=4)
    assert read(text, predicted="model").sample.matrix == matrix
    assert read(text, predicted="model", positive="no").sample.matrix == matrix.swapped()


def test_a_sample_without_positives_may_still_have_flags(read):
    assert read("claim,model\nno,yes\nno,no\n", predicted="model").sample.matrix.fp == 1


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (CLEAN + "maybe,0.3\n", {}, "“maybe” (row 6)"),
        ("Title\n\n" + CLEAN + "\nno,high\n", {}, "Row 9 has “high” in column “p”"),
        (CLEAN + "no,inf\n", {}, "“inf”"),
        (CLEAN + "no,1 2\n", {}, "“1 2”"),
        (CLEAN + 'no,"0,3"\n', {}, "“0,3”"),
        ('claim,p\nyes,"1,250"\nno,900\n', {}, "“1,250”, whose comma could mark thousands or decimals"),
        (CLEAN + "no,0,3\n", {}, "Row 6 of “model [1].csv” has more cells"),
        (CLEAN, {"score": "prob"}, "no column “prob”. Its columns are “claim”, “p”."),
        (CLEAN, {"score": "Claim"}, "cannot be both"),
        (CLEAN, {"positive": "fraud"}, "“fraud” is not among the labels: “yes”, “no”"),
        (CLEAN, {"cutoff": "half"}, "cutoff is “half”"),
        (CLEAN, {"predicted": "p"}, "with column “p” there are more"),
        (CLEAN, {"predicted": "p", "cutoff": 0.3}, "A cutoff applies to scores"),
        ("claim,p,p\nyes,0.1,0.9\n", {}, "2 columns called “p”"),
        ("claim,p\n", {}, "no row with a value in both"),
        ("claim\nyes\n", {}, "no table"),
        ("", {}, "is empty"),
        (random.Random(0).randbytes(2000), {}, "xlsx"),
        ("claim,p\n是,0.9\n否,0.1\n".encode("gbk"), {"positive": "是"}, "save the file as “CSV UTF-8”"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], {}, "cannot be unpacked"),
        (b"PAR1\x15 cut short", {}, "cannot be read as Parquet"),
        ("claim p\nyes 0.5\nno claim 0.25\n", {}, "holds a space"),
        (b"PK\x03\x04 cut short", {}, "cannot be opened as a workbook"),
        (b"\xd0\xcf\x11\xe0 locked", {}, "password"),
        ({"Notes": [["nothing here"]]}, {}, "no sheet with a row of column names"),
        ({"Train": ROWS, "Test": ROWS}, {}, "on sheets “Train”, “Test”"),
        ({"Train": ROWS}, {"sheet": "Test"}, "no table on a sheet “Test”"),
        ({"Data": [[], ["Title"], *ROWS, ["no", "high"]]}, {}, "Row 8 has “high”"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_refusal_names_its_cause(read, content, options, cause):
    with pytest.raises(InputError) as refusal:
        read(content, **options)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("module", "limit", "content", "cause"),
    [
        (opening, "LARGEST_FILE", CLEAN, "larger than"),
        (opening, "LARGEST_FILE", gzip.compress(CLEAN.encode(), mtime=0), "unpacks to more than"),
        (from_table, "MOST_ROWS", CLEAN, "more than 1 rows"),
        (delimited, "MOST_COLUMNS", CLEAN, "more than 1 columns"),
        (worksheets, "MOST_CELLS", {"Data": [*ROWS, *[[]] * 2000, ["far"]]}, "span more than 1 cells"),
        (worksheets, "LARGEST_UNPACKED", {"Data": ROWS}, "unpacks to more than"),
    ],
)
def test_limits_are_enforced(read, monkeypatch, module, limit, content, cause):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(InputError, match=f"no file at .*{path.name}"):
            File.at(path)


def test_a_zip_that_is_no_workbook_is_refused(read, tmp_path):
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as archive:
        archive.writestr("data.csv", CLEAN)
    with pytest.raises(InputError, match="cannot be opened as a workbook"):
        read((tmp_path / "data.zip").read_bytes())


def test_a_workbook_with_a_cover_sheet_a_title_and_mixed_cells(read):
    rows = [[], ["Validation"], [None, "Claim", "p"], [None, True, 0.5], [], [None, 0, "50%"]]
    rows += [[None, 1, "0.9"], [None, False, 0.1], [None, 1, "#N/A"]]
    assert_clean(read({"Cover": [["Made by", "us"]], "Data": rows}, positive="TRUE"), dropped=1)


def test_a_workbooks_sheet_can_be_named_and_its_small_scores_keep_their_order(read):
    small = [["claim", "p"], ["yes", 2e-12], ["no", 1e-12]]
    assert read({"Train": ROWS, "Test": small}, sheet="test").sample.measures["auc"] == 1


@pytest.mark.parametrize("seed", range(12))
def test_a_file_read_in_many_blocks_agrees_with_scikit_learn(read, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(delimited, "BLOCK_SIZE", 700)
    draw = np.random.default_rng(seed)
    truth = draw.random(200) < 0.3
    scores = np.round(draw.normal(truth), 2)
    separator, encoding = ",;\t"[seed % 3], ["utf-8", "utf-16", "cp1252", "utf-8-sig"][seed % 4]
    with (tmp_path / "saved").open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(["note", "claim", "p"])
        for row, (actual, score) in enumerate(zip(truth, scores, strict=True)):
            note = 'café, "two"\nlines' if row > 100 and row % 3 else "plain"
            writer.writerow([note, "yes" if actual else "no", str(score).replace(".", ".,"[seed % 2])])
    report = read((tmp_path / "saved").read_bytes(), cutoff=0.5)
    matrix = report.sample.matrix
    assert [matrix.tn, matrix.fp, matrix.fn, matrix.tp] == [
        *metrics.confusion_matrix(truth, scores >= 0.5).flat
    ]
    assert float(report.sample.measures["auc"]) == pytest.approx(metrics.roc_auc_score(truth, scores))


def test_a_long_read_reports_its_progress_and_the_true_row_of_a_fault(monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK_SIZE", 10_000)
    content, shares = CLEAN.encode() + b"no,0.2\n" * 9995, []
    request = from_table.Request(ColumnRoles("claim", score="p"), "yes")
    from_table.read_predictions(find_table(File("long", content), []), request, shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.5 and shares[-1] == 1
    with pytest.raises(InputError, match="Row 10,001 has “x”"):
        from_table.read_predictions(find_table(File("long", content + b"no,x"), []), request, print)


@pytest.mark.parametrize(
    "text", [CLEAN, "Title,\n,\n" + CLEAN, "Title\n" + CLEAN.replace(",", ";").replace(".", ",")]
)
def test_columns_and_labels_can_be_listed_before_any_is_chosen(text):
    sheet = find_table(File("upload", text.encode()), [])
    assert sheet.columns == ["claim", "p"]
    assert from_table.labels_of(sheet, "claim", lambda share: None) == ["yes", "no"]


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, dict])
def test_data_frames(kind):
    frame = kind({"claim": ["yes", "no", "yes", "no", None, "no"], "p": [0.5, 0.5, 0.9, 0.1, 0.3, None]})
    assert_clean(audit(frame, truth="claim", positive="yes", score="p"), dropped=2)


def test_arrays_of_booleans_and_single_precision_scores():
    truth, scores = np.array([True, False, True, False]), np.float32([0.7, 0.7, 0.9, 0.1])
    assert_clean(audit(truth=truth, score=scores, positive=1, cutoff=0.7))
    assert audit(truth=truth, predicted=pd.Series([1, 1, 1, 0]), positive=True).sample.matrix == TABLE


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"truth": [1, 0], "score": [0.9, 0.1]}, "which class is positive"),
        ({"truth": [1, 0], "positive": 1}, "either predicted or score"),
        ({"truth": [1, 0], "score": [0.9], "positive": 1}, "“truth” has 2 and “score” has 1"),
        ({"truth": [1, 0], "score": np.eye(2), "positive": 1}, "predict_proba"),
        ({"truth": "claim", "score": "p", "positive": 1}, "Give a file or data frame"),
        ({"data": [1, 0], "truth": "claim", "score": "p", "positive": 1}, "must be a path"),
        ({"data": ConfusionMatrix(tp=1, fn=1, fp=79.6, tn=1)}, "whole counts"),
    ],
)
def test_a_wrong_call_is_explained(arguments, cause):
    with pytest.raises(InputError, match=cause):
        audit(**arguments)


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
@pytest.mark.parametrize("note", ["NA", '""'])
def test_row_numbers_from_write_table_in_r_do_not_shift_the_columns(read, separator, note):
    rows = [f'"{7 * number}","{claim}",{p},{note}' for number, (claim, p) in enumerate(ROWS[1:], 1)]
    text = "\r\n".join(['"claim","p","note"', *rows, ""]).replace(",", separator)
    assert_clean(read(text))
    (sheet,) = tables_in(File("model.txt", text.encode())).values()
    assert sheet.columns == ["", "claim", "p", "note"]


@pytest.mark.parametrize("place", [0, 2])
@pytest.mark.parametrize("last", [1, 3])
@pytest.mark.parametrize(
    "notes",
    [
        ('5" nail', '6" nail'),
        ('"big', '"bigger'),
        ('"big', 'six inch"'),
        ('"big', "never closed"),
        ('"', '"'),
        ('"6" pipe, long"', '"so" they say'),
        (r'"6\" pipe"', r'"2\", or more"'),
        (r'"6\""', r'"2\""'),
        ('"C:\\claims\\"', '"C:\\"'),
        ('"1 High St,\nLondon, UK, N1"', '"a, b, c\n\nd"'),
    ],
)
def test_no_row_vanishes_between_quotation_marks(read, notes, place, last):
    written = {-1: "note", 0: notes[0], last: notes[1]}
    rows = [[*row[:place], written.get(number, "x"), *row[place:]] for number, row in enumerate(ROWS, -1)]
    assert_clean(read("\n".join(",".join(map(str, row)) for row in rows)))


def test_a_tab_too_many_is_called_a_tab(read):
    with pytest.raises(InputError, match="holds a tab"):
        read(CLEAN.replace(",", "\t") + "no\t0.2\tlate\n")


def test_predictions_rounded_from_below_zero_are_zero():
    assert (
        audit(truth=[1, 0, 1, 0], predicted=np.round([0.9, 0.7, 1.2, -0.2]), positive=1).sample.matrix
        == TABLE
    )


def test_a_single_column_serves_as_an_array():
    frame = pd.DataFrame(ROWS[1:], columns=ROWS[0])
    assert_clean(audit(truth=frame[["claim"]], score=frame[["p"]].to_numpy(), positive="yes"))


def test_a_blank_class_in_a_frame_is_a_dropped_row():
    frame = pd.DataFrame([*ROWS[1:], ["", 0.3]], columns=ROWS[0])
    assert_clean(audit(frame, truth="claim", score="p", positive="yes"), dropped=1)


def test_unusable_columns_in_memory_are_explained():
    with pytest.raises(InputError, match="different lengths"):
        audit(truth=[1, 0], score=[[0.1, 0.9], [0.2]], positive=1)
    with pytest.raises(InputError, match="collect"):
        audit(pl.LazyFrame({"claim": [1], "p": [0.5]}), truth="claim", score="p", positive=1)


def test_a_bad_target_is_refused_before_the_file_is_read(read):
    with pytest.raises(InputError, match="target prevalence"):
        read("", target_prevalence="200%")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", " "),
        CLEAN.replace(",", "   ").replace(".", ","),
        '"claim" "p"\n"1" "yes" 0.5\n"2" "no" 0.5\n"3" "yes" 0.9\n"4" "no" 0.1\n',
        '"claim" "p" "note"\n"a b" "yes" 0.5 "x, y"\n'
        '"c" "no" 0.5 "6\\" z"\n"d" "yes" 0.9 NA\n"e" "no" 0.1 ""\n',
        "claim p\n1 yes 0.5\n2 no 0.5\n3 yes 0.9\n4 no 0.1\n",
        "claim\tp\n1\tyes\t0.5\n2\tno\t0.5\n3\tyes\t0.9\n4\tno\t0.1\n",
        "   claim   p\n1    yes 0.5\n2     no 0.5\n3    yes 0.9\n10    no 0.1\n",
        " claim   p\n   yes 0.5\n    no 0.5\n   yes 0.9\n    no 0.1\n",
        "     note    claim   p\nP 1  x, y      yes 0.5\nP 2       no claim 0.5\nP 3     z      yes 0.9\n"
        "P 4  <NA> no claim 0.1\n",
        "  claim    p  \n1 yes      0.5\n2 no claim 0.5\n3 yes      0.9\n4 no claim 0.1\n",
        "# A tibble: 4 × 2\n  claim     p\n  <chr> <dbl>\n"
        "1 yes     0.5\n2 no      0.5\n3 yes     0.9\n4 no      0.1\n",
        "    claim     p\n   <char> <num>\n"
        "1:    yes   0.5\n2:     no   0.5\n3:    yes   0.9\n4:     no   0.1\n",
    ],
)
def test_columns_parted_by_spaces_as_r_writes_or_prints_them(read, text):
    assert_clean(read(text))
    assert {"claim", "p"} <= set(find_table(File("upload", text.encode()), []).columns)


@pytest.mark.parametrize(
    "rest",
    [
        "# ℹ 998 more rows\n# ℹ Use `print(n = ...)` to see more rows\n",
        "# … with 1 more row, and 3 more variables",
        ' [ reached getOption("max.print") -- omitted 990 rows ]\n',
        "3   yes 0.5\n" * 9000 + " [ reached 'max' / getOption(\"max.print\") -- omitted 9 rows ]\r\n",
        " ---        \n999:  no 0.1\n",
        "..  ... ...\n999  no 0.1\n\n[1000 rows x 2 columns]\n",
        "...\t...\t...\n999\tno\t0.1\n",
        "│ …   ┆ …   │\n",
        "only showing top 2 rows\n",
    ],
    ids=range(9),
)
def test_a_printout_with_rows_left_out_is_refused(rest):
    with pytest.raises(InputError, match="is a printout with rows left out"):
        find_table(File("upload", f"  claim   p\n1   yes 0.5\n2    no 0.5\n{rest}".encode()), [])


def test_dots_and_rules_in_a_whole_table_are_no_sign_of_rows_left_out(read):
    text = 'claim,p,note\nyes,0.5,...\nno,0.5,"so\n...\n---\non"\nyes,0.9,2 more rows\nno,0.1,\n.,.,.\n'
    assert_clean(read(text), dropped=1)
    truncation.check_whole("padded", b"\n" + b" " * 60_000 + b"x\n......\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_gzipped_text_from_a_path_or_an_upload(read, encoding):
    packed = gzip.compress(CLEAN.encode(encoding))
    assert_clean(read(packed))
    assert find_table(File("model.csv.gz", packed), []).columns == ["claim", "p"]


def test_parquet_with_its_own_types(read, tmp_path):
    columns = {"claim": [True, False, True, False, None], "p": np.float32([0.7, 0.7, 0.9, 0.1, 0.3])}
    pl.DataFrame(columns | {"pairs": [[0.1, 0.9]] * 5}).write_parquet(tmp_path / "saved")
    content = (tmp_path / "saved").read_bytes()
    assert_clean(read(content, positive="TRUE", cutoff=0.7), dropped=1)
    with pytest.raises(InputError, match=r"“pairs” .* one word or number"):
        read(content, positive="TRUE", score="pairs")


@pytest.mark.parametrize("block_size", [12, 2**22])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CLEAN + "Total,2\n", "Totals left out. Row 6,"),
        (CLEAN + "\nGrand Total:,2\n,\n\n,\n,\n,\n,\n,\n,\n,\n,\n,\n", "Totals left out. Row 7,"),
        ("id,claim,p\n1,yes,0.5\n2,no,0.5\n3,yes,0.9\n4,no,0.1\nTOTAL,yes,0.7\n", "Totals left out. Row 6,"),
        (CLEAN.replace("no,0.5\n", "no,0.5\n\ufeffClaim,p\n"), "Repeated header left out. Row 4 "),
        (
            '"claim" "p"\n"1" "yes" 0.5\n"2" "no" 0.5\n"claim" "p"\n"3" "yes" 0.9\n"4" "no" 0.1\n',
            "Row 4 held",
        ),
    ],
)
def test_totals_and_repeated_headers_are_left_out_and_said_to_be(read, monkeypatch, text, said, block_size):
    monkeypatch.setattr(delimited, "BLOCK_SIZE", max(block_size, 40 * text.startswith('"')))
    assert_clean(report := read(text))
    assert said in repr(report)


@pytest.mark.parametrize("foot", [[["", 2, 2.0]], [["Sum", 2, 2.0], ["Mean", 0.5, 0.5], ["Source: us"]]])
def test_totals_under_classes_of_0_and_1_in_a_workbook(read, foot):
    rows = [["id", "claim", "p"], ["a", 1, 0.5], ["b", 0, 0.5], ["c", 1, 0.9], ["d", 0, 0.1]]
    assert_clean(report := read({"Data": rows + foot}, positive=1))
    assert "Totals left out." in repr(report)


def test_a_case_that_only_sounds_like_a_total_or_a_header_is_kept(read):
    assert_clean(read("claim,p\nTotal,0.5\nPartial,0.5\nPartial,0.1\nTotal,0.9\n", positive="Total"))
    assert_clean(read(CLEAN.replace("yes", "claim"), positive="claim"))
    assert read("0,1\n0,1\n1,1\n", truth="0", predicted="1", positive=1).sample.matrix.fp == 1
    with pytest.raises(InputError, match="“2” \\(row 5\\)"):
        read("claim,p\n1,0.5\n0,0.5\n1,0.9\n2,0.1\n", positive=1)


def workbook(change):
    book, content = openpyxl.Workbook(), BytesIO()
    for row in ROWS:
        book.active.append(row)
    change(book.active)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize("place", ["Z1048576", "XFD1048576", "XFD1", "XFD3"])
def test_a_stray_or_formatted_cell_far_off_does_no_harm(read, monkeypatch, place):
    monkeypatch.setattr(worksheets, "MOST_CELLS", 1000)
    assert_clean(read(workbook(lambda sheet: setattr(sheet[place], "value", "stray"))))
    assert_clean(read(workbook(lambda sheet: setattr(sheet[place], "number_format", "0%"))))


def test_a_far_cell_in_a_column_that_is_used_keeps_its_row_number(read):
    with pytest.raises(InputError, match="Row 1,048,576 has “stray”"):
        read(workbook(lambda sheet: setattr(sheet["B1048576"], "value", "stray")))


@pytest.mark.parametrize("error", ["#SPILL!", "#CALC!", "#DIV/0!", "#BUSY!"])
def test_any_error_in_a_workbook_is_a_missing_value(read, error):
    def add(sheet):
        sheet.append(["yes", error])
        sheet["B6"].data_type = "e"

    assert_clean(read(workbook(add)), dropped=1)


def test_rows_hidden_by_a_filter_stop_the_audit_until_they_are_said_to_count(read):
    def hiding(row):
        return workbook(lambda sheet: setattr(sheet.row_dimensions[row], "hidden", True))

    with pytest.raises(InputError, match=r"hides 1 row of the table.*hidden-rows-count"):
        read(hiding(3))
    assert_clean(read(hiding(3), assume="hidden-rows-count"))
    assert_clean(read(hiding(900)))
