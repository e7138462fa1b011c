"""Running the build's two programs, pip and Deno, so that a failure is one message."""

import os
import subprocess
from pathlib import Path

from prevlib.core.errors import InputError
from prevlib.core.install_failures import explain_failure


def run(task: str, *command: str | Path, folder: Path | None = None, **variables: str) -> None:
    """Run the command quietly. `task` begins the sentence that says why it failed."""
    done = subprocess.run(
        command,
        cwd=folder,
        env={**variables, **os.environ, "NO_COLOR": "1", "PYTHONIOENCODING": "utf-8", "RUST_BACKTRACE": "0"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise InputError(explain_failure(task, done.stdout, "the browser"))
