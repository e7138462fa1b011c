"""A fraud screen moves to another book: shift, workload, and whether the rates carry over."""

from fractions import Fraction

from prevlib.core.values import count, round_half_up
from prevlib.exercises.authoring import businesses
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, direction, plain_for, point, prose, task
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, dollars
from prevlib.exercises.authoring.numbers import about, counts_grid, roughly, sample
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.bank.kinds.drift import drifted, which_rate_fell
from prevlib.exercises.bank.registry import study
from prevlib.exercises.model.parts import Choice, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, expected
from prevlib.exercises.model.terms import Given, Term, amount, rate

_BOOKS = ("home", "travel", "pet", "small business")
_ADOPT, _OVERLOAD, _LOSS = (
    "Adopt it: it pays, and the unit can cope.",
    "Not at this cutoff: it pays, but it would swamp the unit.",
    "Do not adopt it: it loses money.",
)


def _numbers(draw: Draw) -> tuple[Table, Table, Action]:
    scenario, positives = businesses.FRAUD.scenario, draw.pick((200, 250, 400))
    motor = sample(
        scenario,
        (draw.percent(66, 88, 2), draw.percent(90, 97)),
        positives,
        draw.pick((4000, 5000, 6000)),
        " on motor claims",
    )
    prevalence = rate(
        "prevalence in the new book", draw.pick(("1%", "1.5%", "2%", "6%", "7%", "8%")), "prevalence"
    )
    size = amount("claims a year in the new book", draw.whole(20_000, 60_000, 10_000), "N")
    book = expected(scenario, motor.sensitivity, motor.specificity, prevalence, size, " in the new book")
    fee = amount("cost of each flag", draw.whole(300, 1200, 50), "cost per flag", "number")
    stake = amount("saving on each true positive", draw.whole(1500, 6000, 250), "saving per TP", "number")
    return motor, book, Action("an investigation", fee, stake)


def _advice(book: Table, pilot: Table, saving: Term, capacity: Given, decision: str, drift: Choice) -> Prose:
    held = drift.key.startswith("Both")
    opening = {
        _ADOPT: (
            "I recommend that we adopt the screen" + ("" if held else ", but only once it has been refitted")
        ),
        _OVERLOAD: "I recommend that we use the screen only on its highest scores",
        _LOSS: "I recommend that we do not adopt the screen as it stands",
    }[decision]
    finding = (
        "The pilot behaved as the motor claims did, so we can have fair confidence in those figures"
        if held
        else (
            f"In the pilot it caught only {about(pilot.sensitivity)} of the fraud, so those figures are too"
            " hopeful"
            if drift.key.startswith("Sens")
            else (
                f"In the pilot it flagged {about(1 - pilot.specificity)} of the genuine claims, far more than"
                " on motor claims, so those figures are too hopeful"
            )
        )
    )
    return prose(
        "In four to six sentences, give the head of claims your recommendation, allowing for the pilot.",
        f"{opening}. If it behaves as it does on motor claims, it will raise about {roughly(book.flagged)}"
        f" flags a year, and the unit can handle {capacity}. About {roughly(book.tp)} of them will be fraud."
        f" Investigating them all would {'save' if saving.exact > 0 else 'lose'}"
        f" {dollars(saving).lstrip('−')} a year, after costs. {finding}.",
        [
            point("Makes one clear recommendation that agrees with the figures."),
            point(
                f"Sets the workload, about {roughly(book.flagged)} flags, against the limit of {capacity}.",
                book.flagged,
                capacity,
            ),
            point(f"Gives the net saving, {dollars(saving)}.", saving),
            point("Says what the pilot shows, and what that does to the projection."),
            plain_for("a head of claims"),
        ],
        "advice",
    )


