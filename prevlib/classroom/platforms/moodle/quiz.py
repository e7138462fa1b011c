"""Moodle XML: a category for each question, with a cloze question for each variant."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from html import escape
from typing import NamedTuple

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
from prevlib.exercises.model.parts import Calculation, Choice
from prevlib.pictures.markup import render
from prevlib.practice.paper import Item

NEXT_STEP = (
    "Import it into the question bank as Moodle XML. Then add a random question from each category to a quiz,"
    " and set its marks."
)
HOW_TO_TYPE = (
    "Type each answer as a plain number, with the decimal mark that this site uses. Leave out %, currency "
    "signs and separators between thousands. For a minus sign, type a hyphen (-)."
)

# The first sign of each text that Moodle's emoticon filter would turn into a picture, such as (n) or 8-).
_EMOTICON = re.compile(
    r"\((?=(?:[nyh ]|heart|martin|grr|egg)\))|:(?=[()]|o[()]|-[()/DPpIX])"
    r"|[;B8^](?=-\))|[V8|](?=-\.)|8(?=-[o\[])|P(?=-\|)|x(?=x-P)|\}(?=-\])"
)


class _Entry(NamedTuple):
    """One question of Moodle's bank."""

    type: str
    name: str
    text: str
    solution: str  # For an essay, the guide that the marker sees.
    points: float = 0  # Of an essay. A cloze question has one for each gap.


def _as_written(markup: str) -> str:
    """An invisible word joiner goes within whatever looks like an emoticon."""
    return _EMOTICON.sub("\\g<0>\u2060", markup)


def _outside_a_gap(markup: str) -> str:
    """A brace of the tutor's must not open or close a gap, so it is given a look-alike."""
    return str(markup).translate(str.maketrans("{}", "｛｝"))


def _within_a_gap(text: str) -> str:
    """Moodle decodes it once and then shows it as HTML. A tilde begins another answer, however escaped."""
    twice = escape(escape(_as_written(text), quote=False), quote=False)
    return _outside_a_gap(twice).translate(str.maketrans("~\\", "∼∖")).replace("#", r"\#")


def _numbers(part: Calculation) -> Iterator[tuple[str, str]]:
    """Each answer with its credit, and what is said of it. The first that matches wins, as in the marker."""
    within = decimal(tolerance(part), 8, trim=True)
    right = right_values(part)
    yield from ((f"={numeral(part, value)}:{within}", "Correct.") for value in right)
    said: dict[str, str] = {}
    for method in part.methods:
        if method.term.value is not None and not any(part.matches(method.term.value, key) for key in right):
            said.setdefault(numeral(part, method.term.exact), method.message)
    yield from ((f"%0%{value}:{within}", message) for value, message in said.items())
    taken = [part.term.value, *(method.term.value for method in part.methods)]
    rough = (
        numeral(part, key)
        for key in part.rough_keys
        if key is not None and not any(part.matches(key, value) for value in taken)
    )
    yield from (
        (f"%50%{key}:0", "Close, but give the decimal places that are asked for.")
        for key in dict.fromkeys(rough)
    )
    yield "%0%*", part.advice


def _gap(part: Part) -> str:
    if isinstance(part, Choice):
        messages = {wrong.text: wrong.message for wrong in part.distractors}
        sort = "MCV"
        answers = [
            (
                ("%0%" if text in messages else "=") + _within_a_gap(text),
                messages.get(text, f"Correct. {part.reason}"),
            )
            for text in part.options
        ]
    elif isinstance(part, Calculation) and part.term.value is not None:
        sort, answers = "NUMERICAL", list(_numbers(part))
    else:
        sort, answers = (
            "SHORTANSWER",
            [("=undefined", "Correct."), ("%0%*", "Look at the denominator first.")],
        )
    return f"{{1:{sort}:{'~'.join(f'{answer}#{_within_a_gap(says)}' for answer, says in answers)}}}"


def _cloze(question: Question) -> str:
    has_numbers = any(isinstance(part, Calculation) for part in question.marked_parts)
    lines = [_outside_a_gap(_as_written(stem(question))), *[f"<p>{HOW_TO_TYPE}</p>"] * has_numbers]
    for part in question.marked_parts:
        lead = f"<p><b>{escape(part.lead)}</b></p>" if part.lead else ""
        asked = _outside_a_gap(_as_written(f"{lead}<p>{escape(label(part))}"))
        lines.append(f"{asked} {_gap(part)}</p>")
    return "\n".join(lines)


def _cloze_entry(name: str, question: Question) -> _Entry:
    solution = render("questions/solution.html", solution=question.solution, tables=())
    return _Entry("cloze", name, _cloze(question), _as_written(solution))


def _essay_entry(name: str, question: Question, points: Fraction) -> _Entry:
    parts = question.written_parts
    asked = "".join(f"<p>{escape(part.lead)} {escape(part.label)}</p>" for part in parts)
    guide = "".join(render("papers/guide.html", part=part) for part in parts)
    worth = float(Item(question, points).written_points)
    return _Entry("essay", name, _as_written(f"{stem(question)}{asked}"), _as_written(guide), worth)


def quiz(title: str, groups: list[VariantGroup]) -> bytes:
    """A cloze question cannot hold an essay, so a question's writing has a category of its own."""
    # A slash in a category's name is written twice. Moodle 5 puts $course$ in another bank.
    top = f"top/{title.replace('/', '//')}"
    categories = defaultdict[str, list[_Entry]](list)
    for name, points, variants in groups:
        for number, question in enumerate(variants, 1):
            which = f"variant {number:03}: {question.title}"
            if question.marked_parts:
                categories[f"{top}/{name}"].append(_cloze_entry(f"{name} {which}", question))
            if question.written_parts:
                essay = _essay_entry(f"{name} writing {which}", question, points)
                categories[f"{top}/{name} writing"].append(essay)
    return render("papers/moodle_quiz.xml", categories=categories).encode()


def left_out(groups: list[VariantGroup]) -> list[str]:
    mixed = [
        group.name for group in groups if group.variants[0].marked_parts and group.variants[0].written_parts
    ]
    apart = f"The link between the figures and the writing of {', '.join(mixed)}: each has its own numbers."
    return [
        *[apart] * bool(mixed),
        *plots_left_out(groups),
        "The diagnosis of slips. Named mistakes have their feedback.",
        *ALWAYS_LEFT_OUT,
    ]
