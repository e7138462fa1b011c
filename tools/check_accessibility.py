"""Run axe-core over every lesson's outputs in real JupyterLab, and check that they fit a narrow window.

python -m tools.check_accessibility [NOTEBOOK_PREFIX ...]      (needs Chromium, and npm to fetch axe-core)
"""

import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.browser import jupyterlab

AXE = "axe-core@4"
# At 200% zoom, a window 1,280 pixels wide lays out as one of 640.
VIEWS = [
    ("JupyterLab Light", 1280),
    ("JupyterLab Dark", 1280),
    ("JupyterLab Light", 800),
    ("JupyterLab Light", 640),
]
OPENERS = [
    "Check",
    "Hint",
    "Show solution",
    "Show the answer",
    "Compare with a model answer",
    "Start the paper",
]

FAULTS = """async (scope) => {
  const { violations } = await axe.run(scope, { resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ html }) => [id, html.slice(0, 150)]));
}"""
TOO_WIDE = """() => [...document.querySelectorAll(".pv-panel, .pv-still, .pv-alone")]
  .filter((panel) => panel.scrollWidth > panel.clientWidth + 1)
  .map((panel) => ["too-wide", panel.innerText.slice(0, 80)])"""


def fetch_axe(scratch):
    subprocess.run(
        [shutil.which("npm") or "npm", "install", "--silent", "--prefix", scratch, AXE], check=True
    )
    return Path(scratch, "node_modules", "axe-core", "axe.min.js")


def open_everything(page):
    """Bring verdicts, hints, solutions and rubrics into view."""
    for box in page.locator(".pv-form .pv-answer:nth-child(2) input[type=text], .pv-writing textarea").all():
        box.fill("12" if box.get_attribute("type") else "A few words to open the rubric.")
        box.blur()
    # With every solution open, a model answer no longer waits for the parts before it.
    for label in OPENERS:
        for panel in page.locator(".pv-panel").all():
            for button in panel.get_by_role("button", name=label, exact=True).all()[:1]:
                button.click()
    page.wait_for_timeout(1000)


def faults_in(lab, notebook, axe):
    page = lab.page
    lab.open(notebook)
    page.add_script_tag(path=axe)
    lab.panels()
    open_everything(page)
    for theme, width in VIEWS:
        # Tall enough for a whole lesson, because JupyterLab does not lay out cells that are off screen.
        page.set_viewport_size({"width": width, "height": 24000})
        lab.command("apputils:change-theme", theme=theme)
        page.locator(f"body[data-jp-theme-name='{theme}']").wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        page.wait_for_timeout(500)
        yield from page.evaluate(FAULTS, ".jp-OutputArea-output") + page.evaluate(TOO_WIDE)


def main(prefixes):
    found = 0
    with tempfile.TemporaryDirectory() as scratch, jupyterlab(scratch) as lab:
        axe = fetch_axe(scratch)
        for notebook in prefixes or [path.stem for path in sorted(lab.folder.glob("*.ipynb"))]:
            faults = sorted(set(map(tuple, faults_in(lab, notebook, axe))))
            print(f"{notebook}: {len(faults)} serious or critical faults", flush=True)
            for rule, where in faults:
                print(f"  {rule}: {where}")
            found += len(faults)
        version = lab.page.evaluate("axe.version")
        rules = Counter(rule for rule, _ in lab.page.evaluate(FAULTS, {"exclude": [".jp-OutputArea-output"]}))
        print(f"axe-core {version}. Outside our outputs, in JupyterLab itself: {dict(rules) or 'none'}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
