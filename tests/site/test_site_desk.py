"""A tutor's week on the site, from the link alone."""

import gzip

import pytest

from tests.classroom.week import table
from tests.desk.course_week import PLATFORMS, TITLE, by_the_command, from_the_gradebook_alone, hand_over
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
