"""JupyterLite's application and extensions, from `jupyter lite build`, and our settings for them."""

import json
import re
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from prevlib.site.bundles import Files, folder_files, unzipped
from prevlib.site.programs import run

APPLICATION, KERNEL, WIDGETS = "jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets"
_BUILDER = (APPLICATION, "doit")
# These wheels build the page. All the others are packages for the browser's Python.
LITE_WHEELS = (*_BUILDER, KERNEL, WIDGETS)

_OUR_EXTENSION = Path(__file__).parents[1] / "lab" / "extension"
_OUR_DEFAULTS = _OUR_EXTENSION.parent / "jupyter" / "labconfig" / "default_setting_overrides.json"
# The rest is JupyterLite's own pages and service worker, which cover.py and offline.py replace.
_WANTED = ("build/", "extensions/", "api/translations/")
_KERNEL_WHEEL = re.compile(r"/pypi/(ipykernel|piplite|pyodide_kernel)-.*\.whl$")
_DISABLED = [
    # It would put the kernel's folder on browser storage, which loses writes and at times fails to mount.
    "@jupyterlite/application-extension:service-worker-manager",
    # frontend/src/site/address.ts keeps the address bar instead.
    "@jupyterlite/application-extension:opener",
    "@jupyterlite/application-extension:mode-support",
    # It would fetch the tab's icon twice at every key press.
    "@jupyterlab/application-extension:faviconbusy",
    # Its links open other hosts inside the page.
    "@jupyterlab/help-extension:resources",
]
_KEPT_IF_POSSIBLE = ["asyncStorage", "memoryStorageDriver"]


def kernel_packages(wheel: Files) -> dict[str, Files]:
    """The kernel's Python side, which comes as wheels within its wheel."""
    return {found[1]: unzipped(each) for name, each in wheel.items() if (found := _KERNEL_WHEEL.search(name))}


def _build(wheels: Mapping[str, Path], folder: Path) -> Files:
    """The builder is unpacked and not installed, so that it too is held to its pinned hash."""
    for name in _BUILDER:
        shutil.unpack_archive(wheels[name], folder, "zip")
    extensions = [str(each) for each in (wheels[KERNEL], wheels[WIDGETS], _OUR_EXTENSION)]
    options = {"apps": ["lab"], "federated_extensions": extensions, "ignore_sys_prefix": True}
    options |= {"no_sourcemaps": True, "lite_dir": "empty", "output_dir": str(folder / "built")}
    (folder / "empty").mkdir()
    (folder / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}), "utf-8")
    command = (sys.executable, "-E", "-X", "utf8", "-m", "jupyterlite_core", "build")
    run("Building JupyterLite", *command, folder=folder)
    return folder_files(folder / "built")


def lite_part(wheels: Mapping[str, Path], scratch: Path) -> tuple[Files, dict[str, Any]]:
    """The files, and the page's settings. Addresses are relative to lab/index.html."""
    built = _build(wheels, scratch / "lite")
    files = {name: each for name, each in built.items() if name.startswith(_WANTED)}
    settings = json.loads(built["jupyter-lite.json"])["jupyter-config-data"]
    settings |= json.loads(built["lab/jupyter-lite.json"])["jupyter-config-data"]
    return files, settings | {
        "fullLabextensionsUrl": "../extensions",
        "fullStaticUrl": "../build",
        "disabledExtensions": _DISABLED,
        "settingsOverrides": json.loads(_OUR_DEFAULTS.read_bytes()),
        "exposeAppInBrowser": "true",
        "enableMemoryStorage": True,
        "contentsStorageDrivers": _KEPT_IF_POSSIBLE,
        "settingsStorageDrivers": _KEPT_IF_POSSIBLE,
        # A remembered workspace would start a Python for every tab in it.
        "workspacesStorageDrivers": ["memoryStorageDriver"],
    }
