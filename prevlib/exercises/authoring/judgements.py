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


def begins_task(lead: str, part: _Part) -> _Part:
    """The part, with the heading of a new task of a long question above it."""
    return replace(part, lead=lead)


def either(
    draw: Draw, id: str, label: str, sides: Mapping[str, Term], name: str, message: str, reason: str
) -> Choice:
    """A decision whose right option is the one with the largest term. Any other is the mistake `name`."""
    return draw.decision(
        id, label, reason, [Option(text, worth, name, message) for text, worth in sides.items()]
    )


def direction(draw: Draw, label: str, new: Term, old: Term, message: str, reason: str) -> Choice:
    """A part that asks whether one figure is higher or lower than another."""
    return either(draw, "direction", label, {"Higher": new, "Lower": old}, "wrong_direction", message, reason)


def point(
    text: str,
    *figures: Term,
    both: tuple[Term, Term] | None = None,
    earns: str = "",
    near_miss: str = "",
    why: str = "",
) -> Point:
    """A line of a rubric. In the bank, each has a sentence that earns it, and a near miss with its reason."""
    return Point(text, figures, both, earns, near_miss, why)


def plain_for(reader: str, *, earns: str = "", near_miss: str = "") -> Point:
    """The line of a rubric that asks for words that this reader knows. Its near miss uses jargon."""
    text = f"Could be followed by {reader}, who knows none of the technical terms."
    why = "It is true, but this reader does not know those terms." if near_miss else ""
    return Point(text, earns=earns, near_miss=near_miss, why=why, is_style=True)


def prose(label: str, model_answer: str, rubric: Sequence[Point], id: str = "text") -> Prose:
    """A part answered in sentences."""
    return Prose(id, label, "writing", "", (), None, model_answer, tuple(rubric))


def written(label: str, *lines: Point | str, id: str = "text") -> Prose:
    """A written part whose model answer is the sentences that earn its points, so the two cannot disagree.

    A line of plain text goes into the model answer, and earns no point.
    """
    said = (line if isinstance(line, str) else "" if line.is_style else line.earns for line in lines)
    return prose(label, " ".join(filter(None, said)), [line for line in lines if isinstance(line, Point)], id)
