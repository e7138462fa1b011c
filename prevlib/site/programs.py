"""Running the build's two programs, pip and Deno, so that a failure is one message."""

import os
import re
import subprocess
from pathlib import Path

from prevlib.core.errors import InputError

# The first that matches is the cause: pip also reports an index that it cannot reach as a missing package.
_CAUSES = {
    r"No space left|not enough space|quota exceeded": "the disk is full",
    r"DO NOT MATCH THE HASHES|checksum did not match|Integrity check failed": (
        "what the index sent does not match the pinned hash"
    ),
    r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate": "the index's certificate is not trusted",
    r"connection broken|ConnectionError|ProxyError|timed out|error sending request": (
        "the index could not be reached"
    ),
    r"No matching distribution|Could not find npm package": "the index lacks a pinned package",
}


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
        cause = next((cause for sign, cause in _CAUSES.items() if re.search(sign, done.stdout)), None)
        ending = "\n  ".join(["It ended with:", *done.stdout.strip().splitlines()[-4:]])
        raise InputError(f"{task} failed, because {cause}." if cause else f"{task} failed. {ending}")
