"""Students' names and ids: as shown, as compared, and as file names."""

import re
import unicodedata

from prevlib.core.errors import InputError, quoted

LONGEST_NAME = 100

_UNSEEN = ("Cc", "Cf", "Cs")
# Persian and Indic spelling needs these between letters. Beside a Latin letter or a space they are litter.
_JOINERS = "\u200c\u200d"
_STRAY_JOINERS = re.compile(rf"(?<![\u0600-\u1cff])[{_JOINERS}]+")
_PUNCTUATION = str.maketrans(dict.fromkeys("‘’ʼ`", "'") | dict.fromkeys("‐‑‒–—−", "-"))


def tidy(text: str) -> str:
    """The text on one line, without stray spaces or invisible characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = "".join(
        letter
        for letter in text
        if letter.isspace() or letter in _JOINERS or unicodedata.category(letter) not in _UNSEEN
    )
    return unicodedata.normalize("NFC", " ".join(_STRAY_JOINERS.sub("", visible).split()))


def student_name(typed: str) -> str:
    """A name or id, as pages and the gradebook show it."""
    name = tidy(typed)
    if not any(letter.isalnum() for letter in name):
        raise InputError("a name or student id is needed, with at least one letter or digit.")
    if len(name) > LONGEST_NAME:
        raise InputError(
            f"{quoted(name)} is too long for a name or id: the most is {LONGEST_NAME} characters."
        )
    return name


def student_key(typed: str) -> str:
    """The same text however the name is spaced or capitalised. Papers are drawn from it: never change it."""
    bare = tidy(re.sub(f"[{_JOINERS}]", "", typed))
    return unicodedata.normalize("NFKC", bare).casefold().translate(_PUNCTUATION).replace(" ", "")


def file_stem(text: str) -> str:
    """The text as part of a file name that every system accepts."""
    letters = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in text)
    short = letters.strip().lower().encode()[:60].decode(errors="ignore")
    return re.sub(" +", "-", short.strip())
