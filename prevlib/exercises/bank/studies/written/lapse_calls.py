"""The written parts of the calls to customers who may lapse."""

from collections.abc import Mapping

from prevlib.exercises.authoring.bands import Cut
from prevlib.exercises.authoring.judgements import plain_for, point, written
from prevlib.exercises.authoring.money import Payoffs, dollars
from prevlib.exercises.authoring.numbers import about, roughly
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.terms import Given, Term


def why_not_a_half(payoffs: Payoffs, cutoff: Term) -> Prose:
    """`cutoff` is the probability above which a call is worth its cost."""
    gain, loss = dollars(payoffs.catch), dollars(payoffs.alarm)
    return written(
        "A colleague would call only the customers whose chance of lapsing is above 50%. In two to four"
        " sentences, say why that is wrong.",
        point(
            "Compares the gain from a useful call with the loss from an unnecessary one.",
            both=(payoffs.catch, payoffs.alarm),
            earns=f"A call gains {gain} if the customer would have lapsed, and loses only {loss} if not.",
            near_miss=f"A call to a customer who would have lapsed gains us {gain}.",
            why="It leaves out what an unnecessary call loses.",
        ),
        point(
            f"Gives the probability above which a call is worth its cost, {about(cutoff)}.",
            cutoff,
            earns="So a call is worth its cost, on average, once the chance of a lapse reaches"
            f" {about(cutoff)}.",
            near_miss=f"So we should call {about(cutoff)} of our customers.",
            why="That figure is one customer's chance of lapsing, and not a share of the book.",
        ),
        point(
            "Says that 50% is right only for equal amounts, or that it would miss calls that are worth"
            " making.",
            earns="A threshold of 50% would be right only if the two amounts were equal, and here it would"
            " miss many calls that are worth making.",
            near_miss="A threshold of 50% is wrong because lapses are rare.",
            why="The scores already reflect that. The threshold is lower because the two amounts are"
            " unequal.",
        ),
        id="why",
    )


def _staffing(chosen: Cut, best: Cut, forgone: Term) -> Point:
    if best is chosen:
        return point(
            "Says that more staff would not help.",
            earns="More staff would add nothing, because no other available threshold gains as much.",
            near_miss="With more staff we could reach more of the customers who would lapse.",
            why="We could, but no threshold that makes more calls gains more.",
        )
    return point(
        "Says that more staff would help, and what they would be worth.",
        earns=f"With staff for {roughly(best.flags)} calls we could lower the threshold to {best.name} and"
        f" gain another {dollars(forgone)}, so extra help is worth up to that much.",
        near_miss="With more staff we could call everyone, and miss no lapses.",
        why=f"The gain is largest at {best.name}. Beyond that, the unnecessary calls lose more than the"
        " others gain.",
    )


def advice(gains: Mapping[Cut, Term], limit: Given, lapses: Given) -> Prose:
    """`gains` holds each available cutoff, with its gain over calling nobody."""
    best = max(gains, key=lambda cut: gains[cut].exact)
    chosen = max((cut for cut in gains if cut.flags.exact <= limit.exact), key=lambda cut: gains[cut].exact)
    gain, calls = dollars(gains[chosen]), roughly(chosen.flags)
    return written(
        "In four to six sentences, give the head of retention your recommendation, and say whether more"
        " staff would help.",
        point(
            f"Recommends the threshold of {chosen.name}.",
            earns=f"I recommend calling everyone whose chance of lapsing is {chosen.name} or more.",
            near_miss=f"I recommend calling the {chosen.name} of customers who are most likely to lapse.",
            why="The threshold is a chance of lapsing, and not a share of the customers.",
        ),
        point(
            f"Gives the number of calls, {calls}, or the lapses that they reach.",
            chosen.flags,
            chosen.tp,
            earns=f"That is {calls} calls, within the team's {limit}, and they should reach {chosen.tp} of"
            f" the {lapses} customers who would lapse.",
            near_miss=f"That is {chosen.tp} calls, well within the team's {limit}.",
            why="It counts the useful calls alone. The team must make the unnecessary ones too.",
        ),
        point(
            f"Gives the gain, {gain}.",
            gains[chosen],
            earns=f"They should gain us {gain}, compared with making no calls.",
            near_miss=f"Each call should gain us {gain}.",
            why="That is the gain from all the calls together.",
        ),
        _staffing(chosen, best, gains[best] - gains[chosen]),
        "All this depends on our estimate of what a call achieves, which we should test by not calling some"
        " of these customers.",
        plain_for(
            "a head of retention",
            earns=f"Of the {calls} customers that we call, about {chosen.tp} would otherwise leave.",
            near_miss=f"That threshold gives {chosen.tp} true positives and {chosen.fp} false positives.",
        ),
        id="advice",
    )
