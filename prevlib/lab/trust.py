"""What may run without being asked: the course's own code, in a folder where the course put it."""

import pkgutil
from functools import cache
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary


def _notebooks(source: Path) -> list[nbformat.NotebookNode]:
    return [nbformat.read(path, as_version=4) for path in sorted(source.glob("*.ipynb"))]


def _folder_token(folder: Path) -> nbformat.NotebookNode:
    """A notebook that names the folder, for Jupyter to sign. Anyone could forge a file in the folder."""
    token: nbformat.NotebookNode = nbformat.v4.new_notebook(metadata={"prevlib": folder.resolve().as_uri()})
    return token


def trust(source: Path, folder: Path) -> None:
    """Sign the originals, so that their stored pictures show in full, and the folder of their copies."""
    with NotebookNotary() as notary:
        for notebook in (*_notebooks(source), _folder_token(folder)):
            notary.sign(notebook)


@cache
def shipped_code(source: Path) -> list[str]:
    """The text of every code cell in the lessons."""
    cells = (cell for notebook in _notebooks(source) for cell in notebook.cells)
    return sorted({cell.source for cell in cells if cell.cell_type == "code"})


def is_ours(folder: Path) -> bool:
    """Whether the course put lessons here, and no module beside them could be imported in place of ours."""
    with NotebookNotary() as notary:
        is_signed = notary.check_signature(_folder_token(folder))
    return is_signed and not any(pkgutil.iter_modules([str(folder)]))
