"""Students' names and ids: as shown, as compared, and as file names."""

import re
import unicodedata
from functools import lru_cache

from prevlib.core.errors import InputError, quoted

LONGEST_NAME = 100
NOT_UNICODE = (
    "it is not Unicode, so it was read as Windows-1252 (Western European). If an accented letter looks "
    "wrong, save it as UTF-8: another spelling of a name or title gives another paper."
)

_UNSEEN = ("Cc", "Cf", "Cs")
# Persian and Indic spelling needs these between letters. Beside a Latin letter or a space they are removed.
_JOINERS = "\u200c\u200d"
_STRAY_JOINERS = re.compile(rf"(?<![\u0600-\u1cff])[{_JOINERS}]+")
_SUMMARY = re.compile(
    r"(?i)(grand |sub|class )?(totals?|sum|average|mean|median|count|max(imum)?|min(imum)?)\W*"
)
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


@lru_cache(maxsize=2**14)
def student_key(typed: str) -> str:
    """The same text however the name is spaced or capitalised. Papers are drawn from it: never change it."""
    visible = tidy(re.sub(f"[{_JOINERS}]", "", typed))
    return unicodedata.normalize("NFKC", visible).casefold().translate(_PUNCTUATION).replace(" ", "")


def bare(text: str) -> str:
    """Letters and digits alone, as Canvas writes a name. Excel's 124 and 124.0 both stand for 00124."""
    key = student_key(text)
    letters = "".join(filter(str.isalnum, re.sub(r"^(\d+)[.,]0+$", r"\1", key)))
    return letters.lstrip("0") or "0" if letters.isdigit() else letters


def is_summary(name: str) -> bool:
    """Whether a row's name is one like "Total" or "Class average", which a tutor adds under the students."""
    return bool(_SUMMARY.fullmatch(name.strip()))


def file_stem(text: str) -> str:
    """The text as part of a file name that every system accepts."""
    letters = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in text)
    short = letters.strip().lower().encode()[:60].decode(errors="ignore")
    return re.sub(" +", "-", short.strip())
