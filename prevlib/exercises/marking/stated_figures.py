"""The figures in a sentence, and the values that each may stand for once rounding is allowed."""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from prevlib.core.spelling import CURRENCY_SIGNS, numeral_readings, plain
from prevlib.exercises.marking.number_words import in_digits

_NUMERAL = r"\d{1,3}(?: \d{3}){1,4}(?![.,]?\d)|\d{1,15}(?:[.,]\d{1,15}){0,5}|(?<!\w)\.\d{1,15}"
_FIGURE = re.compile(
    r"(?:\b(?:(?P<below>under|below|(?:less|fewer) than)|(?P<above>over|above|more than|at least)) )?"
    rf"(?P<text>(?<![\w.,])(?P<currency>[{CURRENCY_SIGNS}]|usd ?)?-?(?P<numeral>{_NUMERAL})(?!\d)"
    r"(?: ?(?P<scale>%|(?:pc|k|thousand|mn?|mil|million|bn|billion)\b)"
    rf"|(?:(?P<slash>/)| (?:in|out of)(?: every)? )(?P<total>{_NUMERAL}))?(?P<dollars> dollars)?)"
    r"(?P<multiple> times| ?x\b)?"
)
_PER_CENT = Fraction(1, 100)
# By the first letter of the sign or word after a numeral.
_SCALES: dict[str, Fraction | int] = dict(
    zip("%pktmb", (_PER_CENT, _PER_CENT, 10**3, 10**3, 10**6, 10**9), strict=True)
)
# "$12,000" and "a quarter" are round figures, which stand for anything this near. "1 in 4" is rougher.
_NEAR, _NEAR_ONE_IN = Fraction(1, 8), Fraction(1, 5)
# "Under 20%" stands for anything down to this share of 20%, and "over" likewise.
_BOUND = Fraction(3, 4)
# A question holds many values, so one of them is near most round figures by chance. Only this near counts.
_NEAR_ANY = Fraction(1, 20)
_NEEDS_NO_SOURCE = re.compile(r"\d|10|1,?0{2,5}|10,000|100,000|1 thousand|(0|50|100) ?%|0\.5|\d/\d")


class Meaning(NamedTuple):
    """One reading of a figure, and the range of values that a writer might round to it."""

    value: Fraction
    low: Fraction
    high: Fraction


class Figure(NamedTuple):
    """A number in prose. A sign is not read, since "loses $500" and "saves −$500" say the same."""

    text: str
    unit: Literal["money", "share", "bare"]
    meanings: tuple[Meaning, ...]

    def states(self, value: Fraction) -> bool:
        return any(low <= abs(value) <= high for _, low, high in self.meanings)

    def distance_from(self, value: Fraction) -> Fraction:
        return min(abs(abs(value) - meaning.value) for meaning in self.meanings)

    def is_among(self, values: Collection[Fraction]) -> bool:
        """Whether it closely states any of these."""
        return any(
            self.states(value) and self.distance_from(value) <= abs(value) * _NEAR_ANY for value in values
        )

    @property
    def needs_no_source(self) -> bool:
        """Whether it is a small count or a round total, as in "two reasons" and "of every 100"."""
        return bool(_NEEDS_NO_SOURCE.fullmatch(self.text))


def _slack(value: Fraction) -> Fraction:
    """Half a unit in the last place. A figure that ends in zeros is rougher."""
    unit = Fraction(10**15)
    while value % unit:
        unit /= 10
    return min(unit, value * _NEAR) if unit > 1 else unit / 2


def _readings(found: re.Match[str], scales: list[Fraction | int]) -> Iterator[tuple[Fraction, Fraction]]:
    """Each value that may be meant, with its slack."""
    for value in numeral_readings(found["numeral"]):
        yield from ((value * scale, _slack(value) * scale) for scale in scales)
        for total in filter(None, numeral_readings(found["total"] or "0")):
            is_rough = not found["slash"] and total <= 10
            yield value / total, value / total * (_NEAR_ONE_IN if is_rough else _NEAR)


def _figure(found: re.Match[str]) -> Figure:
    scale = _SCALES[found["scale"][0]] if found["scale"] else 1
    is_money = bool(found["currency"] or found["dollars"])
    # A bare number may be a percentage without its sign, or so many in a hundred.
    is_bare = not (found["scale"] or found["total"] or found["multiple"] or is_money)
    meanings = tuple(
        Meaning(
            value,
            min(value - slack, value * _BOUND) if found["below"] else value - slack,
            max(value + slack, value / _BOUND) if found["above"] else value + slack,
        )
        for value, slack in _readings(found, [1, _PER_CENT] if is_bare else [scale])
    )
    is_share = scale == _PER_CENT or found["total"]
    return Figure(found["text"], "money" if is_money else "share" if is_share else "bare", meanings)


def figures(text: str) -> list[Figure]:
    """Every number in the text, in digits or in words."""
    found = map(_figure, _FIGURE.finditer(in_digits(plain(text))))
    return [figure for figure in found if figure.meanings]
