"""From bytes to text."""

import re
from typing import NamedTuple

from charset_normalizer import from_bytes

from prevlib.core.errors import InputError

# What Excel saves text in. The other code pages are read as one of these, which harms only accented letters.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman"]


class Decoded(NamedTuple):
    """Text without its byte-order mark, and the encoding that it was read in."""

    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        """If it is not, the code page was assumed, and accented letters may be wrong."""
        return self.encoding.startswith("utf")


def encoding_of(name: str, content: bytes) -> str:
    """The first of Excel's encodings in which every byte is valid. `name` begins a refusal."""
    # The library favours what reads like prose, and so mistakes UTF-8 that is mostly digits and commas.
    # A chunk size of 0 gives it no text to judge.
    guess = from_bytes(content, steps=1, chunk_size=0, cp_isolation=ENCODINGS).best()
    if guess is None:
        raise InputError(f"{name} is not text in a known encoding: save it as “CSV UTF-8” or as xlsx.")
    return guess.encoding


def decoded(name: str, content: bytes) -> Decoded:
    """The whole of a small text file. Rich text and binary files are refused."""
    encoding = encoding_of(name, content)
    text = content.decode(encoding, "replace").removeprefix("\ufeff")
    if re.search(r"\x00|^\{\\rtf", text):
        raise InputError(f"{name} is not plain text. Save it as plain text, in UTF-8.")
    return Decoded(text, encoding)
