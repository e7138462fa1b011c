"""Progress in the browser edition is safe, or the learner is told that it is not."""

import json
import os
import re
import shutil

import nbformat
from playwright.sync_api import expect

from prevlib import cli, exercises
from prevlib.files import lessons_folder
from prevlib.lab.trust import shipped_code
from prevlib.practice import submit
from prevlib.record.events import Attempt
from prevlib.record.log import current_log
from prevlib.site.folder import write_site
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
        assert not [url for url in visit.asked if "numpy" in url or "sympy" in url]
    with visiting(course, tmp_path) as visit:
        visit.lesson("01")
        assert visit.printed(ATTEMPTS) == "['90%']\n"


def test_typing_in_a_timed_paper_outlives_its_kernel_and_its_tab(visit):
    panel = visit.lesson("assignment").first
    panel.get_by_role("button", name="Open week-3.toml").click()
    panel.get_by_label("Name or student id").fill("Ana")
    panel.get_by_label("Name or student id").press("Enter")
    precision_box(visit).press_sequentially("=160/")
    visit.restart_kernel()
    visit.panels()
    expect(precision_box(visit)).to_have_value("=160/")
    precision_box(visit).press("End")
    visit.page.keyboard.type("65")
    second = visit.another_tab()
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
        backup = visit.download(bar.get_by_role("link", name="Download my progress"), tmp_path)
    assert cli.main(["progress", "import", str(backup)]) == 0
    assert desktop_answers() == ["90%"]


def test_a_full_quota_is_said_at_once_and_the_work_is_stored_when_there_is_room(visit, host):
    tools, bar = visit.page.context.new_cdp_session(visit.page), visit.page.locator(".pv-bar")
    visit.lesson("01")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host[1], "quotaSize": 1})
    answer(visit, "90%")
    expect(bar).to_contain_text("no room left")
    expect(bar.get_by_role("link", name="Download my progress")).to_be_visible()
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host[1]})
    answer(visit, "80%")
    expect(bar).not_to_contain_text("no room left")
    visit.reload()
    assert visit.printed(ATTEMPTS) == "['90%', '80%']\n"


def test_a_new_build_brings_its_lessons_and_keeps_the_progress(host, tmp_path):
    from prevlib.site.build import site_files

    source, folder = shutil.copytree(lessons_folder(), tmp_path / "lessons"), host[0] / "rebuilt"
    write_site(folder, site_files(source, {}))
    # Files as old as this are taken from the browser's cache without a question, for days.
    for path in folder.rglob("*"):
        os.utime(path, (1e9, 1e9))
    with visiting(f"{host[1]}/rebuilt", tmp_path / "profile") as visit:
        visit.lesson("01")
        answer(visit, "90%")
        visit.page.keyboard.press("ControlOrMeta+s")
        expect(visit.page.get_by_role("dialog")).to_have_count(0)

        first = next(source.glob("01*"))
        lesson = nbformat.read(first, 4)
        lesson.cells[1:1] = [nbformat.v4.new_code_cell("print('new' + 'ly added')")]
        for path in (first, source / "99_another.ipynb"):
            nbformat.write(lesson, path)
        shipped_code.cache_clear()
        write_site(folder, site_files(source, {}))
        for name in (first.name, "99_another.ipynb"):
            visit.page.goto(f"{visit.address}/lab/index.html?path={name}")
            expect(visit.page.get_by_text("newly added")).to_be_visible()
            expect(precision_box(visit)).to_have_value("90%")
