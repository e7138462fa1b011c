"""Bringing a whole lesson into view, in use, for the checks of its layout and accessibility."""

from pathlib import Path

from tests.browser import expect

PHONE, LAPTOP = 390, 1280
_UNREADABLE = Path(__file__).with_suffix(".js").read_text("utf-8")
_HEIGHT = "jupyterapp.shell.currentWidget.content.viewportNode.offsetHeight"
_NEXT_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
# With every solution open, a model answer no longer waits for the parts before it.
_OPENERS = ["Hint", "Show solution", "Show the answer", "Compare with a model answer"]


def unreadable(page, scope=".pv-open-lesson:not(.lm-mod-hidden)"):
    """Text that is clipped or under 13 pixels, printouts that wrap, and sliders that are too short."""
    assert page.locator(scope).count()
    return page.evaluate(_UNREADABLE, scope)


def show_whole(page, width):
    """Make the window as tall as the lesson. JupyterLab does not lay out cells that are off screen."""
    height = page.viewport_size["height"]
    while True:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_NEXT_FRAMES)
        if (needed := page.evaluate(_HEIGHT) + 150) <= height:
            return
        height = needed + 2000


def follow_device(page, is_dark):
    page.emulate_media(color_scheme="dark" if is_dark else "light")
    page.locator(f"body[data-jp-theme-light='{str(not is_dark).lower()}']").wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def _answer_wrongly(lab, within):
    """Fill the boxes without waiting for each to scroll into view."""
    within.locator(".pv-answer:not(.pv-guess) input[type=text], .pv-writing textarea").evaluate_all(
        """(boxes) => boxes.forEach((box) => {
          box.value = box.type === "text" ? "12" : "The model misses most of the positives.";
          for (const act of ["input", "change"]) box.dispatchEvent(new Event(act, { bubbles: true }));
        })"""
    )
    _wait_for_kernel(lab)


def _wait_for_kernel(lab):
    lab.page.wait_for_timeout(200)
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestKernelInfo()")
    lab.page.evaluate(_NEXT_FRAMES)


def _press(lab, label, most=100):
    buttons = lab.page.locator(f".pv-panel button:text-is('{label}'):visible")
    buttons.evaluate_all("(buttons, most) => buttons.slice(0, most).forEach((each) => each.click())", most)
    _wait_for_kernel(lab)


def open_details(page):
    page.locator(".pv-open-lesson details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")


def open_everything(lab):
    """Answer the questions wrongly, and open their verdicts, hints, solutions and rubrics."""
    _answer_wrongly(lab, lab.page)
    _press(lab, "Check")
    _press(lab, "Work it in steps", most=1)
    for label in _OPENERS:
        _press(lab, label)
    open_details(lab.page)


def start_a_paper(lab):
    """Start the mock paper on the page, and return its panel."""
    lab.page.get_by_role("button", name="Start the paper").click()
    paper = lab.page.locator(".pv-panel:has(.pv-clock)")
    expect(paper.locator(".pv-tab").first).to_be_visible()
    _answer_wrongly(lab, paper)
    return paper


def hand_in(lab):
    """Hand in the paper that is being sat, and open each marked question."""
    for label in ("Hand in", "Yes, hand in"):
        lab.page.get_by_role("button", name=label, exact=True).click()
    expect(lab.page.locator(".pv-total")).to_be_visible()
    open_details(lab.page)
