from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from prevlib import InputError
from prevlib.core.inputs import read_count, read_rate, read_typed_rate
from prevlib.core.values import count, decimal, percent, stated


@pytest.mark.parametrize(
    "written",
    [
        "75%",
        " 75 % ",
        "0.75",
        ".75",
        "0,75",
        "3/4",
        "=3/4",
        "７５％",
        "75 per cent",
        0.75,
        Decimal("0.75"),
        np.float32(0.75),
    ],
)
def test_a_rate_however_it_is_written(written):
    assert read_rate(written, "rate") == Fraction(3, 4)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (75, "write 75% or 0.75"),
        ("120%", "between 0% and 100%"),
        (-0.1, "between 0% and 100%"),
        (float("nan"), "not a rate"),
        (True, "not a rate"),
        ("1/0", "not a rate"),
        ("1e999999999", "not a rate"),
    ],
)
def test_a_bad_rate_is_refused_with_its_cause(written, message):
    with pytest.raises(InputError, match=f"sensitivity is .*{message}"):
        read_rate(written, "sensitivity")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2", "2%"),
        ("=2", "2%"),
        ("1", "1%"),
        ("0.5", "0.5%"),
        ("0,5", "0.5%"),
        ("=.5 ", "0.5%"),
        ("+0.999", "0.999%"),
        ("5e-2", "0.05%"),
        ("0.5 per cent", "0.5%"),
        ("1/2", "50%"),
        ("2,5", "2.5%"),
        ("1 in 200", "0.5%"),
        ("1 in 1,000", "0.1%"),
    ],
)
def test_a_box_of_percentages_reads_a_bare_number_as_one(typed, meant):
    assert stated(read_typed_rate(typed, "rate")) == meant


@pytest.mark.parametrize("written", ["49,650.5", "49 650.5", "49.650,5", 49650.5])
def test_a_count_however_it_is_written(written):
    assert read_count(written, "tn") == Fraction(99301, 2)


@pytest.mark.parametrize(
    ("written", "message"),
    [("9.310", "two ways"), (-1, "negative"), ("5%", "not a count"), (10**16, "too large")],
)
def test_a_bad_count_is_refused_with_its_cause(written, message):
    with pytest.raises(InputError, match=message):
        read_count(written, "tn")


def test_a_tie_rounds_up_as_in_excel():
    assert [decimal(value) for value in (Fraction(1, 8), 2.675, Fraction(-1, 8))] == ["0.13", "2.68", "−0.13"]


def test_a_value_near_an_end_is_not_shown_as_that_end():
    tiny = Fraction(1, 10**6)
    assert (percent(tiny), percent(1 - tiny), count(tiny)) == ("0.0001%", "99.9999%", "0.000001")
