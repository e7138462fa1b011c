"""Run lessons' code as a browser would have to: `python -m tests.lessons.bare [NOTEBOOK ...]`.

Prints, as JSON, the heavy libraries loaded so far after each one.
"""

import json
import sys
import threading
import warnings
from pathlib import Path

ABSENT = ("matplotlib", "scipy", "PIL", "polars", "fastexcel", "pandas")
HEAVY = ("numpy", "sympy")


def no_thread(_):
    raise RuntimeError("can't start new thread")


def run(path):
    import ipykernel  # noqa: F401  Its presence turns the progress bar on.
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.capture import capture_output
    from traitlets.config import Config

    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    for cell in json.loads(path.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            with capture_output() as shown:
                shell.run_cell("".join(cell["source"])).raise_error()
            # A display that fails prints its traceback, and does not raise.
            assert "Traceback" not in shown.stdout + shown.stderr, shown.stdout + shown.stderr
    return [name for name in HEAVY if name in sys.modules]


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(ABSENT))
    threading.Thread.start = no_thread
    warnings.filterwarnings("error", module="tqdm")
    print(json.dumps({path.name[:2]: run(path) for path in map(Path, sys.argv[1:])}))
