"""Moving a cutoff to the probability at which flagging and clearing cost the same on average."""

from fractions import Fraction

from prevlib.core import formulas
from prevlib.core.values import round_half_up
from prevlib.exercises.authoring.businesses import BUSINESSES, REFUSALS
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import direction, plain_for, point, written
from prevlib.exercises.authoring.money import TIE, ErrorCosts, dollars
from prevlib.exercises.authoring.numbers import about
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import READER_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.terms import Given, Term, rate


def _advice(costs: ErrorCosts, best: Term, today: Given) -> Prose:
    move, alarms, misses = (
        ("lower", "more", "fewer") if best.exact < today.exact else ("raise", "fewer", "more")
    )
    miss, alarm = dollars(costs.miss), dollars(costs.alarm)
    return written(
        "In three to five sentences, tell the operations manager what to change and why.",
        point(
            f"Recommends a threshold of about {about(best)}.",
            best,
            earns=f"We should {move} the threshold from {today} to about {about(best)}.",
            near_miss=f"We should {move} the threshold from {today}.",
            why="It does not say where to put it.",
        ),
        point(
            "Compares the cost of a miss with the cost of a false alarm.",
            both=costs.both,
            earns=f"A miss costs us {miss}, and a false alarm costs {alarm}.",
            near_miss=f"Every miss costs us {miss}, so we must avoid them.",
            why="The threshold depends on both costs, and this gives one.",
        ),
        f"At a risk of {about(best)} the two decisions cost the same on average, and above it a flag is the"
        " cheaper one.",
        point(
            f"Says what will change: {alarms} false alarms and {misses} misses.",
            earns=f"You will see {alarms} false alarms and {misses} misses, and the total cost should fall.",
            near_miss="You will see fewer errors of both kinds.",
            why="Moving a threshold reduces one kind of error and increases the other.",
        ),
        plain_for(
            "a manager",
            earns=f"There will be {alarms} false alarms, and {misses} real cases will be missed.",
            near_miss=f"There will be {alarms} false positives, and {misses} false negatives.",
        ),
    )


@writing("justify-a-cutoff-2", "cutoffs", "Justify a threshold")
def _justify_a_cutoff(draw: Draw) -> Problem | None:
    def in_use(costs: ErrorCosts) -> Fraction:
        best = formulas.cheapest_cutoff(*costs.both).exact
        return round_half_up(best * Fraction(5, 4) + Fraction(1, 25) if lower else best / 2, 2)

    business, lower = draw.pick((*BUSINESSES, *REFUSALS)), draw.outcome("lower", (False, True))
    costs = draw.credible(
        lambda: ErrorCosts.drawn(draw, business), lambda costs: in_use(costs) <= Fraction(9, 10)
    )
    if in_use(costs) > 1:
        return None
    scenario, cutoff = business.scenario, costs.cutoff()
    best = cutoff.term
    today = rate("threshold today", in_use(costs))
    rule = "Compare the cheapest threshold with today's."
    parts = [
        cutoff,
        direction(draw, "Should the threshold be higher or lower than today's?", best, today, rule, rule),
        _advice(costs, best, today),
    ]
    story = (
        f"The model's scores are calibrated probabilities, and today's threshold is {today}: a case with"
        f" that score or more is predicted positive. {costs}"
    )
    return Problem(
        scenario, story, parts, ("When does a flag cost less, on average, than a miss?", TIE), READER_FIRST
    )
