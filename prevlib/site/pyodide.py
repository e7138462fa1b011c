"""Pyodide at build time. Deno fetches it from npm's registry, holds it to deno.lock, and runs it."""

import os
import shutil
import subprocess
from pathlib import Path

from deno import find_deno_bin

from prevlib.site.programs import run

_PROJECT = Path(__file__).with_name("deno")
LOCK = _PROJECT / "deno.lock"
STANDARD_LIBRARY = "python_stdlib.zip"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def _registry() -> dict[str, str]:
    """Deno reads only some of the places where npm's registry can be set, so npm is asked if it is there."""
    address = os.environ.get("npm_config_registry", "")  # noqa: SIM112
    if npm := shutil.which("npm"):
        asked = subprocess.run([npm, "config", "get", "registry"], capture_output=True, encoding="utf-8")
        address = address if asked.returncode else asked.stdout.strip()
    return {"NPM_CONFIG_REGISTRY": address} if address else {}


class Pyodide:
    """The pinned runtime, unpacked under `scratch`. Its own files are in `folder`."""

    def __init__(self, scratch: Path, cache: Path) -> None:
        self._project = shutil.copytree(_PROJECT, scratch / "deno")
        self._settings = _registry() | {
            "DENO_DIR": str(cache / "deno"),
            "DENO_NO_UPDATE_CHECK": "1",
            # An employer's certificates are in the system's store, which Deno leaves out unless it is told.
            "DENO_TLS_CA_STORE": "mozilla,system",
        }
        self._deno("Downloading Pyodide from npm's registry", "install", "--frozen")
        self.folder = self._project / "node_modules" / "pyodide"

    def run(self, task: str, script: Path, folder: Path) -> None:
        """Run the script in Pyodide, with that folder, which is under `scratch`, as its own."""
        permissions = ("--allow-read", "--allow-write=..", "--allow-env", "--allow-sys")
        self._deno(task, "run", "--frozen", *permissions, "run.js", script, folder)

    def _deno(self, task: str, *arguments: str | Path) -> None:
        run(task, find_deno_bin(), *arguments, folder=self._project, **self._settings)
