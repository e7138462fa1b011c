"""Time the tutor's desk: grading on the site beside the command, and moving between answers beside the floor.

python -m benchmarks.desk FOLDER [STUDENTS ...]

FOLDER is a built site. Each class has ten marked questions and one written answer. The command's time is that
of its whole process, which also writes the feedback, so the desk is timed both with and without its feedback.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks.grading import ENTRIES, write_class
from benchmarks.panels import HERE, PRESSES, milliseconds
from benchmarks.site import ADD_A_CELL, FLOOR
from prevlib.classroom import load_assignment
from tests.browser import jupyterlab
from tests.desk.in_a_browser import Tutor
from tests.site.visiting import hosting, visiting

SIZES = (60, 300)
WRITING = '[[questions]]\nwriting = "accuracy-in-words"\n'
PATIENCE = 300_000
_UNTIL_GRADED = """(desk) => {
  let dropped, frames = new Set();
  addEventListener("drop", () => (dropped = performance.now()), true);
  window.graded = new Promise((resolve) => new MutationObserver(() => {
    frames.add(desk.querySelector("progress")?.value);
    if (desk.querySelector(".pv-desk-tile")) resolve([(performance.now() - dropped) / 1000, frames.size - 1]);
  }).observe(desk, { childList: true, subtree: true }));
}"""


def make_class(folder, size):
    """The tutor's file, the download and the roster."""
    (hand_ins := folder / "hand-ins").mkdir(parents=True)
    file, roster = folder / "benchmark.toml", folder / "roster.csv"
    file.write_text(f'title = "Benchmark"\n{ENTRIES}{WRITING}', encoding="utf-8")
    write_class(hand_ins, load_assignment(file), size)
    roster.write_text("\n".join(f"s{number:05}" for number in range(size)), encoding="utf-8")
    return file, Path(shutil.make_archive(str(folder / "download"), "zip", hand_ins)), roster


def by_the_command(download, roster):
    began = time.perf_counter()
    command = [sys.executable, "-m", "prevlib", "grade", download, "--roster", roster]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began, next(download.parent.glob("*-results/upload.csv")).read_bytes()


def moves(tutor, presses):
    """The milliseconds from each key to the next answer, painted."""
    page, arrows, times = tutor.page, cycle(["ArrowRight"] * 5 + ["ArrowLeft"] * 5), []
    tutor.desk.evaluate("desk => desk.scrollIntoView()")
    tutor.desk.locator(".pv-desk-answer").click()
    for _ in range(2 + presses):
        # An uneven pause keeps presses from falling in step with the screen's frames.
        page.wait_for_timeout(random.uniform(60, 80))
        tutor.desk.evaluate("desk => { window.timing = clocks.untilRedrawn(desk) }")
        page.keyboard.press(next(arrows))
        times.append(page.evaluate("timing"))
    return times[2:]


def marking(tutor):
    page = tutor.page
    tutor.press("Mark")
    # The desk takes the keyboard as it draws this step, which would make its own cell the one to run.
    tutor.sees("Not marked yet")
    page.add_script_tag(path=HERE / "panels.js")
    page.evaluate(ADD_A_CELL, FLOOR)
    tutor.lab.command("notebook:run-cell")
    floor = page.locator(".floor")
    turns = [(moves(tutor, PRESSES), milliseconds(page, floor, PRESSES)) for _ in range(2)]
    took, least = (median(first + second) for first, second in zip(*turns, strict=True))
    return f"the next answer in {took:.0f} ms, which is {took / least:.2f} times the floor's {least:.0f} ms"


def at_the_desk(name, lab, files, command):
    (file, download, roster), (seconds, upload) = files, command
    tutor = Tutor(lab, file.parent / name)
    lab.page.set_default_timeout(PATIENCE)
    tutor.drop(file)
    tutor.sees("11 questions")
    tutor.desk.evaluate(_UNTIL_GRADED)
    tutor.drop(download, roster)
    graded, reports = lab.page.evaluate("graded")
    began = time.perf_counter()
    tutor.press("Release")
    assert tutor.download("Download upload.csv").read_bytes() == upload
    tutor.download("Download feedback-pages.zip")
    whole = graded + time.perf_counter() - began
    print(f"  {name}: graded, {graded:.1f} s ({graded / seconds:.1f} times), progress shown {reports} times")
    print(f"    with its upload and feedback: {whole:.1f} s ({whole / seconds:.1f} times)")
    print(f"    {marking(tutor)}", flush=True)


def main(site, *sizes):
    for size in map(int, sizes or SIZES):
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            files = make_class(scratch / "class", size)
            command = by_the_command(*files[1:])
            print(f"{size:,} hand-ins: the command takes {command[0]:.1f} s", flush=True)
            (scratch / "course").symlink_to(Path(site).resolve(), target_is_directory=True)
            with (
                hosting(scratch) as host,
                visiting(f"{host}/course", scratch / "profile", built=site) as visit,
            ):
                at_the_desk("site", visit, files, command)
            with jupyterlab(scratch / "lab") as lab:
                at_the_desk("JupyterLab", lab, files, command)


if __name__ == "__main__":
    main(*sys.argv[1:])
