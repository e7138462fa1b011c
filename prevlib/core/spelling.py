"""Numbers as people write them: 49,650.5, 49 650.5, 49.650,5, 24,62, 1.6e2."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

LONGEST_TEXT = 200
CURRENCY_SIGNS = "$£€¥"

_LOOKALIKES = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("×·⋅∙∗•✕✖", "*")
    | dict.fromkeys("[{【〔", "(")
    | dict.fromkeys("]}】〕", ")")
    | {"’": "'", "。": ".", "、": ",", "٫": ".", "٪": "%", "\ufe0f": ""}
)


def _notation(point: str, separator: str) -> re.Pattern[str]:
    # Groups of two digits are the Indian style: 1,00,000.
    grouped = rf"[1-9]\d{{0,2}}(?P<gap>[{separator} '])(?:\d{{2,3}}(?P=gap))*\d{{3}}"
    return re.compile(
        rf"(?=[{point}]?\d)(?P<whole>{grouped}|\d*)(?:[{point}](?P<digits>\d*))?(?:e(?P<power>[+-]?\d{{1,2}}))?"
    )


_ALREADY_PLAIN = re.compile(r"[0-9.,%]*")
_NOTATIONS = (_notation(".", ","), _notation(",", "."))


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """The text in lower case, with the characters that phones and pasting bring made ordinary."""
    if _ALREADY_PLAIN.fullmatch(text):
        return text
    # Unicode's own folding would turn 10² into 102 and 249½ into 2491/2.
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda power: f"^({power[0]})", text)
    text = re.sub(r"(\d[\d,.]*)? ?([¼-¾⅐-⅞])", lambda mixed: f"({mixed[1] or 0}+{mixed[2]})", text)
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).lower()
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return re.sub(r"per ?cent|pct", "%", " ".join(visible.split()))


def without_currency(text: str) -> str:
    """An amount of money as a plain number."""
    return re.sub(f"[{CURRENCY_SIGNS}]", "", text).strip()


def numeral_readings(numeral: str) -> list[Fraction]:
    """What an unsigned numeral can mean: with a decimal point first, then with a decimal comma."""
    readings = []
    for notation in _NOTATIONS:
        if found := notation.fullmatch(numeral):
            digits = found["digits"] or ""
            whole = re.sub(r"\D", "", found["whole"])
            power = int(found["power"] or 0) - len(digits)
            value = Fraction(int(whole + digits) * 10 ** max(power, 0), 10 ** max(-power, 0))
            if value not in readings:
                readings.append(value)
    return readings
