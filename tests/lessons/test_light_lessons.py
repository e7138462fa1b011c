"""Every panel runs without the packages and threads that a browser lacks, and loads only what it uses."""

import json
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import openpyxl
import pytest

from prevlib import panels

ROOT = Path(__file__).parents[2]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
LOADS = {
    ("sympy",): ["02", "04", "07", "09"],
    ("numpy",): ["10"],
    ("numpy", "sympy"): ["08"],
}
LOADS[()] = sorted({path.name[:2] for path in NOTEBOOKS}.difference(*LOADS.values()))


def loaded(*notebooks):
    command = [sys.executable, "-m", "tests.lessons.bare", *notebooks]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert not done.returncode, done.stderr
    return json.loads(done.stdout)


def loaded_by_code(folder, code):
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), folder / "my.ipynb")
    return loaded(folder / "my.ipynb")["my"]


def test_the_lessons_hold_every_panel():
    shown = {name for path in NOTEBOOKS for name in re.findall(r"panels\.(\w+)\(", path.read_text("utf-8"))}
    assert shown == set(panels.__all__)


@pytest.mark.parametrize("libraries", LOADS, ids="-".join)
def test_lessons_load_only_the_libraries_that_they_use(libraries):
    names = LOADS[libraries]
    found = loaded(*(path for path in NOTEBOOKS if path.name[:2] in names))
    assert found == {name: list(libraries) for name in names}


def test_four_counts_are_audited_without_numpy(tmp_path):
    code = """
from prevlib import ConfusionMatrix
from prevlib.auditing import audit
audit(ConfusionMatrix(tp=45, fn=5, fp=2, tn=48), target_prevalence="1%")"""
    assert loaded_by_code(tmp_path, code) == []


def test_large_text_and_a_workbook_are_audited_and_what_needs_the_desktop_says_so(tmp_path):
    (tmp_path / "large.csv").write_text("claim,p\n" + f"yes,0.9{'0' * 200}\nno,0.2\n" * 5000)
    (tmp_path / "x.parquet").write_bytes(b"PAR1\x15")
    book = openpyxl.Workbook()
    for row in (["claim", "p"], ["yes", 0.9], ["no", 0.2]):
        book.active.append(row)
    book.save(tmp_path / "small.xlsx")
    code = f"""
from prevlib.auditing import audit
for name, cases in (("large.csv", 10_000), ("small.xlsx", 2)):
    path = {str(tmp_path)!r} + "/" + name
    report = audit(path, truth="claim", positive="yes", score="p", by="claim", cost_fn=1)
    assert (report.sample.matrix.n, report.sample.matrix.accuracy) == (cases, 1)
parquet = {str(tmp_path / "x.parquet")!r}
for refused in (report.plot, lambda: audit(parquet, truth="a", positive=1, score="b")):
    try:
        refused()
    except ValueError as refusal:
        assert "only the desktop edition" in str(refusal)
    else:
        raise AssertionError(refused)
report"""
    assert loaded_by_code(tmp_path, code) == ["numpy"]
