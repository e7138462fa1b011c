"""Time every panel where it stands in its lesson, in real JupyterLab, beside two references.

python -m benchmarks.panels [LESSON_NUMBER ...]
"""

import math
import random
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

import nbformat
import psutil

from prevlib.cli.text_tables import aligned
from tests.browser import jupyterlab

HERE = Path(__file__).parent
PRESSES, SLOW_PRESSES, DRAG_SECONDS, MOVES = 30, 4, 3, 1000
REFERENCES = [
    f"import sys; sys.path.append({str(HERE)!r}); import panel_references; panel_references.floor()",
    "panel_references.with_interact()",
]


def key_presses(page, panel):
    """A function that presses one key in the panel and times the redraw, or None if no key redraws it."""
    slider = panel.locator(".noUi-handle:visible").first
    radio = panel.locator(".pv-controls input[type=radio]:checked").first
    box = panel.locator(".pv-form:has(.pv-enter) .pv-answer input[type=text]").first
    arrows = cycle(["ArrowLeft", "ArrowRight"])
    target = next((each for each in (slider, radio, box) if each.count()), None)

    def press():
        if target is box:
            box.fill("45.6" if box.input_value() == "12.3" else "12.3")
        elif target is slider:
            slider.focus()
        else:
            radio.focus()
        # An uneven pause keeps presses from falling in step with the screen's frames.
        page.wait_for_timeout(random.uniform(60, 80))
        panel.evaluate("panel => { window.timing = clocks.untilRedrawn(panel) }")
        page.keyboard.press("Enter" if target is box else next(arrows))
        return page.evaluate("timing")

    return target and press


def milliseconds(page, panel, presses):
    panel.evaluate("panel => panel.scrollIntoView()")
    press = key_presses(page, panel)
    return [press() for _ in range(2 + presses)][2:]


def drag(page, panel):
    """Sweep the first slider to and fro, and say what the page did meanwhile."""
    panel.evaluate("panel => panel.scrollIntoView()")
    track = panel.locator(".noUi-base").first.bounding_box()
    panel.locator(".noUi-handle").first.hover()
    panel.evaluate("panel => { window.seen = clocks.watchDrag(panel) }")
    page.mouse.down()
    started = time.monotonic()
    while (elapsed := time.monotonic() - started) < DRAG_SECONDS:
        page.mouse.move(track["x"] + track["width"] * (0.5 + 0.45 * math.sin(4 * elapsed)), track["y"])
    page.mouse.up()
    page.wait_for_timeout(1000)
    return "{redraws} redraws, {lag:.0f} ms behind, {blank} blank, {jump} px".format(
        **page.evaluate("seen()")
    )


def open_with_references(lab, path):
    """Run the lesson. Returns the seconds to its first panel, and the call that makes each panel."""
    notebook = nbformat.read(path, 4)
    with_panels = [cell for cell in notebook.cells if 'class="pv-still"' in str(cell.get("outputs"))]
    calls = [cell.source.splitlines()[-1] for cell in with_panels]
    notebook.cells += map(nbformat.v4.new_code_cell, REFERENCES)
    nbformat.write(notebook, path.with_name(f"timed-{path.name}"))
    lab.open(f"timed-{path.stem}")
    lab.page.add_script_tag(path=HERE / "panels.js")
    lab.page.wait_for_timeout(3000)
    first_panel = """async () => {
      const started = performance.now();
      document.querySelector(".pv-bar-wake").click();
      while (!document.querySelector(".pv-panel .pv-canvas")) await new Promise(requestAnimationFrame);
      return performance.now() - started;
    }"""
    seconds = lab.page.evaluate(first_panel) / 1000
    lab.page.locator(".interact img").wait_for()
    return seconds, [call.removeprefix("panels.") for call in calls]


def panel_row(page, panel):
    """The panel's figures, or nothing if no key redraws it. The references take turns with it."""
    if not key_presses(page, panel):
        return []
    subjects = [
        (panel, PRESSES),
        (page.locator(".floor"), PRESSES),
        (page.locator(".interact"), SLOW_PRESSES),
    ]
    turns = [[milliseconds(page, each, presses // 2) for each, presses in subjects] for _ in range(2)]
    took, floor, interact = (median(first + second) for first, second in zip(*turns, strict=True))
    times = [f"{each:.0f}" for each in (took, floor, interact)]
    dragged = drag(page, panel) if panel.locator(".noUi-handle").count() else ""
    return [*times, f"{took / floor:.2f}", f"{interact / took:.1f}", dragged]


def lesson_report(lab, path):
    seconds, calls = open_with_references(lab, path)
    rows = [["Key press to picture", "ms", "floor", "interact", "÷ floor", "interact ÷", "A drag"]]
    for call, panel in zip(calls, lab.panels().all(), strict=True):
        # Questions are much alike, so one stands for its lesson's.
        is_another_question = all(each.startswith(("Question", "Writing")) for each in (call, rows[-1][0]))
        if not is_another_question and (row := panel_row(lab.page, panel)):
            rows.append([call, *row])
    return f"Lesson {path.stem[:2]}: first panel after {seconds:.1f} s\n{aligned(rows)}"


def memory(lab):
    """Megabytes in the kernel and the page, and the page's nodes, before and after many moves."""
    panels = lab.lesson("08")
    lab.page.add_script_tag(path=HERE / "panels.js")
    panel, tools = (
        panels.filter(has=lab.page.locator(".noUi-handle")).first,
        lab.page.context.new_cdp_session(lab.page),
    )
    (kernel,) = [
        each for each in psutil.Process().children(recursive=True) if "ipykernel_launcher" in each.cmdline()
    ]
    for moves in (100, MOVES):
        milliseconds(lab.page, panel, moves)
        tools.send("HeapProfiler.collectGarbage")
        heap, nodes = (
            tools.send("Runtime.getHeapUsage")["usedSize"],
            tools.send("Memory.getDOMCounters")["nodes"],
        )
        sizes = f"kernel {kernel.memory_info().rss / 1e6:.1f} MB, page {heap / 1e6:.1f} MB"
        yield f"After {moves:,} more moves of Cutoff: {sizes}, {nodes:,} nodes"


def main(numbers):
    with tempfile.TemporaryDirectory() as scratch, jupyterlab(scratch) as lab:
        for path in sorted(lab.folder.glob("[0-9]*.ipynb")):
            if not numbers or path.name[:2] in numbers:
                print(lesson_report(lab, path), end="\n\n", flush=True)
        if not numbers:
            print(*memory(lab), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
