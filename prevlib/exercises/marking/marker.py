"""From typed answers to verdicts: the key, then errors carried forward, then a diagnosis."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from prevlib.core.errors import InputError, quoted
from prevlib.core.spelling import LONGEST_TEXT, plain
from prevlib.exercises.marking.carrying import Work, carried_from, decided_from, follows_from
from prevlib.exercises.marking.diagnosis import Evidence
from prevlib.exercises.marking.formulas import mark_formula
from prevlib.exercises.marking.reading import read_amount, read_number
from prevlib.exercises.marking.script import Readings, SharedSlip, made_up, shared_slip
from prevlib.exercises.marking.words import Unreadable
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part
from prevlib.exercises.model.phrases import draw_the_table
from prevlib.exercises.model.terms import figure
from prevlib.exercises.model.verdicts import Explanation, Status, Verdict

_CAN_BE_READ = {
    "rate": "Type a percentage (12.34%), a decimal (0.1234), arithmetic (7/(7+50)), or the word undefined.",
    "count": "Type a number (1,234.5) or arithmetic (3000*7%).",
    "number": "Type a number (1,234.5) or arithmetic (3*70+25).",
    "formula": "Use only π (or p), Se, Sp, numbers, brackets and + − * /, as in p*(1 − Se).",
    "choice": "Choose one of the options.",
}

_FOR_A_PERSON = Verdict("written", Explanation("A person will mark this."))


class _Credit(NamedTuple):
    """The reading of an answer that earns a mark, or half of one, and why."""

    answer: Value
    status: Status
    message: str


def _given_for(parts: Sequence[Part]) -> str:
    *others, last = (f"“{part.label}”" for part in parts)
    return f"what you gave for {', '.join(others)}{' and ' if others else ''}{last}"


def _carried(answer: Value, source: str) -> _Credit:
    message = f"This follows from {source}, so it keeps its mark."
    return _Credit(answer, "carried", f"{message} It is not the true value: mend that, and work it again.")


def _imprecise(part: Calculation, answer: Value) -> _Credit:
    advice = "Give two decimal places."
    if part.form == "rate":
        advice = "A proportion needs four decimal places, and a percentage two."
    if answer == part.cut_off():
        advice += " Round the last digit instead of cutting it off."
    return _Credit(answer, "imprecise", f"Close, but not precise enough for the full mark. {advice}")


def _credit(
    part: Calculation,
    readings: Sequence[Value],
    work: Work,
    slip: SharedSlip | None,
    barred: Collection[Part],
) -> _Credit | None:
    for answer in readings:
        if part.matches(answer, part.term.value):
            return _Credit(answer, "correct", "Correct.")
    for answer in readings:
        sources = carried_from(part, answer, work)
        if sources and not any(source in barred for source in sources):
            return _carried(answer, _given_for(sources))
    if slip and part in slip.answers and part is not slip.first:
        return _carried(slip.answers[part], f"the same slip as your answer for “{slip.first.label}”")
    for answer in readings:
        if answer in part.rough_keys and not any(
            part.matches(answer, way.term.value) for way in part.methods
        ):
            return _imprecise(part, answer)
    return None


def _work(parts: Iterable[Calculation], readings: Readings, credits: Mapping[Calculation, _Credit]) -> Work:
    """What later parts may build on. A part that is blank or unreadable takes its key."""
    return {
        part: [credits[part].answer] if part in credits else [*readings.get(part, [part.term.value])]
        for part in parts
    }


def _credits(
    parts: Sequence[Calculation],
    readings: Readings,
    slip: SharedSlip | None = None,
    barred: Collection[Part] = (),
) -> dict[Calculation, _Credit]:
    """The answers that earn something. Nothing is carried from a part that is barred."""
    credits: dict[Calculation, _Credit] = {}
    work: Work = {}
    for part in parts:
        if part in readings and (credit := _credit(part, readings[part], work, slip, barred)):
            credits[part] = credit
        work |= _work([part], readings, credits)
    return credits


def _not_carried(
    part: Calculation, readings: Sequence[Value], work: Work, invented: Collection[Part]
) -> Explanation | None:
    """Why an answer that follows from earlier ones earns nothing."""
    for answer in readings:
        if sources := follows_from(part, answer, work):
            if not any(source in invented for source in sources):
                reason = "one of your figures is impossible here: negative, too large, or nothing at all"
            elif all(source.table and source.term in source.table.cells for source in sources):
                reason = "none of your counts is right, and they do not add up to the size of either class"
            else:
                reason = "one figure stands in several boxes, and none of them is right"
            message = f"This follows from {_given_for(sources)}, but {reason}. So no mark is carried."
            return Explanation(f"{message} Mend that first.", figure(answer, part.term.unit))
    return None


def _mark_numbers(parts: Sequence[Calculation], readings: Readings) -> tuple[dict[str, Verdict], Work]:
    """Each box is marked, and then marked again in the light of the whole script.

    The work is what a decision may be carried from: nothing, unless the script shows some real working.
    """
    credits = _credits(parts, readings)
    right = [part for part, credit in credits.items() if credit.status == "correct"]
    wrong = {part: values for part, values in readings.items() if part not in right}
    evidence = Evidence(parts, right)
    slip = shared_slip(wrong, [part for part in wrong if part not in credits], evidence)
    invented = made_up(wrong, right, slip)
    if slip or invented:
        credits = _credits(parts, readings, slip, invented)
    lost = [part for part in wrong if part not in credits]

    @cache
    def diagnosis(part: Calculation) -> Explanation:
        if slip and part is slip.first:
            return evidence.explanation(part, slip.answers[part], slip.cause)
        work = _work(parts[: parts.index(part)], readings, credits)
        found = _not_carried(part, readings[part], work, invented) or evidence.diagnosis(part, readings[part])
        # How to draw the table is spelled out under the first part that needs it, and not again.
        advice = draw_the_table(part.table) if part.table else ""
        earlier = (diagnosis(other).message for other in lost[: lost.index(part)])
        if advice and advice in found.message and any(advice in message for message in earlier):
            return found._replace(message=found.message.replace(advice, "Go back to the count table."))
        return found

    verdicts = {part.id: Verdict("incorrect", partial(diagnosis, part)) for part in lost} | {
        part.id: Verdict(status, Explanation(message, figure(answer, part.term.unit)))
        for part, (answer, status, message) in credits.items()
    }
    return verdicts, _work(parts, readings, credits) if (credits or slip) and not invented else {}


def _read_figure(part: Part, text: str) -> list[Value]:
    if part.form == "number":
        return read_amount(text, is_signed=isinstance(part, Calculation) and part.is_signed)
    return read_number(text, as_rate=part.form == "rate")


def _read_choice(part: Choice, text: str) -> str:
    if option := part.option_for(text):
        return option
    raise Unreadable


def _mark_choice(part: Choice, option: str, work: Work) -> Verdict:
    if not part.key:
        return _FOR_A_PERSON
    if option != part.key and (sources := decided_from(part, option, work)):
        message = f"This follows from {_given_for(sources)}, so it keeps its mark."
        return Verdict("carried", Explanation(f"{message} Mend that, and decide again.", option))
    for wrong in part.distractors:
        if wrong.text == option:
            return Verdict("incorrect", Explanation(wrong.message, option, wrong.name))
    return Verdict("correct", Explanation(f"Correct. {part.reason}", option))


def _after_a_wrong_choice(
    part: Calculation, readings: Sequence[Value], chosen: Mapping[Choice, str]
) -> Verdict | None:
    """The mark for working out rightly what was wrongly chosen."""
    if part.after:
        choice, outcomes = part.after
        theirs = outcomes.get(chosen.get(choice, ""))
        for answer in readings:
            if theirs and part.matches(answer, theirs.value):
                message = _carried(answer, _given_for([choice])).message
                return Verdict("carried", Explanation(message, figure(answer, part.term.unit)))
    return None


def mark(parts: Sequence[Part], answers: Mapping[str, object]) -> dict[str, Verdict]:
    """A verdict for every part. An answer that is not text is taken as it would print; None is blank."""
    ids = [part.id for part in parts]
    for id in answers:
        if id not in ids:
            raise InputError(f"This question has no part {quoted(id)}. Its parts are: {', '.join(ids)}.")
    verdicts: dict[str, Verdict] = {}
    readings: dict[Calculation, list[Value]] = {}
    chosen: dict[Choice, str] = {}
    for part in parts:
        answer = answers.get(part.id)
        text = "" if answer is None else str(answer).strip()
        try:
            if len(text) <= LONGEST_TEXT and not plain(text):
                verdicts[part.id] = Verdict("unanswered", Explanation("Not answered yet."))
            elif isinstance(part, Choice):
                chosen[part] = _read_choice(part, text)
            elif isinstance(part, Formula):
                verdicts[part.id] = mark_formula(part, text)
            elif isinstance(part, Calculation):
                readings[part] = _read_figure(part, text)
            else:
                # Prose, or a figure on a paper that was issued without its keys.
                if part.form != "writing":
                    _read_figure(part, text)
                verdicts[part.id] = _FOR_A_PERSON
        except Unreadable as cause:
            sentences = (f"{quoted(text)} could not be read.", str(cause), _CAN_BE_READ[part.form])
            verdicts[part.id] = Verdict("unreadable", Explanation(" ".join(filter(None, sentences))))
    for part in list(readings):
        if verdict := _after_a_wrong_choice(part, readings[part], chosen):
            verdicts[part.id] = verdict
            del readings[part]
    numbers, work = _mark_numbers([part for part in parts if isinstance(part, Calculation)], readings)
    verdicts |= numbers | {part.id: _mark_choice(part, option, work) for part, option in chosen.items()}
    return {id: verdicts[id] for id in ids}
