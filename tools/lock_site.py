"""Write the hashes that a site is built against: prevlib/site/wheels.txt and prevlib/site/deno/deno.lock.

python -m tools.lock_site

A package has the version in lock.txt, unless the group `browser` in pyproject.toml pins another.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from deno import find_deno_bin
from packaging.utils import parse_wheel_filename

from prevlib.site.pyodide import LOCK as DENO_LOCK
from prevlib.site.wheels import DOWNLOAD, PINS, digest
from tools.lock import browser_versions

HEADER = "# Written by `python -m tools.lock_site`.\n"


def write() -> None:
    with tempfile.TemporaryDirectory() as folder:
        exact = [f"{name}=={version}" for name, version in browser_versions().items()]
        subprocess.run([sys.executable, *DOWNLOAD, "--quiet", "--dest", folder, *exact], check=True)
        lines = [
            "{}=={}".format(*parse_wheel_filename(wheel.name))
            + f" --hash=sha256:{digest(wheel.read_bytes())}\n"
            for wheel in Path(folder).iterdir()
        ]
    PINS.write_text(HEADER + "".join(sorted(lines)), encoding="utf-8", newline="\n")
    command = [find_deno_bin(), "install", "--lockfile-only", "--node-modules-dir=none"]
    subprocess.run(
        command, cwd=DENO_LOCK.parent, env={"DENO_TLS_CA_STORE": "system", **os.environ}, check=True
    )


if __name__ == "__main__":
    write()
