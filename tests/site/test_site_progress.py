"""Progress in the browser edition is safe, or the learner is told that it is not."""

import gzip
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from prevlib import cli, exercises
from prevlib.practice import submit
from prevlib.record.events import Attempt
from prevlib.record.log import current_log
from tests.site.visiting import needs_site, visiting

pytestmark = needs_site

ATTEMPTS = """
from prevlib.record.log import current_log
print([mark.answer for event in current_log().read() for mark in getattr(event, "marks", {}).values()
       if mark.answer])
"""


def precision_box(visit):
    return visit.page.locator(".pv-panel .pv-answer").get_by_label("Precision").first


def answer(visit, text):
    precision_box(visit).fill(text)
    precision_box(visit).press("Enter")
    expect(visit.page.locator(".pv-panel").get_by_role("status").filter(has_text="Incorrect")).to_be_visible()


def restore(visit, file):
    visit.upload(visit.page.get_by_role("button", name="Restore from a backup"), file)
    expect(visit.page.locator(".pv-panel", has_text=file.name)).to_be_visible()


def start_the_assignment(visit):
    panel = visit.lesson("assignment").first
    panel.get_by_role("button", name="Open week-3.toml").click()
    panel.get_by_label("Name or student id").fill("Ana")
    panel.get_by_label("Name or student id").press("Enter")
    return panel


def desktop_answers():
    attempts = (event for event in current_log().read() if isinstance(event, Attempt))
    return [mark.answer for event in attempts for mark in event.marks.values() if mark.answer]


def test_an_answer_survives_a_reload_and_a_closed_browser(course, tmp_path):
    with visiting(course, tmp_path) as visit:
        visit.page.goto(f"{course}/")
        visit.wait_until_idle()
        visit.panels().first.get_by_role("link", name="Begin").click()
        answer(visit, "90%")
        assert visit.page.url == f"{course}/lab/index.html?path=01_why_accuracy_misleads.ipynb"
        visit.reload()
        expect(precision_box(visit)).to_have_value("90%")
    with visiting(course, tmp_path) as visit:
        visit.lesson("01")
        assert visit.printed(ATTEMPTS) == "['90%']\n"


def test_typing_in_a_timed_paper_outlives_its_kernel_and_its_tab(visit):
    second = visit.another_tab()
    start_the_assignment(visit)
    precision_box(visit).press_sequentially("=160/")
    visit.restart_kernel()
    visit.panels()
    expect(precision_box(visit)).to_have_value("=160/")
    precision_box(visit).press("End")
    visit.page.keyboard.type("65")
    visit.page.close()
    panel = second.lesson("assignment").first
    expect(precision_box(second)).to_have_value("=160/65")
    expect(panel.get_by_role("timer")).to_contain_text(re.compile(r"4[0-4]:"))


def test_two_tabs_share_a_record_and_two_sites_do_not(visit, host):
    second, other = visit.another_tab(), visit.another_tab(f"{host[1]}/another%20course")
    for each in (visit, second, other):
        each.lesson("01")
    answer(visit, "90%")
    answer(second, "80%")
    for each in (visit, second):
        each.wait_for(lambda each=each: each.printed(ATTEMPTS) == "['90%', '80%']\n")
    assert other.printed(ATTEMPTS) == "[]\n"
    for each in (second, other):
        each.reload()
    assert (second.printed(ATTEMPTS), other.printed(ATTEMPTS)) == ("['90%', '80%']\n", "[]\n")


def test_backups_move_both_ways(visit, tmp_path):
    submit(exercises.question("check-1"), {exercises.question("check-1").parts[0].id: "7%"})
    assert cli.main(["progress", "export", str(tmp_path / "desktop.jsonl.gz")]) == 0
    visit.lesson("01")
    answer(visit, "90%")
    visit.lesson("11")
    restore(visit, tmp_path / "desktop.jsonl.gz")
    assert visit.printed(ATTEMPTS) == "['7%', '90%']\n"
    backup = visit.download(
        visit.page.get_by_role("link", name="Download my progress (2 attempts)"), tmp_path
    )
    assert cli.main(["progress", "import", str(backup)]) == 0
    assert desktop_answers() == ["7%", "90%"]


