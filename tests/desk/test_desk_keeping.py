"""Nothing is lost, and nothing leaks: the gradebook between desks, tabs and the command."""

import shutil
from pathlib import Path

import pytest

from prevlib.classroom.gradebook import marking_cache
from prevlib.classroom.gradebook.machine_marking import Marker
from prevlib.cli import main
from prevlib.record.database import Database
from prevlib.record.log import current_log
from prevlib.record.store import StoreError
from tests.classroom.week import SOURCE, fill_in
from tests.desk.course_week import from_the_gradebook_alone
from tests.desk.without_a_browser import Tutor

TITLE = "Week 5: lapses"


def upload_of(tutor):
    return tutor.use("step", "release").download("Download upload.csv").read_bytes()


def edit(tutor, old, new):
    text = tutor.use("step", "set").press("Edit as text").text_of("set.type")
    return tutor.use("set.type", value=text.replace(old, new)).press("Done")


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    """Makes a desk on another computer."""

    def desk():
        monkeypatch.setenv("PREVLIB_HOME", str(tmp_path / "elsewhere"))
        return Tutor()

    return desk


def test_each_mark_is_kept_as_it_is_made_and_another_tab_follows(collected):
    collected.press("Mark Q2(d)").keys("2")
    other = Tutor().press(TITLE)
    assert "1 left" in other.shown
    other.keys("a")
    assert "Q2(d) ✓" in collected.tick().shown
    other.press("All assignments", f"Erase {TITLE}", "Yes, erase it")
    assert "erased in another window" in collected.keys("1").shown
    assert not collected.panel.weeks()


def test_the_desk_says_what_is_in_no_saved_copy(collected, elsewhere):
    assert "Some changes are in no saved copy" in collected.shown
    copy = collected.download("Save a copy")
    assert "up to date" in collected.use("step", "release").use("step", "mark").shown
    assert "Some marks are in no saved copy" in collected.keys("1").shown
    assert "Some marks are in no saved copy" in collected.drop(copy).shown
    assert (
        "marks are in no saved copy, and would be lost"
        in collected.press("All assignments", f"Erase {TITLE}").shown
    )
    assert "up to date" in elsewhere().drop(copy).shown


def test_the_gradebook_goes_to_the_command_and_back(collected, tmp_path, monkeypatch):
    collected.press("Ana Díaz").keys("1")
    assert upload_of(collected) == from_the_gradebook_alone(
        tmp_path / "week", collected.download("Save a copy"), monkeypatch
    )
    (results,) = Path().glob("*-results")
    fill_in(results / "marks.xlsx", "Q2(d)", "Eli Fox", {"Mark": 2})
    assert main(["grade"]) == 0
    assert upload_of(collected.drop(*Path().glob("*.gradebook"))) == (results / "upload.csv").read_bytes()
    assert "4 ready" in collected.shown


def test_a_file_from_before_a_key_was_corrected_does_not_undo_the_correction(collected, capsys, elsewhere):
    old = collected.use("step", "set").download("Save the file", Path("week"))
    edit(collected, '"FP * fee"', '"TN * fee"')
    assert "Marks that have moved (4)" in collected.use("step", "collect").shown
    copy = collected.download("Save a copy", Path("week"))
    assert main(["grade", "--assignment", str(old)]) == 2
    assert "out of date" in capsys.readouterr().err
    assert upload_of(elsewhere().drop(old, copy)) == upload_of(collected)
    shutil.move(collected.use("step", "set").download("Save the file"), old)
    assert main(["grade", "--assignment", str(old)]) == 0


def test_two_markers_merge_and_settle_where_they_differ(collected, elsewhere):
    colleague = elsewhere().drop(collected.download("Save a copy"))
    colleague.use("step", "collect").press("Ana Díaz").keys("a", "u", "1")
    collected.press("Ana Díaz").keys("1").drop(colleague.download("Save a copy"))
    assert "Two markers gave 2 and 1" in collected.shown and "1 left" in collected.shown
    assert "3 ready to upload 1 withheld" in collected.use("step", "release").shown
    collected.press("Go to what is left").keys("a")
    assert upload_of(colleague.drop(collected.download("Save a copy"))) == upload_of(collected)
    assert "4 ready" in colleague.shown


