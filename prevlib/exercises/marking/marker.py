"""From typed answers to verdicts: each box is read, and then the script is marked as a whole."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from prevlib.core.errors import InputError, quoted
from prevlib.core.spelling import LONGEST_TEXT, plain
from prevlib.exercises.marking.algebra import mark_formula
from prevlib.exercises.marking.calculations import MarkedFigures
from prevlib.exercises.marking.choices import mark_choice
from prevlib.exercises.marking.reading import read_amount, read_from_boxes, read_number
from prevlib.exercises.marking.words import Unreadable
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part
from prevlib.exercises.model.verdicts import Explanation, Verdict

_CAN_BE_READ = {
    "rate": "Type a percentage (12.34%), a decimal (0.1234), arithmetic (7/(7+50)), or the word undefined.",
    "count": "Type a number (1,234.5) or arithmetic (3000*7%).",
    "number": "Type a number (1,234.5) or arithmetic (3*70+25).",
    "formula": "Use only π (or p), Se, Sp, numbers, brackets and + − * /, as in p*(1 − Se).",
    "choice": "Choose one of the options.",
}

_ALIASES = {"sensitivity": ("se", "sens", "recall"), "specificity": ("sp", "spec"), "precision": ("ppv",)}
_FOR_A_PERSON = Verdict("written", Explanation("A person will mark this."))


@lru_cache(maxsize=512)
def _names(id: str, label: str) -> frozenset[str]:
    """What a formula may call a box: its id, a label of one word, or the TP in "True positives (TP)"."""
    names = frozenset([id, *re.findall(r"^\w+$|(?<=\()[a-z]+(?=\))", plain(label))])
    return names | {alias for name in names for alias in _ALIASES.get(name, ())}


def _read_figure(part: Part, text: str, boxes: Mapping[str, Sequence[Value]]) -> list[Value]:
    readings = read_from_boxes(text, boxes, as_rate=part.form == "rate") or (
        read_amount(text, is_signed=isinstance(part, Calculation) and (part.is_signed or part.is_a_loss))
        if part.form == "number"
        else read_number(text, as_rate=part.form == "rate")
    )
    if isinstance(part, Calculation) and part.is_a_loss:
        return list(dict.fromkeys([*(value and abs(value) for value in readings), *readings]))
    return readings


def _as_meant(part: Part, readings: Sequence[Value]) -> list[Value]:
    """The readings of a box, with one that is right first."""
    if not isinstance(part, Calculation):
        return list(readings)
    return sorted(readings, key=lambda value: not part.matches(value, part.term.value))


def _read_choice(part: Choice, text: str) -> str:
    if option := part.option_for(text):
        return option
    raise Unreadable


def mark(parts: Sequence[Part], answers: Mapping[str, object]) -> dict[str, Verdict]:
    """A verdict for every part. An answer that is not text is taken as it would print; None is blank."""
    ids = [part.id for part in parts]
    for id in answers:
        if id not in ids:
            raise InputError(f"This question has no part {quoted(id)}. Its parts are: {', '.join(ids)}.")
    verdicts: dict[str, Verdict] = {}
    readings: dict[Calculation, list[Value]] = {}
    chosen: dict[Choice, str] = {}
    # What each name in a formula stands for. Only the boxes above it have been filled in by then.
    boxes: dict[str, list[Value]] = {
        name: [] for part in parts if not part.options for name in _names(part.id, part.label)
    }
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
            elif part.form != "writing":
                values = _read_figure(part, text, boxes)
                boxes |= dict.fromkeys(_names(part.id, part.label), _as_meant(part, values))
                if isinstance(part, Calculation):
                    readings[part] = values
        except Unreadable as cause:
            sentences = (f"{quoted(text)} could not be read.", str(cause), _CAN_BE_READ[part.form])
            verdicts[part.id] = Verdict("unreadable", Explanation(" ".join(filter(None, sentences))))
    figures = MarkedFigures(parts, readings, chosen)
    verdicts |= figures.verdicts
    verdicts |= {part.id: mark_choice(part, chosen, figures) for part in chosen if part.key}
    # What is left is prose, or is on a paper that was issued without its keys.
    return {id: verdicts.get(id, _FOR_A_PERSON) for id in ids}
