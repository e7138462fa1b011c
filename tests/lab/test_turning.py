"""Going from lesson to lesson, reloading, and what comes back, in real JupyterLab."""

import gzip
import re
import shutil
from dataclasses import replace

import pytest

from tests.browser import ALIVE, expect, jupyterlab, needs_chromium

pytestmark = [needs_chromium, pytest.mark.slow]

KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel.id"
PANELS_IN_THE_KERNEL = """
from ipywidgets.widgets.widget import _instances
print(sum("pv-panel" in getattr(each, "_dom_classes", ()) for each in _instances.values()))"""
BUSY_UNTIL = """(file) => void jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({
  code: `import os, time\\nwhile not os.path.exists(${JSON.stringify(file)}): time.sleep(0.05)`,
})"""
BACK_AGAIN_AT_THE_TURN = """jupyterapp.shell.currentChanged.connect(function again(shell) {
  shell.currentChanged.disconnect(again);
  history.back();
})"""
OPEN_LESSONS = "[...jupyterapp.shell.widgets('main')].flatMap((each) => each.context?.path.slice(0, 2) ?? [])"
SIZES_OF_FORMULAS = """[...jupyterapp.shell.currentWidget.node.querySelectorAll("mjx-container")]
  .map((formula) => getComputedStyle(formula).fontSize)"""
