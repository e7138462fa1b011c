"""What both platforms are given: variants of each question, in plain HTML, with numbers as they read them."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.core.values import decimal
from prevlib.exercises import Part, Question
from prevlib.exercises.model.exhibits import Grid, Plot
from prevlib.exercises.model.parts import Calculation
from prevlib.pictures.markup import render

ALWAYS_LEFT_OUT = (
    "Errors carried forward, and answers typed as arithmetic or as a proportion.",
    "The time limit, due date and extensions: set them on the platform.",
)


class VariantGroup(NamedTuple):
    """The variants of one question of the paper."""

    name: str
    points: Fraction
    variants: list[Question]


def variants_of(assignment: Assignment, wanted: int) -> list[VariantGroup]:
    """Up to so many different variants of each question. One with few numbers to vary has fewer."""
    groups = []
    for place, points in enumerate(assignment.points):
        found: dict[str, Question] = {}
        for number in range(4 * wanted):
            question = assignment.variant(place, number)
            found.setdefault(question.text + question.exhibit, question)
            if len(found) == wanted:
                break
        groups.append(VariantGroup(f"Q{place + 1}", points, list(found.values())))
    return groups


def stem(question: Question) -> Markup:
    """The question without our stylesheet. A platform may strip a drawing, so a plot goes as its points."""
    exhibits = [(exhibit, isinstance(exhibit, Grid)) for exhibit in question.exhibits]
    return render("papers/exported.html", question=question, exhibits=exhibits)


def _scale(part: Part) -> int:
    """100 for a percentage. An area under a curve is asked for as a decimal."""
    is_area = isinstance(part, Calculation) and part.term.unit == "area"
    return 100 if part.form == "rate" and not is_area else 1


def label(part: Part) -> str:
    return part.label + (" (as a percentage, without the sign)" if _scale(part) == 100 else "")


def numeral(part: Part, value: Fraction, offset: Fraction = Fraction(0)) -> str:
    """In the unit asked for. A comma would be taken for a decimal point."""
    scaled = value * _scale(part) + offset
    return decimal(scaled, 8, trim=True).replace(",", "").replace("−", "-")


def right_values(part: Calculation) -> list[Fraction]:
    """The key, unless it is undefined. The size of a loss is also right with a minus sign."""
    key = part.term.value
    return [] if key is None else [key, -key] if part.is_a_loss and key else [key]


def tolerance(part: Calculation) -> Fraction:
    """In the unit asked for."""
    return part.tolerance * _scale(part)


def plots_left_out(groups: list[VariantGroup]) -> list[str]:
    drawn = [
        group.name for group in groups if any(isinstance(each, Plot) for each in group.variants[0].exhibits)
    ]
    return [f"The pictures of {', '.join(drawn)}, whose points are listed instead."] if drawn else []
