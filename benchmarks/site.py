"""Time the browser edition from an empty cache, beside a bare JupyterLite notebook with one slider.

python -m benchmarks.site FOLDER [LESSON_NUMBER ...]

FOLDER is a built site. The bare one is made here by `jupyter lite build`, in an environment of its own, from
the same runtime and wheels. It loads its packages at once from its own host, which is its quickest setting.
"""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from urllib.parse import unquote, urlsplit
from zipfile import ZipFile

import nbformat
from packaging.utils import canonicalize_name
from platformdirs import user_cache_path

from benchmarks.panels import HERE, PRESSES, key_presses, milliseconds
from prevlib.cli.text_tables import aligned
from prevlib.site.bundles import unzipped
from prevlib.site.lite import APPLICATION, KERNEL, WIDGETS, kernel_packages
from prevlib.site.pyodide import Pyodide
from prevlib.site.wheels import PIN, PINS, digest, fetch_wheels
from starter.environment import Environment
from tests.browser import ALIVE, browser_page
from tests.site.visiting import Visit, hosting

ROUNDS = 3
SLIDER = "import ipywidgets\nipywidgets.IntSlider()"
FLOOR = """
import ipywidgets
slider, number = ipywidgets.IntSlider(50, readout=False), ipywidgets.HTML("50")
slider.observe(lambda change: setattr(number, "value", str(change.new)), "value")
ipywidgets.VBox([slider, number.add_class("pv-canvas")]).add_class("floor")
"""
ADD_A_CELL = """(source) => {
  const { model, content } = jupyterapp.shell.currentWidget;
  model.sharedModel.addCell({ cell_type: "code", source });
  content.activeCellIndex = content.widgets.length - 1;
}"""
# What the bare kernel and a slider import. Jedi, which the usual runtime adds, is left out in its favour.
BARE_NEEDS = ["micropip", "ipython", "traitlets", "pygments", "comm", "ipywidgets", "typing-extensions"]


def bare_runtime(scratch, wheels, store):
    """Pyodide as it is published, with the wheels as they are published, and a lock that lists them."""
    folder = shutil.copytree(Pyodide(scratch, store).folder, scratch / "pyodide")
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    contents = {name: wheels[name].read_bytes() for name in BARE_NEEDS}
    for name, files in kernel_packages(unzipped(wheels[KERNEL].read_bytes())).items():
        with ZipFile(archive := BytesIO(), "w") as wheel:
            for path, each in files.items():
                wheel.writestr(path, each)
        contents[canonicalize_name(name)] = archive.getvalue()
    # The kernel insists on a package called jedi, so a tiny one takes the name.
    for name, wheel in (contents | {"jedi": contents["comm"]}).items():
        info = next(path for path in unzipped(wheel) if path.endswith(".dist-info/METADATA"))
        file = info.replace(".dist-info/METADATA", "-py3-none-any.whl")
        (folder / file).write_bytes(wheel)
        described = {"name": name, "version": file.split("-")[1], "file_name": file, "sha256": digest(wheel)}
        lock["packages"][name] = described | {"install_dir": "site", "package_type": "package"}
        lock["packages"][name] |= {"depends": [], "imports": []}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    return folder, list(lock["packages"])


def build_bare(scratch, target):
    store = user_cache_path("prevlib", appauthor=False)
    runtime, packages = bare_runtime(scratch, fetch_wheels(store), store)
    pins = {pin["name"]: pin["version"] for pin in PIN.finditer(PINS.read_text("utf-8"))}
    subprocess.run([sys.executable, "-m", "venv", scratch / "venv"], check=True)
    python = Environment(scratch / "venv").python
    tools = [f"{name}=={pins[name]}" for name in (APPLICATION, KERNEL, WIDGETS)]
    subprocess.run([python, "-m", "pip", "install", "--quiet", "jupyter-server", *tools], check=True)
    (files := scratch / "lite" / "files").mkdir(parents=True)
    kernel = {"kernelspec": {"name": "python", "display_name": "Python"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(SLIDER)], metadata=kernel)
    nbformat.write(notebook, files / "slider.ipynb")
    settings = {"pyodideUrl": "./pyodide/pyodide.mjs", "loadPyodideOptions": {"packages": packages}}
    plugins = {"@jupyterlite/pyodide-kernel-extension:kernel": settings | {"disablePyPIFallback": True}}
    page = {"jupyter-config-data": {"exposeAppInBrowser": True, "litePluginSettings": plugins}}
    (files.parent / "jupyter-lite.json").write_text(json.dumps(page), encoding="utf-8")
    command = [python, "-m", "jupyterlite_core", "build", "--output-dir", target]
    subprocess.run(command, cwd=files.parent, check=True, capture_output=True)
    shutil.copytree(runtime, target / "pyodide")


