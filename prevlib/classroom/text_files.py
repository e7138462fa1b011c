"""The small text files that a tutor writes, in whatever encoding their editor chose."""

import csv
import re
from pathlib import Path

from charset_normalizer import from_bytes

from prevlib.classroom.names import tidy
from prevlib.core.errors import InputError, quoted

LARGEST_FILE = 100_000


def small_file(path: Path) -> bytes:
    """The file's bytes, or just enough of them to show that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def decoded(contents: bytes) -> str:
    """The text of a small file that a tutor wrote."""
    if len(contents) > LARGEST_FILE:
        raise InputError(f"this file is too large: the most is {LARGEST_FILE // 1000} kB.")
    # A list of names is no prose to judge by. Given none, the library takes the first encoding that fits.
    text = from_bytes(contents, steps=1, chunk_size=0, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None or re.search(r"\x00|^\{\\rtf", str(text)):
        raise InputError("this is not plain text. Save it as plain text, in UTF-8.")
    return str(text)


def _name(line: str) -> str:
    """Excel puts a name that has a comma or a quotation mark in quotation marks, and may add empty cells."""
    line = tidy(line).strip(",; ")
    return next(csv.reader([line]))[0] if line.startswith('"') else line


def class_list(path: Path) -> list[str]:
    """The names or ids in a text file, one to a line."""
    try:
        lines = decoded(small_file(path)).splitlines()
    except InputError as error:
        raise InputError(f"{quoted(path.name, 80)}: {error}") from None
    if names := [name for name in map(_name, lines) if name]:
        return names
    raise InputError(f"{quoted(path.name, 80)} is empty: put one name or id on each line.")
