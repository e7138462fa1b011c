"""The site's Python: the runtime, the packages, and the settings that tell the kernel of them."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from prevlib.record.events import VERSION
from prevlib.site.bundles import Files, compile_all, folder_files, modules, own_package, unzipped, zipped
from prevlib.site.pyodide import RUNTIME, STANDARD_LIBRARY, Pyodide
from prevlib.site.wheels import digest

_WORKER = Path(__file__).with_name("worker")
# JupyterLite's kernel would install each of these, unless it is told that they are there.
_KERNELS_OWN = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
# Every lesson needs these, so they come side by side while the runtime starts. The rest wait to be imported.
_AT_ONCE = (
    *("comm", "ipython", "micropip", "piplite", "pygments", "pyodide_kernel", "traitlets"),
    *("fsrs", "ipywidgets", "jinja2", "markupsafe", "msgspec", "platformdirs", "typing-extensions"),
)


def _address(name: str, contents: bytes) -> str:
    """It changes with the contents, so a browser may keep a file for ever and still get a new build's."""
    return f"python/{name}-{digest(contents)[:12]}"


def python_part(
    packages: Mapping[str, Files], beside: Files, scratch: Path, cache: Path
) -> tuple[Files, dict[str, Any]]:
    """The files, and the kernel's settings. What is in `beside` will be in every kernel's own folder."""
    pyodide = Pyodide(scratch, cache)
    library = unzipped((pyodide.folder / STANDARD_LIBRARY).read_bytes())
    compiled = compile_all({**packages, "prevlib": own_package(), "stdlib": library}, pyodide, scratch, cache)
    compiled["beside"] = zipped(beside)
    at = {name: f"{_address(name, bundle)}.zip" for name, bundle in compiled.items()}
    files = {at[name]: bundle for name, bundle in compiled.items()}

    def add_folder(name: str, contents: Files) -> str:
        folder = _address(name, zipped(contents))
        files.update({f"{folder}/{path}": each for path, each in contents.items()})
        return folder

    scripts = {name.replace(".mjs", ".js"): (pyodide.folder / name).read_bytes() for name in RUNTIME}
    runtime = add_folder("pyodide", scripts)
    worker = add_folder("worker", folder_files(_WORKER))
    described = json.loads((pyodide.folder / "pyodide-lock.json").read_bytes())["info"]
    # frontend/src/site/boot.ts takes these. The kernel makes an address absolute if its name ends in URL.
    options = {
        "packages": _KERNELS_OWN,
        "siteURL": "./",
        "indexURL": f"{runtime}/",
        "stdLibURL": at["stdlib"],
        "lockFileContents": {"info": described, "packages": {}},
        "recordVersion": VERSION,
        "course": at["prevlib"],
        "beside": at["beside"],
        "bundles": {module: at[name] for name in packages for module in modules(compiled[name])},
        "atOnce": [at[name] for name in _AT_ONCE],
    }
    return files, {
        "pyodideUrl": f"../{worker}/boot.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": options,
    }
