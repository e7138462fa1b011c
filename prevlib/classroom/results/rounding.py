"""A student's marks to two decimal places, rounded so that they add up."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from prevlib.classroom.gradebook.scoring import NOTHING, StudentScore
from prevlib.core.values import round_half_up


class Shown(NamedTuple):
    points: Fraction
    out_of: Fraction


def added(marks: Sequence[Shown]) -> Shown:
    return Shown(sum((each.points for each in marks), NOTHING), sum((each.out_of for each in marks), NOTHING))


def apportioned(amounts: Sequence[Fraction], total: Fraction) -> list[Fraction]:
    """Each rounded up or down to a hundredth, the nearest first, so that they make the total."""
    if len(amounts) == 1:
        return [total]
    hundredths = [floor(100 * amount) for amount in amounts]
    nearest = sorted(range(len(amounts)), key=lambda at: hundredths[at] - 100 * amounts[at])
    for at in nearest[: int(100 * total) - sum(hundredths)]:
        hundredths[at] += 1
    return [Fraction(each, 100) for each in hundredths]


def shown_marks(score: StudentScore) -> list[list[Shown]]:
    """For each question, its marked parts and then each written one. Full marks stay full."""
    earned = [[subscore.points or NOTHING for subscore in question.subscores] for question in score.questions]
    sums = [sum(own, NOTHING) for own in earned]
    shown = []
    for question, own, total in zip(
        score.questions, earned, apportioned(sums, round_half_up(sum(sums), 2)), strict=True
    ):
        lost = [subscore.out_of - points for subscore, points in zip(question.subscores, own, strict=True)]
        pairs = zip(apportioned(own, total), apportioned(lost, sum(lost) + sum(own) - total), strict=True)
        shown.append([Shown(points, points + missed) for points, missed in pairs])
    return shown
