import gzip
import json
import shutil
from datetime import date
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from prevlib import InputError, panels
from prevlib.classroom.assignment.sittings import reopen
from prevlib.cli import main
from prevlib.exercises import question
from prevlib.practice.journey import note_visit
from prevlib.practice.placement import Placement
from prevlib.practice.schedule import exam_date
from prevlib.practice.sitting import last_worked_on
from prevlib.practice.standing import standing
from prevlib.practice.work import work_on
from prevlib.record import backup
from prevlib.record.database import Database
from prevlib.record.events import Setting
from prevlib.record.log import Log, current_log
from prevlib.record.settings import LAST_LESSON, ROUTE
from tests.learner import answer_badly, answer_well

SAMPLES = Path(__file__).parents[1] / "record/samples"
PACKED = (SAMPLES / "version-1.jsonl.gz").read_bytes()
PLAIN = gzip.decompress(PACKED)


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(["progress", *map(str, arguments)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my backup.jsonl.gz"


def test_an_empty_record_is_shown_without_being_made(run, home):
    assert json.loads(run("--json"))["attempts"] == 0
    assert run().startswith("Today: Lesson 1: Why does accuracy mislead? (")
    assert "not tried" in run()
    assert not home.exists()


def test_the_view_gives_evidence_mistakes_and_what_is_due(run):
    answer_well("shift", 1)
    for seed in (1, 2, 3):
        answer_badly("counts-whole", seed, "gave_specificity")
    view = json.loads(run("--json"))
    assert (view["attempts"], view["due"]) == (4, ["counts-whole-2"])
    assert view["objectives"]["shift"]["latest"] == ["right"]
    assert view["mistakes"][0]["name"] == "gave_specificity"
    assert view["mistakes"][0]["title"] in run()


def test_two_records_merge_without_duplicates(run, file, monkeypatch, tmp_path):
    answer_well("shift", 1)
    first = current_log().read()
    run("export", file)
    monkeypatch.setenv("PREVLIB_HOME", str(tmp_path / "other"))
    answer_well("shift", 2)
    second = current_log().read()
    assert [json.loads(run("import", file, "--json"))["added"] for _ in range(2)] == [1, 0]
    assert set(map(repr, current_log().read())) == set(map(repr, first + second))


def test_version_1_of_both_formats_still_opens(run, tmp_path):
    kept = Log(Database(Path(shutil.copy(SAMPLES / "version-1.sqlite", tmp_path)))).read(strict=True)
    run("import", SAMPLES / "version-1.jsonl.gz")
    assert current_log().read() == kept
    assert " ".join(type(event).__name__ for event in kept) == (
        "Attempt Help Attempt Essay Started Entered Entered Entered HandedIn Attempt Help"
    )
    assert kept[2].marks["precision"].answer == "=160÷650"
    view = standing(kept)
    assert (view.attempts, kept[0].marks["precision"].mistake, view.writing.ticked) == (
        3,
        "gave_specificity",
        2,
    )


def test_version_2_of_both_formats_still_opens(run, tmp_path):
    kept = Log(Database(Path(shutil.copy(SAMPLES / "version-2.sqlite", tmp_path)))).read(strict=True)
    run("import", SAMPLES / "version-2.jsonl.gz")
    assert current_log().read() == kept
    # The second draft was typed with the clock an hour slow.
    assert " ".join(type(event).__name__ for event in kept) == (
        "Dealt Draft Attempt Help Cleared Draft Draft Essay Started Entered TimeUp Revised HandedIn"
    )
    assert work_on(question("counts-whole", 5)).typed == {"fn": "=160÷650"}
    essay = question("accuracy-in-words", 3)
    assert work_on(essay).self_assessed(essay) == 1
    sitting = reopen(last_worked_on("assignment"))
    assert (sitting.paper.minutes, sitting.answers, sitting.is_open) == (30, ({"flag_all": "12"},), False)


def test_version_3_of_both_formats_still_opens(run, tmp_path):
    kept = Log(Database(Path(shutil.copy(SAMPLES / "version-3.sqlite", tmp_path)))).read(strict=True)
    run("import", SAMPLES / "version-3.jsonl.gz")
    assert current_log().read() == kept
    assert " ".join(type(event).__name__ for event in kept if not isinstance(event, Setting)) == (
        "Draft Dealt Draft Attempt Help Draft Essay Started Entered HandedIn Attempt Help"
    )
    assert work_on(question("counts-whole-2", 5)).typed == {"fn": "=160÷650"}
    assert reopen(last_worked_on("mock")).answers == ({"tp": "160"},)
    view = standing(kept)
    assert (view.settings[ROUTE], exam_date(view.settings)) == ("placed", date(2030, 4, 15))
    assert (Placement.of(view.settings).known, view.writing.ticked) == ({1, 2, 3, 4}, 1)
    assert view.settings[LAST_LESSON] == "05_reporting_under_a_shift"
    report = panels.Report()
    report.keep_in("05_reporting_under_a_shift")
    assert (report.values()["positive"], report.values()["target"]) == ("a lapse", Fraction(1, 9))


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_record_is_added_to_and_keeps_all_that_it_had(version, home):
    home.mkdir()
    shutil.copy(SAMPLES / f"version-{version}.sqlite", home / "progress.sqlite")
    before = current_log().read(strict=True)
    note_visit("05_reporting_under_a_shift")
    *earlier, visit = Log(Database(home / "progress.sqlite")).read(strict=True)
    assert (earlier, visit.value) == (before, "05_reporting_under_a_shift")


@pytest.mark.parametrize(
    "contents", [PLAIN, b"\xef\xbb\xbf" + PLAIN.replace(b"\n", b"\r\n\r\n"), PLAIN.strip()], ids=range(3)
)
def test_a_backup_that_was_unzipped_or_saved_again_is_the_same(run, file, contents):
    file.write_bytes(contents)
    assert json.loads(run("--json", "import", file))["added"] == 9


BAD_BACKUPS = {
    "empty": (b"", "not a backup"),
    "a spreadsheet": (b"a,b\n1,2\n", "not a backup"),
    "the record itself": ((SAMPLES / "version-1.sqlite").read_bytes(), "not a backup"),
    "deeply nested": (b'{"a":' * 100_000, "not a backup"),
    "newer": (PLAIN.replace(b'"version":1', b'"version":99'), "newer prevlib"),
    "half downloaded": (PACKED[:-30], "cut short"),
    "a line lost": (b"\n".join(PLAIN.splitlines()[:-1]), "8 of its 9"),
    "a wrong value": (PLAIN.replace(b'"level":3', b'"level":9'), "line 10"),
    "far future": (PLAIN.replace(b'"time":"20', b'"time":"99'), "impossible date"),
}


@pytest.mark.parametrize(("contents", "cause"), BAD_BACKUPS.values(), ids=BAD_BACKUPS)
def test_a_bad_backup_is_named_and_restores_nothing(run, file, home, contents, cause):
    file.write_bytes(contents)
    assert cause in run("import", file, status=2)
    assert not home.exists()


def test_a_backup_that_swells_past_the_limit_is_refused(run, file, monkeypatch):
    monkeypatch.setattr(backup, "LARGEST_MEGABYTES", 1)
    file.write_bytes(gzip.compress(PLAIN + b"\n" * 10**6))
    assert "too large" in run("import", file, status=2)


def test_no_spoiled_byte_gets_past_both_the_reader_and_the_view(file):
    chance, refused = Random(0), 0
    for _ in range(400):
        spoiled = bytearray(PLAIN)
        spoiled[chance.randrange(len(spoiled))] = chance.randrange(256)
        file.write_bytes(spoiled)
        with file.open("rb") as contents:
            try:
                assert standing(backup.unpack(contents, file.name)).attempts == 3
            except InputError:
                refused += 1
    assert 0 < refused < 400


def test_export_replaces_only_a_backup_that_it_covers(run, file):
    for seed in (1, 2):
        answer_well("shift", seed)
        assert json.loads(run("export", file, "--json"))["entries"] == seed
    for other in (PACKED, b"my essay"):
        file.write_bytes(other)
        assert "already exists" in run("export", file, status=2)
        assert file.read_bytes() == other


def test_export_never_lands_on_the_record(run, home):
    home.mkdir()
    assert "choose another name" in run("export", current_log().store.path, status=2)
    answer_well("shift", 1)
    assert "choose another name" in run("export", home / ".." / "home" / "progress.sqlite", status=2)
    assert len(current_log().read()) == 1


def test_a_missing_file_or_folder_is_named(run, file):
    assert file.name in run("import", file, status=2)
    assert "no folder" in run("export", file / "backup.gz", status=2)


def test_a_damaged_record_is_an_error_and_not_an_empty_one(run, file, home):
    home.mkdir()
    current_log().store.path.write_text("my notes " * 50)
    for arguments in (["--json"], ["export", file], ["import", SAMPLES / "version-1.jsonl.gz"]):
        assert "is damaged" in run(*arguments, status=2)
    assert not file.exists()
