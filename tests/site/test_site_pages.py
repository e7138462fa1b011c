"""The first minute, the way between lessons, and what is said when something is missing."""

import json

import pytest
from playwright.sync_api import expect

from tests.site.visiting import needs_site, visiting

pytestmark = needs_site


def test_the_first_lesson_is_read_before_jupyterlab_has_come_and_the_reader_keeps_the_place(visit):
    page, held = visit.page, []
    page.route("**/bundle.js*", lambda route: held.append(route))
    page.goto(f"{visit.address}/", wait_until="commit")
    expect(page.get_by_role("status").first).to_contain_text("Starting Python")
    heading = page.get_by_role("heading", level=2).nth(2)
    heading.evaluate("heading => heading.scrollIntoView({ block: 'center' })")
    title, top = heading.inner_text(), heading.bounding_box()["y"]
    visit.wait_for(lambda: held)
    held[0].continue_()
    expect(page.locator("#pv-cover")).to_have_count(0)
    assert page.get_by_role("heading", name=title).bounding_box()["y"] == pytest.approx(top, abs=60)


def test_lessons_are_pages_with_addresses_and_share_one_kernel(visit):
    page = visit.page
    page.goto(f"{visit.address}/lab/index.html?path=gone.ipynb")
    visit.wait_until_idle()
    (worker,) = page.workers
    with page.expect_popup() as popup:
        page.get_by_role("link", name="one-page summary").click()
    expect(popup.value).to_have_url(f"{visit.address}/files/summary.html")
    popup.value.close()
    page.get_by_role("link", name="assignment notebook").click()
    expect(page.get_by_role("button", name="Choose the file")).to_be_visible()
    expect(page).to_have_url(f"{visit.address}/lab/index.html?path=assignment.ipynb")
    assert page.workers == [worker]
    page.go_back()
    expect(page.locator(".pv-panel").get_by_role("link", name="Begin")).to_be_visible()


def test_an_uploaded_or_edited_notebook_waits_for_the_button(visit):
    lesson = json.loads(next(visit.folder.glob("00*")).read_bytes())
    save = "([path, content]) => jupyterapp.serviceManager.contents.save(path, content).then(Boolean)"
    code = next(cell for cell in lesson["cells"] if cell["cell_type"] == "code")
    code["source"] += "\nprint('it' + ' ran')"
    visit.lesson("assignment")
    for path, reason in (("sent.ipynb", "did not come with the course"), ("00_start_here.ipynb", "changed")):
        visit.page.evaluate(save, [path, {"type": "notebook", "format": "json", "content": lesson}])
        visit.page.goto(f"{visit.address}/lab/index.html?path={path}")
        visit.wait_until_idle()
        expect(visit.page.locator(".pv-bar")).to_contain_text(reason)
        assert visit.printed("print('panels' in dir())") == "False\n"
    visit.page.get_by_role("button", name="Run the lesson").click()
    expect(visit.page.get_by_text("it ran")).to_be_visible()


@pytest.mark.parametrize(
    ("lesson", "missing", "words"),
    [
        ("01_why_accuracy_misleads", "**/bundle.js*", "The course could not be loaded"),
        ("01_why_accuracy_misleads", "**/*.wasm", "Python could not start"),
        ("01_why_accuracy_misleads", "**/jinja2-*", "Python could not start"),
        ("02_prevalence_in_the_formulas", "**/sympy-*", "(sympy) could not be downloaded"),
    ],
)
def test_a_download_that_fails_is_put_in_words(visit, lesson, missing, words):
    visit.page.context.route(missing, lambda route: route.abort())
    visit.page.goto(f"{visit.address}/lab/index.html?path={lesson}.ipynb")
    expect(visit.page.get_by_text(words).first).to_be_visible()


def test_a_host_need_not_know_the_type_of_webassembly(visit):
    def mislabel(route):
        route.fulfill(response=route.fetch(), content_type="application/octet-stream")

    visit.page.context.route("**/*.{wasm,mjs}", mislabel)
    expect(visit.lesson("00").first).to_contain_text("Begin")


def test_a_browser_without_webassembly_is_told_so_and_can_read_the_first_lesson(visit):
    visit.page.add_init_script("delete window.WebAssembly")
    visit.page.goto(f"{visit.address}/")
    expect(visit.page.get_by_text("This browser cannot run the course")).to_be_visible()
    expect(visit.page.get_by_role("heading", level=1)).to_contain_text("Start here")


def test_on_a_phone_nothing_is_wider_than_the_screen(course, tmp_path):
    phone = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
    with visiting(course, tmp_path, **phone) as visit:
        for panel in visit.lesson("01").all():
            box = panel.bounding_box()
            assert 0 <= box["x"] < box["x"] + box["width"] <= 390
        visit.page.get_by_role("button", name="Hint").first.tap()
        expect(visit.page.get_by_text("Hint 1.")).to_be_visible()
