"""Set up the workbook and open it: `python start.py`. Run its tests: `python start.py test`.
Build its browser edition: `python start.py site FOLDER`.

Further arguments pass to `prevlib lab`, pytest or `prevlib site`. The set-up itself is in starter/. This file
keeps to syntax that an old Python can read far enough to say that it is too old.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
# The extras that a command needs, and the module that it runs.
LAB = ((), "prevlib lab")
COMMANDS = {
    # A notebook's cells share a kernel, so each file stays with one worker.
    "test": (("test",), "pytest -n 2 --dist loadfile"),
    "site": (("site",), "prevlib site"),
}


def hand_over(python: Path, *arguments: str) -> None:  # An error here means Python 2: try python3 start.py
    """Run a module in the environment, and leave Ctrl+C and the exit status to it."""
    # Without -P, the source in this folder would stand in for the installed copy that the lessons use.
    command = [str(python), "-P", "-m", *arguments]
    os.environ["PATH"] = os.pathsep.join([str(python.parent), *os.get_exec_path()])
    if os.name != "nt":
        os.execv(python, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(*arguments: str) -> None:
    if sys.version_info < OLDEST:
        sys.exit(
            f"This is Python {sys.version.split()[0]}, and the workbook needs {OLDEST[0]}.{OLDEST[1]} or "
            "later. Install a newer one from https://www.python.org/downloads/ and run this again."
        )
    root = Path(__file__).resolve().parent
    if not (root / "starter").is_dir():
        sys.exit(
            "The rest of the workbook is not beside start.py. If it is in a zip, extract all of it first."
        )
    from starter.environment import Environment, place
    from starter.installer import InstallError

    # A site's folder and its assignments are named from where the tutor is.
    if arguments[:1] != ("site",):
        os.chdir(root)
    named = bool(arguments) and arguments[0] in COMMANDS
    extras, module = COMMANDS[arguments[0]] if named else LAB
    environment = Environment(place(root))
    try:
        environment.set_up(extras)
    except InstallError as error:
        sys.exit(str(error))
    hand_over(environment.python, *module.split(), *(arguments[1:] if named else arguments))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish setting up.")
    except OSError as error:
        sys.exit(f"The set-up could not go on: {error}")
