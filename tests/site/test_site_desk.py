"""A tutor's week on the site, from the link alone."""

import gzip

import pytest

from prevlib.classroom.gradebook.book import open_gradebook
from prevlib.classroom.gradebook.events import Received
from tests.classroom.week import table
from tests.desk.course_week import (
    PLATFORMS,
    TITLE,
    by_the_command,
    example_week,
    from_the_gradebook_alone,
    hand_over,
)
from tests.desk.in_a_browser import Tutor
from tests.site.visiting import needs_site, visiting

pytestmark = needs_site


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_week_at_the_desk_gives_the_command_s_upload(course, tmp_path, monkeypatch, platform):
    with visiting(course, tmp_path / "profile") as visit:
        tutor = Tutor(visit, tmp_path)
        copy, given_out = tutor.set_the_week()
        download, roster = hand_over(platform, tmp_path, given_out, copy)
        tutor.drop(download, roster)
        tutor.settle(platform)
        tutor.press("Mark Q2(b)")
        tutor.mark_one()
        tutor.mark_one()
        tutor.sees("Some marks are in no saved copy")

    with visiting(course, tmp_path / "profile") as visit:
        tutor = Tutor(visit, tmp_path)
        tutor.press(TITLE)
        tutor.sees("Q2(b) 1 left")
        tutor.mark_one()
        file = tutor.correct_the_key()
        tutor.press("Release")
        tutor.sees("4 ready to upload")
        tutor.sees("Marks that have moved (4)")
        upload = tutor.download("Download upload.csv")
        tutor.press("Release it now")
        assert (
            tutor.download(f"Download feedback{'' if platform == 'Moodle' else '-pages'}.zip").stat().st_size
        )
        assert tutor.download("gradebook.xlsx").read_bytes().startswith(b"PK")
        gradebook = tutor.download("Save a copy")
        tutor.sees("Your saved copy is up to date")

        visit.lesson("assignment")
        visit.page.locator(".pv-bar-backup").click()
        backup = visit.download(visit.page.locator(".pv-backup-save"), tmp_path)
        assert b"lapse" not in gzip.decompress(backup.read_bytes())

    column = {"Moodle": 4, "Canvas": -1, "Neither": -1}[platform]
    given = [row[column] for row in table(upload)[1 + (platform == "Canvas") :] if row[column]]
    assert given == PLATFORMS[platform].marks
    assert upload.read_bytes() == by_the_command(
        platform, tmp_path / "command", given_out, file, download, roster
    )
    assert upload.read_bytes() == from_the_gradebook_alone(tmp_path / "alone", gradebook, monkeypatch)


def test_two_tabs_share_a_gradebook_and_erasing_it_leaves_nothing(visit, tmp_path):
    first = Tutor(visit, tmp_path)
    first.drop(*example_week(tmp_path))
    first.press("Mark Q2(d)")
    first.sees("Not marked yet")
    second = Tutor(visit.another_tab(), tmp_path)
    second.press(TITLE)
    second.press("All")
    first.page.bring_to_front()
    first.sees("Q2(d) 1 left")
    for name in ("‹ All assignments", f"Erase {TITLE}", "Yes, erase it"):
        first.press(name)
    second.sees("erased in another window")
    visit.page.wait_for_function(
        "indexedDB.databases().then((all) => !all.some(({ name }) => name.includes('gradebook')))"
    )
    assert TITLE not in visit.reload().first.inner_text()


def test_a_browser_that_refuses_to_store_it_says_so_and_a_copy_can_be_saved(visit, tmp_path):
    tutor = Tutor(visit, tmp_path)
    for worker in visit.page.workers:
        worker.evaluate("() => { IDBObjectStore.prototype.add = () => { throw new Error() } }")
    tutor.drop(*example_week(tmp_path))
    tutor.sees("The gradebook is not being stored here")
    assert len(open_gradebook(tutor.download("Save a copy")).all(Received)) == 4
