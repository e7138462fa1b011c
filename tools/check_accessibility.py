"""Run axe-core over every lesson in real JupyterLab, in use, and check that all its text can be read.

python -m tools.check_accessibility [NOTEBOOK_PREFIX ...]      (needs Chromium, and npm to fetch axe-core)
"""

import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests import layout
from tests.browser import jupyterlab

AXE = "axe-core@4"
# Each is a width, and whether the device is set to dark.
VIEWS = [(layout.LAPTOP, False), (layout.PHONE, True)]
OURS = [".pv-bar", ".jp-MarkdownOutput", ".jp-OutputArea-output"]

FAULTS = """async (scope) => {
  const { violations } = await axe.run(scope, { resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ html }) => [id, html.slice(0, 150)]));
}"""


def fetch_axe(scratch):
    subprocess.run(
        [shutil.which("npm") or "npm", "install", "--silent", "--prefix", scratch, AXE], check=True
    )
    return Path(scratch, "node_modules", "axe-core", "axe.min.js")


def faults_on(page):
    for width, is_dark in VIEWS:
        layout.follow_device(page, is_dark)
        layout.show_whole(page, width)
        yield from page.evaluate(FAULTS, {"include": OURS}) + layout.unreadable(page)


def faults_in(lab, notebook):
    lab.turn_to(notebook)
    layout.open_everything(lab)
    has_paper = lab.page.get_by_role("button", name="Start the paper").count()
    if has_paper:
        layout.start_a_paper(lab)
    yield from faults_on(lab.page)
    if has_paper:
        layout.hand_in(lab)
        yield from faults_on(lab.page)


def main(prefixes):
    found = 0
    with tempfile.TemporaryDirectory() as scratch, jupyterlab(scratch) as lab:
        lab.lesson("00")
        lab.page.add_script_tag(path=fetch_axe(scratch))
        for notebook in prefixes or [path.stem for path in sorted(lab.folder.glob("*.ipynb"))]:
            faults = sorted(set(map(tuple, faults_in(lab, notebook))))
            print(f"{notebook}: {len(faults)} serious or critical faults", flush=True)
            for rule, where in faults:
                print(f"  {rule}: {where}")
            found += len(faults)
        version = lab.page.evaluate("axe.version")
        rules = Counter(rule for rule, _ in lab.page.evaluate(FAULTS, {"exclude": OURS}))
        print(f"axe-core {version}. In JupyterLab's own interface: {dict(rules) or 'none'}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
