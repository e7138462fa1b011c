"""The text files that a tutor writes, in whatever encoding their editor chose."""

import re
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from prevlib.core.errors import InputError

LARGEST_FILE = 1_500_000


class Decoded(NamedTuple):
    """A file's text, and a caution if its encoding had to be assumed."""

    text: str
    caution: str


def small_file(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """The file's bytes, or just enough of them to show that it is too large."""
    with path.open("rb") as file:
        return file.read(largest + 1)


def decoded(contents: bytes, largest: int = LARGEST_FILE) -> Decoded:
    if len(contents) > largest:
        raise InputError(f"this file is too large: the most is {largest // 1000:,} kB.")
    # A list of names is no prose to judge by. Given none, the library takes the first encoding that fits.
    text = from_bytes(contents, steps=1, chunk_size=0, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None or re.search(r"\x00|^\{\\rtf", str(text)):
        raise InputError("this is not plain text. Save it as plain text, in UTF-8.")
    caution = (
        "it is not Unicode, so it was read as Windows-1252 (Western European). If an accented letter looks "
        "wrong, save it as UTF-8: another spelling of a name or title gives another paper."
    )
    return Decoded(str(text), caution if text.encoding == "cp1252" else "")
