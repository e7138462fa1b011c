"""Set up the workbook and open it: `python start.py`. Run its tests: `python start.py test`.

Further arguments pass to `prevlib lab` or to pytest. This file uses the standard library alone, and
syntax that an old Python can read far enough to say that it is too old.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECORD = ENVIRONMENT / "prevlib-installed.txt"
UNFINISHED = "unfinished"
# A notebook's cells share a kernel, so each file stays with one worker.
PYTEST = ["pytest", "-n", "2", "--dist", "loadfile"]


def receipt(target: str) -> str:  # An error here means Python 2. Use Python 3.11 or later: python3 start.py
    """What the record holds once the target is installed. The install points at this very folder."""
    described = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    return f"{target} {hashlib.sha256(described).hexdigest()}"


def environment_works() -> bool:
    probe = f"import pip, sys; sys.exit(sys.version_info < {OLDEST})"
    return PYTHON.exists() and subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0


def make_environment() -> None:
    print(f"Making a private Python environment in {ENVIRONMENT}", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT]):
        sys.exit("The environment could not be made. On Debian or Ubuntu, install python3-venv first.")


def set_up(target: str) -> None:
    """Install the target, unless the record shows that it is there already."""
    record = RECORD.read_text(encoding="utf-8") if RECORD.exists() else ""
    if PYTHON.exists() and record in (receipt(target), receipt(".[test]")):
        return
    # An install that was cut short can leave half a package, which pip would take for a whole one.
    if record == UNFINISHED or not environment_works():
        make_environment()
        record = ""
    print("Installing. This needs the internet and takes a few minutes, once.", flush=True)
    RECORD.write_text(UNFINISHED, encoding="utf-8")
    status = subprocess.call([PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-e", target])
    if status >= 0:
        RECORD.write_text(record if status else receipt(target), encoding="utf-8")
    if status:
        sys.exit("The install failed, for the reason above. Check your connection and run this again.")


def hand_over(*arguments: str) -> None:
    """Run a module in the environment, and leave Ctrl+C and the exit status to it."""
    command = [str(PYTHON), "-m", *arguments]
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path()])
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(*arguments: str) -> None:
    if sys.version_info < OLDEST:
        sys.exit(
            f"This is Python {sys.version.split()[0]}, and the workbook needs {OLDEST[0]}.{OLDEST[1]} or "
            "later. Install a newer one from https://www.python.org/downloads/ and run this again."
        )
    os.chdir(ROOT)
    if arguments[:1] == ("test",):
        set_up(".[test]")
        hand_over(*PYTEST, *arguments[1:])
    else:
        set_up(".")
        hand_over("prevlib", "lab", *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish setting up.")
    except OSError as error:
        sys.exit(f"The set-up could not go on: {error}")
