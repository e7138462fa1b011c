"""The private environment: made when it does not work, and brought up to date when the source changes."""

import hashlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from starter import project
from starter.installer import Installer, InstallError
from starter.machines import obstacle

LONGEST_WINDOWS_PATH = 259
# The most that a file adds to the environment's own path, with some to spare. JupyterLab has the longest.
DEEPEST_FILE = 170
_UNFINISHED = "unfinished"


def place(root: Path) -> Path:
    """Where the environment goes: .venv, unless Windows could not reach its deepest files there."""
    beside = root / ".venv"
    if sys.platform != "win32" or len(str(beside)) + DEEPEST_FILE <= LONGEST_WINDOWS_PATH:
        return beside
    return Path.home() / ".prevlib" / f"venv-{hashlib.sha256(os.fsencode(root)).hexdigest()[:8]}"


class Environment:
    """Keeps a receipt for each thing installed, so that a start with nothing new installs nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._record = folder / "prevlib-installed.txt"

    def set_up(self, extras: Sequence[str]) -> None:
        """Install the workbook with these extras, or as much of that as is missing."""
        # An install that was cut short can leave half a package, which would look installed.
        if _UNFINISHED in self._receipts() or not self._works():
            self._make()
        lists, source = project.requirements_digest(), f"source {project.source_digest()}"
        packages = {f"packages {extra} {lists}" for extra in ("-", *extras)}
        held = {receipt for receipt in self._receipts() if receipt == source or receipt.endswith(lists)}
        if held >= {source, *packages}:
            return
        # uv is a tenth of the environment's size, so it is not kept.
        with tempfile.TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as scratch:
            installer = Installer(self.python, self.folder / "install.log", Path(scratch))
            if not held >= packages:
                self._install_packages(installer, extras)
            if source not in held:
                print("Installing the workbook.", flush=True)
                self._keep(held | packages)
                installer.workbook()
        self._keep({*held, *packages, source})

    def _install_packages(self, installer: Installer, extras: Sequence[str]) -> None:
        print("Downloading JupyterLab and the other packages. This needs the internet, once.", flush=True)
        before = self._receipts()
        self._keep([_UNFINISHED])
        try:
            installer.packages(*project.requirements(extras))
            if not installer.polars_suits_the_processor():
                print("Downloading a Polars that suits this processor.", flush=True)
                installer.packages("polars[rtcompat]")
        except InstallError:
            # Keep the old receipts, so that a failure to fetch the test tools does not stop the lessons.
            if before:
                self._keep(before)
            raise

    def _works(self) -> bool:
        """Run it to find out. On Windows its python.exe still exists after the base Python is removed."""
        probe = "import pip, sys; from starter.machines import obstacle; sys.exit(obstacle())"
        try:
            return not subprocess.run(
                [self.python, "-c", probe], cwd=project.ROOT, capture_output=True
            ).returncode
        except OSError:
            return False

    def _make(self) -> None:
        if reason := obstacle():
            raise InstallError(reason)
        print(f"Making a private Python environment in {self.folder}", flush=True)
        # Use the base Python. In an activated environment, sys.executable is about to be deleted.
        base = getattr(sys, "_base_executable", sys.executable)
        if subprocess.call([base, "-m", "venv", "--clear", "--without-pip", self.folder]):
            raise InstallError("The environment could not be made, for the reason above.")

    def _receipts(self) -> list[str]:
        return self._record.read_text("utf-8", "replace").splitlines() if self._record.exists() else []

    def _keep(self, receipts: Iterable[str]) -> None:
        self._record.write_text("\n".join(sorted(receipts)), encoding="utf-8")