def test_refused_storage_is_said_before_any_work_and_the_backup_holds_all_of_it(course, tmp_path):
    (tmp_path / "Default").mkdir()
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(no_site_data), encoding="utf-8")
    with visiting(course, tmp_path) as visit:
        visit.lesson("01")
        bar = visit.page.locator(".pv-bar")
        expect(bar).to_contain_text("does not let the course save your progress")
        answer(visit, "90%")
        # The work outlasts its lesson's kernel.
        bar.get_by_role("button", name="All lessons").click()
        expect(visit.page.locator(".pv-panel").get_by_role("link", name="Carry on")).to_be_visible()
        backup = visit.download(bar.get_by_role("button", name="Download my progress"), tmp_path)
    assert cli.main(["progress", "import", str(backup)]) == 0
    assert desktop_answers() == ["90%"]


def test_a_full_quota_is_said_at_once_and_the_work_is_stored_when_there_is_room(visit, host):
    tools, bar = visit.page.context.new_cdp_session(visit.page), visit.page.locator(".pv-bar")
    # Chromium remembers the room that it found at a write, and lesson 00 is the one that writes nothing.
    visit.lesson("00")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host[1], "quotaSize": 1})
    visit.panels().get_by_role("link", name="Begin").click()
    answer(visit, "90%")
    expect(bar).to_contain_text("no room left")
    expect(bar.get_by_role("button", name="Download my progress")).to_be_visible()
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host[1]})
    answer(visit, "80%")
    expect(bar).not_to_contain_text("no room left")
    visit.reload()
    assert visit.printed(ATTEMPTS) == "['90%', '80%']\n"


def test_after_a_hand_in_a_shared_computer_is_left_with_a_backup_and_nothing_else(visit, host, tmp_path):
    second, other = visit.another_tab(), visit.another_tab(f"{host[1]}/another%20course")
    for each in (second, other):
        each.lesson("01")
        answer(each, "90%")
    panel = start_the_assignment(visit)
    precision_box(visit).fill("=160/65")
    panel.get_by_role("button", name="Hand in").click()
    panel.get_by_role("button", name="Yes, hand in").click()
    leave = panel.get_by_role("button", name="Save a backup and erase my work")
    visit.download(leave, tmp_path / "unwanted")
    visit.page.get_by_role("button", name="Keep my work here").click()
    backup = visit.download(leave, tmp_path)
    with visit.page.expect_navigation(), second.page.expect_navigation():
        visit.page.get_by_role("button", name="I have the file").click()

    expect(visit.awake("assignment").first).to_contain_text("Open the file that your tutor gave you")
    second.awake("01")
    expect(precision_box(second)).to_have_value("")
    assert "160" not in visit.page.evaluate("JSON.stringify(localStorage)")
    other.reload()
    assert (second.printed(ATTEMPTS), other.printed(ATTEMPTS)) == ("[]\n", "['90%']\n")
    assert cli.main(["progress", "import", str(backup)]) == 0
    assert (desktop_answers(), current_log().read("assignment")[-1].answers[0]["precision"]) == (
        ["90%"],
        "=160/65",
    )


# As release 0.2 kept a record, which may hold events restored from release 0.1.
STORE_AS_RELEASED = """async ([name, lines]) => {
  const request = indexedDB.open(name, 2);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("events", { autoIncrement: true });
    for (const line of lines) store.add(line);
  };
  await new Promise((done) => (request.onsuccess = done));
  request.result.close();
}"""


def test_a_record_that_an_earlier_release_left_in_the_browser_opens_whole(visit, host):
    samples = [Path(__file__).parents[1] / f"record/samples/version-{each}.jsonl.gz" for each in (1, 2, 3)]
    bodies = [body for path in samples[:2] for body in gzip.decompress(path.read_bytes()).splitlines()[1:]]
    lines = [f"{json.loads(body)['id']}\t{body.decode()}" for body in bodies]
    visit.page.goto(f"{host[1]}/")
    visit.page.evaluate(STORE_AS_RELEASED, ["prevlib progress /course/", lines])
    visit.lesson("11")
    restore(visit, samples[2])
    for path in samples:
        assert cli.main(["progress", "import", str(path)]) == 0
    held = visit.printed("from prevlib.record.log import current_log\nprint(current_log().read())")
    assert [event.id for event in current_log().read() if repr(event) not in held] == []