@study("fraud-screen", "transfer", "A fraud screen moves to another book")
def _fraud_screen(draw: Draw) -> Problem:
    decision, name = draw.pick((_ADOPT, _OVERLOAD, _LOSS)), draw.pick(_BOOKS)
    rarer = draw.pick((False, True))

    def suits(motor: Table, book: Table, action: Action) -> bool:
        margin = book.precision.exact / action.break_even
        pays = margin < Fraction(9, 10) if decision == _LOSS else margin > Fraction(6, 5)
        ratio = book.prevalence.exact / motor.prevalence.exact
        return pays and (ratio < Fraction(2, 3) if rarer else ratio > Fraction(4, 3))

    motor, book, action = draw.until(lambda: _numbers(draw), lambda drawn: suits(*drawn))
    room = draw.percent(50, 75) if decision == _OVERLOAD else draw.percent(115, 150)
    capacity = amount("investigations a year", round_half_up(book.flagged.exact * room / 50) * 50, "capacity")
    frauds = int(10_000 * book.prevalence.exact)
    pilot = drifted(draw, motor, frauds, 10_000 - frauds, " in the pilot")
    saving = action.net_saving("saving", book.tp, book.flagged, " a year", book)
    rule = "It must have a net saving above zero, and no more flags (TP + FP) than the unit can investigate."
    options = [
        Option(_ADOPT, NOTHING, "chose_a_worse_rule", rule),
        Option(_OVERLOAD, book.flagged - capacity, "ignored_the_limit", rule),
        Option(_LOSS, 0 - saving.term, "chose_a_worse_rule", rule),
    ]
    moves = "With the same rates, precision moves the same way as the prevalence."
    drift = which_rate_fell(draw, motor, pilot)
    why = prose(
        "The head of claims expects the same share of real flags as on motor claims. In two to four"
        " sentences, explain why not.",
        f"Fraud is {'rarer' if rarer else 'commoner'} in the {name} book: {book.prevalence} of claims,"
        f" against {about(motor.prevalence)} of the motor claims that we tested. The screen wrongly flags the"
        f" same share of genuine claims in both, but has {'less' if rarer else 'more'} fraud to find beside"
        f" them. So about {about(book.precision)} of its flags will be real, and not"
        f" {about(motor.precision)}.",
        [
            point(f"Says that fraud is {'rarer' if rarer else 'commoner'} in the new book."),
            point(f"Gives the new share of real flags, about {about(book.precision)}.", book.precision),
            plain_for("a head of claims"),
        ],
        "why",
    )
    parts = [
        task("Task 1. Measure the screen on motor claims, from Exhibit 1.", measure(motor, "sensitivity")),
        measure(motor, "specificity"),
        task(
            f"Task 2. Project a year in the {name} book, assuming that both rates carry over.",
            cell(book, "tp"),
        ),
        cell(book, "fp"),
        measure(book, "precision", beside=motor),
        direction(
            draw,
            "Is that higher or lower than on motor claims?",
            book.precision,
            motor.precision,
            moves,
            moves,
        ),
        why,
        task("Task 3. Decide, on that projection.", saving),
        draw.decision("decision", "What do you recommend?", rule, options),
        task(
            "Task 4. Check the assumption against the pilot in Exhibit 2.",
            measure(pilot, "sensitivity", "pilot_sensitivity"),
        ),
        drift,
        _advice(book, pilot, saving.term, capacity, decision, drift),
    ]
    story = (
        f"The screen was built for motor claims, and the head of claims wants to use it on the {name} book"
        f" too.\n\nThat book has {book.size} claims a year, and an audit puts its prevalence at"
        f" {book.prevalence}. {action} The fraud unit can investigate {capacity} claims a year. Late in the"
        f" project, a pilot checked every one of {count(pilot.n)} {name} claims, flagged or not."
    )
    hints = (
        "Take the two rates from Exhibit 1, and apply each to its own class in the new book.",
        (
            f"{NET_SAVING_METHOD} For the pilot, work out both rates, and set each beside its value on motor"
            " claims."
        ),
    )
    remark = (
        "A projection allows for the new class mix. Only new data can show whether the rates carried over."
    )
    exhibits = [
        counts_grid(motor, "Exhibit 1. The test on motor claims"),
        counts_grid(pilot, f"Exhibit 2. The pilot on {name} claims"),
    ]
    return Problem(motor.scenario, story, parts, hints, remark, exhibits)
