import shutil
from datetime import timedelta
from random import Random

import pytest
from msgspec import structs

from prevlib.practice.selection import PLANS, mock_paper
from prevlib.practice.sitting import begin
from prevlib.record.database import Database
from prevlib.record.events import now
from prevlib.record.log import Log
from tests.browser import expect, jupyterlab, needs_chromium

pytestmark = [needs_chromium, pytest.mark.slow]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("study")) as lab:
        yield lab


def test_half_a_paper_is_downloaded_after_its_server_and_record_have_gone_and_is_restored(lab):
    page = lab.page
    panels = lab.lesson("11")
    backup, paper = panels.first, panels.nth(4)
    link, box = backup.get_by_role("link"), paper.locator(".pv-answer input[type=text]").first
    paper.get_by_label("Short paper").check()
    paper.get_by_role("button", name="Start the paper").press("Enter")
    expect(paper.get_by_role("heading", name="Question 1 of 4")).to_be_focused()
    before = link.get_attribute("href")
    # A question may be all options.
    while not box.count():
        turn = paper.get_by_role("heading", name="Question").inner_text()
        paper.get_by_role("button", name="Next").click()
        expect(paper.get_by_role("heading", name="Question")).not_to_have_text(turn)
    box.fill("=160/6")
    expect(link).not_to_have_attribute("href", before)

    lab.server.kill()
    shutil.rmtree(lab.home)
    expect(page.locator(".pv-bar")).to_contain_text("The server is not answering")
    lab.server.start()
    expect(paper).to_contain_text("A new mock paper")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my progress (1 mock paper)").press("Enter")

    with page.expect_file_chooser() as chooser:
        backup.get_by_role("button", name="Restore from a backup").press("Enter")
    chooser.value.set_files(download.value.path())
    expect(box).to_have_value("=160/6")
    expect(page.locator(".pv-bar-rescue")).to_be_hidden()


def test_when_time_runs_out_the_notice_has_the_keyboard_and_stays_in_view(lab):
    shutil.rmtree(lab.home, ignore_errors=True)
    page, paper = lab.page, lab.lesson("11").nth(4)
    start = begin(mock_paper(PLANS[0], Random(1)), "mock").start
    record = Log(Database(lab.home / "progress.sqlite"))
    record.merge([start])
    box = paper.locator(".pv-answer input[type=text]").first
    box.click()
    expect(paper.get_by_role("timer")).to_contain_text("24:")
    page.keyboard.type("12")
    lab.wait_for(lambda: getattr(record.read()[-1], "text", "") == "12")
    # Another tab finds the clock past the deadline.
    record.append(structs.replace(record.read()[-1], id="late", time=now() + timedelta(hours=1)))
    notice = paper.get_by_role("heading", name="Time is up")
    expect(notice).to_be_focused()
    page.keyboard.type("   3 4   ", delay=50)
    for part in (notice, paper.get_by_role("button", name="Hand in")):
        expect(part).to_be_in_viewport()
    expect(box).to_have_value("12")
