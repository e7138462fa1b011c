"""Installing into an environment: with uv, or with pip where uv cannot be had or fails."""

import os
import subprocess
import sys
from functools import cached_property
from pathlib import Path

from prevlib.core.install_failures import explain_failure
from starter.machines import description
from starter.pip_settings import UvSettings, for_uv
from starter.project import LOCK, ROOT

# Neither installer keeps a cache, which would double the space taken.
_PIP = ("-m", "pip", "install", "--no-cache-dir", "--no-user", "--no-input", "--disable-pip-version-check")
_UV = ("pip", "install", "--no-cache", "--no-config")
_LOCKED_WHEELS = ("--constraint", LOCK, "--only-binary", ":all:")
# The builder is among the packages, so a changed source is installed without the internet.
_WORKBOOK = ("--no-deps", "--no-build-isolation", "--no-index", ".")


class InstallError(Exception):
    """An install failed. The message names the cause."""


class Installer:
    """Runs uv or pip, with their output going to a log. uv is downloaded into `scratch`."""

    def __init__(self, python: Path, log: Path, scratch: Path) -> None:
        self._python, self._log, self._scratch, self._output = python, log, scratch, ""
        log.write_bytes(b"")

    def packages(self, *requirements: str) -> None:
        """Install these, and all that they need, at the locked versions."""
        if self._settings and self._uv(*self._settings.options, *_LOCKED_WHEELS, "pip", *requirements):
            return
        # Once uv has begun to copy, it may have left half a package, which pip would treat as installed.
        afresh = ["--force-reinstall"] if "Failed to install" in self._output else []
        print("uv could not be used, so pip is taking over. This can take a few minutes.", flush=True)
        self._pip(*afresh, *_LOCKED_WHEELS, *requirements)

    def workbook(self) -> None:
        """Install a copy of the source."""
        # An editable install needs a .pth file. Some Pythons misread one under a Windows folder such as
        # José, or skip one that macOS has flagged as hidden.
        if not self._uv("--reinstall", *_WORKBOOK):
            self._pip("--force-reinstall", *_WORKBOOK)

    def polars_suits_the_processor(self) -> bool:
        """Polars checks the processor before it loads, and warns where it would go on to crash."""
        return self._run(self._python, "-W", "error:Missing required CPU features", "-c", "import polars")

    @cached_property
    def _settings(self) -> UvSettings | None:
        """Fetch uv, and learn pip's settings. They are not logged, as they may hold a password."""
        # Borrowing a pip saves the seconds that it takes to put one in a new environment.
        python = next(filter(self._has_pip, [self._python, Path(sys.executable)]), None) or self._with_pip()
        fetch = (*_PIP, *_LOCKED_WHEELS, "--target", self._scratch, "uv")
        if not self._run(python, *fetch, PIP_REQUIRE_VIRTUALENV="0"):
            return None
        return for_uv(python)

    def _uv(self, *arguments: str) -> bool:
        """False if it fails, or has not been fetched."""
        programs = [path for path in self._scratch.glob("*/uv*") if path.name in ("uv", "uv.exe")]
        if not programs or not self._settings:
            return False
        return self._run(programs[0], *_UV, "--python", self._python, *arguments, **self._settings.variables)

    def _pip(self, *arguments: str) -> None:
        if not self._run(self._with_pip(), *_PIP, *arguments):
            message = explain_failure("The install", self._output, description())
            raise InstallError(f"{message}\nThe details are in {self._log}")

    def _has_pip(self, python: Path) -> bool:
        return subprocess.run([python, "-c", "import pip"], capture_output=True).returncode == 0

    def _with_pip(self) -> Path:
        if not self._has_pip(self._python) and not self._run(
            self._python, "-m", "ensurepip", "--default-pip"
        ):
            raise InstallError(
                "This Python cannot set up pip. On Debian or Ubuntu, install python3-venv and run this "
                f"again.\nThe details are in {self._log}"
            )
        return self._python

    def _run(self, *command: str | Path, **variables: str) -> bool:
        # uv's own variables would outrank pip's index.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
        try:
            done = subprocess.run(
                command,
                cwd=ROOT,
                env={**inherited, **variables, "PYTHONIOENCODING": "utf-8"},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
            succeeded, self._output = done.returncode == 0, done.stdout
        except OSError as error:
            # An employer's computer may refuse to run a program that it does not know, such as uv.
            succeeded, self._output = False, f"{error}\n"
        with self._log.open("a", encoding="utf-8") as log:
            log.write(self._output)
        return succeeded
