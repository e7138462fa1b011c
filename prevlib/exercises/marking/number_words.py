"""Numbers that a sentence spells out, put into digits: "two and a half million" is "2.5 million"."""

import re
from fractions import Fraction

from prevlib.core.values import decimal

_UNDER_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_FRACTIONS = "half third quarter fifth sixth seventh eighth ninth tenth"
_VALUES = {word: value for value, word in enumerate(_UNDER_TWENTY.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
_DENOMINATORS = {word: value for value, word in enumerate(_FRACTIONS.split(), 2)} | {"twentieth": 20}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_MULTIPLES = {"twice": 2, "doubl": 2, "tripl": 3, "trebl": 3, "halv": 2}

_DIGIT = f"(?:{'|'.join(_UNDER_TWENTY.split()[:10])})"
_SCALE = f"(?:{'|'.join(_SCALES)})"
_BELOW_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -]{_DIGIT})?|{_UNDER_TWENTY.replace(' ', '|')})\b"
_BELOW_1000 = rf"(?:(?:a|{_BELOW_100}) hundred(?:(?: and)? {_BELOW_100})?|{_BELOW_100})"
_CARDINAL = re.compile(
    rf"\b(?:a(?= {_SCALE})|{_BELOW_1000})(?: {_SCALE}(?: and)? {_BELOW_1000}){{0,3}}(?: {_SCALE})?\b"
)
# "A third" is a figure. "The third fifth" and "a third party" are not.
_FRACTION = re.compile(
    rf"\b(?:(?P<top>an?|\d\d?)[ -](?P<bottom>{'|'.join(_DENOMINATORS)})s?|half)\b(?![ -](?:party|fifth))"
    rf"(?:(?: of)? (?:a|1) (?P<scale>{_SCALE}))?"
)
_DECIMALS = re.compile(r"(?<=\d) point((?: \d\d?\b){1,3})")
_AND_A_HALF = re.compile(r"(?<=\d) and a half\b")
_MULTIPLE = re.compile(rf"\b({'|'.join(_MULTIPLES)})(?:e[sd]?|ing)?\b")


def _cardinal(found: re.Match[str]) -> str:
    words = re.split("[ -]", found[0].replace(" and", ""))
    # A last scale word stays, since it says how round the figure is.
    kept = f" {words.pop()}" if words[-1] in _SCALES and _SCALES.keys().isdisjoint(words[:-1]) else ""
    total = group = 0
    for word in words:
        if word in _SCALES:
            total, group = total + group * _SCALES[word], 0
        else:
            group = group * 100 if word == "hundred" else group + _VALUES.get(word, 1)
    return f"{total + group}{kept}"


def _fraction(found: re.Match[str]) -> str:
    top = int(found["top"]) if found["top"] and found["top"].isdigit() else 1
    bottom = _DENOMINATORS[found["bottom"] or "half"]
    if found["scale"]:
        return f"{decimal(Fraction(top, bottom), 2, trim=True)} {found['scale']}"
    return f"{top}/{bottom}"


def in_digits(text: str) -> str:
    """The text with its numbers in digits. It must be in lower case, with single spaces."""
    text = _CARDINAL.sub(_cardinal, text)
    text = _DECIMALS.sub(lambda found: "." + found[1].replace(" ", ""), text)
    text = _FRACTION.sub(_fraction, _AND_A_HALF.sub(".5", text))
    return _MULTIPLE.sub(lambda found: f"{_MULTIPLES[found[1]]} times", text)
