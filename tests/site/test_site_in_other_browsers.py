"""A lesson and its progress in Firefox and WebKit. Playwright drives only its own builds of those."""

import json
import os
import shutil
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websocket import create_connection

from tests.browser import PATIENCE, free_port, wait_for_server
from tests.site.visiting import BUILT, hosting, needs_site

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
IN_FRONT = ".pv-open-lesson:not(.lm-mod-hidden)"
BOX = f'document.querySelector("{IN_FRONT} .pv-panel .pv-form .pv-answer input")'
MARKED = f'{BOX}?.value === "12%" && /Incorrect/.test({BOX}.closest(".pv-panel").textContent)'
ENTER = "\ue007"

pytestmark = needs_site


class Tab:
    def wait_for(self, expression):
        deadline = time.monotonic() + 4 * PATIENCE
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, expression
            time.sleep(0.5)

    def type(self, keys):
        presses = [{"type": act, "value": key} for key in keys for act in ("keyDown", "keyUp")]
        self.act([{"type": "key", "id": "keyboard", "actions": presses}])


class FirefoxTab(Tab):
    """Over WebDriver BiDi."""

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

    def evaluate(self, expression):
        asked = {"expression": expression, "target": {"context": self.context}, "awaitPromise": False}
        return self.send("script.evaluate", **asked).get("result", {}).get("value")

    def act(self, actions):
        self.send("input.performActions", context=self.context, actions=actions)


class WebKitTab(Tab):
    """Over classic WebDriver."""

    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/session"
        self.address += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, path, method="POST", **body):
        request = Request(self.address + path, json.dumps(body).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=2 * PATIENCE) as reply:
            return json.load(reply)["value"]

    def open(self, url):
        self.send("/url", url=url)

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def act(self, actions):
        self.send("/actions", actions=actions)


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
            yield FirefoxTab(socket)
    finally:
        process.kill()
        process.wait()


@contextmanager
def webkit(profile):
    port, log = free_port(), profile / "webkit.log"
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    )
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(profile)}
    with log.open("w", encoding="utf-8") as output:
        driver = subprocess.Popen([WEBKIT, f"--port={port}"], env=environment, stdout=output, stderr=output)
    try:
        wait_for_server(port, driver, log)
        tab = WebKitTab(port)
        try:
            yield tab
        finally:
            tab.send("", method="DELETE")
    finally:
        for process in (driver, screen):
            process.terminate()
            process.communicate()


def awake(title):
    is_silent = f'document.querySelector("{IN_FRONT} .pv-bar-status:empty")'
    return f'document.title.startsWith("{title}") && {is_silent} && {BOX}'


def turn(tab, lesson):
    tab.evaluate(f"""void document.querySelector('.pv-panel a[href*="{lesson}_"]').click()""")
    tab.wait_for(awake(f"{int(lesson)}. "))


def answer(tab):
    tab.wait_for(f"({BOX}.scrollIntoView(), {BOX}.focus(), document.activeElement === {BOX})")
    tab.type(f"12%{ENTER}")
    tab.wait_for(MARKED)


needs_firefox = pytest.mark.skipif(not FIREFOX, reason="no Firefox on PATH")
needs_webkit = pytest.mark.skipif(not WEBKIT, reason="no WebKitWebDriver and Xvfb on PATH")


@pytest.mark.parametrize(
    "browser", [pytest.param(firefox, marks=needs_firefox), pytest.param(webkit, marks=needs_webkit)]
)
def test_a_lesson_is_turned_to_and_keeps_its_answer_through_a_reload(browser, course, tmp_path):
    with browser(tmp_path) as tab:
        tab.open(f"{course}/lab/index.html?path=01_why_accuracy_misleads.ipynb")
        tab.wait_for(awake("1. "))
        turn(tab, "02")
        answer(tab)
        tab.open(tab.evaluate("location.href") + "&again")
        tab.wait_for(f"{awake('2. ')} && {MARKED}")


@needs_firefox
def test_an_answer_outlasts_a_firefox_that_was_killed_and_a_host_that_was_stopped(tmp_path):
    (tmp_path / "course").symlink_to(Path(BUILT).resolve(), target_is_directory=True)
    with hosting(tmp_path) as address, firefox(tmp_path) as tab:
        lesson = f"{address}/course/lab/index.html?path=01_why_accuracy_misleads.ipynb"
        tab.open(lesson)
        tab.wait_for('document.querySelector("body.pv-saved-offline")')
        answer(tab)
    with firefox(tmp_path) as tab:
        tab.open(lesson)
        tab.wait_for(f"{awake('1. ')} && {MARKED}")
        turn(tab, "02")
