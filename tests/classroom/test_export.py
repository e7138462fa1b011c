"""Quizzes for Moodle and Canvas, read back."""

import re
import zipfile
from fractions import Fraction
from html import unescape
from xml.etree import ElementTree

import pytest
from moodle_xml_parser.parser import parse_file

from prevlib.classroom import load_assignment
from prevlib.classroom.platforms.quiz_variants import label, variants_of
from prevlib.cli import main
from tests.classroom.week import EXAMPLE

KINDS = [
    "counts-fractional",
    "all-or-nothing",
    "auc-by-pairs",
    "best-cutoff",
    "caret-printout",
    "two-models",
    "read-roc",
]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "week.toml"
    entries = (
        "".join(f'[[questions]]\nkind = "{kind}"\n' for kind in KINDS)
        + '[[questions]]\nwriting = "explain-overfitting"\n'
    )
    source = EXAMPLE.read_text("utf-8").replace("[[extensions]]", f"{entries}[[extensions]]")
    path.write_text(
        source.replace("Of {n}", "<b>{{1:SA:=x}} & {n}").replace(
            "missed lapses", "missed ~ lapses (n), as TP<FP & so on"
        ),
        "utf-8",
    )
    return path


def exported(file, platform):
    assert main(["export", str(file), "--to", platform, "--output", str(file.parent), "--variants", "4"]) == 0
    return variants_of(load_assignment(file), 4)


def our_verdict(question, part, typed):
    return question.mark({part.id: typed + "%" * (label(part) != part.label and typed != "undefined")})[
        part.id
    ]


def test_moodle_s_quiz_gives_each_answer_the_credit_and_diagnosis_that_the_marker_does(file, capsys):
    groups = exported(file, "moodle")
    assert "the writing of Q2, Q8" in capsys.readouterr().out
    questions = [question for group in groups for question in group.variants if question.marked_parts]
    clozes = parse_file(str(file.with_suffix(".xml")))["cloze"]
    for question, cloze in zip(questions, clozes, strict=True):
        for part, gap in zip(question.marked_parts, cloze.gaps, strict=True):
            assert [option.score for option in gap.options].count(100) == 1 + getattr(
                part, "is_a_loss", False
            )
            for option in filter(lambda option: option.answer != "*", gap.options):
                verdict = our_verdict(
                    question, part, option.answer if part.options else option.answer.partition(":")[0]
                )
                assert 100 * verdict.credit == option.score, (question, part, option)
                assert option.score or verdict.message.replace("~", "∼").startswith(
                    unescape(option.feedback).replace("\u2060", "")[:25]
                )
    root = ElementTree.parse(file.with_suffix(".xml")).getroot()
    assert [each.text for each in root.iterfind("question/category/text")][1] == "top/Week 5: lapses/Q2"
    assert len(root.findall("question[@type='essay']/graderinfo")) == 4 * 3
    own = root.findall("question/questiontext/text")[4].text
    assert "&lt;b&gt;｛1:SA" in own
    assert "Leave out %" in own
    # Moodle decodes a gap's words once, and then reads them as HTML.
    assert "(\u2060n), as TP&lt;FP &amp; so on" in unescape(own.partition("NUMERICAL")[2])


def test_canvas_s_quiz_has_a_group_for_each_part_with_its_key_alone(file):
    groups, archive = exported(file, "canvas"), zipfile.ZipFile(file.with_suffix(".zip"))
    path = ElementTree.fromstring(archive.read("imsmanifest.xml")).find(".//{*}file").get("href")
    sections = ElementTree.fromstring(archive.read(path)).findall(".//{*}section/{*}section")
    parts = [(group, place) for group in groups for place in range(len(group.variants[0].parts))]
    total = sum(float(section.findtext(".//{*}points_per_item")) for section in sections)
    assert total == pytest.approx(float(sum(group.points for group in groups)), abs=0.01)
    for (group, place), section in zip(parts, sections, strict=True):
        for question, item in zip(group.variants, section.findall("{*}item"), strict=True):
            part, (rule, *negative) = question.parts[place], item.findall(".//{*}respcondition")
            assert len(negative) == getattr(part, "is_a_loss", False)
            key, low, high = (rule.findtext(f".//{{*}}{tag}") for tag in ("varequal", "vargte", "varlte"))
            if part.options:
                key = item.findtext(f".//{{*}}response_label[@ident='{key}']//{{*}}mattext")
            assert (key and our_verdict(question, part, key).status) == ("correct" if part.key else None)
            if low:
                assert "." in key
                assert (
                    Fraction(low)
                    <= Fraction(re.sub("[,%$]", "", part.key).replace("−", "-"))
                    <= Fraction(high)
                )
                assert Fraction(high) - Fraction(low) == Fraction(
                    1, 1000 if part.term.unit == "area" else 100
                )


def test_an_export_replaces_no_other_kind_of_file(file, capsys):
    assert main(["export", str(file), "--to", "moodle", "--output", str(file)]) == 2
    assert "left as it is" in capsys.readouterr().err
