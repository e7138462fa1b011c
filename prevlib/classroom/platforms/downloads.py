"""The files that came in, from a folder or a platform's zip, and who the platform says sent each."""

import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from lzma import LZMAError
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from prevlib.classroom.assignment.hand_in import LARGEST
from prevlib.classroom.assignment.student_names import tidy
from prevlib.classroom.platforms.canvas import download as canvas
from prevlib.classroom.platforms.moodle import download as moodle
from prevlib.classroom.platforms.roster import Sender
from prevlib.core.errors import InputError

MOST_FILES = 50_000
MOST_UNPACKED = 2 * 10**9

# What a system leaves beside people's files. It never holds their work.
_LITTER = re.compile(r"(?i)(^|/)(\.ds_store|thumbs\.db|desktop\.ini|\._[^/]*|~\$[^/]*)$")


class Sent(NamedTuple):
    """A path within the download. `read` may raise InputError or OSError."""

    name: str
    read: Callable[[], bytes]
    size: int = 0  # Once unpacked, where that is known without reading it.


def sender_of(file: str) -> Sender | None:
    return moodle.sender_of(file) or canvas.sender_of(file)


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise InputError("It is a link that leads nowhere, or is not an ordinary file.")
    with path.open("rb") as file:
        return file.read(min(path.stat().st_size, LARGEST) + 1)


def _unreadable(error: OSError) -> bytes:
    raise error


def _in_folder(folder: Path) -> Iterator[Sent]:
    visited: set[Path] = set()
    unreadable: list[OSError] = []
    for place, folders, names in os.walk(folder, onerror=unreadable.append, followlinks=True):
        here = Path(place)
        # A link may lead back to a folder that has been read.
        if here.resolve() in visited:
            folders.clear()
            continue
        visited.add(here.resolve())
        folders.sort()
        within = "".join(f"{part}/" for part in here.relative_to(folder).parts)
        yield from (Sent(within + name, partial(_read, here / name)) for name in sorted(names))
    for error in unreadable:
        yield Sent(os.path.relpath(error.filename, folder), partial(_unreadable, error))


def _unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    try:
        with archive.open(entry) as file:
            return file.read(LARGEST + 1)
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError):
        raise InputError("It cannot be unpacked: it is damaged, or locked with a password.") from None


def listed(files: Iterator[Sent]) -> list[Sent]:
    """Those that are not litter."""
    found: list[Sent] = []
    for file in files:
        if len(found) == MOST_FILES:
            raise InputError(f"the download has more than {MOST_FILES:,} files, which is the most.")
        if not _LITTER.search(file.name):
            found.append(file._replace(name=tidy(file.name)))
    return found


@contextmanager
def opened(download: Path | bytes, name: str) -> Iterator[list[Sent]]:
    """Every file of a folder, or of a zip, which is read in place. `name` is what messages call it."""
    if isinstance(download, Path) and download.is_dir():
        yield listed(_in_folder(download))
        return
    try:
        archive = ZipFile(download if isinstance(download, Path) else BytesIO(download))
    except (BadZipFile, FileNotFoundError, NotImplementedError, ValueError):
        raise InputError(
            f"{name} is not a folder, nor a whole zip file. Name one that holds the hand-ins."
        ) from None
    with archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        if sum(min(entry.file_size, LARGEST) for entry in entries) > MOST_UNPACKED:
            raise InputError(f"{name} unpacks to more than {MOST_UNPACKED // 10**9} GB, which is the most.")
        yield listed(
            Sent(
                each.filename.replace("\\", "/"),
                partial(_unpack, archive, each),
                min(each.file_size, LARGEST),
            )
            for each in entries
        )
