"""Two launches on a server that behaves as Binder does: each has another path, and an empty disk."""

import gzip
import shutil
from dataclasses import replace

import pytest

from tests.browser import Lab, Server, browser_page, expect, needs_chromium

pytestmark = [needs_chromium, pytest.mark.slow]

HUB = {"JUPYTERHUB_USER": "ana"}
BINDER = HUB | {"BINDER_REQUEST": "v2/gh/owner/course/main"}


@pytest.fixture
def launch(tmp_path):
    server = Server(tmp_path)
    with browser_page() as page:
        lab = Lab(page, "", server.token, server.folder, server.home, server)

        def launch(path, variables):
            server.variables, server.options = variables, [f"--ServerApp.base_url=/user/{path}/"]
            shutil.rmtree(server.home, ignore_errors=True)
            server.start()
            # The page of an earlier launch stays open, as it would for a learner.
            address = f"http://127.0.0.1:{server.port}/user/{path}"
            return replace(lab, address=address, page=page.context.new_page())

        try:
            yield launch
        finally:
            server.kill()


def answer(lab):
    lab.lesson("06")
    question = lab.awake("06").first
    question.get_by_label("Precision").fill("90%")
    question.get_by_label("Precision").press("Enter")
    expect(question).to_contain_text("Incorrect")


def test_an_answer_outlives_a_server_killed_midway_and_is_erased_on_request(launch, tmp_path):
    lab = launch("first", BINDER)
    answer(lab)
    lab.panels().locator("textarea").press_sequentially("Accuracy hides the ra", delay=120)
    lab.server.kill()
    bar = lab.page.locator(".pv-bar")
    expect(bar).to_contain_text("Binder has stopped")
    rescued = lab.download(bar.get_by_role("button", name="Download my progress"), tmp_path / "rescued")
    assert b'"90%"' in gzip.decompress(rescued.read_bytes())
    lab.page.close()

    lab = launch("second", BINDER)
    lab.lesson("00").get_by_role("link", name="Carry on").click()
    panels = lab.awake("06")
    expect(panels.first).to_contain_text("Incorrect")
    expect(panels.locator("textarea")).to_have_value("Accuracy hides the ra")

    lab.page.get_by_role("button", name="Backup").click()
    backup = lab.download(lab.page.get_by_role("button", name="Save a backup and erase my work"), tmp_path)
    assert b"hides the ra" in gzip.decompress(backup.read_bytes())
    with lab.page.expect_navigation():
        lab.page.get_by_role("button", name="I have the file").click()
    lab.page.wait_for_load_state()
    panels = lab.lesson("06")
    for box in (panels.first.get_by_label("Precision"), panels.locator("textarea")):
        expect(box).to_have_value("")


def test_a_hub_keeps_no_copy_in_the_browser_and_no_page_can_erase_its_record(launch):
    lab = launch("ana", HUB)
    answer(lab)
    names = lab.page.evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)")
    assert [name for name in names if "prevlib" in name] == []
    lab.wait_for(lambda: "90%" not in lab.page.evaluate("JSON.stringify(localStorage)"))
    assert lab.page.request.delete(f"{lab.address}/prevlib/copy?token={lab.token}").status in (403, 404, 405)
    assert (lab.home / "progress.sqlite").exists()