# The page never hears which widgets the kernel already has, as if that took for ever.
NO_RESTORE = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    if (!/request_state|comm_info_request/.test(text)) send.call(this, data);
  };
}"""


@pytest.fixture(scope="module")
def server_and_browser(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("turning")) as lab:
        yield lab


def another_tab(lab):
    return replace(lab, page=lab.page.context.new_page())


@pytest.fixture
def lab(server_and_browser):
    """A new tab, with an empty record and no kernel."""
    first = server_and_browser
    lab = another_tab(first)
    lab.page.on("dialog", lambda dialog: dialog.accept())
    yield lab
    for page in set(first.page.context.pages) - {first.page}:
        page.close()
    for session in first.page.request.get(f"{lab.address}/api/sessions?token={lab.token}").json():
        first.page.request.delete(f"{lab.address}/api/sessions/{session['id']}?token={lab.token}")
    first.page.goto(f"{lab.address}/api")
    first.page.evaluate("localStorage.clear()")
    shutil.rmtree(lab.home, ignore_errors=True)


def kernels(lab):
    return len(lab.page.request.get(f"{lab.address}/api/kernels?token={lab.token}").json())


def test_a_reload_wakes_every_panel_however_slow_the_restore_and_leaves_no_old_one(lab):
    lab.lesson("11")
    count, kernel = lab.turn_to("12").count(), lab.page.evaluate(KERNEL)
    lab.page.add_init_script(NO_RESTORE)
    lab.page.reload()
    question = lab.awake("12").filter(has=lab.page.get_by_role("button", name="Hint")).first
    question.get_by_role("button", name="Hint").click()
    expect(question).to_contain_text("Hint 1.")
    assert (lab.page.evaluate(KERNEL), lab.printed(PANELS_IN_THE_KERNEL)) == (kernel, f"{count}\n")


def test_the_strip_is_not_silent_while_a_panel_is_missing(lab):
    lab.lesson("00")
    lab.awake("00")
    lab.printed("from prevlib.panels.kit import lesson; lesson.wake('00')")
    expect(lab.page.locator(ALIVE)).to_have_count(0)
    expect(lab.page.locator(".pv-bar")).to_contain_text("Waking the lesson")
    lab.awake("00")


def test_one_kernel_serves_every_lesson_and_back_returns_to_the_last(lab):
    lab.lesson("00")
    kernel = lab.page.evaluate(KERNEL)
    lab.page.get_by_role("link", name="Begin").click()
    lab.awake("01")
    # Without waiting for it to wake.
    lab.command("docmanager:open", path=next(lab.folder.glob("02*")).name)
    for name in ("03", "04"):
        lab.turn_to(name)
    lab.page.go_back()
    count = lab.awake("03").count()
    assert (lab.page.evaluate(KERNEL), kernels(lab)) == (kernel, 1)
    assert lab.printed(PANELS_IN_THE_KERNEL) == f"{count}\n"
    expect(lab.page.locator(".jp-OutputArea").get_by_text("ERROR")).to_have_count(0)
    assert lab.printed("print('test' in dir(), 'monitor' in dir())") == "True False\n"


def test_back_twice_ends_on_the_lesson_in_the_address_and_the_arrow_follows_the_route(lab):
    lab.lesson("00").get_by_label("For the exam").check()
    for name in ("03", "04", "05"):
        lab.turn_to(name)
    # The second press comes while the first lesson is still being read from the server.
    lab.page.evaluate(BACK_AGAIN_AT_THE_TURN)
    lab.page.go_back()
    lab.awake("03")
    expect(lab.page).to_have_title(re.compile(r"^3\. "))
    lab.turn_to("05")
    lab.page.get_by_role("button", name="Next lesson").click()
    lab.awake("11")


def wait_for_pages(lab, *numbers):
    lab.page.wait_for_function(f"(numbers) => String({OPEN_LESSONS}) === numbers", arg=",".join(numbers))


def test_the_next_lesson_waits_unseen_with_no_kernel_and_looks_the_same_when_turned_to(lab):
    page = lab.page
    lab.lesson("02")
    lab.awake("02")
    sizes = page.evaluate(SIZES_OF_FORMULAS)
    lab.turn_to("01")
    wait_for_pages(lab, "01", "02")
    ahead = page.evaluate("[...jupyterapp.shell.widgets('main')].at(-1).id")
    expect(page.get_by_role("tab", name="02_")).to_have_count(0)
    assert kernels(lab) == 1
    lab.turn_to("02")
    expect(page.get_by_role("tab", name="02_")).to_be_visible()
    assert page.evaluate("jupyterapp.shell.currentWidget.id") == ahead
    assert sizes
    assert page.evaluate(SIZES_OF_FORMULAS) == sizes

    wait_for_pages(lab, "02", "03")
    lab.turn_to("06")
    wait_for_pages(lab, "06", "07")
    page.get_by_role("button", name="Show JupyterLab").click()
    wait_for_pages(lab, "06")
    assert kernels(lab) == 1


def test_a_lesson_that_ran_the_learners_code_keeps_its_kernel_and_its_tab(lab):
    lab.lesson("03")
    lab.printed("mine = 7")
    lab.turn_to("04")
    assert kernels(lab) == 2
    lab.turn_to("03")
    assert lab.printed("print(mine)") == "7\n"


def test_an_explorer_and_the_place_on_the_page_come_back_and_copy_takes_what_is_on_screen(lab):
    page = lab.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.lesson("05")
    report = lab.awake("05").filter(has=page.locator(".pv-paragraph"))
    report.get_by_label("Positive class").fill("a lapse")
    report.get_by_label("Target π, typed").fill("0.7")
    # As in Safari, where a tap on a button does not leave the box.
    report.get_by_role("button", name="Copy").dispatch_event("click")
    expect(report).to_contain_text("Copied")
    paragraph = page.evaluate("navigator.clipboard.readText()")
    assert paragraph == report.locator(".pv-paragraph").inner_text()
    assert re.search(r"a lapse.*0\.7%", paragraph)
    top = report.bounding_box()["y"]

    page.get_by_role("button", name="All lessons").click()
    lab.awake("00").get_by_role("link", name="Carry on").click()
    for step in (lambda: None, page.reload):
        step()
        report = lab.awake("05").filter(has=page.locator(".pv-paragraph"))
        expect(report.locator(".pv-paragraph")).to_have_text(paragraph)
        lab.wait_for(lambda report=report: abs(report.bounding_box()["y"] - top) < 20)


def test_typing_carries_on_from_a_second_tab_which_has_its_own_kernel(lab):
    second = another_tab(lab)
    for each in (lab, second):
        each.lesson("06")
    boxes = [each.awake("06").locator("textarea") for each in (lab, second)]
    words = ["Accuracy ", "hides ", "the ", "rare ", "class ", "from ", "view"]
    for place, word in enumerate(words):
        box = boxes[place % 2]
        expect(box).to_have_value("".join(words[:place]))
        box.press("ControlOrMeta+End")
        box.press_sequentially(word, delay=60)
    assert kernels(lab) == 2
    second.turn_to("07")
    assert lab.page.evaluate("jupyterapp.shell.currentWidget.context.path").startswith("06")
    expect(second.turn_to("06").locator("textarea")).to_have_value("".join(words))

    lab.panels().filter(has=lab.page.locator("textarea")).get_by_role("button", name="Start again").click()
    for each in (lab, second):
        expect(each.panels().locator("textarea")).to_have_value("")


def test_a_slow_kernel_in_another_tab_never_puts_older_text_back(lab):
    slow = another_tab(lab)
    for each in (lab, slow):
        each.lesson("06")
    here, there = (each.awake("06").locator("textarea") for each in (lab, slow))
    go_on = lab.home.parent / "go on"
    slow.page.evaluate(BUSY_UNTIL, str(go_on))
    there.fill("Accuracy")
    there.blur()
    expect(here).to_have_value("Accuracy")
    here.fill("Accuracy hides")
    lab.wait_for(lambda: "hides" not in lab.page.evaluate("JSON.stringify(localStorage)"))
    go_on.touch()
    slow.printed("pass")
    for each in (lab, slow):
        each.page.reload()
        expect(each.awake("06").locator("textarea")).to_have_value("Accuracy hides")


def test_a_box_grows_with_a_formula_and_stops_when_it_is_full(lab, tmp_path):
    page, formula = lab.page, "=EXP(-1.9)/(1+EXP(-1.9))"
    lab.lesson("06")
    panels = lab.awake("06")
    box = panels.first.get_by_label("Precision")
    box.fill(formula)
    essay = panels.locator("textarea")
    essay.fill("word " * 3999)
    essay.press_sequentially("one two three")
    expect(panels.get_by_role("alert")).to_contain_text("20,000 characters at most")
    assert essay.input_value().endswith("word one t")

    page.get_by_role("button", name="Backup").click()
    backup = lab.download(page.get_by_role("button", name="Download my progress"), tmp_path)
    assert b'word one t"' in gzip.decompress(backup.read_bytes())
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile("Binder|erase"), use_inner_text=True)

    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        page.reload()
        box = lab.awake("06").first.get_by_label("Precision")
        expect(box).to_have_value(formula)
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
        assert box.evaluate("box => box.getBoundingClientRect().right <= innerWidth")
