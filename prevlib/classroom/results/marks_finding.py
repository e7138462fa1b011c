"""Finding the workbooks that hold marks, wherever in a folder the tutor saved them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from prevlib.classroom.platforms import downloads

# Workbooks are looked for this many folders down.
_DEPTH = 2
_ENOUGH_TO_TELL = 5_000_000


def may_hold_marks(path: Path) -> bool:
    """A quick look for the heading of the hidden column, among a workbook's texts."""
    with suppress(BadZipFile, OSError, RuntimeError), ZipFile(path) as archive:
        names = (name for name in archive.namelist() if re.search(r"sharedStrings|worksheets/\w+\.xml", name))
        return any(b"prevlib marks " in archive.open(name).read(_ENOUGH_TO_TELL) for name in names)
    return False


def workbooks_in(folder: Path, depth: int = _DEPTH) -> Iterator[Path]:
    """Every workbook, apart from students' files, Excel's locks, and 0.2's unfinished .partial folders."""
    with suppress(OSError):
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if (
                entry.name.startswith((".", "~$"))
                or entry.name.endswith(".partial")
                or downloads.sender_of(entry.name + "/")
            ):
                continue
            if entry.name.lower().endswith((".xlsx", ".xlsm")) and not downloads.sender_of(entry.name):
                yield Path(entry.path)
            elif depth and entry.name != "feedback" and entry.is_dir():
                yield from workbooks_in(Path(entry.path), depth - 1)
