"""A fraud screen moves to another book: shift, a pilot, workload, and whether it still pays."""

from dataclasses import replace
from fractions import Fraction

from prevlib.core.values import count, round_half_up
from prevlib.exercises.authoring import businesses
from prevlib.exercises.authoring.calculations import calculation, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, begins_task
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, dollars
from prevlib.exercises.authoring.numbers import counts_grid, sample
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.bank.kinds.drift import drifted, which_rate_fell
from prevlib.exercises.bank.registry import study
from prevlib.exercises.bank.studies.written.fraud_screen import (
    ADOPT,
    LOSS,
    OVERLOAD,
    advice,
    why_precision_moves,
)
from prevlib.exercises.model.parts import Calculation, Choice, Method
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, expected
from prevlib.exercises.model.terms import Given, Term, amount, rate

BOOKS = ("van", "motorcycle", "taxi", "company fleet")
REMARK = (
    "A projection corrects for the new class mix. Only new data can show whether the two rates stayed"
    " the same."
)

# By the first word of what the pilot shows, the two decisions that it may lead to.
_DECISIONS = {"Both": (ADOPT, OVERLOAD), "Sensitivity": (ADOPT, LOSS), "Specificity": (OVERLOAD, LOSS)}
# Each pair is the cost of an investigation, and what a fraud is worth: at least four times as much.
_PRICES = [
    (fee, stake) for fee in range(300, 1250, 50) for stake in range(2000, 8250, 250) if stake >= 4 * fee
]
# Two figures that decide the advice must differ by at least this factor.
_MARGIN = Fraction(9, 8)


def _tables(draw: Draw) -> tuple[Table, Table, Table]:
    """The test on car claims, a year of the new book at the rates of that test, and the pilot."""
    scenario, rates = businesses.FRAUD.scenario, (draw.percent(66, 88, 2), draw.percent(92, 97))
    cars = sample(scenario, rates, draw.pick((200, 250)), draw.pick((4000, 4500, 5000)), " on car claims")
    prevalence = rate("prevalence in the new book", draw.pick(("2%", "2.5%", "7.5%", "8%")), "prevalence")
    audited = draw.pick((4000, 5000, 6000))
    size = amount("claims a year in the new book", audited * draw.whole(4, 8), "N")
    book = expected(scenario, cars.sensitivity, cars.specificity, prevalence, size, " at the old rates")
    frauds = int(audited * prevalence.exact)
    return cars, book, drifted(draw, cars, frauds, audited - frauds, " in the pilot")


def _action(draw: Draw, book: Table, year: Table, *, pays: bool) -> Action | None:
    """Prices at which the proposal shows a saving, and the pilot shows a saving only if `pays`."""
    highest = min(book.precision.exact, year.precision.exact if pays else 1) / _MARGIN
    lowest = 0 if pays else year.precision.exact * _MARGIN
    suitable = [(fee, stake) for fee, stake in _PRICES if lowest < Fraction(fee, stake) < highest]
    if not suitable:
        return None
    fee, stake = draw.pick(suitable)
    return Action(
        "an investigation",
        amount("cost of each flag", fee, "cost per flag", "money"),
        amount("saving on each true positive", stake, "saving per TP", "money"),
    )


def _at_the_old_rates(term: Term) -> Method:
    account = "the rates on car claims. The pilot measured both rates on the new book itself, so use those."
    return wrong("kept_old_rates", term, account, throughout=True)


def _year_priced(book: Table, year: Table, action: Action) -> list[Calculation]:
    """Parts that ask for a year's true positives, flags and net saving, at the pilot's rates."""
    every_flag = "Every flag is investigated, so add the true positives and the false positives."
    flags = calculation(
        "flags",
        year.flagged,
        [
            _at_the_old_rates(book.flagged),
            wrong("left_out_a_cell", year.fp, f"the false positives alone. {every_flag}"),
        ],
        f"False positives are the genuine claims × (1 − specificity). {every_flag}",
        label="Flags, real and false (TP + FP)",
        table=year,
    )
    saving = action.net_saving("saving", year.tp, year.flagged, " a year", year)
    business_case = _at_the_old_rates(action.saving(book.tp, book.flagged))
    return [
        cell(year, "tp", extra=[_at_the_old_rates(book.tp)]),
        flags,
        replace(saving, methods=(business_case, *saving.methods)),
    ]


