"""QTI 1.2 for Canvas: a group of variants for each part, with its key alone.

Classic Quizzes imports every numerical answer that is listed as correct, so no named mistake can be listed.
"""

from collections.abc import Iterator
from hashlib import sha256
from html import escape
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from prevlib.classroom.platforms.quiz_variants import (
    ALWAYS_LEFT_OUT,
    VariantGroup,
    label,
    numeral,
    plots_left_out,
    right_values,
    stem,
    tolerance,
)
from prevlib.core.values import decimal
from prevlib.exercises import Part, Question
from prevlib.exercises.model.parts import Calculation
from prevlib.pictures.markup import render

NEXT_STEP = "Import it in the course's Settings, as a QTI .zip file. It makes one quiz."


class _QtiItem(NamedTuple):
    """One part of one variant."""

    title: str
    type: str
    text: str
    part: Part
    accepted: list[list[str]]  # Each right number, with the lowest and highest that pass for it.


def _type(part: Part) -> str:
    if isinstance(part, Calculation):
        return "short_answer" if part.term.value is None else "numerical"
    return "multiple_choice" if part.options else "essay"


def _with_a_point(number: str) -> str:
    """New Quizzes is reported to hide a question whose key has no decimal point."""
    return number if "." in number else f"{number}.0"


def _accepted(part: Calculation) -> list[list[str]]:
    return [
        [_with_a_point(numeral(part, value, side * tolerance(part))) for side in (0, -1, 1)]
        for value in right_values(part)
    ]


def _item(question: Question, place: int) -> _QtiItem:
    # Canvas draws each part's variant separately, so an item lists the earlier parts, which it may refer to.
    part, before = question.parts[place], question.parts[:place]
    lead = next((each.lead for each in (part, *before[::-1]) if each.lead), "")
    steps = "".join(f"<li>{escape(each.label)}</li>" for each in before if each.key)
    context = f"<p>On the way, you may need these. Do not enter them.</p><ul>{steps}</ul>" if steps else ""
    text = f"{stem(question)}{context}<p>{escape(lead)} <b>{escape(label(part))}</b></p>"
    accepted = _accepted(part) if isinstance(part, Calculation) else []
    return _QtiItem(question.title, _type(part), text, part, accepted)


def _sections(groups: list[VariantGroup]) -> Iterator[tuple[str, str, list[_QtiItem]]]:
    """The name, the points and the variants of each part."""
    for group in groups:
        first = group.variants[0]
        for place, part in enumerate(first.parts):
            points = decimal(group.points * part.marks / first.marks, 4, trim=True).replace(",", "")
            yield group.name + first.letter_of(part), points, [_item(each, place) for each in group.variants]


def quiz(title: str, groups: list[VariantGroup]) -> bytes:
    ident = f"prevlib_{sha256(title.encode()).hexdigest()[:16]}"
    paths = {
        "manifest": "imsmanifest.xml",
        "settings": f"{ident}/assessment_meta.xml",
        "quiz": f"{ident}/{ident}.xml",
    }
    values = {"ident": ident, "title": title, "paths": paths, "sections": list(_sections(groups))}
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, path in paths.items():
            archive.writestr(path, render(f"papers/canvas_{name}.xml", **values))
    return file.getvalue()


def left_out(groups: list[VariantGroup]) -> list[str]:
    return [
        (
            "Diagnoses, solutions, rubrics and half marks: Canvas would take each wrong answer listed for a"
            " right one."
        ),
        "The link between a question's parts: each part is drawn with its own numbers.",
        *plots_left_out(groups),
        *ALWAYS_LEFT_OUT,
    ]
