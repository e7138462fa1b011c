"""One learner's sitting, in real JupyterLab."""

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
        cells = page.locator(".jp-Cell").count()
        question.get_by_text("Count the four groups").click()
        page.keyboard.type("1ab\n75")
        question.get_by_role("button", name="Hint").click()
        expect(question).to_contain_text("Hint 1.")
        assert page.locator(".jp-Cell").count() == cells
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
