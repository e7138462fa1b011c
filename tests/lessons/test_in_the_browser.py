"""One learner's sitting, in real JupyterLab."""

from functools import partial

import nbformat

from tests.browser import expect, jupyterlab, needs_chromium


@needs_chromium
def test_a_learner_moves_a_slider_answers_a_question_and_comes_back(tmp_path):
    with jupyterlab(tmp_path) as lab:
        page = lab.page
        lab.open("01")
        page.get_by_role("button", name="Run the lesson").first.click()
        population, question = page.locator(".pv-panel").nth(0), page.locator(".pv-panel").nth(2)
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
        expect(page.locator(".cm-content").filter(has_text="count-1")).to_have_text(
            'panels.Question("count-1")'
        )

        lab.command("docmanager:save")
        lab.open("01")
        still = page.get_by_alt_text("Icon array: TP 30")
        still.scroll_into_view_if_needed()
        expect(still).to_be_visible()
        expect(page.get_by_text("model not found").first).to_be_hidden()
        expect(lab.run_all().nth(2).get_by_label("Precision")).to_have_value("90%")


# JupyterLab draws far cells when it has time. This one waits until it is asked for, as on a busy machine.
ADD_A_SLOW_LAST_CELL = """() => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.model.sharedModel.addCell({ cell_type: "markdown", source: "The very end" });
  const cell = notebook.widgets.at(-1);
  cell.isPlaceholder = () => false;
  window.drawLastCell = () => {
    delete cell.isPlaceholder;
    notebook.update();
  };
}"""


@needs_chromium
def test_the_late_jump_of_run_all_takes_neither_the_keys_nor_the_view(tmp_path):
    with jupyterlab(tmp_path) as lab:
        page = lab.page
        lab.open("01")
        page.evaluate(ADD_A_SLOW_LAST_CELL)
        page.get_by_role("button", name="Run the lesson").first.click()
        population = page.locator(".pv-panel").first
        box = population.get_by_label("Specificity, typed")
        box.click()
        box.fill("9")

        last_cell = page.locator(".jp-Cell").filter(has_text="The very end")
        expect(last_cell).to_have_count(0)
        page.evaluate("drawLastCell()")
        expect(last_cell).to_have_count(1)
        expect(box).to_be_in_viewport()
        page.keyboard.type("1\n")
        expect(population).to_contain_text("Of 116.4 flagged cases")

        # The learner can still leave, by mouse or by keyboard.
        above = page.locator(".jp-Cell").filter(has_text="Here is one population drawn")
        above.locator(".jp-InputPrompt").click()
        expect(above).to_be_focused()
        population.get_by_role("slider").first.press("Shift+Enter")
        expect(page.locator(".jp-Cell").filter(has_text="Light up each measure")).to_be_focused()


@needs_chromium
def test_dollars_stay_text_while_formulas_are_typeset(tmp_path):
    code = """
from prevlib import ConfusionMatrix, panels
from prevlib.auditing import audit

display(panels.Table(ConfusionMatrix(tp=1, fn=2, fp=3, tn=4), positive="$1 to $2"))
display(audit(truth=["$3 to $4", "other"], predicted=["$3 to $4", "other"], positive="$3 to $4"))
display(panels.Question("cheapest-cutoff", seed=1), panels.Steps())
"""
    with jupyterlab(tmp_path) as lab:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)], metadata=kernel)
        nbformat.write(notebook, lab.folder / "dollars.ipynb")
        lab.open("dollars")
        lab.command("notebook:run-all-cells")
        expect(lab.page.locator(".pv-still .pv-formula mjx-container")).to_have_count(2)
        assert lab.page.locator("mjx-container").count() == 2


@needs_chromium
def test_every_kind_of_control_works_by_keyboard_and_no_key_reaches_the_notebook(tmp_path):
    with jupyterlab(tmp_path) as lab:
        page = lab.page
        lab.open("05")
        moves, report, question, choices = lab.run_all().all()[:4]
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


@needs_chromium
def test_panels_say_when_their_kernel_has_stopped(tmp_path):
    with jupyterlab(tmp_path) as lab:
        lab.open("00")
        notice = "getComputedStyle(document.querySelector('.pv-panel'), '::before').content"
        for stop in (lab.restart_kernel, partial(lab.command, "notebook:shutdown-kernel")):
            lab.run_all()
            lab.page.wait_for_function(f"{notice} === 'none'")
            stop()
            lab.page.wait_for_function(f"{notice}.includes('The kernel has stopped')")
