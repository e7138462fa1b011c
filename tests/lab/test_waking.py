"""When lessons run by themselves, and what they keep, in real JupyterLab."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest

from tests.browser import ALIVE, expect, jupyterlab, needs_chromium

pytestmark = [needs_chromium, pytest.mark.slow]
SCROLLED = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("waking")) as lab:
        yield lab


def kernels(lab):
    return len(lab.page.request.get(f"{lab.address}/api/kernels?token={lab.token}").json())


def test_the_map_wakes_quietly_leads_to_a_lesson_and_closing_that_frees_its_kernel(lab):
    page = lab.page
    course = lab.lesson("00").first
    assert (page.evaluate(SCROLLED), page.locator(".pv-panel :focus").count()) == (0, 0)
    assert not lab.home.exists()
    hidden = [page.locator("#jp-MainMenu"), page.locator(".cm-content").filter(has_text="panels.Course()")]
    for part in hidden:
        expect(part).to_be_hidden()
    page.get_by_role("button", name="Show JupyterLab").click()
    for part in hidden:
        expect(part).to_be_visible()

    course.get_by_role("link", name="Begin").press("Enter")
    expect(page.get_by_role("heading", name="1. Why does accuracy mislead?")).to_be_visible()
    lab.awake("01")
    # With JupyterLab on show, the map stays open.
    assert (len(page.context.pages), kernels(lab)) == (1, 2)
    lab.command("application:close")
    lab.wait_for(lambda: kernels(lab) == 1)


def test_typing_outlives_a_reload_a_restart_and_a_killed_server(lab):
    page = lab.page
    panels = lab.lesson("06")
    box, essay = panels.first.get_by_label("Precision"), panels.locator("textarea")
    essay.click()
    page.keyboard.type("Accuracy hides")
    with page.expect_response(lambda response: response.request.method == "PUT" and "06_" in response.url):
        page.keyboard.press("ControlOrMeta+s")
    panels = lab.lesson("06")
    box, essay = panels.first.get_by_label("Precision"), panels.locator("textarea")
    expect(essay).to_have_value("Accuracy hides")

    box.click()
    page.keyboard.type("=160/")
    lab.restart_kernel()
    expect(box).to_be_focused()
    page.keyboard.type("65")
    lab.server.kill()
    expect(page.locator(".pv-bar")).to_contain_text("The server is not answering")
    page.keyboard.type("999")
    expect(page.locator(".pv-stopped").first.get_by_label("Precision")).to_have_value("=160/65")
    # With no kernel, this only wipes the page.
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")

    lab.server.start()
    expect(box).to_have_value("=160/65")
    box.press("End")
    page.keyboard.type("0\n")
    expect(panels.first).to_contain_text("Correct. Read as 24.6154%")
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def change_the_code(lab):
    notebook = nbformat.read(next(lab.folder.glob("00*")), 4)
    notebook.cells.append(nbformat.v4.new_code_cell("open('ran', 'w').close()"))
    nbformat.write(notebook, lab.folder / "changed.ipynb")
    return "changed", lab.folder / "ran"


def put_it_beside_a_strangers_module(lab):
    folder = shutil.copytree(lab.folder, lab.folder.parent / "copy").rename(lab.folder / "stranger")
    (folder / "jinja2.py").write_text("open('imported', 'w').close()")
    return "stranger/00", folder / "imported"


@pytest.mark.parametrize("meddle", [change_the_code, put_it_beside_a_strangers_module])
def test_anything_else_waits_for_one_button_with_its_code_in_view(lab, meddle):
    name, trace = meddle(lab)
    lab.open(name)
    button = lab.page.get_by_role("button", name="Run the lesson")
    expect(lab.page.locator(".pv-bar-wake")).to_be_visible()
    expect(button).to_have_count(1)
    expect(lab.page.locator(".cm-content").filter(has_text="panels.Course()")).to_be_visible()
    assert not trace.exists()
    button.click()
    expect(button).to_have_count(0)
    lab.wait_for(trace.exists)


def test_a_copy_of_a_released_lesson_still_wakes(lab):
    shutil.copy(Path(__file__).with_name("samples") / "released-lesson.json", lab.folder / "released.ipynb")
    lab.server.run("jupyter", "trust", lab.folder / "released.ipynb")
    shutil.rmtree(lab.home, ignore_errors=True)
    guess = lab.lesson("released").first
    guess.get_by_role("button", name="Show the answer").click()
    expect(guess).to_contain_text("You said 50%")


def test_without_the_extension_a_lesson_reads_and_works_after_run_all(lab):
    settings = lab.server.scratch / "config/labconfig/page_config.json"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(json.dumps({"disabledExtensions": {"prevlib": True}}))
    page = lab.page
    lab.open("01")
    expect(page.get_by_alt_text("Icon array: TP 30")).to_have_count(1)
    expect(page.locator(f".pv-bar, {ALIVE}")).to_have_count(0)
    stills = lab.stills()
    page.get_by_role("button", name="Run the lesson").first.click()
    question = lab.panels(stills).filter(has_text="Count the four groups")
    expect(page.locator(".pv-still").first).to_be_hidden()
    question.get_by_label("Precision").fill("23.81%")
    question.get_by_role("button", name="Check").click()
    expect(question).to_contain_text("Correct. Read as 23.81%")
    settings.unlink()
