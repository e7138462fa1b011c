"""Real JupyterLab under headless Chromium, for the browser tests, checks and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from prevlib.panels.kit.panel import WIDGET_VIEW

CHROMIUM = os.environ.get("PREVLIB_CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome", "chrome"])), None
)
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 90

needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="no Chromium on PATH, and PREVLIB_CHROMIUM is not set"
)


@dataclass
class Lab:
    """A running workbook. Its lessons are in `folder`, and the learner's record is in `home`."""

    page: Page
    address: str
    token: str
    folder: Path
    home: Path

    def open(self, name):
        """Open the notebook whose name starts so, alone, and wait for its kernel."""
        notebook = next(self.folder.glob(f"{name}*.ipynb")).name
        # Only one kernel at a time, and no prompt about leaving the page.
        if self.page.url.startswith(self.address):
            self.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
        self.page.goto(f"{self.address}/lab/tree/{notebook}?reset&token={self.token}")
        self.wait_until_idle()

    def command(self, name, **arguments):
        """Run one of JupyterLab's commands, as its menus do."""
        run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(run, [name, arguments])

    def wait_until_idle(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'")

    def cell_count(self):
        """Counted in the notebook, because the page may not have drawn them all yet."""
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.cells.length")

    def run_all(self):
        """Run every cell, and return the panels once they are all alive."""
        self.command("notebook:run-all-cells")
        panels = self.page.locator(".pv-panel:not(.jupyter-widgets-disconnected)")
        outputs = self.page.evaluate("jupyterapp.shell.currentWidget.model.toString()")
        expect(panels).to_have_count(outputs.count(WIDGET_VIEW))
        return panels

    def restart_kernel(self):
        self.page.evaluate(
            "async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel() }"
        )
        self.wait_until_idle()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_server(port, server, log):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text('utf-8')}")


@contextmanager
def jupyterlab(scratch, width=1280, height=900):
    """Start `prevlib lab` with every file and setting under `scratch`, and a browser to drive it."""
    scratch = Path(scratch)
    scratch.mkdir(parents=True, exist_ok=True)
    folder, home, log = scratch / "lessons", scratch / "home", scratch / "server.log"
    port, token = free_port(), secrets.token_hex(16)
    places = {f"JUPYTER_{name}_DIR": str(scratch / name.lower()) for name in ("CONFIG", "DATA", "RUNTIME")}
    environment = os.environ | places | {"PREVLIB_HOME": str(home), "JUPYTER_TOKEN": token}
    command = [sys.executable, "-m", "prevlib", "lab", folder, "--no-browser", "--expose-app-in-browser"]
    with log.open("w", encoding="utf-8") as output:
        server = subprocess.Popen(
            [*command, f"--port={port}", "--ip=127.0.0.1"], env=environment, stdout=output, stderr=output
        )
    try:
        wait_for_server(port, server, log)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(PATIENCE * 1000)
            expect.set_options(timeout=PATIENCE * 1000)
            page.on("dialog", lambda dialog: dialog.accept())
            yield Lab(page, f"http://127.0.0.1:{port}", token, folder, home)
    finally:
        server.terminate()
        server.wait()
