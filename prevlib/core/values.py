"""Exact values that know how to show themselves."""

from dataclasses import dataclass
from fractions import Fraction

MOST_PLACES = 14


@dataclass(frozen=True, repr=False)
class Undefined:
    """A measure that has no value, and the reason why."""

    reason: str

    def __repr__(self) -> str:
        return f"undefined ({self.reason})"


def in_last_places(value: Fraction | float, places: int) -> int:
    """The one rounding rule: a tie goes away from zero, as in Excel's ROUND."""
    top, bottom = (Fraction(str(value)) if isinstance(value, float) else value).as_integer_ratio()
    size: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -size if top < 0 else size


def round_half_up(value: Fraction | float, places: int = 0) -> Fraction:
    """The value to so many decimal places."""
    return Fraction(in_last_places(value, places), 10**places)


def ends_within(value: Fraction, places: int) -> bool:
    """Whether so many decimal places write the value exactly."""
    return bool(10**places % value.denominator == 0)


def decimal(value: Fraction | float, places: int = 2, *, trim: bool = False, shift: int = 0) -> str:
    """The value as 7,880.40, or as 7,880.4 when trimmed. A `shift` of 2 multiplies it by 100 first."""
    rounded = in_last_places(value, places + shift)
    whole, digits = divmod(abs(rounded), 10**places)
    tail = f".{digits:0{places}d}" if places else ""
    return ("−" if rounded < 0 else "") + f"{whole:,}" + (tail.rstrip("0").rstrip(".") if trim else tail)


def _places_clear_of(value: Fraction | float, places: int, ends: tuple[int, ...], shift: int = 0) -> int:
    """Enough places that a value near one of the ends is not shown as that end."""
    while places < MOST_PLACES:
        whole, digits = divmod(in_last_places(value, places + shift), 10 ** (places + shift))
        if digits or whole not in ends or value in ends:
            break
        places += 1
    return places


def percent(value: Fraction | float | Undefined, places: int = 2, *, trim: bool = False) -> str:
    """A proportion as 27.37%, with more places only where it would pass for 0% or 100%."""
    if isinstance(value, Undefined):
        return "undefined"
    return decimal(value, _places_clear_of(value, places, (0, 1), shift=2), trim=trim, shift=2) + "%"


def stated(value: Fraction | Undefined) -> str:
    """A rate as someone would state it: 0.5% or 99%, and 90.91% if its digits run on."""
    if isinstance(value, Fraction) and ends_within(value, 8):
        return percent(value, 6, trim=True)
    return percent(value)


def count(value: Fraction | float, places: int = 2) -> str:
    """A count as 30 or 79.6, with more places only where it would pass for zero."""
    exact = Fraction(value)
    return decimal(exact, _places_clear_of(exact, places, (0,)), trim=True)


class _Shown(Fraction):
    """A fraction that prints for people. Arithmetic on it gives plain fractions."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)

    def __format__(self, specification: str) -> str:
        return format(float(self), specification) if specification else str(self)


class Rate(_Shown):
    """A proportion, shown as a percentage."""

    __slots__ = ()

    def __str__(self) -> str:
        return percent(self)


class Count(_Shown):
    """A number of cases. An expected count may be fractional."""

    __slots__ = ()

    def __str__(self) -> str:
        return count(self, 6 if self < 1 else 2)


class Ratio(_Shown):
    """A measure that is no proportion, such as kappa or a likelihood ratio."""

    __slots__ = ()

    def __str__(self) -> str:
        return decimal(self, 4)


def shown(value: Fraction | float | Undefined) -> str:
    """Any measure as a table prints it. The reason for an undefined one is left to the caller."""
    if isinstance(value, Undefined):
        return "undefined"
    return str(value) if isinstance(value, _Shown) else decimal(value, 4)
