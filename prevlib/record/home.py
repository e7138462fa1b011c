"""Where the record is kept."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from platformdirs import user_data_path

_FILE = "progress.sqlite"
# The Microsoft Store's Python diverts what it writes in the data folder to a private one. No other
# program finds it under the name that Python gives, and uninstalling that Python deletes it.
_STORE = "PythonSoftwareFoundation.Python."
_DIVERTED = f"Packages/{_STORE}*/LocalCache/Local/prevlib/{_FILE}"


def record_path() -> Path:
    """The file under PREVLIB_HOME, or else in the user's data folder, unless the Store's Python is about."""
    if home := os.environ.get("PREVLIB_HOME"):
        return Path(home).expanduser().absolute() / _FILE
    usual = user_data_path("prevlib", appauthor=False).absolute() / _FILE
    return _on_windows(usual) if sys.platform == "win32" else usual


def _on_windows(usual: Path) -> Path:
    safe = Path.home() / ".prevlib" / _FILE
    if safe.exists():
        return safe
    diverted = list(usual.parent.parent.glob(_DIVERTED))
    if not diverted and _STORE not in sys.base_prefix:
        return usual
    earlier = sorted(filter(Path.exists, [usual, *diverted]), key=lambda path: path.stat().st_mtime)
    if not earlier:
        return safe
    with suppress(OSError, sqlite3.Error):
        _gather(earlier, safe)
    # A record that cannot be copied is used where it is, and the log says what is wrong with it.
    return safe if safe.exists() else earlier[-1]


def _gather(records: Sequence[Path], target: Path) -> None:
    """Copy every event of the records into one new file, or make none. The originals stay."""
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, _FILE)
        with closing(sqlite3.connect(records[0])) as first:
            first.execute("VACUUM INTO ?", (str(draft),))
        with closing(sqlite3.connect(draft, isolation_level=None)) as gathered:
            for record in records[1:]:
                gathered.execute("ATTACH ? AS other", (str(record),))
                gathered.execute(
                    "INSERT OR IGNORE INTO main.events (id, subject, body)"
                    " SELECT id, subject, body FROM other.events ORDER BY number"
                )
                gathered.execute("DETACH other")
        # On Windows this refuses to overwrite, so of two kernels that race here, the first wins.
        draft.rename(target)
