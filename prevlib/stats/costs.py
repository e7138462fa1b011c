"""What each of the four outcomes costs. A negative cost is a gain."""

import re
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from typing import Self

from prevlib.core import formulas
from prevlib.core.errors import InputError, quoted
from prevlib.core.inputs import LARGEST_COUNT, Number, read_count
from prevlib.core.matrix import CELLS, ConfusionMatrix
from prevlib.core.spelling import LONGEST_TEXT, plain, without_currency
from prevlib.core.values import Undefined, count

OUTCOMES = {"tp": "a catch", "fn": "a miss", "fp": "a false alarm", "tn": "an all-clear"}


def read_cost(value: Number, name: str) -> Fraction:
    """An amount from 25, −2.5, $1,200 or an accountant's (25)."""
    if isinstance(value, Fraction):
        return value
    text = without_currency(plain(str(value)[: LONGEST_TEXT + 1]))
    text = re.sub(r"^\((.*)\)$", r"-\1", text)
    size, sign = text.removeprefix("-"), -1 if text.startswith("-") else 1
    try:
        # The text 1.125 may mean 1,125, but the number 1.125 cannot.
        return sign * read_count(size if isinstance(value, str) else Decimal(size), name)
    except (InputError, InvalidOperation):
        raise InputError(
            f"{name} is {quoted(value)}: write an amount like 1200 or 2.5, or -25 for a gain, "
            f"of at most {LARGEST_COUNT:,}."
        ) from None


def comes_to(total: Fraction, places: int = 2) -> str:
    """A total as "costs 25" or "gains 2.5"."""
    return f"{'gains' if total < 0 else 'costs'} {count(abs(total), places)}"


@dataclass(frozen=True)
class Costs:
    """The cost of one case in each cell."""

    tp: Fraction = Fraction(0)
    fn: Fraction = Fraction(0)
    fp: Fraction = Fraction(0)
    tn: Fraction = Fraction(0)

    @classmethod
    def read(cls, **given: Number | None) -> Self | None:
        """From amounts by cell, each 0 unless given. None if none is."""
        amounts = {
            cell: read_cost(amount, f"The cost of {OUTCOMES[cell]} ({cell.upper()})")
            for cell, amount in given.items()
            if amount is not None
        }
        return cls(**amounts) if amounts else None

    @property
    def miss(self) -> Fraction:
        """What a positive costs if it is cleared, over and above what it costs if it is flagged."""
        return self.fn - self.tp

    @property
    def alarm(self) -> Fraction:
        """What a negative costs if it is flagged, over and above what it costs if it is cleared."""
        return self.fp - self.tn

    @property
    def break_even(self) -> Fraction | Undefined:
        """The calibrated probability from which flagging pays; undefined unless both errors cost extra."""
        if self.miss > 0 and self.alarm > 0:
            return Fraction(formulas.cheapest_cutoff(self.alarm, self.miss))
        return Undefined("an error costs no more than the right decision")

    def total(self, matrix: ConfusionMatrix) -> Fraction:
        """What the table's cases cost."""
        return sum((getattr(self, cell) * getattr(matrix, cell) for cell in CELLS), Fraction(0))

    def flag_nothing(self, matrix: ConfusionMatrix) -> Fraction:
        """What the same cases would cost if none were flagged."""
        return self.fn * matrix.positives + self.tn * matrix.negatives

    def flag_everything(self, matrix: ConfusionMatrix) -> Fraction:
        """What the same cases would cost if all were flagged."""
        return self.tp * matrix.positives + self.fp * matrix.negatives
