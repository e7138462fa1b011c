"""The gradebook as a file: remembered, merged, damaged, and used with no disk at all."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest

from prevlib.classroom import read_assignment
from prevlib.classroom.gradebook import editions, intake
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.grading import grade
from prevlib.classroom.gradebook.scoring import mark_cell
from prevlib.classroom.platforms.downloads import opened
from prevlib.classroom.platforms.roster_reading import read_roster
from prevlib.classroom.results.reports import Reports
from prevlib.record.browser import BrowserStore
from prevlib.tables.files import File
from tests.classroom.week import SOURCE, WORKSHEET, from_moodle, hand_in, zipped


class Lines(list):
    """What a browser keeps."""

    def since(self, count):
        return "\n".join(self[count:])

    def add(self, lines):
        self.extend(lines.split("\n"))


def test_a_whole_week_needs_no_files_and_gives_the_command_s_upload(collected):
    assignment = read_assignment(SOURCE.encode(), "week.toml")
    book = Gradebook(BrowserStore(kept := Lines()), assignment.title)
    editions.remember(book, assignment)
    intake.take_roster(book, read_roster(File("roster.csv", WORKSHEET.encode())))
    with opened(Path("download.zip").read_bytes(), "download.zip") as files:
        intake.take_download(book, "download.zip", files)
    ((_, subscore),) = grade(book).results[0].score.questions[1].written
    book.enter({mark_cell(subscore.slot): "1/2"})
    upload = Reports(grade(Gradebook(BrowserStore(kept)))).views()["upload.csv"].make()
    assert upload == (collected.mark("Ana Díaz", 1).grade().results / "upload.csv").read_bytes()
    assert b"43.00" in upload


def test_nothing_is_lost_with_the_download_the_roster_the_results_or_a_name(collected):
    before = collected.mark("Ana Díaz", 1).grade().upload()
    shutil.rmtree(collected.results)
    for name in ("download.zip", "roster.csv"):
        Path(name).unlink()
    next(Path().glob("*.gradebook")).rename("mine.gradebook")
    Path("week.toml").rename("five.toml")
    assert collected.grade().upload() == before


def test_options_are_remembered_and_their_files_read_again(week, tmp_path):
    Path("roster.csv").write_text(WORKSHEET, "utf-8")
    week.grade(zipped("in.zip", from_moodle()), "--roster", "roster.csv", "--output", tmp_path / "out")
    Path("roster.csv").write_text(WORKSHEET.replace("1 day 2 hours late - ", ""), "utf-8")
    assert "Cy Tan: the total was 5.2, and is now 7.2." in week.grade().said
    # Next week's worksheet, saved under the same name.
    Path("roster.csv").write_text(WORKSHEET.replace("Participant 41", "Participant 52"), "utf-8")
    assert "moved" not in week.grade().said
    assert b"36.00" in next(tmp_path.glob("out/*/upload.csv")).read_bytes()
    assert not [*Path().glob("*-results")]


def test_two_markers_gradebooks_merge_either_way_and_show_where_they_differ(collected, tmp_path):
    theirs = shutil.copytree(".", tmp_path / "theirs")
    collected.mark("Ana Díaz", 1).mark("Eli Fox", 0).grade()
    with chdir(theirs):
        collected.mark("Eli Fox", 2).grade()
    (ours,) = Path.cwd().glob("*.gradebook")
    shutil.copy(theirs / ours.name, "second marker.gradebook")
    assert collected.grade().totals == {"Ana": 8.6, "Ben": 5.8, "Cy": 5.2}
    assert "Eli Fox: Q2(d) was given two marks" in collected.said
    settled = collected.mark("Eli Fox", 1).grade().upload()
    with chdir(theirs):
        assert collected.grade("--marks", ours).upload() == settled
        assert collected.totals["Eli"] == 8.6


def test_two_assignments_share_a_folder(collected):
    other = SOURCE.replace("Week 5", "Week 6")
    Path("six.toml").write_text(other, "utf-8")
    collected.mark("Ana Díaz", 2)
    assert "has no hand-in for “Week 6: lapses”" in collected.refusal(
        "download.zip", "--assignment", "six.toml"
    )
    collected.grade(zipped("six.zip", {"a.json": hand_in("Ana", source=other)}), "--assignment", "six.toml")
    assert "Students graded: 1\n" in collected.said
    assert "Totals withheld: 1\n" in collected.grade("--assignment", "week.toml").said


def test_a_damaged_or_missing_gradebook_is_named_and_left(week):
    week.edit("version = 2", "version = 3").run("issue", "week.toml")
    (path,) = Path().glob("*.gradebook")
    path.write_bytes(damaged := path.read_bytes()[:5000])
    assert "is damaged, and has been left as it is" in week.refusal()
    assert path.read_bytes() == damaged
    path.unlink()
    assert "put it back" in week.refusal()
    assert not path.exists()


@pytest.mark.skipif(os.name == "nt" or (os.cpu_count() or 1) < 2, reason="needs SIGKILL and two cores")
def test_a_killed_command_leaves_no_worker_running():
    program = (
        "from prevlib.cli import workers\n"
        "workers.mark_all(exec, ['import time; print(flush=True); time.sleep(20)'] * 80)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as command:
        command.stdout.readline()
        command.send_signal(signal.SIGKILL)
        # The pipe closes only when every process that holds it has gone.
        command.communicate(timeout=15)
    assert command.returncode == -signal.SIGKILL
