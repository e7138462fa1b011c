import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from prevlib.derivations.one_page import summary_page
from prevlib.exercises import OBJECTIVES
from prevlib.exercises.authoring.mistake_names import MISTAKE_LESSONS
from prevlib.panels.kit.panel import WIDGET_VIEW
from prevlib.practice import course
from tests.lessons.prose import FIGURE

ROOT = Path(__file__).parents[2]
NOTEBOOKS = ROOT / "notebooks"
LESSONS = sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))
every_notebook = pytest.mark.parametrize(
    "path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem
)


def prose(path):
    return "\n".join(cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "markdown")


def code(path):
    return "\n".join(cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code")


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


def test_each_lesson_ends_with_its_signpost():
    for lesson in course.LESSONS:
        assert lesson is course.PRACTICE or lesson.cells[-1].text == f"panels.Signpost({lesson.number})"


@pytest.mark.parametrize(
    "path", [path for path in LESSONS if "## Predict" in prose(path)], ids=lambda path: path.stem
)
def test_each_prediction_has_a_box_and_an_answer_whose_figures_are_in_the_checked_prose(path):
    number = int(path.name[:2])
    (answer,) = re.findall(rf'(?s)Predict\({number}\).*Predict\(\s*{number},\s*answer="([^"]*)"', code(path))
    assert [figure for figure in FIGURE.findall(answer) if figure not in prose(path)] == []


def test_the_first_ten_lessons_are_small_and_carry_no_script_or_stylesheet():
    stored = b"".join(path.read_bytes() for path in LESSONS[:10])
    assert len(stored) <= 800_000
    assert not re.search(b"<script|<style", stored)


def test_every_lesson_to_reread_exists():
    named = {objective.lesson for objective in OBJECTIVES.values()} | set(MISTAKE_LESSONS.values())
    assert named <= {lesson.stem for lesson in LESSONS}


def test_the_summary_page_is_the_one_that_the_derivations_give():
    assert (NOTEBOOKS / "summary.html").read_text("utf-8").strip() == summary_page().strip()


def test_nbval_fails_when_a_rate_in_a_lesson_is_changed(tmp_path):
    notebook = nbformat.read(LESSONS[1], 4)
    notebook.cells = [
        cell for cell in notebook.cells if cell.cell_type == "code" and "Classifier" in cell.source
    ]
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
