"""`python start.py` from empty caches until JupyterLab answers, beside a plain `pip install`.

python -m benchmarks.start

Each side is a fresh copy of the working tree, with the same locked versions. It runs on Linux and macOS.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).parents[1]
# The commands of a first start, and of a later one. The last of each opens JupyterLab.
START = [[sys.executable, "start.py"]]
LAB = [[".venv/bin/prevlib", "lab"]]
INSTALL = [[sys.executable, "-m", "venv", ".venv"], [".venv/bin/pip", "install", "-c", "lock.txt", "."]]
WITH_START, WITH_PIP = (START, START), (INSTALL + LAB, LAB)
# All that a start can write outside its copy, besides bytecode for the Python that runs it.
FOLDERS = (
    *("PIP_CACHE_DIR", "UV_CACHE_DIR", "XDG_CACHE_HOME", "TMPDIR", "MPLCONFIGDIR", "IPYTHONDIR"),
    *("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "PREVLIB_HOME"),
)
# What a kernel does for lesson 04, which is slower while there is no bytecode.
FIRST_LESSON = "import ipykernel.ipkernel; from prevlib import panels; panels.Baseline(), panels.Steps()"


class Start(NamedTuple):
    seconds: float
    lines: int


def copy_working_tree(copy):
    listed = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT)
    for name in map(os.fsdecode, listed.split(b"\0")):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)


def start(commands, copy, variables):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    token = secrets.token_hex()

    def answers():
        request = Request(f"http://127.0.0.1:{port}/lab", headers={"Authorization": f"token {token}"})
        with suppress(OSError), build_opener(ProxyHandler({})).open(request, timeout=60):
            return True
        return False

    command = [*commands[-1], "--no-browser", f"--port={port}", "--port-retries=0"]
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        for step in commands[:-1]:
            subprocess.run(step, cwd=copy, env=variables, stdout=output, stderr=output, check=True)
        server = subprocess.Popen(
            command, cwd=copy, env=variables | {"JUPYTER_TOKEN": token}, stdout=output, stderr=output
        )
        try:
            while server.poll() is None and not answers():
                time.sleep(0.1)
            seconds = time.perf_counter() - began
            time.sleep(3)  # for the messages that follow the first answer
            printed = os.pread(output.fileno(), 10**7, 0).decode(errors="replace")
            if server.poll() is not None:
                sys.exit(printed)
        finally:
            server.terminate()
            server.wait()
    return Start(seconds, len(printed.splitlines()))


def megabytes(folder):
    """The space taken on disk, as `du -m` gives it: in units of 2**20 bytes, with hard links counted once."""
    files = {status.st_ino: status for status in map(Path.lstat, folder.rglob("*"))}
    return sum(status.st_blocks for status in files.values()) * 512 / 2**20


def measure(at_first, later):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        copy_working_tree(copy := folder / "copy")
        variables = dict(os.environ)
        for variable in FOLDERS:
            (folder / variable).mkdir()
            variables[variable] = str(folder / variable)
        before = megabytes(folder)
        first = start(at_first, copy, variables)
        left = megabytes(folder) - before
        began = time.perf_counter()
        subprocess.run([copy / ".venv/bin/python", "-c", FIRST_LESSON], cwd=folder, env=variables, check=True)
        panel = time.perf_counter() - began
        return {
            "First start, s": first.seconds,
            "Lines printed": first.lines,
            "Left on disk, MB": left,
            "Then a first lesson, s": panel,
            "Left after that, MB": megabytes(folder) - before,
            "Second start, s": start(later, copy, variables).seconds,
        }


def main():
    ours, plain = measure(*WITH_START), measure(*WITH_PIP)
    print(f"{'':26}{'start.py':>9}{'pip':>9}{'÷ pip':>7}")
    for name in ours:
        print(f"{name:26}{ours[name]:9.1f}{plain[name]:9.1f}{ours[name] / plain[name]:7.2f}")


if __name__ == "__main__":
    main()
