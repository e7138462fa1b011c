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
from tests.following import ROUTES

pytestmark = [needs_chromium, pytest.mark.slow]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("study")) as lab:
        yield lab


def test_when_time_runs_out_the_notice_has_the_keyboard_and_stays_in_view(lab):
    shutil.rmtree(lab.home, ignore_errors=True)
    page, paper = lab.page, lab.lesson("11").nth(3)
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


def test_a_dead_end_is_worked_in_steps_which_come_back_after_a_reload(lab):
    shutil.rmtree(lab.home, ignore_errors=True)
    page, panel = lab.page, lab.lesson("01").filter(has_text="Count the four groups")
    panel.get_by_label("True positives (TP)").fill("123.45")
    page.keyboard.press("Enter")
    panel.get_by_role("button", name="Work it in steps").click()
    for step, answer in (("Actual positives =", "50"), ("True positives =", "=50*75%")):
        panel.get_by_label(step).click()
        page.keyboard.type(f"{answer}\n")
    expect(panel.get_by_text("Carried forward")).to_have_count(1)
    page.reload()
    panel = lab.awake("01").filter(has_text="Count the four groups")
    expect(panel.get_by_label("True positives =")).to_have_value("=50*75%")
    expect(panel.get_by_text("Carried forward")).to_have_count(1)


@pytest.mark.parametrize("follow", ROUTES)
def test_a_route_can_be_followed_from_an_empty_record(lab, follow):
    shutil.rmtree(lab.home, ignore_errors=True)
    follow(lab)
