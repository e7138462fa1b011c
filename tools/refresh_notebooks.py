"""Store notebooks executed, with stills and without widgets, and write the charts' axes and the summary page.

python -m tools.refresh_notebooks [NOTEBOOK ...]
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from prevlib.derivations.one_page import summary_page
from prevlib.panels.kit.panel import WIDGET_VIEW
from prevlib.pictures.charts.figures import backdrops

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
BACKDROPS = NOTEBOOKS.parent / "prevlib/pictures/charts/backdrops"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def store_backdrops() -> None:
    drawn = backdrops()
    for path in BACKDROPS.glob("*.svg"):
        path.unlink()
    for name, shapes in drawn.items():
        (BACKDROPS / name).write_text(shapes, encoding="utf-8", newline="\n")


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": str(path.parent)}}
    NotebookClient(notebook, resources=resources, store_widget_state=False, record_timing=False).execute()
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        # A stray key must not delete part of a lesson, nor a double click invite edits to its prose.
        cell.metadata.deletable = False
        if cell.cell_type == "code":
            # A stored widget opens as "model not found".
            cell.outputs = [output for output in cell.outputs if WIDGET_VIEW not in output.get("data", {})]
        else:
            cell.metadata.editable = False
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    # The kernels must run this source, and not a copy that was installed earlier.
    os.environ["PYTHONPATH"] = str(NOTEBOOKS.parent)
    store_backdrops()
    (NOTEBOOKS / "summary.html").write_text(summary_page() + "\n", encoding="utf-8", newline="\n")
    with tempfile.TemporaryDirectory() as os.environ["PREVLIB_HOME"]:
        for path in list(map(Path, sys.argv[1:])) or sorted(NOTEBOOKS.glob("*.ipynb")):
            refresh(path)
            print(f"Refreshed {path.name}")
