"""The lessons as JupyterLite's file browser finds them."""

import json
import mimetypes
from collections import defaultdict
from pathlib import PurePosixPath
from typing import Any

import nbformat

from prevlib.record.events import now
from prevlib.site.bundles import Files
from prevlib.site.wheels import digest


def _trusted(notebook: bytes) -> bytes:
    """As a server would send it once signed, so that its stored pictures show in full."""
    # This also joins each output's lines, which JupyterLite would show with commas between them.
    parsed = nbformat.reads(notebook.decode(), as_version=4)
    parsed.metadata.kernelspec.update(name="python", display_name="Python (Pyodide)")
    for cell in parsed.cells:
        if cell.cell_type == "code":
            cell.metadata.trusted = True
    return json.dumps(parsed).encode()


def _entry(path: PurePosixPath, kind: str, size: int = 0) -> dict[str, Any]:
    dates = dict.fromkeys(("created", "last_modified"), now().isoformat())
    described = {"name": path.name, "path": str(path), "type": kind, "size": size}
    # Read-only, because a copy saved in the browser would hide the next build's lesson for good.
    return described | dates | {"mimetype": mimetypes.MimeTypes().guess_type(path.name)[0], "writable": False}


def contents_part(lessons: Files) -> tuple[Files, dict[str, Any]]:
    """The files with a list for each folder, and the page's settings."""
    files, folders = {}, defaultdict[PurePosixPath, dict[str, Any]](dict)
    for name, contents in lessons.items():
        path, is_notebook = PurePosixPath(name), name.endswith(".ipynb")
        files[f"files/{name}"] = _trusted(contents) if is_notebook else contents
        folders[path.parent][path.name] = _entry(path, "notebook" if is_notebook else "file", len(contents))
        for folder in path.parents[:-1]:
            folders[folder.parent][folder.name] = _entry(folder, "directory")
    listing = f"all-{digest(json.dumps(sorted(lessons)).encode())[:12]}.json"
    for folder, entries in folders.items():
        files[str("api/contents" / folder / listing)] = json.dumps({"content": [*entries.values()]}).encode()
    return files, {"contentsAllJsonFile": listing}
