"""Pyodide at build time. Deno fetches it from npm's registry, holds it to deno.lock, and runs it."""

import shutil
from pathlib import Path

from deno import find_deno_bin

from prevlib.site.programs import run

_PROJECT = Path(__file__).with_name("deno")
LOCK = _PROJECT / "deno.lock"
STANDARD_LIBRARY = "python_stdlib.zip"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


class Pyodide:
    """The pinned runtime, unpacked under `scratch`. Its own files are in `folder`."""

    def __init__(self, scratch: Path, cache: Path) -> None:
        self._project, self._cache = shutil.copytree(_PROJECT, scratch / "deno"), cache / "deno"
        self._deno("Downloading Pyodide from npm's registry", "install", "--frozen")
        self.folder = self._project / "node_modules" / "pyodide"

    def run(self, task: str, script: Path, folder: Path) -> None:
        """Run the script in Pyodide, with that folder as its own."""
        permissions = ("--allow-read", f"--allow-write={folder}", "--allow-env", "--allow-sys")
        self._deno(task, "run", "--frozen", *permissions, "run.js", script, folder)

    def _deno(self, task: str, *arguments: str | Path) -> None:
        # An employer's certificates are in the system's store, which Deno leaves out unless it is told.
        settings = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1"}
        run(task, find_deno_bin(), *arguments, folder=self._project, DENO_DIR=str(self._cache), **settings)
