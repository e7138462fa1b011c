"""QTI 1.2 for Canvas: a group of variants for each part, with its key alone.

Classic Quizzes imports every numerical answer that is listed as correct, so no named mistake can be listed.
"""

from hashlib import sha256
from html import escape
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile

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
from prevlib.exercises.model.parts import Calculation

NEXT_STEP = "Import it in the course's Settings, as a QTI .zip file. It makes one quiz."
_ABOUT_A_QUIZ = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
_RESPONSE = "response1"


def _add(parent: Element, path: str, text: str | None = None, **attributes: str) -> Element:
    """New elements, each inside the one before. The last has the text and the attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def _sort(part: Part) -> str:
    if isinstance(part, Calculation):
        return "short_answer" if part.term.value is None else "numerical"
    return "multiple_choice" if part.options else "essay"


def _response(presentation: Element, part: Part, ident: str) -> None:
    if part.options:
        choices = _add(
            _add(presentation, "response_lid", ident=_RESPONSE, rcardinality="Single"), "render_choice"
        )
        for place, text in enumerate(part.options):
            _add(
                _add(choices, "response_label", ident=f"{ident}_{place}"),
                "material/mattext",
                text,
                texttype="text/plain",
            )
    else:
        box = {"fibtype": "Decimal"} if _sort(part) == "numerical" else {}
        blank = _add(
            _add(presentation, "response_str", ident=_RESPONSE, rcardinality="Single"),
            "render_fib",
            None,
            **box,
        )
        _add(blank, "response_label", ident="answer1")


def _with_a_point(number: str) -> str:
    """New Quizzes is reported to hide a question whose key has no decimal point."""
    return number if "." in number else f"{number}.0"


def _key(processing: Element, part: Part, ident: str) -> None:
    _add(processing, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    rule = _add(processing, "respcondition", None, **{"continue": "No"})
    when = _add(rule, "conditionvar")
    if not part.key:
        _add(when, "other")
        return
    if isinstance(part, Calculation) and part.term.value is not None:
        either = _add(when, "or")
        _add(either, "varequal", _with_a_point(numeral(part, part.term.exact)), respident=_RESPONSE)
        both = _add(either, "and")
        for tag, offset in (("vargte", -tolerance(part)), ("varlte", tolerance(part))):
            _add(both, tag, _with_a_point(numeral(part, part.term.exact, offset)), respident=_RESPONSE)
    else:
        _add(
            when,
            "varequal",
            f"{ident}_{part.options.index(part.key)}" if part.options else part.key,
            respident=_RESPONSE,
        )
    _add(rule, "setvar", "100", action="Set", varname="SCORE")


def _item(section: Element, question: Question, part: Part, ident: str, points: str) -> None:
    item = _add(section, "item", ident=ident, title=question.title)
    metadata = _add(item, "itemmetadata/qtimetadata")
    for name, entry in (("question_type", f"{_sort(part)}_question"), ("points_possible", points)):
        field = _add(metadata, "qtimetadatafield")
        _add(field, "fieldlabel", name)
        _add(field, "fieldentry", entry)
    # Canvas draws each part's variant apart, so an item lists the earlier parts, which it may refer to.
    before = question.parts[: question.parts.index(part)]
    lead = next((each.lead for each in (part, *before[::-1]) if each.lead), "")
    steps = "".join(f"<li>{escape(each.label)}</li>" for each in before if each.key)
    context = f"<p>On the way, you may need these. Do not enter them.</p><ul>{steps}</ul>" if steps else ""
    asked = f"{stem(question)}{context}<p>{escape(lead)} <b>{escape(label(part))}</b></p>"
    presentation = _add(item, "presentation")
    _add(presentation, "material/mattext", asked, texttype="text/html")
    _response(presentation, part, ident)
    _key(_add(item, "resprocessing"), part, ident)


def _assessment(title: str, ident: str, groups: list[VariantGroup]) -> Element:
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    sections = _add(_add(root, "assessment", ident=ident, title=title), "section", ident="root_section")
    for group in groups:
        first = group.variants[0]
        for place, part in enumerate(first.parts):
            name = f"{group.name}{first.letter_of(part)}"
            points = decimal(group.points * part.marks / first.marks, 4, trim=True).replace(",", "")
            section = _add(sections, "section", ident=f"{ident}_{name}", title=name)
            selection = _add(section, "selection_ordering/selection")
            _add(selection, "selection_number", "1")
            _add(selection, "selection_extension/points_per_item", points)
            for number, question in enumerate(group.variants):
                _item(section, question, question.parts[place], f"{ident}_{name}_{number}", points)
    return root


def quiz(title: str, groups: list[VariantGroup]) -> bytes:
    ident = f"prevlib_{sha256(title.encode()).hexdigest()[:16]}"
    manifest = Element(
        "manifest", identifier=f"{ident}_manifest", xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
    )
    metadata = _add(manifest, "metadata")
    _add(metadata, "schema", "IMS Content")
    _add(metadata, "schemaversion", "1.1.3")
    _add(manifest, "organizations")
    path, about = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    resources = _add(manifest, "resources")
    resource = _add(resources, "resource", identifier=ident, type="imsqti_xmlv1p2")
    _add(resource, "file", href=path)
    _add(resource, "dependency", identifierref=f"{ident}_about")
    _add(
        _add(resources, "resource", identifier=f"{ident}_about", type=_ABOUT_A_QUIZ, href=about),
        "file",
        href=about,
    )
    settings = Element("quiz", identifier=ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")
    for tag, text in (
        ("title", title),
        ("description", "Type each figure as a plain number, with no % or currency sign."),
        ("quiz_type", "assignment"),
    ):
        _add(settings, tag, text)
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, root in (
            ("imsmanifest.xml", manifest),
            (about, settings),
            (path, _assessment(title, ident, groups)),
        ):
            indent(root)
            archive.writestr(name, tostring(root, "utf-8", xml_declaration=True))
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
