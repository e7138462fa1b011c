"""Rates and counts, read exactly from whatever a caller passes."""

import re
from decimal import Decimal
from fractions import Fraction
from numbers import Rational

from prevlib.core.errors import InputError, quoted
from prevlib.core.spelling import LONGEST_TEXT, numeral_readings, plain
from prevlib.core.values import Count, Rate, decimal

Number = Fraction | Decimal | float | int | str

LARGEST_COUNT = 10**15


def _readings(value: Number) -> list[Fraction]:
    """What the value can mean, the likeliest first. A float means its decimal text."""
    if isinstance(value, Fraction):
        return [value]
    if isinstance(value, Rational) and not isinstance(value, bool):
        return [Fraction(int(value.numerator), int(value.denominator))]
    text = str(value)
    if len(text) > LONGEST_TEXT:
        return []
    found = re.fullmatch(r"(?:= ?)?([+-]?) ?([^/%]+?) ?(?:(%)|/ ?([^/%]+))?", plain(text))
    if not found:
        return []
    sign, top, percent_sign, bottom = found.groups()
    divisors = numeral_readings(bottom) if bottom else [Fraction(100 if percent_sign else 1)]
    readings = [
        (-1 if sign == "-" else 1) * number / divisor
        for number in numeral_readings(top)
        for divisor in divisors
        if divisor
    ]
    return readings if isinstance(value, str) else readings[:1]


def read_rate(value: Number, name: str) -> Rate:
    """A proportion from 75%, 0.75, 0,75 or 3/4."""
    readings = _readings(value)
    if not readings:
        raise InputError(f"{name} is {quoted(value)}, which is not a rate: write it like 75% or 0.75.")
    for reading in readings:
        if 0 <= reading <= 1:
            return Rate(reading)
    if 1 < readings[0] <= 100 and not re.search("[%/]", plain(str(value))):
        as_percent, as_share = (decimal(readings[0] / scale, 12, trim=True) for scale in (1, 100))
        raise InputError(f"{name} is {as_percent}, which is more than 1: write {as_percent}% or {as_share}.")
    raise InputError(f"{name} is {quoted(value)}, but a rate lies between 0% and 100%.")


def read_typed_rate(text: str, name: str) -> Rate:
    """A proportion from a box that shows percentages. There 0.5 and "1 in 200" both mean 0.5%."""
    written = re.sub(" (in|out of) ", "/", plain(text[: LONGEST_TEXT + 1]))
    if "/" in written:
        return read_rate(written, name)
    return read_rate(f"{text.strip()}%" if "%" not in written and _readings(text) else text, name)


def read_count(value: Number, name: str) -> Count:
    """A number of cases from 9310, 9,310 or 79.6."""
    readings = _readings(value)
    if not readings or (isinstance(value, str) and "%" in plain(value)):
        raise InputError(f"{name} is {quoted(value)}, which is not a count: write it like 160 or 79.6.")
    if len(readings) > 1 and readings[0] < readings[-1] and "/" not in str(value):
        raise InputError(
            f"{name} is {quoted(value)}, which can be read two ways: "
            f"write {readings[-1]} or {decimal(readings[0], 4)}."
        )
    if readings[0] < 0:
        raise InputError(f"{name} is {quoted(value)}, but a count cannot be negative.")
    if readings[0] > LARGEST_COUNT:
        raise InputError(f"{name} is too large: the most is {LARGEST_COUNT:,}.")
    return Count(readings[0])
