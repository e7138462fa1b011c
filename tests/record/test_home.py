import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from prevlib import practice
from prevlib.exercises import question
from prevlib.record.database import Database
from prevlib.record.log import Log, current_log

RELEASED = Path(__file__).with_name("samples") / "version-1.sqlite"
STORE_PYTHON = (
    r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
)


@pytest.fixture
def system(monkeypatch, tmp_path):
    """Windows with python.org's Python, and tmp_path as the user's folder."""
    system = SimpleNamespace(platform="win32", base_prefix=r"C:\Python312")
    monkeypatch.delenv("PREVLIB_HOME")
    monkeypatch.setattr("prevlib.record.home.sys", system)
    monkeypatch.setattr(
        "prevlib.record.home.user_data_path", lambda name, appauthor: tmp_path / "Local" / name
    )
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return system


def diverted(user, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    path = user / "Local/Packages" / package / "LocalCache/Local/prevlib/progress.sqlite"
    path.parent.mkdir(parents=True)
    return path


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT id, subject, body FROM events ORDER BY number").fetchall()


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_without_prevlib_home_the_record_is_in_the_data_folder(system, tmp_path, platform):
    system.platform = platform
    assert current_log().store.path == tmp_path / "Local" / "prevlib" / "progress.sqlite"


def test_the_stores_python_keeps_it_where_it_is_not_diverted_and_the_next_python_finds_it(system, tmp_path):
    system.base_prefix = STORE_PYTHON
    practice.submit(question("check-1"), {"precision": "95%"})
    system.base_prefix = r"C:\Python313"
    assert current_log().store.path == tmp_path / ".prevlib" / "progress.sqlite"
    assert current_log().read()


def test_a_diverted_record_is_found_whole_and_outlives_its_python(system, tmp_path):
    original = shutil.copy(RELEASED, diverted(tmp_path, "3.12"))
    assert rows(current_log().store.path) == rows(original)
    assert original.read_bytes() == RELEASED.read_bytes()
    expected = Log(Database(original)).read()
    shutil.rmtree(tmp_path / "Local/Packages")
    assert current_log().read() == expected != []


def test_the_records_of_several_pythons_are_gathered(system, tmp_path):
    practice.submit(question("check-1"), {"precision": "95%"})
    usual = rows(current_log().store.path)
    for version in ("3.11", "3.12"):
        original = shutil.copy(RELEASED, diverted(tmp_path, version))
    assert sorted(rows(current_log().store.path)) == sorted(usual + rows(original))


def test_a_damaged_diverted_record_is_named_where_it_is(system, tmp_path):
    path = diverted(tmp_path, "3.12")
    path.write_bytes(b"not a database" * 100)
    assert f"({path}) is damaged" in current_log().warning()
    assert not list((tmp_path / ".prevlib").iterdir())


def test_of_records_that_cannot_be_gathered_the_newest_is_used(system, tmp_path):
    for version, age in (("3.11", 10), ("3.12", 30), ("3.13", 20)):
        path = diverted(tmp_path, version)
        path.write_bytes(b"not a database" * 100)
        os.utime(path, (0, 10**9 - age))
    assert "Python.3.11" in str(current_log().store.path)


def test_records_are_gathered_into_a_folder_that_an_earlier_try_left(system, tmp_path):
    (tmp_path / ".prevlib").mkdir()
    shutil.copy(RELEASED, diverted(tmp_path, "3.12"))
    assert current_log().store.path == tmp_path / ".prevlib" / "progress.sqlite"


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_only_windows_looks_for_a_diverted_record(system, tmp_path, platform):
    system.platform = platform
    shutil.copy(RELEASED, diverted(tmp_path, "3.12"))
    assert current_log().store.path == tmp_path / "Local" / "prevlib" / "progress.sqlite"
