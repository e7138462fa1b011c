"""Parts that ask for a direction or a decision, and parts that ask for sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.model.parts import Choice, Part, Prose
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.terms import Term

_Part = TypeVar("_Part", bound=Part)

NOTHING = Term(Fraction(0))


def task(lead: str, part: _Part, label: str = "") -> _Part:
    """The part as the first of a task, perhaps under another label."""
    return replace(part, lead=lead, label=label or part.label)


def either(
    draw: Draw, id: str, label: str, sides: Mapping[str, Term], name: str, message: str, reason: str
) -> Choice:
    """A choice of the side that is worth most. Any other is the mistake of that name."""
    return draw.decision(
        id, label, reason, [Option(text, worth, name, message) for text, worth in sides.items()]
    )


def direction(draw: Draw, label: str, new: Term, old: Term, message: str, reason: str) -> Choice:
    """A part that asks whether one figure is higher or lower than another."""
    return either(draw, "direction", label, {"Higher": new, "Lower": old}, "wrong_direction", message, reason)


def point(text: str, *figures: Term) -> Point:
    """A line of a rubric, and the figures of which the sentence that earns it must give one."""
    return Point(text, figures)


def plain_for(reader: str) -> Point:
    """The line of a rubric that holds an answer to words its reader knows."""
    return Point(f"Could be followed by {reader}, who knows none of the technical terms.", is_style=True)


def prose(label: str, model_answer: str, rubric: Sequence[Point], id: str = "text") -> Prose:
    """A part answered in sentences."""
    return Prose(id, label, "writing", "", (), None, model_answer, tuple(rubric))
