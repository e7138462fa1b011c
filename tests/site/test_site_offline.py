"""The site without its host, and the arrival of a new build."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

from prevlib.files import lessons_folder
from prevlib.lab.trust import shipped_code
from prevlib.site.site_folder import write_site
from tests.site.test_site_course import hand_in, use
from tests.site.test_site_progress import answer, precision_box
from tests.site.visiting import BUILT, hosting, needs_site, visiting

pytestmark = needs_site


def wait_until_saved(visit):
    visit.page.locator("body.pv-saved-offline").wait_for(state="attached", timeout=300_000)


def test_unvisited_lessons_work_with_the_host_stopped(tmp_path):
    (tmp_path / "course").symlink_to(Path(BUILT).resolve(), target_is_directory=True)
    with hosting(tmp_path) as address, visiting(f"{address}/course", tmp_path / "profile") as visit:
        visit.lesson("00")
        wait_until_saved(visit)
        tools = visit.page.context.new_cdp_session(visit.page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        # From here on, only what was saved on purpose can serve.
        tools.send("Network.clearBrowserCache")
    with visiting(f"{address}/course", tmp_path / "profile") as visit:
        visit.page.goto(f"{visit.address}/")
        visit.awake("00")
        for name in ("02", "08", "10"):
            assert use(visit.turn_to(name).filter(has=visit.page.get_by_role("slider")).first)
        visit.lesson("01")
        answer(visit, "90%")
        visit.reload()
        expect(precision_box(visit)).to_have_value("90%")


def test_a_connection_that_saves_data_fetches_only_what_the_lesson_needs(visit):
    visit.page.add_init_script(
        "Object.defineProperty(NetworkInformation.prototype, 'saveData', {value: true})"
    )
    visit.lesson("01")
    answer(visit, "90%")
    visit.turn_to("03")
    visit.page.wait_for_timeout(3000)
    names = {Path(urlsplit(url).path).name.split("-")[0] for url in visit.asked}
    assert "jinja2" in names
    assert not names & {"numpy", "sympy", "offline.json"}


def test_a_new_build_arrives_with_the_progress_kept_but_never_during_a_paper(host, tmp_path):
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
        visit.turn_to("11").get_by_role("button", name="Start the paper").click()
        expect(visit.page.get_by_role("timer")).to_be_visible()
        wait_until_saved(visit)

    first = next(source.glob("01*"))
    lesson = nbformat.read(first, 4)
    lesson.cells[1:1] = [nbformat.v4.new_code_cell("print('new' + 'ly added')")]
    for path in (first, source / "99_another.ipynb"):
        nbformat.write(lesson, path)
    shipped_code.cache_clear()
    write_site(folder, site_files(source, {}))

    with visiting(f"{host[1]}/rebuilt", tmp_path / "profile") as visit:
        visit.lesson("01")
        expect(visit.page.get_by_text("newly added")).to_have_count(0)
        panels = visit.turn_to("11").all()
        paper = next(panel for panel in panels if panel.get_by_role("timer").count())
        hand_in(paper)
        expect(paper).to_contain_text("your result")
        for name in (first.name, "99_another.ipynb"):
            visit.page.goto(f"{visit.address}/lab/index.html?path={name}")
            expect(visit.page.get_by_text("newly added")).to_be_visible()
            expect(precision_box(visit)).to_have_value("90%")
        wait_until_saved(visit)
        builds = "async () => (await caches.keys()).filter((name) => name.includes('/rebuilt/ ')).length"
        assert visit.page.evaluate(builds) == 1