def _decision(draw: Draw, saving: Term, flags: Term, capacity: Given) -> Choice:
    rule = "It must have a net saving above zero, and no more flags than the unit can investigate."
    options = [
        Option(ADOPT, NOTHING, "chose_a_worse_rule", rule, needs=(saving, capacity - flags)),
        Option(OVERLOAD, NOTHING, "chose_a_worse_rule", rule, needs=(saving, flags - capacity)),
        Option(LOSS, NOTHING, "chose_a_worse_rule", rule, needs=(0 - saving,)),
    ]
    if saving.exact > 0:
        options[0] = options[0]._replace(name="ignored_the_limit")
    return draw.decision("decision", "What do you recommend?", rule, options)


@study("fraud-screen-2", "transfer", "A fraud screen moves to another book")
def _fraud_screen(draw: Draw) -> Problem | None:
    name, (cars, book, pilot) = draw.pick(BOOKS), _tables(draw)
    year = expected(
        cars.scenario,
        pilot.sensitivity,
        pilot.specificity,
        book.prevalence,
        book.size,
        " at the pilot's rates",
    )
    cause = which_rate_fell(draw, cars, pilot)
    finding = cause.key.split()[0]
    decision = draw.outcome("decision", _DECISIONS[finding])
    # The unit has enough staff for the flags that the proposal expects, unless the proposal ignored them.
    room = draw.percent(50, 75) if (finding, decision) == ("Both", OVERLOAD) else draw.percent(120, 150)
    capacity = amount("investigations a year", round_half_up(book.flagged.exact * room / 50) * 50, "capacity")
    load = year.flagged.exact / capacity.exact
    if 1 / _MARGIN < load < _MARGIN or (decision != LOSS and (load > 1) != (decision == OVERLOAD)):
        return None
    if not (action := _action(draw, book, year, pays=decision != LOSS)):
        return None
    promised = dollars(Term(round_half_up(action.saving(book.tp, book.flagged).exact / 1000) * 1000))
    tp, flags, saving = _year_priced(book, year, action)
    parts = [
        begins_task("Task 1. Find what the proposal expects, from Exhibit 1.", measure(cars, "sensitivity")),
        measure(cars, "specificity"),
        replace(
            measure(book, "precision", beside=cars), label=f"Precision in the {name} book, at those rates"
        ),
        why_precision_moves(cars, book, name),
        begins_task(
            "Task 2. Check it against the pilot, in Exhibit 2.",
            measure(pilot, "sensitivity", "pilot_sensitivity"),
        ),
        measure(pilot, "specificity", "pilot_specificity"),
        cause,
        begins_task(
            f"Task 3. Find the yearly result in the {name} book at the pilot's rates, and decide.", tp
        ),
        flags,
        saving,
        _decision(draw, saving.term, flags.term, capacity),
        advice(cars, pilot, year, action, capacity, cause, promised),
    ]
    story = (
        "This model, called the screen, was built for car claims. The head of claims wants to use it on"
        f" {name} claims too. That part of the business is called the {name} book. The book has {book.size}"
        f" claims a year, and past audits estimate its prevalence at {book.prevalence}. {action} The fraud"
        f" unit can investigate {capacity} of these claims a year.\n\nThe proposal promises a net saving of"
        f" {promised} a year. It assumes the same sensitivity and specificity as in the test data for car"
        f" claims. Since then, a pilot (a small trial) has run the screen on {count(pilot.n)} past {name}"
        " claims. They were a random sample, and each had been audited, so its true class is known."
    )
    hints = (
        "Take two rates from an exhibit, and apply each to its own class in the new book. For the decision,"
        " the pilot is the better evidence: it was run on that book's own claims.",
        f"TP = frauds × sensitivity, and FP = genuine claims × (1 − specificity). {NET_SAVING_METHOD}",
    )
    exhibits = [
        counts_grid(cars, "Exhibit 1. The test on car claims"),
        counts_grid(pilot, f"Exhibit 2. The pilot on {name} claims"),
    ]
    return Problem(cars.scenario, story, parts, hints, REMARK, exhibits, {"capacity": str(capacity)})
