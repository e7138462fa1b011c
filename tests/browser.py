"""Real JupyterLab under headless Chromium, for the browser tests, checks and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import Page, expect, sync_playwright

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
PATIENCE = 60
ALIVE = ".pv-panel:not(.jupyter-widgets-disconnected, .pv-stopped)"
_IS_AWAKE = """(name) => {
  const lesson = window.jupyterapp?.shell.currentWidget;
  return lesson?.context?.path.startsWith(name) && lesson.node.querySelector(".pv-bar-status:empty");
}"""
_RUN = """async (code) => {
  const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({ code });
  let printed = "";
  future.onIOPub = ({ content }) => (printed += content.text ?? content.traceback?.join("\\n") ?? "");
  await Promise.race([future.done, new Promise((_, fail) => setTimeout(fail, 300000))]);
  return printed;
}"""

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
    server: "Server | None" = None

    def open(self, name):
        """Open the notebook whose name starts so, alone, and wait for its kernel."""
        notebook = next(self.folder.glob(f"{name}*.ipynb")).relative_to(self.folder).as_posix()
        # Only one kernel at a time.
        if self.page.url.startswith(self.address):
            # The page may have only just reloaded itself.
            self.page.wait_for_function("window.jupyterapp !== undefined")
            self.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
        self.page.goto(f"{self.address}/lab/tree/{notebook}?reset&token={self.token}")
        self.wait_until_idle()

    def lesson(self, name):
        """Open a lesson, and return its panels once it has woken."""
        self.open(name)
        return self.panels()

    def command(self, name, **arguments):
        """Run one of JupyterLab's commands, as its menus do."""
        run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(run, [name, arguments])

    def wait_until_idle(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'")

    def wait_for(self, condition):
        """Let the page run until something outside it is so."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(100)

    def cell_count(self):
        """Counted in the notebook, because the page may not have drawn them all yet."""
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.cells.length")

    def stills(self):
        """How many panels the outputs of the lesson in front hold."""
        outputs = self.page.evaluate("jupyterapp.shell.currentWidget.model.toString()")
        return outputs.count('class=\\"pv-still')

    def turn_to(self, name):
        """Open a lesson in the same page, as a link does, and return its panels once it has woken."""
        path = next(self.folder.glob(f"{name}*.ipynb")).name
        self.command("docmanager:open", path=path)
        return self.awake(path)

    def awake(self, name):
        """The panels of the lesson whose name starts so, once it is in front and its strip is silent."""
        self.page.wait_for_function(_IS_AWAKE, arg=name)
        return self.panels()

    def printed(self, code):
        """What the code prints in the lesson's own kernel."""
        return self.page.evaluate(_RUN, code)

    def download(self, control, folder):
        with self.page.expect_download() as download:
            control.click()
        download.value.save_as(folder / download.value.suggested_filename)
        return folder / download.value.suggested_filename

    def panels(self, count=None):
        """The panels of the lesson in front, once they are all alive."""
        panels = self.page.locator(f"#{self.page.evaluate('jupyterapp.shell.currentWidget.id')} {ALIVE}")
        expect(panels).to_have_count(count or self.stills())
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


class Server:
    """`prevlib lab`, with every file and setting under `scratch`. It can be killed, and started again."""

    def __init__(self, scratch):
        self.variables, self.options = {}, []
        self.scratch, self.port, self.token = Path(scratch), free_port(), secrets.token_hex(16)
        self.scratch.mkdir(parents=True, exist_ok=True)
        self.folder, self.home = self.scratch / "lessons", self.scratch / "home"

    @property
    def environment(self):
        places = {
            f"JUPYTER_{name.upper()}_DIR": str(self.scratch / name) for name in ("config", "data", "runtime")
        }
        return (
            os.environ
            | places
            | self.variables
            | {"IPYTHONDIR": str(self.scratch / "ipython")}
            | {"PREVLIB_HOME": str(self.home), "JUPYTER_TOKEN": self.token}
        )

    def run(self, *module):
        subprocess.run([sys.executable, "-m", *module], env=self.environment, check=True, capture_output=True)

    def start(self):
        options = ["--no-browser", "--expose-app-in-browser", f"--port={self.port}", "--ip=127.0.0.1"]
        log = self.scratch / "server.log"
        with log.open("w", encoding="utf-8") as output:
            command = [sys.executable, "-m", "prevlib", "lab", self.folder, *options, *self.options]
            self.process = subprocess.Popen(command, env=self.environment, stdout=output, stderr=output)
        wait_for_server(self.port, self.process, log)

    def kernels(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill(self):
        """Stop the server and its kernels with no warning, as a power cut would."""
        if self.process.poll() is None:
            kernels = self.kernels()
            for process in (self.process, *kernels):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()


@contextmanager
def browser_page(width=1280, height=900):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        context = browser.new_context(viewport={"width": width, "height": height})
        context.set_default_timeout(PATIENCE * 1000)
        expect.set_options(timeout=PATIENCE * 1000)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        yield page


@contextmanager
def jupyterlab(scratch, width=1280, height=900):
    """A server, and a browser to drive it."""
    server = Server(scratch)
    try:
        server.start()
        with browser_page(width, height) as page:
            yield Lab(
                page, f"http://127.0.0.1:{server.port}", server.token, server.folder, server.home, server
            )
    finally:
        server.kill()
