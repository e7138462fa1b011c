"""Time the turn from one lesson to the next, beside the first lesson of the same visit.

python -m benchmarks.turning [--site FOLDER] [LESSON_NUMBER ...]

JupyterLab is always measured, and the browser edition if a built site is named. A visit opens the map from
an empty cache, and then turns to each lesson as a link does, after ten seconds of reading. It is made
twice: with one kernel handed on, as the course does it, and with a second kept warm for the next lesson.
"""

import tempfile
import time
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import median

from prevlib.cli.text_tables import aligned
from prevlib.practice.course import LESSONS
from tests.browser import browser_page, jupyterlab
from tests.site.visiting import hosting

READING_SECONDS = 10
# Live means that every panel of the lesson is on the page, and that the strip has nothing to say.
IS_LIVE = """(name) => {
  const lesson = window.jupyterapp?.shell.currentWidget;
  if (!lesson?.context?.path.startsWith(name)) return false;
  if (!lesson.node.querySelector(".pv-bar-status:empty")) return false;
  const outputs = [...lesson.model.cells].flatMap((cell) => cell.outputs?.toJSON() ?? []);
  const panels = outputs.filter(({ data }) => data?.["application/vnd.jupyter.widget-view+json"]).length;
  return panels > 0 && lesson.node.querySelectorAll(".pv-panel").length === panels;
}"""
# A lesson takes a session that already has its path, and the one that is handed on is then shut down.
KEEP_WARM = """async (path) => {
  const { sessions, kernelspecs } = jupyterapp.serviceManager;
  const kernel = { name: kernelspecs.specs.default };
  const session = await sessions.startNew({ path, name: path, type: "notebook", kernel });
  const code = "from prevlib.panels.kit import lesson\\nwhile lesson.warm_up(): pass";
  await session.kernel.requestExecute({ code }).done;
  session.dispose();
}"""
OPEN = "path => void jupyterapp.commands.execute('docmanager:open', { path })"
KERNELS = "[...jupyterapp.serviceManager.sessions.running()].length"


def until_live(page, name, step):
    started = time.monotonic()
    step()
    page.wait_for_function(IS_LIVE, arg=name, polling=25)
    return time.monotonic() - started


def walk(page, address, lessons, keeps_warm):
    """The seconds to the first lesson, those of each turn, and the most kernels that were running."""
    first = until_live(page, "00", lambda: page.goto(address, wait_until="commit"))
    turns, kernels = [], 0
    for lesson in lessons:
        reading_ends = time.monotonic() + READING_SECONDS
        if keeps_warm:
            page.evaluate(KEEP_WARM, f"{lesson.name}.ipynb")
        page.wait_for_timeout(1000 * max(reading_ends - time.monotonic(), 0.5))
        kernels = max(kernels, page.evaluate(KERNELS))
        turns.append(until_live(page, lesson.name, partial(page.evaluate, OPEN, f"{lesson.name}.ipynb")))
    return first, turns, kernels


def in_jupyterlab(scratch, *how):
    with jupyterlab(scratch) as lab:
        return walk(lab.page, f"{lab.address}/lab/tree/00_start_here.ipynb?token={lab.token}", *how)


def main(site, numbers):
    def on_the_site(scratch, *how):
        (scratch / "course").symlink_to(site.resolve(), target_is_directory=True)
        with hosting(scratch) as address, browser_page() as page:
            return walk(page, f"{address}/course/", *how)

    lessons = [lesson for lesson in LESSONS if lesson.number in numbers or not numbers]
    rows = [["Until every panel is live", "first s", "turn s", "÷ first", "slowest s", "÷ first", "kernels"]]
    for edition, visit in {"JupyterLab": in_jupyterlab, **({"Site": on_the_site} if site else {})}.items():
        for way, keeps_warm in {"handed on": False, "kept warm": True}.items():
            with tempfile.TemporaryDirectory() as scratch:
                first, turns, kernels = visit(Path(scratch), lessons, keeps_warm)
            figures = [first, median(turns), median(turns) / first, max(turns), max(turns) / first]
            rows.append([f"{edition}, {way}", *(f"{each:.2f}" for each in figures), str(kernels)])
    print(aligned(rows))


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--site", type=Path)
    parser.add_argument("numbers", type=int, nargs="*")
    main(**vars(parser.parse_args()))
