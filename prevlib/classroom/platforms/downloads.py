"""The files that came in, from a folder or a platform's zip, and who the platform says sent each."""

import os
import re
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from lzma import LZMAError
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from prevlib.classroom.assignment.hand_in import LARGEST
from prevlib.classroom.assignment.names import tidy
from prevlib.classroom.results.folders import is_ours
from prevlib.classroom.text_files import small_file
from prevlib.core.errors import InputError

MOST_FILES = 50_000
MOST_UNPACKED = 2 * 10**9

# What a system leaves beside people's files. It never holds their work.
_LITTER = re.compile(r"(?i)(^|/)(\.ds_store|thumbs\.db|desktop\.ini|\._[^/]*|~\$[^/]*)$")
_MOODLE = re.compile(r"(?:^|/)(?P<prefix>(?P<name>[^/]*)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_?/|_))")
_CANVAS = re.compile(
    r"(?:^|/)(?:LATE_anon|(?P<name>[^_/]*)(?:_LATE)?)_(?P<id>\d+|(?<=anon_)[^_/]+)_(?:\d+|text|link)[_.][^/]*$"
)


class Sender(NamedTuple):
    """Whose a file is, by the platform's word or the tutor's own."""

    platform: str
    name: str
    id: str = ""
    is_late: bool | None = None
    prefix: str = ""  # How Moodle began the names of their files.


class File(NamedTuple):
    """A path within the download. `read` may raise InputError or OSError."""

    name: str
    read: Callable[[], bytes]


def sender_of(file: str) -> Sender | None:
    if found := _MOODLE.search(file):
        return Sender("Moodle", found["name"], found["id"], prefix=found["prefix"])
    if found := _CANVAS.search(file):
        is_late = "LATE_" in file[found.start() : found.start("id")]
        return Sender("Canvas", found["name"] or "anon", found["id"], is_late)
    return None


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise InputError("It is a link that leads nowhere, or is not an ordinary file.")
    return small_file(path, LARGEST)


def _in_folder(folder: Path, own: Collection[Path]) -> Iterator[File]:
    visited, skipped = set(), {path.resolve() for path in own}
    unreadable: list[OSError] = []
    for place, folders, names in os.walk(folder, onerror=unreadable.append, followlinks=True):
        here = Path(place)
        # A link may lead back to a folder that has been read.
        if here.resolve() in visited:
            folders.clear()
            continue
        visited.add(here.resolve())
        folders.sort()
        for path in (here / name for name in sorted(names)):
            if path.resolve() not in skipped and not is_ours(path):
                yield File(path.relative_to(folder).as_posix(), partial(_read, path))
    for error in unreadable:
        yield File(os.path.relpath(error.filename, folder), partial(small_file, Path(error.filename)))


def _unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    try:
        with archive.open(entry) as file:
            return file.read(LARGEST + 1)
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError):
        raise InputError("It cannot be unpacked: it is damaged, or locked with a password.") from None


def _listed(files: Iterator[File]) -> list[File]:
    found: list[File] = []
    for file in files:
        if len(found) == MOST_FILES:
            raise InputError(f"the download has more than {MOST_FILES:,} files, which is the most.")
        if not _LITTER.search(file.name):
            found.append(file._replace(name=tidy(file.name)))
    return found


@contextmanager
def opened(download: Path, own: Collection[Path] = ()) -> Iterator[list[File]]:
    """Every file of a folder, but for the tutor's `own`, or of a zip, which is read in place."""
    if download.is_dir():
        yield _listed(_in_folder(download, own))
        return
    try:
        archive = ZipFile(download)
    except (BadZipFile, FileNotFoundError, NotImplementedError, ValueError):
        raise InputError(
            f"{download} is not a folder, nor a whole zip file. Name one that holds the hand-ins."
        ) from None
    with archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        if sum(min(entry.file_size, LARGEST) for entry in entries) > MOST_UNPACKED:
            raise InputError(
                f"{download} unpacks to more than {MOST_UNPACKED // 10**9} GB, which is the most."
            )
        yield _listed(
            File(each.filename.replace("\\", "/"), partial(_unpack, archive, each)) for each in entries
        )
