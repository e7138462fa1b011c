"""The reader of large files and the browser's reader give the same figures and the same messages."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from prevlib import InputError
from prevlib.audit.reading.from_table import Request, read_predictions
from prevlib.audit.roles import ColumnRoles
from prevlib.tables import delimited, engines
from prevlib.tables.files import File
from prevlib.tables.opening import find_table

REQUEST = Request(ColumnRoles("claim", score="p", by="note"), "yes")
labels = st.sampled_from(["yes", "no", '"yes"', " No", ' "no" ', "", "NA", "\ufeffno"])
scores = st.sampled_from(["0.5", "1", '"0,25"', "", "30%", "1 000", "1e999"]) | st.text(
    '015.,e+-% _١"', max_size=4
)
notes = st.text(' "\\\n,;a#\0', max_size=6)
rows = st.tuples(labels, scores, notes).map(",".join) | st.sampled_from(
    ["", "yes", "yes,0.9", "no,0.1,,", "claim,p,note", "Total,2"]
)


def outcome(content, large):
    with patch.object(engines, "LARGE", large):
        try:
            read = read_predictions(find_table(File("file", content), ["claim", "p"]), REQUEST, print)
        except InputError as refusal:
            return str(refusal)
    return (
        repr(read.notes),
        read.rows_dropped,
        repr(read.segments),
        read.scores.cutoffs.tolist(),
        read.scores.auc,
    )


@settings(max_examples=200)
@given(st.lists(rows, max_size=6), st.sampled_from([20, 2**22]))
def test_any_text_is_read_alike(rows, block_size):
    content = "\n".join(["claim,p,note", *rows]).encode()
    with patch.object(delimited, "BLOCK_SIZE", block_size):
        assert outcome(content, large=0) == outcome(content, large=10**12)


@settings(max_examples=200)
@given(st.lists(st.text('"\\ a5', max_size=4), min_size=2, max_size=8), st.sampled_from([0, 1, 2]))
def test_no_quotation_marks_in_a_note_can_lose_a_row(notes, place):
    table = [["claim", "p"], *([("yes", "no")[row % 2], f"0.{row}"] for row in range(len(notes)))]
    lines = (
        ",".join([*row[:place], note, *row[place:]])
        for row, note in zip(table, ["note", *notes], strict=True)
    )
    sheet = find_table(File("file", "\n".join(lines).encode()), ["claim", "p"])
    assert read_predictions(sheet, Request(ColumnRoles("claim", score="p"), "yes"), print).scores.table(
        0
    ).n == len(notes)
