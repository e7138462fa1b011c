"""One operation on two numbers: exact where that is possible, and otherwise good to 40 digits."""

import math
import operator
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction

Value = Fraction | None  # None is undefined: something was divided by zero, or is out of range.

_EXACT_BITS = 990  # A fraction up to this long is kept whole, and also fits in a float.
# A result above 10³⁰⁰ raises, and one below 10⁻³⁰⁰ becomes zero.
_DECIMALS = Context(prec=40, Emax=300, Emin=-300)

E = Fraction(_DECIMALS.exp(1))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _decimal(value: Fraction) -> Decimal:
    return _DECIMALS.divide(value.numerator, value.denominator)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator == 1 and _bits(base) * abs(exponent) <= _EXACT_BITS:
        return base**exponent.numerator
    return Fraction(_DECIMALS.power(_decimal(base), _decimal(exponent)))


def _logarithm(number: Fraction, base: Fraction) -> Fraction:
    return Fraction(_DECIMALS.divide(_DECIMALS.ln(_decimal(number)), _DECIMALS.ln(_decimal(base))))


_EXACTLY: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": operator.truediv,
    "^": _power,
    "log": _logarithm,
}


def calculate(left: Fraction, sign: str, right: Fraction) -> Fraction:
    """One operation. Raises ArithmeticError where it has no value, or one out of range."""
    result = _EXACTLY[sign](left, right)
    # A long fraction is cut short, so that a chain of steps cannot grow without end.
    return result if _bits(result) <= _EXACT_BITS else Fraction(_decimal(result))


def apply(left: Value, sign: str, right: Value) -> Value:
    """One operation, or None where it has no value."""
    if left is None or right is None:
        return None
    try:
        return calculate(left, sign, right)
    except ArithmeticError:
        return None


def _or_nan(operate: Callable[[float, float], float]) -> Callable[[float, float], float]:
    def attempt(left: float, right: float) -> float:
        try:
            return operate(left, right)
        except (ArithmeticError, ValueError):
            return math.nan

    return attempt


# The same operations in floats, for screening hundreds of candidates.
ROUGHLY: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": lambda top, bottom: top / bottom if bottom else math.nan,
    "^": _or_nan(math.pow),
    "log": _or_nan(math.log),
}
