"""The written parts of the fraud screen."""

from prevlib.core.glossary import capital
from prevlib.exercises.authoring.judgements import plain_for, point, written
from prevlib.exercises.authoring.money import Action, dollars
from prevlib.exercises.authoring.numbers import about, roughly
from prevlib.exercises.model.parts import Choice, Prose
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Given

ADOPT = "Adopt it: it saves money, and the unit has enough staff."
OVERLOAD = "Not at this threshold: it saves money, but raises too many flags."
LOSS = "Do not adopt it: it loses money."


def why_precision_moves(cars: Table, book: Table, name: str) -> Prose:
    """`book` is a year of the new book, at the rates found on car claims."""
    rarer = book.prevalence.exact < cars.prevalence.exact
    how, old, new = "rarer" if rarer else "more common", about(cars.precision), about(book.precision)
    return written(
        "The head of claims expects the same share of real flags as on car claims. In two to four sentences,"
        " explain why the share will be different, even if the screen works just as well.",
        point(
            f"Says that fraud is {how} in the new book.",
            earns=f"Fraud is {how} in the {name} book: {book.prevalence} of claims, against"
            f" {about(cars.prevalence)} of the car claims that we tested.",
            near_miss=f"{capital(name)} claims are different from car claims, so the screen will behave"
            " differently.",
            why=f"The share would change even if the screen behaved the same, because fraud is {how}.",
        ),
        "The screen would wrongly flag the same share of genuine claims in both books, but here it has"
        f" {'less' if rarer else 'more'} fraud to find.",
        point(
            f"Gives the new share of real flags, about {new}.",
            book.precision,
            earns=f"So about {new} of its flags would be real, and not {old}.",
            near_miss=f"So it would catch only {new} of the fraud.",
            why="That figure is a share of the flags. The share of the fraud caught would not change.",
        ),
        plain_for(
            "a head of claims",
            earns=f"Fraud is {how} there, so {'fewer' if rarer else 'more'} of the flags will be real.",
            near_miss=f"The prevalence is {'lower' if rarer else 'higher'} there, so precision will"
            f" {'fall' if rarer else 'rise'}.",
        ),
        id="why",
    )


def _recommendation(pays: bool, fits: bool) -> Point:
    if not pays:
        advice, sentence = (
            "do not adopt the screen in its current form",
            "do not adopt the screen in its current form",
        )
        near_miss = "I recommend that we adopt the screen, and monitor it closely."
        why = "On the pilot's figures it loses money, and monitoring it will not change that."
    elif not fits:
        advice = "do not adopt it at this threshold"
        sentence = "do not adopt the screen in its current form, but set it to flag only its highest scores"
        near_miss = "I recommend that we adopt the screen, because it saves money."
        why = "The saving assumes that every flag is investigated, and the unit cannot do that."
    else:
        advice = sentence = "adopt the screen"
        near_miss = "The screen looks promising, and deserves further thought."
        why = "It leaves the head of claims to decide."
    return point(
        f"Makes one clear recommendation that agrees with the pilot: {advice}.",
        earns=f"I recommend that we {sentence}.",
        near_miss=near_miss,
        why=why,
    )


def _pilot_finding(cars: Table, pilot: Table, cause: Choice, promised: str) -> Point:
    """`promised` is the net saving at the rates of the car claims, as the question or its key gives it."""
    if cause.key.startswith("Both"):
        finding = (
            f"In the pilot it caught {about(pilot.sensitivity)} of the fraud and flagged"
            f" {about(1 - pilot.specificity)} of the genuine claims, about the same as on car claims, so the"
            f" pilot supports the rates used in the projection of {promised}."
        )
    elif cause.key.startswith("Sensitivity"):
        finding = (
            f"In the pilot it caught only {about(pilot.sensitivity)} of the fraud, against"
            f" {about(cars.sensitivity)} on car claims, so the projection of {promised} was too high."
        )
    else:
        finding = (
            f"In the pilot it flagged {about(1 - pilot.specificity)} of the genuine claims, against"
            f" {about(1 - cars.specificity)} on car claims, so the projection of {promised} was too high."
        )
    return point(
        "Says what the pilot shows, and what that does to the projection.",
        earns=finding,
        near_miss=f"In the pilot, {about(pilot.precision)} of its flags were real, against"
        f" {about(cars.precision)} on car claims, so it behaves differently in this book.",
        why="That share changes with the amount of fraud. Only the rate within each class shows whether the"
        " screen has changed.",
    )


def advice(
    cars: Table, pilot: Table, year: Table, action: Action, capacity: Given, cause: Choice, promised: str
) -> Prose:
    """`year` is a year of the new book at the pilot's rates, which are the best evidence on it."""
    saving, flags = action.saving(year.tp, year.flagged), roughly(year.flagged)
    pays, fits = saving.exact > 0, year.flagged.exact <= capacity.exact
    result = f"save {dollars(saving)}" if pays else f"lose {dollars(0 - saving)}"
    next_step = (
        "we should check the results again after the first few months"
        if pays and fits
        else f"we should test {'a higher threshold' if pays else 'a higher threshold or a refitted screen'}"
        " on new claims"
    )
    return written(
        "In four to six sentences, give the head of claims your recommendation, using the results of the"
        " pilot.",
        _recommendation(pays, fits),
        point(
            f"Compares the workload at the pilot's rates, about {flags} flags, with the limit of {capacity}.",
            both=(year.flagged, capacity),
            earns=f"Based on the pilot, it will raise about {flags} flags a year, and the unit can handle"
            f" {'up to' if fits else 'only'} {capacity}.",
            near_miss=f"It will find about {roughly(year.tp)} frauds a year, and the unit can handle"
            f" {capacity}.",
            why="The unit must investigate every flag, and not only the real ones.",
        ),
        point(
            f"Gives the net result at the pilot's rates: it would {result} a year.",
            saving,
            earns=f"Investigating them all would {result} a year, after costs.",
            near_miss=f"The frauds that it finds will save us {dollars(year.tp * action.stake)} a year.",
            why="That is before the investigations have been paid for.",
        ),
        _pilot_finding(cars, pilot, cause, promised),
        f"The pilot contained only {roughly(pilot.positives)} frauds, so these figures are estimates, and"
        f" {next_step}.",
        plain_for(
            "a head of claims",
            earns=f"In the pilot it caught {about(pilot.sensitivity)} of the fraud.",
            near_miss=f"Its sensitivity in the pilot was {about(pilot.sensitivity)}.",
        ),
        id="advice",
    )
