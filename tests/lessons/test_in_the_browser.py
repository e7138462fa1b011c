"""One learner's sitting, in real JupyterLab."""

import nbformat
import pytest

from tests.browser import expect, jupyterlab, needs_chromium

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lessons")) as lab:
        yield lab


def test_a_learner_moves_a_slider_and_answers_a_question(lab):
    page, panels = lab.page, lab.lesson("01")
    population, question, generated = (panels.nth(place) for place in (2, 4, 5))
    expect(population).to_contain_text("Of 126 flagged cases, 30 are actually positive: 23.81%.")
    expect(page.locator(".pv-still").first).to_be_hidden()

    population.get_by_role("slider", name="Specificity 90%").press("ArrowRight")
    expect(population).to_contain_text("Of 116.4 flagged cases, 30 are actually positive: 25.77%.")

    question.get_by_label("Precision").click()
    page.keyboard.type("90%\n")
    expect(question.get_by_role("status").filter(has_text="Incorrect")).to_contain_text("specificity")

    # Beside the box, these keys would make the cell a heading, add two more, and spoil its code.
    cells = lab.cell_count()
    question.get_by_text("Count the four groups").click()
    page.keyboard.type("1ab\n75")
    question.get_by_role("button", name="Hint").click()
    expect(question).to_contain_text("Hint 1.")
    assert lab.cell_count() == cells
    assert not page.evaluate("jupyterapp.shell.currentWidget.model.dirty")

    generated.get_by_role("button", name="New numbers").press("Enter")
    expect(generated.get_by_role("heading")).to_be_focused()
    page.keyboard.press("Tab")
    expect(generated.get_by_label("True positives")).to_be_focused()


@pytest.mark.slow
def test_dollars_stay_text(lab):
    code = """
from IPython.display import Markdown
from prevlib import ConfusionMatrix, panels
from prevlib.auditing import audit

display(panels.Table(ConfusionMatrix(tp=1, fn=2, fp=3, tn=4), positive="$1 to $2"))
display(audit(truth=["$3 to $4", "other"], predicted=["$3 to $4", "other"], positive="$3 to $4"))
display(panels.Question("cheapest-cutoff", seed=1))
display(Markdown("$x$"))
"""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)], metadata=kernel)
    nbformat.write(notebook, lab.folder / "dollars.ipynb")
    lab.open("dollars")
    lab.command("notebook:run-all-cells")
    expect(lab.page.locator(".jp-RenderedMarkdown mjx-container")).to_have_count(1)
    assert lab.page.locator("mjx-container").count() == 1


@pytest.mark.slow
def test_every_kind_of_control_works_by_keyboard_and_no_key_reaches_the_notebook(lab):
    page = lab.page
    moves, report, question, choices = lab.lesson("05").all()[2:6]
    cells = lab.cell_count()

    def press(control, *keys):
        control.focus()
        for key in ("b", "1", *keys):
            page.keyboard.press(key)

    press(moves.get_by_role("radio").first, "ArrowDown", "ArrowRight")
    expect(moves).to_contain_text("Seen in Long Beach")
    # Past the last option, the arrows go round within the group, and not on to the next panel's.
    press(moves.get_by_role("radio", checked=True), *["ArrowDown"] * 3)
    expect(moves).to_contain_text("Seen in Hungary")
    assert choices.get_by_role("radio", checked=True).count() == 0

    press(report.get_by_role("checkbox"), "Space")
    expect(report.get_by_label("Se may move by, typed")).to_be_enabled()
    expect(report).to_contain_text("are uncertain")
    press(report.get_by_role("button", name="Copy"), "Enter")
    expect(report).to_contain_text("Copied")
    page.context.grant_permissions(["clipboard-read"])
    assert page.evaluate("navigator.clipboard.readText()") == report.locator(".pv-paragraph").inner_text()
    press(report.get_by_role("slider", name="Sensitivity"), "Home", "ArrowUp")
    expect(report.get_by_label("Sensitivity, typed")).to_have_value("1%")
    press(question.get_by_role("button", name="Hint"), "Enter")
    expect(question).to_contain_text("Hint 1.")
    assert lab.cell_count() == cells

    # Shortcuts that a learner does want still work from inside a panel.
    saved = next(lab.folder.glob("05*.ipynb"))
    before = saved.read_bytes()
    with page.expect_response(
        lambda response: response.request.method == "PUT" and saved.name in response.url
    ):
        press(report.get_by_role("checkbox"), "ControlOrMeta+s")
    assert saved.read_bytes() != before


@pytest.mark.slow
def test_a_kernel_that_was_shut_down_stays_so_until_the_button_is_pressed(lab):
    lab.lesson("00")
    lab.command("notebook:shutdown-kernel")
    expect(lab.page.locator(".pv-bar")).to_contain_text("The lesson has stopped")
    expect(lab.page.locator(".pv-stopped")).to_have_count(lab.stills())
    lab.page.get_by_role("button", name="Run the lesson").click()
    lab.panels()
