"""Where the record is kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def record_path() -> Path:
    """The file under PREVLIB_HOME, or else in the user's data folder."""
    home = os.environ.get("PREVLIB_HOME") or user_data_path("prevlib", appauthor=False)
    return Path(home).expanduser().absolute() / "progress.sqlite"
