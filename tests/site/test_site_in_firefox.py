"""A lesson and its progress in Firefox. Playwright drives only its own build, so this speaks BiDi."""

import json
import shutil
import subprocess
import time
from contextlib import closing, contextmanager

import pytest
from websocket import create_connection

from tests.browser import PATIENCE, free_port, wait_for_server
from tests.site.visiting import needs_site

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
BOX = 'document.querySelector(".pv-panel .pv-form .pv-answer input")'
ENTER = "\ue007"

pytestmark = [needs_site, pytest.mark.skipif(not FIREFOX, reason="no Firefox on PATH")]


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def wait_for(self, expression):
        deadline = time.monotonic() + 2 * PATIENCE
        asked = {"expression": f"Boolean({expression})", "target": {"context": self.context}}
        while not self.send("script.evaluate", **asked, awaitPromise=False).get("result", {}).get("value"):
            assert time.monotonic() < deadline, expression
            time.sleep(0.5)

    def type(self, keys):
        presses = [{"type": act, "value": key} for key in keys for act in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": presses}
        self.send("input.performActions", context=self.context, actions=[keyboard])


@contextmanager
def firefox(profile):
    port, log = free_port(), profile / "firefox.log"
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);', encoding="utf-8")
    with log.open("w", encoding="utf-8") as output:
        command = [
            FIREFOX,
            "--headless",
            "--no-remote",
            "--profile",
            profile,
            f"--remote-debugging-port={port}",
        ]
        process = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        wait_for_server(port, process, log)
        address = f"ws://127.0.0.1:{port}/session"
        with closing(create_connection(address, suppress_origin=True, timeout=PATIENCE)) as socket:
            yield Tab(socket)
    finally:
        process.kill()
        process.wait()


def test_an_answer_outlasts_a_firefox_that_was_killed(course, tmp_path):
    lesson = f"{course}/lab/index.html?path=02_prevalence_in_the_formulas.ipynb"
    marked = f'{BOX}?.value === "12%" && /Incorrect/.test({BOX}.closest(".pv-panel").textContent)'
    with firefox(tmp_path) as tab:
        tab.open(lesson)
        tab.wait_for(f'document.querySelector(".pv-bar-status:empty") && {BOX}')
        tab.wait_for(f"({BOX}.scrollIntoView(), {BOX}.focus(), document.activeElement === {BOX})")
        tab.type(f"12%{ENTER}")
        tab.wait_for(marked)
        tab.open(f"{lesson}&again")
        tab.wait_for(marked)
    with firefox(tmp_path) as tab:
        tab.open(lesson)
        tab.wait_for(marked)