@cache
def gzipped_size(path):
    return len(gzip.compress(path.read_bytes(), 6)) if path.is_file() else 0


def from_an_empty_cache(root, address, wait):
    """Seconds until `wait` returns, and the megabytes that the server was asked for, once gzipped."""
    log = root / "server.log"
    with browser_page() as page:
        before, started = log.stat().st_size, time.monotonic()
        page.goto(address, wait_until="commit")
        wait(page)
        seconds = time.monotonic() - started
    asked = set(re.findall(r'"GET (\S+) \S+ 200', log.read_bytes()[before:].decode()))
    return seconds, sum(gzipped_size(root / unquote(urlsplit(each).path)[1:]) for each in asked) / 1e6


def until_the_slider(page):
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.isReady")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    page.locator(".noUi-handle").wait_for()


def until_live(page):
    page.locator(".pv-bar-status:empty").wait_for(state="attached")
    page.locator(ALIVE).first.wait_for()


def starts(root, address, lessons):
    rows = [["From an empty cache", "s", "bare s", "÷ bare", "MB", "bare MB"]]
    for name in lessons:
        pages = {"bare/lab/index.html?path=slider.ipynb": until_the_slider}
        pages[f"course/lab/index.html?path={name}"] = until_live
        turns = [
            [from_an_empty_cache(root, f"{address}/{page}", wait) for page, wait in pages.items()]
            for _ in range(ROUNDS)
        ]
        (bare, bare_size), (ours, size) = (
            map(median, zip(*each, strict=True)) for each in zip(*turns, strict=True)
        )
        rows.append([name[:2], *(f"{each:.1f}" for each in (ours, bare)), f"{ours / bare:.2f}"])
        rows[-1] += [f"{size:.1f}", f"{bare_size:.1f}"]
    return aligned(rows)


def redraws(root, address, lessons):
    rows = [["Key press to picture", "ms", "floor", "÷ floor"]]
    with browser_page() as page:
        visit = Visit(page, f"{address}/course", root / "course")
        for name in lessons:
            panels = visit.lesson(name[:2]).all()
            page.add_script_tag(path=HERE / "panels.js")
            page.evaluate(ADD_A_CELL, FLOOR)
            visit.command("notebook:run-cell")
            cells = nbformat.read(visit.folder / name, 4).cells
            calls = [
                cell.source.splitlines()[-1]
                for cell in cells
                if 'class="pv-still' in str(cell.get("outputs"))
            ]
            for call, panel in zip(calls, panels, strict=True):
                if key_presses(page, panel):
                    took, floor = (
                        median(milliseconds(page, each, PRESSES)) for each in (panel, page.locator(".floor"))
                    )
                    rows.append(
                        [call.removeprefix("panels."), f"{took:.0f}", f"{floor:.0f}", f"{took / floor:.2f}"]
                    )
    return aligned(rows)


def main(folder, *numbers):
    lessons = [path.name for path in sorted(Path(folder, "files").glob("[0-9]*.ipynb"))]
    lessons = [name for name in lessons if not numbers or name[:2] in numbers]
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "host")
        shutil.copytree(folder, root / "course")
        build_bare(Path(scratch), root / "bare")
        with hosting(root) as address:
            for table in (starts, redraws):
                print(table(root, address, lessons), end="\n\n", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
