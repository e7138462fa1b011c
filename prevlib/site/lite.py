"""JupyterLite's application and extensions, laid out from their wheels as `jupyter lite build` would.

Installing those wheels instead would add a kernel to the desktop's JupyterLab that cannot load there.
"""

import json
import re
import tarfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any

from prevlib.site.bundles import Files, folder_files, unzipped

APPLICATION, KERNEL, WIDGETS = "jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets"

_OUR_EXTENSION = Path(__file__).parents[1] / "lab" / "extension"
_OUR_DEFAULTS = _OUR_EXTENSION.parent / "jupyter" / "labconfig" / "default_setting_overrides.json"
_OTHER_APPLICATIONS = re.compile(r"build/(consoles|edit|notebooks|repl|tree)/")
_KERNEL_WHEEL = re.compile(r"/pypi/(ipykernel|piplite|pyodide_kernel)-.*\.whl$")
_DISABLED = [
    # It would put the kernel's folder on browser storage, which loses writes and at times fails to mount.
    "@jupyterlite/application-extension:service-worker-manager",
    # frontend/src/site/address.ts keeps the address bar instead.
    "@jupyterlite/application-extension:opener",
    "@jupyterlite/application-extension:mode-support",
    # Its links open other hosts inside the page.
    "@jupyterlab/help-extension:resources",
]
_ENGLISH = {
    "all": {"data": {"en": {"displayName": "English", "nativeName": "English"}}, "message": ""},
    "en": {"data": {}, "message": ""},
}
_KEPT_IF_POSSIBLE = ["asyncStorage", "memoryStorageDriver"]


def _application(wheel: Files) -> Files:
    (archive,) = (contents for name, contents in wheel.items() if re.search(r"/jupyterlite-app-.*tgz$", name))
    files = {}
    with tarfile.open(fileobj=BytesIO(archive)) as opened:
        for member in opened:
            if not member.name.endswith(".map") and (file := opened.extractfile(member)):
                files[member.name.removeprefix("package/")] = file.read()
    return files


def _extension(wheel: Files) -> Files:
    found = (
        (name.partition("/share/jupyter/labextensions/")[2], contents) for name, contents in wheel.items()
    )
    return {f"extensions/{name}": each for name, each in found if name and not name.endswith(".map")}


def _federated(extensions: Files) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """How each extension is loaded, and the schemas of their settings."""
    entries, schemas = [], []
    for path in sorted(name for name in extensions if name.endswith("/package.json")):
        package = json.loads(extensions[path])
        name = package["name"]
        entries.append({"name": name, **package["jupyterlab"]["_build"]})
        for each, schema in extensions.items():
            if found := re.fullmatch(f"extensions/{name}/schemas/{name}/(.*)[.]json", each):
                unset = {"raw": "{}", "settings": {}, "version": package["version"]}
                schemas.append({"id": f"{name}:{found[1]}", "schema": json.loads(schema), **unset})
    return entries, schemas


def kernel_packages(wheel: Files) -> dict[str, Files]:
    """The kernel's Python side, which comes as wheels within its wheel."""
    return {found[1]: unzipped(each) for name, each in wheel.items() if (found := _KERNEL_WHEEL.search(name))}


def lite_part(wheels: Mapping[str, Files]) -> tuple[Files, dict[str, Any]]:
    """The files, and the page's settings. Addresses are relative to lab/index.html."""
    application = _application(wheels[APPLICATION])
    ours = folder_files(_OUR_EXTENSION, "extensions/prevlib/")
    extensions = _extension(wheels[KERNEL]) | _extension(wheels[WIDGETS]) | ours
    entries, schemas = _federated(extensions)
    files = {name: each for name, each in application.items() if name.startswith("build/")}
    files = {name: each for name, each in files.items() if not _OTHER_APPLICATIONS.match(name)}
    files |= extensions | {"build/schemas/all_federated.json": json.dumps(schemas).encode()}
    files |= {f"api/translations/{name}.json": json.dumps(each).encode() for name, each in _ENGLISH.items()}
    settings = json.loads(application["jupyter-lite.json"])["jupyter-config-data"]
    settings |= json.loads(application["lab/jupyter-lite.json"])["jupyter-config-data"]
    return files, settings | {
        "fullLabextensionsUrl": "../extensions",
        "fullStaticUrl": "../build",
        "federated_extensions": entries,
        "disabledExtensions": _DISABLED,
        "settingsOverrides": json.loads(_OUR_DEFAULTS.read_bytes()),
        "exposeAppInBrowser": "true",
        "enableMemoryStorage": True,
        "contentsStorageDrivers": _KEPT_IF_POSSIBLE,
        "settingsStorageDrivers": _KEPT_IF_POSSIBLE,
        # A remembered workspace would start a Python for every tab in it.
        "workspacesStorageDrivers": ["memoryStorageDriver"],
    }
