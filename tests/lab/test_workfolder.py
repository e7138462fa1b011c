import json
import shutil
from pathlib import Path

import pytest

from prevlib import InputError
from prevlib.lab.workfolder import EARLIER_COPIES, MANIFEST, CopyState, copy_lessons, find_lesson

LESSON = "01_first.ipynb"


def notebook(*sources, outputs=()):
    cells = [{"cell_type": "code", "source": source, "outputs": list(outputs)} for source in sources]
    return json.dumps({"cells": cells})


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "originals"
    (folder / ".ipynb_checkpoints").mkdir(parents=True)
    (folder / ".ipynb_checkpoints" / LESSON).write_text("stale")
    (folder / LESSON).write_text(notebook("a\nb"))
    (folder / "summary.html").write_text("<p>one</p>")
    return folder


@pytest.fixture
def folder(tmp_path, source):
    copy_lessons(source, tmp_path / "my lessons")
    return tmp_path / "my lessons"


def test_every_visible_file_is_copied_once(source, folder):
    assert {path.name for path in folder.iterdir()} == {LESSON, "summary.html", MANIFEST}
    assert set(copy_lessons(source, folder).values()) == {CopyState.CURRENT}


def test_an_upgrade_updates_untouched_files_and_restores_deleted_ones(source, folder):
    (source / "summary.html").write_text("<p>two</p>")
    (folder / LESSON).unlink()
    assert copy_lessons(source, folder) == {LESSON: CopyState.ADDED, "summary.html": CopyState.UPDATED}
    assert (folder / "summary.html").read_text() == "<p>two</p>"
    assert not (folder / EARLIER_COPIES).exists()


@pytest.mark.parametrize("edited", [notebook("a\nb", "my note"), notebook("a\nc"), "no longer JSON", "[]"])
def test_an_edit_survives_reruns_and_upgrades(source, folder, edited):
    (folder / LESSON).write_text(edited)
    assert copy_lessons(source, folder)[LESSON] is CopyState.EDITED
    (source / LESSON).write_text(notebook("new"))
    for _ in range(2):
        assert copy_lessons(source, folder)[LESSON] is CopyState.EDITED_AND_OUTDATED
    assert (folder / LESSON).read_text() == edited


def test_a_lesson_that_was_only_run_is_updated_and_its_outputs_kept(source, folder):
    was_run = notebook(["a\n", "b"], "", outputs=["result"])
    (folder / LESSON).write_text(was_run)
    assert copy_lessons(source, folder)[LESSON] is CopyState.CURRENT
    assert (folder / LESSON).read_text() == was_run
    (source / LESSON).write_text(notebook("new"))
    assert copy_lessons(source, folder)[LESSON] is CopyState.REPLACED
    assert (folder / LESSON).read_text() == notebook("new")
    assert (folder / EARLIER_COPIES / "01_first-1.ipynb").read_text() == was_run


def test_each_fresh_copy_keeps_the_one_before(source, folder):
    for edit in ("first", "second"):
        (folder / LESSON).write_text(edit)
        copy_lessons(source, folder, fresh=[LESSON])
    assert (folder / LESSON).read_text() == notebook("a\nb")
    assert [path.read_text() for path in sorted((folder / EARLIER_COPIES).iterdir())] == ["first", "second"]


@pytest.mark.parametrize("manifest", ["", "{}", "[1]", '{"version": 1, "lessons": 3}'])
def test_a_damaged_manifest_overwrites_nothing(source, folder, manifest):
    (folder / MANIFEST).write_text(manifest)
    (folder / LESSON).write_text("mine")
    assert copy_lessons(source, folder)["summary.html"] is CopyState.CURRENT
    assert (folder / LESSON).read_text() == "mine"


def test_a_manifest_of_version_1_still_tells_what_was_only_run_or_untouched(source, folder):
    # Never regenerate the sample: every release must open it.
    shutil.copy(Path(__file__).with_name("samples") / "version-1.json", folder / MANIFEST)
    (folder / LESSON).write_text(notebook("a\nb", outputs=["result"]))
    (source / LESSON).write_text(notebook("new"))
    (source / "summary.html").write_text("<p>two</p>")
    assert copy_lessons(source, folder) == {LESSON: CopyState.REPLACED, "summary.html": CopyState.UPDATED}


def test_unusable_folders_are_refused(source, folder):
    (folder / MANIFEST).write_text('{"version": 2}')
    for target, cause in [(folder, "newer prevlib"), (source, "original"), (folder / LESSON, "is a file")]:
        with pytest.raises(InputError, match=cause):
            copy_lessons(source, target)


NAMES = ["01_first.ipynb", "10_tenth.ipynb", "11_last.ipynb", "assignment.ipynb"]


@pytest.mark.parametrize("typed", ["1", "01", "01_First", "my-lessons/01_first.ipynb"])
def test_a_lesson_is_found_by_number_or_name(typed):
    assert find_lesson(typed, NAMES) == "01_first.ipynb"


@pytest.mark.parametrize("typed", ["", "7", "first"])
def test_an_unknown_lesson_gets_the_list(typed):
    with pytest.raises(InputError, match="10_tenth"):
        find_lesson(typed, NAMES)
