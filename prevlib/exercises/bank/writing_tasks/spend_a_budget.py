"""Whether to extend the work from the top fifth of the scores to the second."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from prevlib.core.values import decimal
from prevlib.exercises.authoring.businesses import BUSINESSES, Business
from prevlib.exercises.authoring.calculations import also, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import NOTHING, either, plain_for, point, written
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, dollars
from prevlib.exercises.bank.kinds.curves import GAIN_AND_LIFT, gain_and_lift, ranked_fifths
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import READER_FIRST
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Given, Term


class _Numbers(NamedTuple):
    business: Business
    action: Action
    each: Given  # The cases in each fifth.
    positives: list[Given]
    grid: Grid

    def returns(self, place: int) -> Fraction:
        """What one fifth saves for each dollar spent on it."""
        return self.positives[place].exact / self.each.exact / self.action.break_even


def _further_fifths(savings: Sequence[Term]) -> str:
    """What the fifths that the director did not ask about would bring."""
    if savings[2].exact <= 0:
        return f"The third would lose {dollars(0 - savings[2])}, so we should go no further."
    paying = sum(saving.exact > 0 for saving in savings)
    extent = "all five" if paying == len(savings) else f"the top {('three', 'four')[paying - 3]}"
    return f"The third would add {dollars(savings[2])} too, and if the budget allows we should flag {extent}."


def _advice(scenario: Scenario, action: Action, each: Given, positives: Sequence[Given], lift: Term) -> Prose:
    savings = [action.saving(found, each) for found in positives]
    first, second = savings[:2]
    pays, times = second.exact > 0, decimal(lift.exact, 1)
    result = f"add {dollars(second)}" if pays else f"lose {dollars(0 - second)}"
    together = first + second
    return written(
        "In four to six sentences, advise the finance director.",
        point(
            f"Recommends {'extending the work' if pays else 'flagging only the top fifth'}.",
            earns="I recommend that we"
            f" {'extend the work to the second fifth' if pays else 'flag only the top fifth'}.",
            near_miss="The second fifth saves less than the first.",
            why="That is true whether it gains or loses money, and it recommends nothing.",
        ),
        point(
            "Says what the top fifth achieves, in cases, in dollars or compared with a random choice.",
            positives[0],
            first,
            lift,
            earns=f"The top fifth contains {positives[0]} {scenario.positives}, which is {times} times as"
            f" many as a random fifth would, and it gains us {dollars(first)}.",
            near_miss=f"The top fifth gains us {dollars(positives[0] * action.stake)}.",
            why="That is before the flags have been paid for.",
        ),
        point(
            f"Judges the second fifth on its own result, {dollars(second)}.",
            second,
            earns=f"The second costs just as much to handle and contains only {positives[1]}, so by itself"
            f" it would {result}.",
            near_miss=f"The top two fifths together would {'gain' if together.exact > 0 else 'lose'}"
            f" {dollars(together).lstrip('−')}.",
            why="We have the top fifth's gain already. Only what the second adds can justify its cost.",
        ),
        _further_fifths(savings),
        plain_for(
            "a finance director",
            earns=f"The top fifth contains {times} times its share of the {scenario.positives}.",
            near_miss=f"The top quintile has a lift of {times} over the base rate.",
        ),
    )


@writing("spend-a-budget-2", "payoffs", "Advise on a budget")
def _spend_a_budget(draw: Draw) -> Problem:
    def make() -> _Numbers:
        business = draw.pick(BUSINESSES)
        return _Numbers(business, Action.of(draw, business), *ranked_fifths(draw, business))

    def suits(numbers: _Numbers) -> bool:
        return numbers.returns(0) > 1 and (numbers.returns(1) > 1) == pays

    def is_clear(numbers: _Numbers) -> bool:
        return numbers.returns(0) > Fraction(11, 10) and numbers.returns(2) < Fraction(9, 10)

    pays = draw.outcome("pays", (False, True))
    business, action, each, positives, grid = draw.credible(lambda: draw.until(make, suits), is_clear)
    first, second = (
        action.net_saving(id, positives[at], each, f" in fifth {at + 1}")
        for at, id in enumerate(("first", "second"))
    )
    both = "the saving in the top two fifths together. This part is about fifth 2 alone."
    second = also(second, wrong("gave_other_quantity", first.term + second.term, both))
    _, its_lift = gain_and_lift(each, positives, 1)
    rule = "Only the net saving in fifth 2 can justify spending more."
    sides = {"Extend it": second.term, "Keep to the top fifth": NOTHING}
    scenario = business.scenario
    story = (
        f"{action} Today the insurer flags the top fifth: the 20% of cases with the highest scores. The"
        " finance director asks whether to extend this work to the second fifth. The table shows the"
        " results on the test data."
    )
    parts = [
        its_lift,
        first,
        second,
        either(draw, "decision", "What do you recommend?", sides, "chose_a_worse_rule", rule, rule),
        _advice(scenario, action, each, positives, its_lift.term),
    ]
    return Problem(
        scenario, story, parts, (GAIN_AND_LIFT[1], f"{NET_SAVING_METHOD} {rule}"), READER_FIRST, [grid]
    )