def test_two_changes_to_the_assignment_wait_for_a_choice(collected, elsewhere):
    colleague = edit(elsewhere().drop(collected.download("Save a copy")), "points = 3", "points = 13")
    edit(collected, "points = 3", "points = 5").drop(colleague.download("Save a copy"))
    assert "changed in two copies" in collected.use("step", "release").shown
    assert "<mark>points = 13</mark>" in collected.press("Go to the assignment").markup
    assert "2 questions, 20 points" in collected.press("Keep version 1").shown


def test_nothing_is_put_in_the_record_the_notebook_or_its_folder(collected):
    collected.press("Mark Q2(d)").keys("a")
    assert current_log().read() == []
    assert [path.name for path in Path().iterdir() if path.name != "home"] == ["download.zip"]
    assert TITLE not in collected.panel.still() + repr(collected.panel)


def test_on_binder_the_page_asks_before_unsaved_work_is_closed(tutor, monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh")
    assert "data-at-risk" in tutor.drop(**{"week.toml": SOURCE.encode()}).markup
    tutor.download("Save a copy")
    assert "data-at-risk" not in tutor.markup


def test_a_mark_that_cannot_be_stored_is_not_shown_as_given(collected, monkeypatch):
    write = Database.write

    def full(store, events, *, replace):
        if store is collected.panel.week.book.store:
            raise StoreError("The disk is full.")
        write(store, events, replace=replace)

    collected.press("Mark Q2(d)")
    monkeypatch.setattr(Database, "write", full)
    assert "The disk is full." in collected.keys("a").shown and "Not marked yet" in collected.shown
    assert collected.download("Save a copy").stat().st_size


def test_a_damaged_gradebook_is_named_and_the_others_open(collected, home):
    (home / "gradebooks" / "broken.gradebook").write_bytes(b"nonsense" * 100)
    tutor = Tutor()
    assert "broken.gradebook) is damaged" in tutor.shown
    assert "2 left" in tutor.press(TITLE).shown


def test_a_class_is_marked_again_only_by_another_prevlib_and_erasing_leaves_nothing(
    collected, monkeypatch, home
):
    upload, mark, marked = upload_of(collected), Marker.__call__, []
    monkeypatch.setattr(Marker, "__call__", lambda marker, hand_in: marked.append(1) or mark(marker, hand_in))
    assert (upload_of(Tutor().press(TITLE)), len(marked)) == (upload, 0)
    monkeypatch.setattr(marking_cache, "program_stamp", lambda: "another")
    assert (upload_of(Tutor().press(TITLE)), len(marked)) == (upload, 4)
    collected.press("All assignments", f"Erase {TITLE}", "Yes, erase it")
    assert list((home / "gradebooks").iterdir()) == []


def test_an_old_file_undoes_no_correction_and_moved_marks_are_listed_once_each(collected, tmp_path):
    (old := tmp_path / "old.toml").write_text(collected.panel.week.source, "utf-8")
    for before, after in (("points = 3", "points = 6"), ("points = 6", "points = 12")):
        edit(collected, before, after).use("step", "release")
    names = [line.partition(":")[0] for line in collected.panel.week.moved]
    assert names and len(names) == len(set(names))
    assert "was passed over" in collected.drop(old).shown
    assert "points = 12" in collected.panel.week.source


def test_the_command_grades_from_two_saved_copies_when_one_is_named(collected, tmp_path, capsys):
    (folder := tmp_path / "saved").mkdir()
    shutil.copy(collected.download("Save a copy"), folder / "week.gradebook")
    later = shutil.copy(
        edit(collected, "points = 3", "points = 6").download("Save a copy"), folder / "week (1).gradebook"
    )
    assert main(["grade", str(later)]) in (0, None)
    assert "Students graded" in capsys.readouterr().out
    assert "points = 6" in next(folder.glob("*.toml")).read_text("utf-8")
