"""Moodle XML: a category for each question, with a cloze question for each variant."""

import re
from collections.abc import Iterator
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from prevlib.classroom.platforms.quiz_variants import (
    ALWAYS_LEFT_OUT,
    VariantGroup,
    label,
    numeral,
    plots_left_out,
    stem,
    tolerance,
)
from prevlib.core.values import decimal
from prevlib.exercises import Part, Question
from prevlib.exercises.model.parts import Calculation, Choice, Prose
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
    yield f"={numeral(part, part.term.exact)}:{within}", "Correct."
    said: dict[str, str] = {}
    for method in part.methods:
        if method.term.value is not None and not part.matches(method.term.value, part.term.value):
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


def _text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _cloze(question: Question) -> str:
    has_numbers = any(isinstance(part, Calculation) for part in question.marked_parts)
    lines = [_outside_a_gap(_as_written(stem(question))), *[f"<p>{HOW_TO_TYPE}</p>"] * has_numbers]
    for part in question.marked_parts:
        lead = f"<p><b>{escape(part.lead)}</b></p>" if part.lead else ""
        asked = _outside_a_gap(_as_written(f"{lead}<p>{escape(label(part))}"))
        lines.append(f"{asked} {_gap(part)}</p>")
    return "\n".join(lines)


def _guide(part: Prose) -> str:
    return _as_written(render("papers/guide.html", part=part))


def _element(quiz: Element, sort: str, name: str, text: str) -> Element:
    element = SubElement(quiz, "question", type=sort)
    _text(element, "name", name)
    _text(element, "questiontext", text, format="html")
    return element


def _add_cloze(quiz: Element, name: str, item: Item) -> None:
    solution = render("questions/solution.html", solution=item.task.solution, tables=())
    element = _element(quiz, "cloze", name, _cloze(item.task))
    _text(element, "generalfeedback", _as_written(solution), format="html")


def _add_essay(quiz: Element, name: str, item: Item) -> None:
    question = item.task
    asked = "".join(f"<p>{escape(part.lead)} {escape(part.label)}</p>" for part in question.written_parts)
    element = _element(quiz, "essay", name, _as_written(f"{stem(question)}{asked}"))
    _text(element, "graderinfo", "".join(map(_guide, question.written_parts)), format="html")
    SubElement(element, "defaultgrade").text = str(float(item.written_points))


def quiz(title: str, groups: list[VariantGroup]) -> bytes:
    """A cloze question cannot hold an essay, so a question's writing has a category of its own."""
    root = Element("quiz")
    for group in groups:
        first = group.variants[0]
        for name, parts, add in (
            (group.name, first.marked_parts, _add_cloze),
            (f"{group.name} writing", first.written_parts, _add_essay),
        ):
            if parts:
                # A slash in a category's name is written twice. Moodle 5 puts $course$ in another bank.
                category = f"top/{title.replace('/', '//')}/{name}"
                _text(SubElement(root, "question", type="category"), "category", category)
                for number, question in enumerate(group.variants, 1):
                    add(root, f"{name} variant {number:03}: {question.title}", Item(question, group.points))
    indent(root)
    written: bytes = tostring(root, "utf-8", xml_declaration=True)
    return written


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
