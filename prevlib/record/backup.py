"""The record as one file that travels: gzipped JSON lines, a header and then one event to a line."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct, json

from prevlib.core.errors import InputError, quoted
from prevlib.files import write_whole
from prevlib.record.events import VERSION, Event, encode, is_possible
from prevlib.record.home import record_path
from prevlib.record.log import Log
from prevlib.record.versions import StoredEvent, decode

FORMAT = "prevlib-progress"
LARGEST_MEGABYTES = 250
LONGEST_LINE = 2_000_000


class _Header(Struct):
    format: str
    version: int
    events: int = 0


def pack(events: Sequence[Event]) -> bytes:
    """The contents of a backup file."""
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(encode(_Header(FORMAT, VERSION, len(events))) + b"\n")
        for start in range(0, len(events), 1000):
            file.write(b"\n".join(map(encode, events[start : start + 1000])) + b"\n")
    return packed.getvalue()


def export(log: Log, path: Path) -> int:
    """Write a backup and count its events. It replaces only an earlier backup of the same record."""
    events = log.read(strict=True)
    if path.exists() and not _is_covered(path, events):
        raise InputError(
            f"{path} already exists, and is not an earlier backup of this record: choose another name."
        )
    if path.resolve() == record_path().resolve():
        raise InputError(f"{path} is where the record itself is kept: choose another name.")
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {path.parent}.")
    write_whole({path: pack(events)})
    return len(events)


def _is_covered(path: Path, events: Sequence[Event]) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as contents:
        try:
            earlier = unpack(contents, path.name) if path.stat().st_size else []
        except InputError:
            return False
    return {event.id for event in earlier} <= {event.id for event in events}


def unpack(contents: BinaryIO, name: str) -> list[StoredEvent]:
    """Every event in a backup file, or an InputError if any of it cannot be used."""
    try:
        return _events(_lines(contents))
    except InputError as error:
        raise InputError(f"{quoted(name, 80)} {error}. Nothing was restored.") from None


def _lines(contents: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """The numbered lines that are not blank. Safari unzips what it downloads, so plain text is read too."""
    zipped = contents.read(2) == b"\x1f\x8b"
    contents.seek(0)
    file = gzip.GzipFile(fileobj=contents) if zipped else contents
    number = size = 0
    try:
        while line := file.readline(LONGEST_LINE):
            # Every line counts as at least 200 bytes, so that millions of empty lines are refused quickly.
            number, size = number + 1, size + max(len(line), 200)
            if size > LARGEST_MEGABYTES * 10**6:
                raise InputError(f"is too large: the most is {LARGEST_MEGABYTES} MB once unzipped")
            if line.strip():
                yield number, line
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise InputError("is damaged or cut short") from None


def _header(line: bytes) -> _Header:
    try:
        header = json.decode(line.decode("utf-8-sig"), type=_Header)
    except (ValueError, RecursionError):
        header = None
    if header is None or header.format != FORMAT:
        raise InputError("is not a backup of prevlib progress")
    if header.version > VERSION:
        raise InputError("was made by a newer prevlib: upgrade prevlib to restore it")
    return header


def _event(number: int, line: bytes) -> StoredEvent:
    try:
        event: StoredEvent = decode(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"is damaged at line {number:,}: {quoted(error, 100)}") from None
    if not is_possible(event.time):
        raise InputError(f"has an impossible date at line {number:,}")
    return event


def _events(lines: Iterator[tuple[int, bytes]]) -> list[StoredEvent]:
    header = _header(next(lines, (1, b""))[1])
    events = [_event(number, line) for number, line in lines]
    if len(events) < header.events:
        raise InputError(f"is cut short: it has {len(events):,} of its {header.events:,} entries")
    return events
