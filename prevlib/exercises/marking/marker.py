"""From typed answers to verdicts: the key, then errors carried forward, then a diagnosis."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from prevlib.core.errors import InputError, quoted
from prevlib.core.spelling import LONGEST_TEXT, plain
from prevlib.exercises.authoring.usual_mistakes import draw_the_table
from prevlib.exercises.marking.carrying import Work, carried_from
from prevlib.exercises.marking.formulas import mark_formula
from prevlib.exercises.marking.reading import Unreadable, read_number
from prevlib.exercises.marking.slips import slips
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part, Status, Verdict
from prevlib.exercises.model.terms import Term, Value, figure

# A reading of the answer, its status, the message, and the mistake's name.
_Finding = tuple[Value, Status, str, str | None]

_CAN_BE_READ = {
    "rate": "Type a percentage (12.34%), a decimal (0.1234), arithmetic (7/(7+50)), or the word undefined.",
    "count": "Type a number (1,234.5) or arithmetic (3000*7%).",
    "number": "Type a number (1,234.5) or arithmetic (3*70+25).",
    "formula": "Use only π (or p), Se, Sp, numbers, brackets and + − * /, as in p*(1 − Se).",
    "choice": "Choose one of the options.",
}


def _explains(part: Calculation, readings: list[Value], answer: Value, value: Value) -> bool:
    """Whether a wrong value accounts for an answer. A less likely reading must agree in every digit.

    Otherwise 0.1437, meant as 14.37%, would be blamed on any method that gives 0.14%.
    """
    if not part.matches(answer, value):
        return False
    if answer is None or value is None or answer == readings[0] or part.rounded(answer) == answer:
        return True
    finer = 10 if part.rounded(answer, +1) == answer else 100
    return abs(answer - value) <= part.tolerance / finer


def _credited(part: Calculation, readings: list[Value], work: Work) -> Iterator[_Finding]:
    for answer in readings:
        if part.matches(answer, part.term.value):
            yield answer, "correct", "Correct.", None
    for answer in readings:
        if sources := carried_from(part, answer, work):
            names = " and ".join(f"“{source.label}”" for source in sources)
            message = f"This follows from what you gave for {names}, so it keeps its mark."
            yield (
                answer,
                "carried",
                f"{message} It is not the true value: mend that, and work it again.",
                None,
            )
    rough = part.rough_keys()
    for answer in readings:
        if answer in rough and not any(part.matches(answer, method.term.value) for method in part.methods):
            cut = answer == part.rounded(answer) != part.rounded(answer, -1)
            advice = (
                "Round the last digit instead of cutting it off." if cut else "Round to two decimal places."
            )
            yield answer, "imprecise", f"Close, but not precise enough for the full mark. {advice}", None


def _diagnosed(part: Calculation, readings: list[Value], right: list[Term]) -> Iterator[_Finding]:
    for answer, method in product(readings, part.methods):
        if _explains(part, readings, answer, method.term.value):
            yield answer, "incorrect", method.message, method.name
    for answer, method in product(readings, part.methods):
        if answer and answer == part.rounded(method.term.value, -1):
            yield answer, "incorrect", method.message, method.name
    found = [
        pair
        for pair in product(readings, slips(part, right))
        if _explains(part, readings, pair[0], pair[1].answer)
    ]
    # Typed arithmetic can meet one slip exactly, and others only after rounding.
    for answer, slip in sorted(found, key=lambda pair: pair[0] != pair[1].answer):
        yield answer, "incorrect", slip.message, slip.change.name


def _unexplained(part: Calculation, answer: Value) -> _Finding:
    if answer is None:
        remark = "This one does have a value: nothing in it is divided by zero."
    elif answer < 0:
        remark = "This cannot be negative."
    elif part.form == "rate" and answer > 1:
        remark = "A share cannot be more than 100%."
    else:
        remark = "This is not the answer, and no single slip accounts for it."
    return answer, "incorrect", f"{remark} {part.advice}", None


def _mark_number(part: Calculation, text: str, work: Work, right: list[Term]) -> tuple[Verdict, list[Value]]:
    """The verdict, and the values that later parts may carry from it."""
    readings = read_number(text, as_rate=part.form == "rate")
    credited = next(_credited(part, readings, work), None)
    finding = credited or next(_diagnosed(part, readings, right), None) or _unexplained(part, readings[0])
    answer, status, message, mistake = finding
    verdict = Verdict(status, message, figure(answer, part.term.unit), mistake)
    return verdict, [answer] if credited else readings


def _mark_choice(part: Choice, text: str) -> Verdict:
    def bare(option: str) -> str:
        return plain(option[: 2 * LONGEST_TEXT]).rstrip(".")

    if bare(text) == bare(part.key):
        return Verdict("correct", f"Correct. {part.reason}", part.key)
    for wrong in part.distractors:
        if bare(text) == bare(wrong.text):
            return Verdict("incorrect", wrong.message, wrong.text, wrong.name)
    raise Unreadable


def _mark_part(part: Part, text: str, work: Work, right: list[Term]) -> Verdict:
    """The verdict on one part. A numeric answer is added to the learner's work."""
    if len(text) <= LONGEST_TEXT and not plain(text):
        return Verdict("unanswered", "Not answered yet.")
    try:
        if isinstance(part, Choice):
            return _mark_choice(part, text)
        if isinstance(part, Formula):
            return mark_formula(part, text)
        assert isinstance(part, Calculation)
        verdict, work[part] = _mark_number(part, text, work, right)
    except Unreadable as cause:
        sentences = (f"{quoted(text)} could not be read.", str(cause), _CAN_BE_READ[part.form])
        return Verdict("unreadable", " ".join(filter(None, sentences)))
    return verdict


def _without_repeats(part: Calculation, verdict: Verdict, earlier: Mapping[str, Verdict]) -> Verdict:
    """How to draw the table is spelled out under the first part that needs it, and not again."""
    advice = draw_the_table(part.table) if part.table else ""
    if advice and any(advice in other.message for other in earlier.values()):
        return replace(verdict, message=verdict.message.replace(advice, "Go back to the count table."))
    return verdict


def mark(parts: Sequence[Part], answers: Mapping[str, object]) -> dict[str, Verdict]:
    """A verdict for every part. An answer that is not text is taken as it would print; None is blank."""
    ids = [part.id for part in parts]
    for id in answers:
        if id not in ids:
            raise InputError(f"This question has no part {quoted(id)}. Its parts are: {', '.join(ids)}.")
    verdicts: dict[str, Verdict] = {}
    work: Work = {}
    right: list[Term] = []
    for part in parts:
        answer = answers.get(part.id)
        verdict = _mark_part(part, "" if answer is None else str(answer).strip(), work, right)
        if isinstance(part, Calculation):
            verdict = _without_repeats(part, verdict, verdicts)
            work.setdefault(part, [part.term.value])
            right += [part.term] if verdict.status == "correct" else []
        verdicts[part.id] = verdict
    return verdicts
