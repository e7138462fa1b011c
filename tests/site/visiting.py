"""A built site under a subpath of `python -m http.server`, and a browser that can reach no other host."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import CHROMIUM, FLAGS, PATIENCE, Lab, free_port, wait_for_server

BUILT = os.environ.get("PREVLIB_SITE")
needs_site = pytest.mark.skipif(not BUILT, reason="PREVLIB_SITE does not name a built site")


class Visit(Lab):
    """One tab on a site."""

    def __init__(self, page, address, built=BUILT):
        super().__init__(page, address, "", Path(built, "files"), None)
        self.asked = []
        page.context.on("request", lambda request: self.asked.append(request.url))

    def open(self, name):
        path = next(self.folder.glob(f"{name}*.ipynb")).name
        self.page.goto(f"{self.address}/lab/index.html?path={path}")
        self.wait_until_idle()

    def wait_until_idle(self):
        waking = re.compile("Starting Python|Waking")
        self.page.locator(".pv-bar-status").filter(has_not_text=waking).wait_for(state="attached")
        super().wait_until_idle()

    def reload(self):
        self.page.reload()
        self.wait_until_idle()
        return self.panels()

    def another_tab(self, address=None):
        return Visit(self.page.context.new_page(), address or self.address)

    def upload(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            button.click()
        chooser.value.set_files(file)


@contextmanager
def hosting(folder, port=None):
    """Serve the folder, and give its address."""
    port, log = port or free_port(), folder / "server.log"
    with log.open("w", encoding="utf-8") as output:
        command = [
            sys.executable,
            "-m",
            "http.server",
            str(port),
            "--bind",
            "127.0.0.1",
            "--directory",
            folder,
        ]
        server = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        wait_for_server(port, server, log)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()


@contextmanager
def visiting(address, profile, built=BUILT, **options):
    """A browser whose profile outlasts it. Asking another host for anything fails the test."""
    flags = [*FLAGS, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    options = {"viewport": {"width": 1280, "height": 900}} | options
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=CHROMIUM, args=flags, **options
        )
        context.set_default_timeout(PATIENCE * 1000)
        expect.set_options(timeout=PATIENCE * 1000)
        context.on("dialog", lambda dialog: dialog.accept())
        visit = Visit(context.pages[0], address, built)
        try:
            yield visit
        finally:
            context.close()
    assert not [url for url in visit.asked if not url.startswith(("http://127.0.0.1:", "blob:", "data:"))]
