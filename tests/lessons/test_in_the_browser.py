"""One learner's sitting, in real JupyterLab."""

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

        # Beside the box, these keys would turn the cell into a heading and then add two more.
        cells = page.locator(".jp-Cell").count()
        question.get_by_text("Count the four groups").click()
        page.keyboard.type("1ab")
        question.get_by_role("button", name="Hint").click()
        expect(question).to_contain_text("Hint 1.")
        assert page.locator(".jp-Cell").count() == cells

        lab.command("docmanager:save")
        lab.open("01")
        still = page.get_by_alt_text("Icon array: TP 30")
        still.scroll_into_view_if_needed()
        expect(still).to_be_visible()
        expect(page.get_by_text("model not found").first).to_be_hidden()
        expect(lab.run_all().nth(2).get_by_label("Precision")).to_have_value("90%")
