"""The browser edition is the same course."""

import json
import re
import shutil
from pathlib import Path

import nbformat
import openpyxl
import pytest
from playwright.sync_api import expect

from prevlib import cli
from prevlib.auditing import audit
from prevlib.files import lessons_folder
from tests.site import figures
from tests.site.visiting import needs_site

pytestmark = needs_site

ASSIGNMENT = Path(__file__).parents[2] / "examples" / "week-3.toml"
USED_ELSEWHERE_OR_ONLY_READ = r"Assignment|Backup|Course|Desk|PastWork|Progress|Review|Signpost|Table|answer="
NOTEBOOKS = {path.stem: path for path in sorted(lessons_folder().glob("*.ipynb"))}


def plain_outputs(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", ()))
    texts = (each.get("text") or each.get("traceback") or each.data.get("text/plain") for each in outputs)
    return list(filter(None, texts))


def use(panel):
    """Work the panel's first control, see it answer, and say whether it had one."""
    panel.scroll_into_view_if_needed()
    slider, radio = panel.get_by_role("slider"), panel.get_by_role("radio", checked=False)
    buttons = panel.get_by_role("button", name=re.compile("^(Hint|Compare|Start the|Start review|Next|Draw)"))
    box = panel.get_by_role("textbox").first
    if box.count() and not slider.count():
        box.fill("12%")
    before = panel.text_content()
    if slider.count():
        slider.first.press("ArrowLeft")
    elif buttons.count():
        buttons.first.click()
    elif radio.count():
        radio.first.check()
        if (confirm := panel.get_by_role("button").filter(has_not_text="Start again")).count():
            confirm.first.click()
    elif box.count():
        box.fill("34%")
        panel, before = panel.page.locator(".pv-panel", has_text="34%").first, ""
    else:
        return False
    expect(panel).not_to_have_text(before)
    return True


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_gives_its_stored_results_and_its_panels_answer(visit, name):
    panels = visit.lesson(name)
    shown = nbformat.reads(visit.page.evaluate("jupyterapp.shell.currentWidget.model.toString()"), 4)
    assert plain_outputs(shown) == plain_outputs(nbformat.read(NOTEBOOKS[name], 4))
    calls = [cell.source for cell in shown.cells if 'class="pv-still' in str(cell.get("outputs"))]
    unused = [call for call, panel in zip(calls, panels.all(), strict=True) if not use(panel)]
    assert [call for call in unused if not re.search(USED_ELSEWHERE_OR_ONLY_READ, call)] == []


def test_both_editions_give_the_same_keys_papers_and_audits(visit, tmp_path):
    visit.lesson("00")
    assert visit.printed(Path(figures.__file__).read_text("utf-8")) == ""
    assignments = [path.read_text("utf-8") for path in sorted(ASSIGNMENT.parent.glob("*.toml"))]
    calls = [("questions", []), ("audits", [str(tmp_path)]), *(("papers", [each]) for each in assignments)]
    visit.printed(f"Path({str(tmp_path)!r}).mkdir(parents=True)")
    for name, given in calls:
        printed = visit.printed(f"print(json.dumps({name}(*{given!r})))")
        assert printed.startswith("["), printed
        assert json.loads(printed) == getattr(figures, name)(*given)


def test_an_uploaded_text_file_and_workbook_are_audited(visit, tmp_path):
    rows = [
        ("réclamation", "p"),
        *[("oui", 0.9), ("non", 0.6), ("non", 0.2), ("oui", 0.4), ("non", 0.1)] * 20,
    ]
    lines = (f"{label};{str(score).replace('.', ',')}" for label, score in rows)
    (tmp_path / "claims.csv").write_text("\n".join(lines), encoding="cp1252")
    book = openpyxl.Workbook()
    for row in rows[:-12]:
        book.active.append(row)
    book.save(tmp_path / "claims.xlsx")
    visit.lesson("10")
    panel = visit.page.locator(".pv-auditor")
    panel.get_by_label("Upload a file").check()
    for file in (tmp_path / "claims.csv", tmp_path / "claims.xlsx"):
        visit.upload(panel.get_by_role("button", name="Choose a file"), file)
        expect(panel).to_contain_text(f"“{file.name}” is open")
        for label, choice in {
            "Actual classes": "réclamation",
            "Positive class": "oui",
            "Model's output": "p",
        }.items():
            panel.get_by_label(label).first.select_option(label=choice)
        desktop = repr(audit(file, truth="réclamation", positive="oui", score="p")).splitlines()[0]
        expect(panel).to_contain_text(desktop)
    report = visit.download(panel.get_by_role("button", name="Download this report"), tmp_path)
    assert "claims.xlsx" in report.read_text("utf-8")


def hand_in(panel):
    # A mock paper is drawn at random, and may open on a choice.
    first = panel.locator(".pv-answer input").first
    if first.get_attribute("type") == "radio":
        first.check()
    else:
        first.fill("=160/6")
    panel.get_by_role("button", name="Hand in").click()
    panel.get_by_role("button", name="Yes, hand in").click()


def test_an_assignment_that_is_built_in_is_handed_in_and_graded(visit, tmp_path, capsys):
    panel = visit.lesson("assignment").first
    panel.get_by_role("button", name="Open week-3.toml").click()
    panel.get_by_label("Name or student id").fill("José")
    panel.get_by_label("Name or student id").press("Enter")
    expect(panel.get_by_role("timer")).to_contain_text("44:")
    hand_in(panel)
    file = visit.download(panel.get_by_role("link", name="Download my hand-in file"), tmp_path / "sent")
    assert "=160/6" in file.read_text("utf-8")
    # Building the site issued the assignment, which left its gradebook beside it.
    for tutors in (ASSIGNMENT, *ASSIGNMENT.parent.glob("*.gradebook")):
        shutil.copy(tutors, tmp_path)
    assert cli.main(["grade", str(file.parent)]) == 0
    assert "Students graded: 1\n" in capsys.readouterr().out


def test_a_mock_paper_is_marked_and_its_mistakes_come_up_for_review(visit, tmp_path):
    panels = visit.lesson("11")
    paper = panels.nth(["A new mock paper" in text for text in panels.all_text_contents()].index(True))
    paper.get_by_role("button", name="Start the paper").click()
    hand_in(paper)
    expect(paper).to_contain_text("your result")
    key = visit.download(paper.get_by_role("link", name="Download the answers"), tmp_path)
    assert key.read_text("utf-8").lower().startswith("<!doctype html>")
    visit.page.get_by_role("button", name="Go over today's mistakes").click()
    expect(visit.page.locator(".pv-panel").get_by_role("button", name="Check")).to_have_count(2)
