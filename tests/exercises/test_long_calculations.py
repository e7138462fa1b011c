"""Powers, logarithms and long chains of steps, as a tutor's own question may have them."""

import math
from fractions import Fraction

import pytest

from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.marking.grammar import Expression
from prevlib.exercises.marking.marker import mark
from prevlib.exercises.model.solutions import solve
from prevlib.exercises.model.terms import amount, rate, step

INTEREST = rate("interest", "5%")


def chain(*formulas, **names):
    """A part for each formula. Each may use the one before as b."""
    parts = []
    for number, formula in enumerate(formulas):
        names["b"] = step(f"step {number}", "number", Expression(formula).term(names | {"i": INTEREST}))
        parts.append(calculation(f"p{number}", names["b"], [], "Go on."))
    return parts


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("(1 + i/12)^360", (1 + 0.05 / 12) ** 360),
        ("(1 + i)^2.5", 1.05**2.5),
        ("EXP(-i * 10)", math.exp(-0.5)),
        ("LN(2) / LN(1 + i)", math.log(2, 1.05)),
        ("SQRT(i) * 1,000", math.sqrt(0.05) * 1000),
    ],
)
def test_powers_and_logarithms(formula, value):
    assert float(chain(formula)[0].term.value) == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize("years", ["2.5", "1e15", "-1e15", "0", "undefined"])
def test_no_earlier_answer_breaks_a_later_power(years):
    parts = chain("m / 12", "1000 * (1 + i)^b", m=amount("months", 24))
    verdicts = mark(parts, {"p0": years, "p1": "1500"})
    assert [(each.status, bool(each.message)) for each in verdicts.values()] == [("incorrect", True)] * 2
    assert mark(parts, {"p0": "2.5", "p1": "1129.73"})["p1"].status == "carried"


@pytest.mark.parametrize("formula", ["b + b * i", "b * b / (b + i)"])
def test_26_steps_that_each_use_the_last_twice_are_marked_and_solved(formula):
    parts = chain(*[formula] * 26, b=amount("fund", 1000))
    verdicts = mark(parts, {part.id: f"{number + 1}.001" for number, part in enumerate(parts)})
    assert all(each.message and each.working is not None for each in verdicts.values())
    assert len(solve(parts, "", "").steps) >= 26
    assert formula != "b + b * i" or parts[-1].term.value == 1000 * Fraction(21, 20) ** 26
