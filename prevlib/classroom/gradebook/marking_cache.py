"""The machine's marking, kept so that it is done once. It can be lost at no cost but time."""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec import Struct, json, msgpack

import prevlib
from prevlib.classroom.gradebook.events import digest
from prevlib.classroom.gradebook.machine_marking import MarkedHandIn, marked_by
from prevlib.record.events import new_id
from prevlib.record.store import Store

_PACKAGES = ("classroom", "exercises", "pictures", "core")


@cache
def program_stamp() -> str:
    """Of this copy of prevlib, since another may mark or draw the same work otherwise."""
    checksums = [
        zlib.crc32(Path(place, name).read_bytes())
        for package in _PACKAGES
        for place, _, names in os.walk(Path(prevlib.__file__).with_name(package))
        for name in names
        if not place.endswith("__pycache__")
    ]
    return digest(marked_by(), sorted(checksums))


class _Batch(Struct):
    id: str
    subject: str  # The stamp of the program that marked these.
    packed: bytes


def recall(store: Store) -> dict[str, MarkedHandIn]:
    found: dict[str, MarkedHandIn] = {}
    with suppress(ValueError, zlib.error):
        for _, body in store.read(None).rows:
            if (batch := json.decode(body, type=_Batch)).subject == program_stamp():
                found |= msgpack.decode(zlib.decompress(batch.packed), type=dict[str, MarkedHandIn])
    return found


def keep(store: Store, marked: Mapping[str, MarkedHandIn]) -> None:
    if marked:
        with suppress(ValueError):
            store.write(
                [_Batch(new_id(), program_stamp(), zlib.compress(msgpack.encode(marked)))], replace=False
            )
