"""Class labels and column names, matched as people mean them rather than letter for letter."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from prevlib.core.errors import quoted
from prevlib.core.spelling import LONGEST_TEXT, plain

# How R, pandas, Excel, SQL and SAS write a missing value. "None" and "-" are left out: they name classes.
MISSING = frozenset({"", "na", "n/a", "#n/a", "<na>", "nan", "null", ".", "(blank)"})
MOST_LISTED = 12
# These two patterns are for the `meaning` of a label.
_TOTAL = re.compile(
    r"\W*((grand |sub-?)?totals?\b.*|sum|all|overall|mean|average|count"
    r"|totale|totaal|totalt|totaux|summe|somme|suma|gesamt\w*|合计|合計|总计|итого)\W*"
)
_COUNT_NAME = re.compile(
    r"(count of|anzahl von|nombre de|cuenta de) .+|(sum of )?"
    r"(n|counts?|cnt|freq|frequency|cases|anzahl|effectif|aantal"
    r"|(n|num|no of|number of) (cases|obs|observations|rows|records))"
)


def meaning(text: str) -> str:
    """What is left of a label without its letter case and stray spaces. 1, 1.0 and TRUE come out alike."""
    if len(text) > LONGEST_TEXT:
        return text.strip()
    word = plain(text).strip('" ')
    if whole := re.fullmatch(r"\+?(-?\d+)(?:[.,]0*)?(?:e[+-]?0+)?", word):
        return "0" if whole[1] == "-0" else whole[1]  # Rounding a small negative number gives -0.0.
    return {"true": "1", "false": "0"}.get(word, word)


def is_total(label: str) -> bool:
    """Whether a label is one that a row of totals has, such as "Grand Total" or "Sum"."""
    return bool(_TOTAL.fullmatch(meaning(label)))


def is_count_name(name: str) -> bool:
    """Whether a column's name says that it counts cases."""
    return bool(_COUNT_NAME.fullmatch(" ".join(re.split(r"[\s_.()*]+", meaning(name))).strip()))


def _alike_but_for_accents(typed: str, name: str) -> bool:
    # Accents are hard to type, and the first thing lost between one code page and another.
    typed, name = (unicodedata.normalize("NFC", text).strip().lower() for text in (typed, name))
    return (
        len(typed) == len(name)
        and any(letter.isascii() and letter.isalpha() for letter in name)
        and all(ours == theirs or not theirs.isascii() for ours, theirs in zip(typed, name, strict=True))
    )


def places_of(typed: str, names: Sequence[str]) -> list[int]:
    """Where the names are that fit what was typed most closely."""
    wanted = meaning(typed)
    return (
        [place for place, name in enumerate(names) if name == typed]
        or [place for place, name in enumerate(names) if meaning(name) == wanted]
        or [place for place, name in enumerate(names) if _alike_but_for_accents(typed, name)]
        # numpy.savetxt writes its header as a comment.
        or [0 for name in names[:1] if name.startswith("#") and meaning(name[1:]) == wanted]
    )


def listed(names: Iterable[str]) -> str:
    """The first few names, quoted, for a message."""
    named = [quoted(name) for name in names if name]
    rest = f" and {len(named) - MOST_LISTED:,} more" if len(named) > MOST_LISTED else ""
    accented = any(letter.isalpha() and not letter.isascii() for letter in "".join(named[:MOST_LISTED]))
    advice = " (if these look garbled, save the file as “CSV UTF-8” or xlsx)" if accented else ""
    return ", ".join(named[:MOST_LISTED]) + rest + advice
