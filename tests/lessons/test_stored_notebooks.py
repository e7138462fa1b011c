import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest

from prevlib.exercises import OBJECTIVES
from prevlib.exercises.authoring.mistake_names import MISTAKE_LESSONS
from prevlib.panels.kit.panel import WIDGET_VIEW
from prevlib.pictures.formulas.one_page import summary_page

ROOT = Path(__file__).parents[2]
NOTEBOOKS = ROOT / "notebooks"
LESSONS = sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))
every_notebook = pytest.mark.parametrize(
    "path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem
)


def prose(path):
    return "\n".join(cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "markdown")


@every_notebook
def test_stored_executed_with_stills_and_without_widgets(path):
    notebook = nbformat.read(path, 4)
    assert all(cell.execution_count for cell in notebook.cells if cell.cell_type == "code")
    stored = path.read_text("utf-8")
    assert 'class=\\"pv-still\\"' in stored
    assert WIDGET_VIEW not in stored
    assert "<svg" not in stored
    assert "widgets" not in notebook.metadata


@every_notebook
def test_every_link_leads_to_a_file_beside_it(path):
    links = re.findall(r"\]\(([^)]*)\)", prose(path))
    assert [link for link in links if not (NOTEBOOKS / link).is_file()] == []


def test_each_lesson_links_to_the_next_and_the_first_maps_them_all_with_their_times():
    assert len(LESSONS) == 12
    for lesson, following in pairwise(LESSONS):
        assert f"]({following.name})" in prose(lesson).splitlines()[-1]
    for lesson in LESSONS[1:-1]:
        minutes = re.search(r"Allow (\d+) minutes", prose(lesson))[1]
        title = prose(lesson).splitlines()[0].removeprefix("# ")
        assert f"[{title}]({lesson.name}) | {minutes} |" in prose(LESSONS[0])


def test_every_lesson_to_reread_exists():
    named = {objective.lesson for objective in OBJECTIVES.values()} | set(MISTAKE_LESSONS.values())
    assert named <= {lesson.stem for lesson in LESSONS}


def test_the_summary_page_is_the_one_that_the_derivations_give():
    assert (NOTEBOOKS / "summary.html").read_text("utf-8").strip() == summary_page().strip()


def test_nbval_fails_when_a_rate_in_a_lesson_is_changed(tmp_path):
    notebook = nbformat.read(LESSONS[1], 4)
    notebook.cells = [cell for cell in notebook.cells if cell.cell_type == "code"][:2]
    notebook.cells[1].source = notebook.cells[1].source.replace('specificity="90%"', 'specificity="91%"')
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-c",
        ROOT / "pyproject.toml",
        "-p",
        "no:cacheprovider",
        tmp_path,
    ]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace")
    assert "1 failed, 1 passed" in run.stdout
    assert "mismatch" in run.stdout
