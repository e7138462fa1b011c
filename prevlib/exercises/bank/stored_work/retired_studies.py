"""The retired case studies whose parts differ from those of their successors."""

from fractions import Fraction

from prevlib.core.values import count, round_half_up
from prevlib.exercises.authoring import businesses
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, begins_task, direction
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, dollars
from prevlib.exercises.authoring.numbers import counts_grid, sample
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.bank.kinds.drift import drifted, which_rate_fell
from prevlib.exercises.bank.kinds.payoffs import within_limit
from prevlib.exercises.bank.registry import retired
from prevlib.exercises.bank.studies import lapse_calls
from prevlib.exercises.bank.studies.fraud_screen import BOOKS, REMARK
from prevlib.exercises.bank.studies.written.fraud_screen import (
    ADOPT,
    LOSS,
    OVERLOAD,
    advice,
    why_precision_moves,
)
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, expected
from prevlib.exercises.model.terms import amount, rate


def _fraud_numbers(draw: Draw) -> tuple[Table, Table, Action]:
    scenario, positives = businesses.FRAUD.scenario, draw.pick((200, 250, 400))
    cars = sample(
        scenario,
        (draw.percent(66, 88, 2), draw.percent(90, 97)),
        positives,
        draw.pick((4000, 5000, 6000)),
        " on car claims",
    )
    prevalence = rate(
        "prevalence in the new book", draw.pick(("1%", "1.5%", "2%", "6%", "7%", "8%")), "prevalence"
    )
    size = amount("claims a year in the new book", draw.whole(20_000, 60_000, 10_000), "N")
    book = expected(scenario, cars.sensitivity, cars.specificity, prevalence, size, " in the new book")
    fee = amount("cost of each flag", draw.whole(300, 1200, 50), "cost per flag", "money")
    stake = amount("saving on each true positive", draw.whole(1500, 6000, 250), "saving per TP", "money")
    return cars, book, Action("an investigation", fee, stake)


@retired("fraud-screen", successor="fraud-screen-2")
def _fraud_screen(draw: Draw) -> Problem:
    decision, name = draw.pick((ADOPT, OVERLOAD, LOSS)), draw.pick(BOOKS)
    rarer = draw.pick((False, True))

    def suits(cars: Table, book: Table, action: Action) -> bool:
        margin = book.precision.exact / action.break_even
        pays = margin < Fraction(9, 10) if decision == LOSS else margin > Fraction(6, 5)
        ratio = book.prevalence.exact / cars.prevalence.exact
        return pays and (ratio < Fraction(2, 3) if rarer else ratio > Fraction(4, 3))

    cars, book, action = draw.until(lambda: _fraud_numbers(draw), lambda drawn: suits(*drawn))
    room = draw.percent(50, 75) if decision == OVERLOAD else draw.percent(115, 150)
    capacity = amount("investigations a year", round_half_up(book.flagged.exact * room / 50) * 50, "capacity")
    frauds = int(10_000 * book.prevalence.exact)
    pilot = drifted(draw, cars, frauds, 10_000 - frauds, " in the pilot")
    saving = action.net_saving("saving", book.tp, book.flagged, " a year", book)
    rule = "It must have a net saving above zero, and no more flags (TP + FP) than the unit can investigate."
    options = [
        Option(ADOPT, NOTHING, "chose_a_worse_rule", rule),
        Option(OVERLOAD, book.flagged - capacity, "ignored_the_limit", rule),
        Option(LOSS, 0 - saving.term, "chose_a_worse_rule", rule),
    ]
    moves = "With the same rates, precision moves the same way as the prevalence."
    drift = which_rate_fell(draw, cars, pilot)
    year = expected(cars.scenario, pilot.sensitivity, pilot.specificity, book.prevalence, book.size)
    promised = dollars(saving.term) if saving.term.exact > 0 else f"a loss of {dollars(0 - saving.term)}"
    parts = [
        begins_task(
            "Task 1. Measure the screen on car claims, from Exhibit 1.", measure(cars, "sensitivity")
        ),
        measure(cars, "specificity"),
        begins_task(
            f"Task 2. Project a year in the {name} book, assuming that both rates carry over.",
            cell(book, "tp"),
        ),
        cell(book, "fp"),
        measure(book, "precision", beside=cars),
        direction(
            draw,
            "Is that higher or lower than on car claims?",
            book.precision,
            cars.precision,
            moves,
            moves,
        ),
        why_precision_moves(cars, book, name),
        begins_task("Task 3. Decide, on that projection.", saving),
        draw.decision("decision", "On that projection alone, what would you recommend?", rule, options),
        begins_task(
            "Task 4. Check the assumption against the pilot in Exhibit 2, and think again.",
            measure(pilot, "sensitivity", "pilot_sensitivity"),
        ),
        drift,
        advice(cars, pilot, year, action, capacity, drift, promised),
    ]
    story = (
        f"The screen was built for car claims, and the head of claims wants to use it on the {name} book"
        f" too.\n\nThat book has {book.size} claims a year, and an audit puts its prevalence at"
        f" {book.prevalence}. {action} The fraud unit can investigate {capacity} claims a year. Late in the"
        f" project, a pilot checked every one of {count(pilot.n)} {name} claims, flagged or not."
    )
    hints = (
        "Take the two rates from Exhibit 1, and apply each to its own class in the new book.",
        (
            f"{NET_SAVING_METHOD} For the pilot, work out both rates, and compare each with its value on car"
            " claims."
        ),
    )
    exhibits = [
        counts_grid(cars, "Exhibit 1. The test on car claims"),
        counts_grid(pilot, f"Exhibit 2. The pilot on {name} claims"),
    ]
    return Problem(cars.scenario, story, parts, hints, REMARK, exhibits)


@retired("lapse-calls", successor="lapse-calls-2")
def _lapse_calls(draw: Draw) -> Problem | None:
    # The best cutoff, and the lowest that the limit allows.
    best, fits = draw.pick(((0, 0), (1, 1), (2, 2)) * 2 + ((0, 1), (1, 2)))
    bands, payoffs = lapse_calls.numbers(draw, best, cutoffs=3)
    limit = within_limit(draw, bands.cuts(), fits)
    return lapse_calls.whom_to_call(draw, bands, payoffs, limit, ("low", "middle", "high"))
